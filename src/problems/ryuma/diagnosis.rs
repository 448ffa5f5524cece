//! The kinds of ryuma case, their twins, and the conditions that go with known mistakes.

use super::Ryuma;
use super::plan::Plan::{self, *};
use super::rules::{BY_C, JUMP, moves};
use super::square::Square;
use crate::contract::{Case, Conditions, Diagnose, Kind, Mistake, Symmetry};

const ONE_MOVE: &str =
    "one move reaches only the start's two diagonals, or jumps up to 3 rows plus columns";
const THREE_MOVES: &str = "a goal of the other colour takes three moves \
                           if it is over 6 away, and over 3 off both diagonals";
const ANY_SIZE: &str = "the rules hold at any size; sums and products of numbers up to 10^9 \
                        can overflow 32 bits, or be rounded in floating point";

/// Products of two coordinates or offsets stay within 32 bits up to here.
const SMALL: i64 = 30_000;

impl Diagnose for Ryuma {
    type Clues = ();

    const SYMMETRIES: &[Symmetry<Square>] = &[
        Symmetry {
            name: "the same offset from another start",
            key: offset,
        },
        Symmetry {
            name: "the same offset, turned or mirrored",
            key: |case| {
                let (r, c) = offset(case);
                (r.abs().min(c.abs()), r.abs().max(c.abs()))
            },
        },
    ];

    fn kind(&mut self, case: Case<Square>) -> Kind {
        Kind(match shortest_plans(case)[..] {
            [Stay] => "the same square",
            [A] => "one move that keeps row + column (A)",
            [B] => "one move that keeps row - column (B)",
            [C] => "one jump (C)",
            [A | B, C] => "one square diagonally",
            [AThenB] => "two diagonal moves (A + B)",
            [CThenC] => "two jumps (C + C)",
            [AThenC] => "a move that keeps row + column, and a jump (A + C)",
            [BThenC] => "a move that keeps row - column, and a jump (B + C)",
            [AThenBThenC] => "three moves",
            _ => "two moves, in more than one way",
        })
    }

    fn broken_rule(case: Case<Square>, _: Kind, mistake: &Mistake<Self>) -> Option<&'static str> {
        let (r, c) = offset(case);
        let answer = i64::from(moves(r, c));
        let printed = answer.saturating_add(mistake.excess?);
        match (&shortest_plans(case)[..], printed) {
            ([Stay], _) => Some("no move is needed when the start is the goal"),
            (&[only], _) if printed > answer => what_it_reaches(only),
            (_, 1) if answer > 1 => Some(ONE_MOVE),
            (_, 2) if answer > 2 => Some(THREE_MOVES),
            _ => None,
        }
    }

    fn add_conditions(&mut self, conditions: &mut Conditions<Self>) {
        add_edges(conditions);
        add_sizes(conditions);
    }
}

fn offset(case: Case<Square>) -> (i64, i64) {
    case.start.offset_to(case.goal)
}

/// Every plan that gives the answer.
fn shortest_plans(case: Case<Square>) -> Vec<Plan> {
    let (r, c) = offset(case);
    let is_shortest = |plan: &Plan| plan.moves() == moves(r, c) && plan.reaches((r, c));
    Plan::ALL.into_iter().filter(is_shortest).collect()
}

/// The rule that too high an answer breaks, where only this plan gives the right one.
fn what_it_reaches(plan: Plan) -> Option<&'static str> {
    Some(match plan {
        A => "any square with the same row + column is one move away",
        B => "any square with the same row - column is one move away",
        C => "one jump (C) covers up to 3 rows plus columns",
        AThenB => "two diagonal moves reach every square whose row + column has the same parity",
        CThenC => "two jumps (C + C) cover up to 6 rows plus columns",
        AThenC => "two moves are enough if row + column changes by up to 3",
        BThenC => "two moves are enough if row - column changes by up to 3",
        Stay | AThenBThenC => return None,
    })
}

fn of_offset(holds: impl Fn(i64, i64) -> bool) -> impl Fn(Case<Square>) -> bool {
    move |case| {
        let (r, c) = offset(case);
        holds(r, c)
    }
}

/// The last cases inside each reach, and the first outside it. They have no rule of their own,
/// since what is broken there depends on what is printed.
fn add_edges(conditions: &mut Conditions<Ryuma>) {
    for distance in [JUMP, JUMP + 1, 2 * JUMP, 2 * JUMP + 1] {
        let holds = of_offset(|r, c| r.abs() + c.abs() == distance);
        conditions.add(&format!("the distance is {distance}"), None, holds);
    }
    conditions.add(
        "row and column each change by up to 3, but together by more",
        None,
        of_offset(|r, c| r.abs().max(c.abs()) <= JUMP && !BY_C(r, c)),
    );
    // A goal 4 off has the start's colour, so 5 is the first that a longer jump would spoil.
    for gap in [JUMP, JUMP + 2] {
        let holds = of_offset(|r, c| (r.abs() - c.abs()).abs() == gap);
        conditions.add(&format!("the goal is {gap} off a diagonal"), None, holds);
    }
}

fn add_sizes(conditions: &mut Conditions<Ryuma>) {
    conditions.add(
        "the goal is over 30000 rows or columns away",
        Some(ANY_SIZE),
        of_offset(|r, c| r.abs().max(c.abs()) > SMALL),
    );
    let times_itself = |change: i64| (change as i32).wrapping_pow(2);
    conditions.add(
        "the changes in row and column, each times itself, overflow 32 bits to the same number",
        Some(ANY_SIZE),
        of_offset(|r, c| r.abs() != c.abs() && times_itself(r) == times_itself(c)),
    );
    conditions.add(
        "the changes in row and column round to the same 32-bit float",
        Some(ANY_SIZE),
        of_offset(|r, c| r.abs() != c.abs() && r.abs() as f32 == c.abs() as f32),
    );
    let sizes = |Case { start, goal }: Case<Square>| {
        [start.row(), start.column(), goal.row(), goal.column()].map(i64::abs)
    };
    let is_large = |case| sizes(case).iter().any(|&size| size > SMALL);
    conditions.add("a coordinate is over 30000", Some(ANY_SIZE), is_large);
    conditions.add(
        "the coordinates add up to 2^31 or more",
        Some(ANY_SIZE),
        |case| sizes(case).iter().sum::<i64>() >= 1 << 31,
    );
}
