//! The kinds of ryuma case, and the conditions that go with known mistakes.

use super::Ryuma;
use super::plan::Plan::{self, *};
use super::rules::{JUMP, moves};
use super::square::Square;
use crate::contract::{Case, Conditions, Diagnose, Kind, Mistake};

const ONE_JUMP: &str = "one jump (C) covers up to 3 rows plus columns";
const TWO_JUMPS: &str = "two jumps (C + C) cover up to 6 rows plus columns";
const AFTER_DIAGONAL: &str = "a diagonal move and a jump (C) reach up to 3 off that diagonal";
const COLOUR: &str = "a square's colour is the parity of row + column, not of each alone";
const SIGN: &str =
    "a sign changes no answer: a distance is an absolute value, and -1 is as odd as 1";
const SIZE: &str = "the rules hold at any size; sums and products of numbers up to 10^9 overflow 32 bits, and floating point rounds them";

/// Products of two coordinates or offsets stay within 32 bits up to here.
const SMALL: i64 = 30_000;

/// A test on the offset, or on row - column at the two squares.
type Test = fn(i64, i64) -> bool;

impl Diagnose for Ryuma {
    type Clues = ();

    fn kind(&mut self, case: Case<Square>) -> Kind {
        Kind(match only_plan(case) {
            Some(Stay) => "the same square",
            Some(A) => "one move that keeps row + column (A)",
            Some(B) => "one move that keeps row - column (B)",
            Some(C) => "one jump (C)",
            Some(AThenB) => "two diagonal moves (A + B)",
            Some(CThenC) => "two jumps (C + C)",
            Some(AThenC) => "a move that keeps row + column, and a jump (A + C)",
            Some(BThenC) => "a move that keeps row - column, and a jump (B + C)",
            Some(AThenBThenC) => "three moves",
            None => "more than one way",
        })
    }

    fn broken_rule(case: Case<Square>, _: Kind, mistake: &Mistake<Self>) -> Option<&'static str> {
        Some(match (only_plan(case)?, mistake.excess?) {
            (Stay, _) => "no move is needed when the start is the goal",
            (A, 1..) => "any square with the same row + column is one move away",
            (B, 1..) => "any square with the same row - column is one move away",
            (C, 1..) => ONE_JUMP,
            (AThenB, 1..) => {
                "two diagonal moves reach every square whose row + column has the same parity"
            }
            (CThenC, 1..) => TWO_JUMPS,
            (AThenC, 1..) => "two moves are enough if row + column changes by up to 3",
            (BThenC, 1..) => "two moves are enough if row - column changes by up to 3",
            (AThenBThenC, ..0) => {
                "a goal of the other colour takes three moves if it is over 6 away, and over 3 off both diagonals"
            }
            _ => return None,
        })
    }

    fn add_conditions(&mut self, conditions: &mut Conditions<Self>) {
        add_reaches(conditions);
        add_signs(conditions);
        add_sizes(conditions);
    }
}

/// The one plan that gives the answer, unless several do.
fn only_plan(case: Case<Square>) -> Option<Plan> {
    let (r, c) = case.start.offset_to(case.goal);
    let is_best = |plan: &Plan| plan.moves() == moves(r, c) && plan.reaches((r, c));
    let mut best = Plan::ALL.into_iter().filter(is_best);
    best.next().filter(|_| best.next().is_none())
}

fn of_offset(holds: impl Fn(i64, i64) -> bool) -> impl Fn(Case<Square>) -> bool {
    move |case| {
        let (r, c) = case.start.offset_to(case.goal);
        holds(r, c)
    }
}

