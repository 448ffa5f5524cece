//! The kinds of knight case, and the conditions that go with known mistakes.

use super::Knight;
use super::rules::{MOVES, Solver, Square};
use super::square::file_letter;
use crate::contract::{Case, Conditions, Diagnose, Kind, Mistake};

const SAME: Kind = Kind("the same square");
const ONE_MOVE: Kind = Kind("one move");
const CORNER: Kind = Kind("a corner and its diagonal neighbour");
const LONGER: Kind = Kind("longer routes");

/// A change in file and in rank.
type Offset = (i8, i8);

impl Diagnose for Knight {
    type Clues = ();

    fn kind(&mut self, Case { start, goal }: Case<Square>) -> Kind {
        let (files, ranks) = offset(start, goal);
        match (files * ranks).abs() {
            _ if start == goal => SAME,
            2 => ONE_MOVE,
            1 if is_corner(start) || is_corner(goal) => CORNER,
            _ => LONGER,
        }
    }

    fn broken_rule(_: Case<Square>, kind: Kind, mistake: &Mistake<Self>) -> Option<&'static str> {
        match (kind, mistake.excess) {
            (SAME, _) => Some("no move is needed when the start is the goal"),
            (ONE_MOVE, _) => Some("one move goes two squares one way, and one square across"),
            (CORNER, Some(-2)) => Some(
                "the two-move routes leave the board; check that each move you count stays on it",
            ),
            _ => None,
        }
    }

    /// Each move changes colour, so all routes between two squares differ by an even number.
    fn shared_rule(mistakes: &[&Mistake<Self>]) -> Option<&'static str> {
        let is_detour = |excess: i64| excess > 0 && excess % 2 == 0;
        let are_detours = mistakes.iter().all(|it| it.excess.is_some_and(is_detour));
        are_detours.then_some(
            "an answer too high by an even number is the length of a longer route; \
             check that you visit squares in breadth-first order, nearest first",
        )
    }

    fn add_conditions(&mut self, conditions: &mut Conditions<Self>) {
        for jump @ (files, ranks) in MOVES {
            let change = format!("(file {files:+}, rank {ranks:+})");
            let rule = format!("check that your eight moves include {change}");
            let name = format!("every shortest route has the move {change}");
            conditions.add(&name, Some(&rule), |case| {
                needs(jump, case, &mut self.solver)
            });
        }
        for line in 0..8 {
            // A square or a bound that is off by one shows at an outer line only.
            let file = format!("on file {}", file_letter(line));
            add_region(conditions, &file, is_outer(line), |at| at.file() == line);
            let rank = format!("on rank {}", line + 1);
            add_region(conditions, &rank, is_outer(line), |at| at.rank() == line);
        }
        add_region(conditions, "on an edge", true, |at| {
            is_outer(at.file()) || is_outer(at.rank())
        });
        add_region(conditions, "in a corner", false, is_corner);
        for moves in 2..=6 {
            let has_answer = |case: Case<Square>| self.solver.moves(case.start, case.goal) == moves;
            conditions.add(&format!("the answer is {moves}"), None, has_answer);
        }
    }
}

/// Adds a region of the board for the goal, for the start, and for either.
fn add_region(
    conditions: &mut Conditions<Knight>,
    region: &str,
    is_bound: bool,
    is_there: impl Fn(Square) -> bool,
) {
    let rule = format!(
        "check how a square is read, and the bounds: a route may start, land or end {region}"
    );
    let mut add = |which, holds: &dyn Fn(Case<Square>) -> bool| {
        conditions.add(
            &format!("{which} is {region}"),
            is_bound.then_some(&rule),
            holds,
        );
    };
    add("the goal", &|case| is_there(case.goal));
    add("the start", &|case| is_there(case.start));
    add("a square", &|case| {
        is_there(case.start) || is_there(case.goal)
    });
}

fn is_outer(line: i8) -> bool {
    line == 0 || line == 7
}

fn is_corner(square: Square) -> bool {
    is_outer(square.file()) && is_outer(square.rank())
}

fn offset(from: Square, to: Square) -> Offset {
    (to.file() - from.file(), to.rank() - from.rank())
}

/// Whether no shortest route can do without the move `jump`.
fn needs(jump: Offset, Case { start, goal }: Case<Square>, solver: &mut Solver) -> bool {
    if start == goal {
        return false;
    }
    let left = solver.moves(start, goal);
    MOVES
        .into_iter()
        .filter(|&other| other != jump)
        .filter_map(|(files, ranks)| Square::new(start.file() + files, start.rank() + ranks))
        .all(|next| {
            let is_detour = solver.moves(next, goal) >= left;
            is_detour || needs(jump, Case { start: next, goal }, solver)
        })
}
