//! The features of a knight case that go with known mistakes.

use super::Knight;
use super::rules::{Solver, Square};
use crate::contract::Role::{Condition, Kind};
use crate::contract::Scope::{Containing, Whole};
use crate::contract::{Case, Diagnose, Features, Mistake};

impl Diagnose for Knight {
    type Clues = ();

    fn features(features: &mut Features<Self>) {
        let mut solver = Solver::default();
        features
            .add(Kind, "start and goal are the same square", |case| {
                case.start == case.goal
            })
            .hint(
                Whole,
                "no move is needed: look for the goal before the first move",
                |_| true,
            );
        features
            .add(
                Kind,
                "a corner and its diagonal neighbour",
                |Case { start, goal }| {
                    let (files, ranks) = offset(start, goal);
                    (is_corner(start) || is_corner(goal)) && files.abs() == 1 && ranks.abs() == 1
                },
            )
            .hint(
                Containing,
                "the two-move routes leave the board",
                |mistake| mistake.excess == Some(-2),
            );
        for moves in 1..=6 {
            features.add(Kind, format!("the answer is {moves}"), |case| {
                solver.moves(case.start, case.goal) == moves
            });
        }
        for jump @ (files, ranks) in [
            (1, 2),
            (2, 1),
            (2, -1),
            (1, -2),
            (-1, -2),
            (-2, -1),
            (-2, 1),
            (-1, 2),
        ] {
            let name =
                format!("every shortest route has the move (file {files:+}, rank {ranks:+})");
            features
                .add(Kind, name, |case| needs(jump, case, &mut solver))
                .hint(
                    Whole,
                    format!(
                        "the move ({files:+}, {ranks:+}) is never made: check the list of moves"
                    ),
                    Mistake::is_too_high,
                );
        }

        add_places(features, "in a corner", None, is_corner);
        add_places(features, "on an edge", Some("the edges"), |at| {
            is_outer(at.file()) || is_outer(at.rank())
        });
        for line in 0..8 {
            let (file, rank) = (
                format!("file {}", char::from(b'a' + line)),
                format!("rank {}", line + 1),
            );
            // Bounds that are off by one show at an outer line only.
            let is_bound = |_: &&str| is_outer(line);
            add_places(
                features,
                &format!("on {file}"),
                Some(&*file).filter(is_bound),
                |at| at.file() == line,
            );
            add_places(
                features,
                &format!("on {rank}"),
                Some(&*rank).filter(is_bound),
                |at| at.rank() == line,
            );
        }
    }
}

/// Adds a place on the board for the start, for the goal, and for either.
fn add_places(
    features: &mut Features<Knight>,
    place: &str,
    bound: Option<&str>,
    is_there: impl Fn(Square) -> bool,
) {
    for (which, for_start, for_goal) in [
        ("a square", true, true),
        ("the goal", false, true),
        ("the start", true, false),
    ] {
        let has = |case: Case<Square>| {
            (for_start && is_there(case.start)) || (for_goal && is_there(case.goal))
        };
        features.add(Condition, format!("{which} is {place}"), has);
        if let Some(bound) = bound {
            let hint = format!(
                "check the board's bounds at {bound}, and how a square's name becomes indexes"
            );
            features.hint(Whole, hint, |_| true);
        }
    }
}

fn is_outer(line: u8) -> bool {
    line == 0 || line == 7
}

fn is_corner(square: Square) -> bool {
    is_outer(square.file()) && is_outer(square.rank())
}

fn offset(from: Square, to: Square) -> (i8, i8) {
    (
        to.file() as i8 - from.file() as i8,
        to.rank() as i8 - from.rank() as i8,
    )
}

/// Whether no shortest route can do without the move `jump`.
fn needs(jump: (i8, i8), Case { start, goal }: Case<Square>, solver: &mut Solver) -> bool {
    let mut reached = vec![start];
    for left in (0..solver.moves(start, goal)).rev() {
        let is_next = |&next: &Square| {
            solver.moves(goal, next) == left
                && reached
                    .iter()
                    .any(|&from| solver.moves(from, next) == 1 && offset(from, next) != jump)
        };
        reached = Square::all().filter(is_next).collect();
    }
    reached.is_empty()
}