/// The last cases inside each rule and the first outside it, then colours and straight lines.
fn add_reaches(conditions: &mut Conditions<Ryuma>) {
    let mut add = |name: &str, rule, test: &dyn Fn(i64, i64) -> bool| {
        conditions.add(name, rule, of_offset(test));
    };
    for (distance, rule) in [(3, ONE_JUMP), (4, ONE_JUMP), (6, TWO_JUMPS), (7, TWO_JUMPS)] {
        let name = format!("the distance is {distance}");
        add(&name, Some(rule), &|r, c| r.abs() + c.abs() == distance);
    }
    let is_in_square = |r: i64, c: i64| r.abs().max(c.abs()) <= JUMP && r.abs() + c.abs() > JUMP;
    let name = "row and column each change by up to 3, but together by more";
    add(name, Some(ONE_JUMP), &is_in_square);
    // A goal 4 off has the start's colour, so 5 is the first that a longer jump would spoil.
    for gap in [JUMP, JUMP + 2] {
        let is_off = |r: i64, c: i64| (r.abs() - c.abs()).abs() == gap;
        let name = format!("the goal is {gap} off a diagonal");
        add(&name, Some(AFTER_DIAGONAL), &is_off);
    }
    let name = "row and column both change by an odd number";
    add(name, Some(COLOUR), &|r, c| r % 2 != 0 && c % 2 != 0);
    add("the colour stays", None, &|r, c| (r + c) % 2 == 0);
    add("the row changes", None, &|r, _| r != 0);
    add("the column changes", None, &|_, c| c != 0);
}

fn add_signs(conditions: &mut Conditions<Ryuma>) {
    let falls: [(&str, Test); 5] = [
        ("row + column", |r, c| r + c < 0),
        ("row - column", |r, c| r < c),
        ("the row", |r, _| r < 0),
        ("the column", |_, c| c < 0),
        ("the row or the column", |r, c| r < 0 || c < 0),
    ];
    for (what, falls) in falls {
        // A program may subtract either way round.
        for (way, sign) in [("falls", 1), ("rises", -1)] {
            let holds = of_offset(|r, c| falls(sign * r, sign * c));
            conditions.add(&format!("{what} {way}"), Some(SIGN), holds);
        }
    }
    let at_squares: [(&str, Test); 5] = [
        ("at just one square", |a, b| (a < 0) != (b < 0)),
        ("at just one square, and odd at both", |a, b| {
            (a < 0) != (b < 0) && a % 2 != 0 && b % 2 != 0
        }),
        ("at a square", |a, b| a < 0 || b < 0),
        ("at the start", |a, _| a < 0),
        ("at the goal", |_, b| b < 0),
    ];
    let difference = |square: Square| square.row() - square.column();
    for (place, test) in at_squares {
        let holds = |case: Case<Square>| test(difference(case.start), difference(case.goal));
        let name = format!("row - column is negative {place}");
        conditions.add(&name, Some(SIGN), holds);
    }
}

fn add_sizes(conditions: &mut Conditions<Ryuma>) {
    let of_offsets: [(&str, Test); 3] = [
        ("the goal is over 30000 rows or columns away", |r, c| {
            r.abs().max(c.abs()) > SMALL
        }),
        ("the two changes have the same square in 32 bits", |r, c| {
            r.abs() != c.abs() && (r as i32).wrapping_pow(2) == (c as i32).wrapping_pow(2)
        }),
        ("the two changes round to one 32-bit float", |r, c| {
            r.abs() != c.abs() && r.abs() as f32 == c.abs() as f32
        }),
    ];
    for (name, test) in of_offsets {
        conditions.add(name, Some(SIZE), of_offset(test));
    }
    let sizes = |Case { start, goal }: Case<Square>| {
        [start.row(), start.column(), goal.row(), goal.column()].map(i64::abs)
    };
    let holds = |case| sizes(case).iter().any(|&size| size > SMALL);
    conditions.add("a coordinate is over 30000", Some(SIZE), holds);
    let holds = |case| sizes(case).iter().sum::<i64>() >= 1 << 31;
    conditions.add("the coordinates add up to 2^31 or more", Some(SIZE), holds);
}
