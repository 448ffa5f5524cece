//! The features of a ryuma case that go with known mistakes.

use super::Ryuma;
use super::plan::Plan;
use super::rules::{REACH, Square, moves};
use crate::contract::Role::{Condition, Kind};
use crate::contract::Scope::{Containing, Narrowing, Sole, Whole};
use crate::contract::{Case, Diagnose, Features, Mistake};

/// Products of two coordinates or offsets stay within 32 bits up to here.
const SMALL: i64 = 30_000;

impl Diagnose for Ryuma {
    type Clues = ();

    fn features(features: &mut Features<Self>) {
        add_rules(features);
        add_edges(features);
        add_conditions(features);
    }
}

fn offset(case: Case<Square>) -> (i64, i64) {
    case.start.offset_to(case.goal)
}

/// Whether every plan that gives the answer is among `plans`.
fn is_only(plans: &[Plan], (r, c): (i64, i64)) -> bool {
    let mut best = Plan::ALL
        .into_iter()
        .filter(|plan| plan.moves() == moves(r, c) && plan.reaches((r, c)));
    best.all(|plan| plans.contains(&plan))
}

fn add_rules(features: &mut Features<Ryuma>) {
    use Plan::*;
    features
        .add(Kind, "start and goal are the same square", |case| {
            case.start == case.goal
        })
        .hint(
            Whole,
            "no move is needed: test for the same square first",
            Mistake::is_too_high,
        );
    for (plans, name, missed) in [
        (
            &[A][..],
            "A",
            "one move along the diagonal where row + column stays the same (A)",
        ),
        (
            &[B],
            "B",
            "one move along the diagonal where row - column stays the same (B)",
        ),
        (
            &[A, B],
            "A or B",
            "one move of any distance along a diagonal (A or B)",
        ),
        (&[C], "C", "one jump of up to 3 rows plus columns (C)"),
        (
            &[AThenB],
            "A + B",
            "two diagonal moves (A + B), which reach every square of the start's colour",
        ),
        (
            &[CThenC],
            "C + C",
            "two jumps (C + C), which cover up to 6 rows plus columns",
        ),
        (
            &[AThenC],
            "A + C",
            "a jump (C) and a move along the diagonal where row + column stays the same (A)",
        ),
        (
            &[BThenC],
            "B + C",
            "a jump (C) and a move along the diagonal where row - column stays the same (B)",
        ),
        (
            &[AThenC, BThenC],
            "A + C or B + C",
            "a move along either diagonal (A or B) and a jump of up to 3 (C)",
        ),
    ] {
        features
            .add(Kind, format!("only {name} gives the answer"), |case| {
                is_only(plans, offset(case))
            })
            .hint(Whole, format!("you miss {missed}"), Mistake::is_too_high);
    }
    features
        .add(Kind, "no two moves reach the goal", |case| {
            is_only(&[AThenBThenC], offset(case))
        })
        .hint(
            Whole,
            "some goals take 3 moves: a test for fewer lets every goal through",
            Mistake::is_too_low,
        );
    for answer in 1..=2 {
        features.add(Kind, format!("the answer is {answer}"), |case| {
            Plan::shortest(offset(case)).moves() == answer
        });
    }
}

/// The last cases inside each rule, and the first outside it.
fn add_edges(features: &mut Features<Ryuma>) {
    use Plan::*;
    const ONE_JUMP: &str = "a jump (C) covers 3 rows plus columns, no fewer and no more";
    const TWO_JUMPS: &str = "two jumps (C + C) cover 6 rows plus columns, no fewer and no more";
    const AFTER_DIAGONAL: &str =
        "the jump (C) after a diagonal move covers 3, no fewer and no more";
    let distance = |(r, c): (i64, i64)| r.abs() + c.abs();
    let off_diagonal = |(r, c): (i64, i64)| (r.abs() - c.abs()).abs();
    // `wrong` is the answer, and what the mistake makes of it.
    let mut add = |name: &str, wrong: (u8, u8), hint, has: &dyn Fn((i64, i64)) -> bool| {
        let is_member = |case| Plan::shortest(offset(case)).moves() == wrong.0 && has(offset(case));
        let agrees = |mistake: &Mistake<Ryuma>| {
            (mistake.expected.parse(), mistake.printed.parse()) == (Ok(wrong.0), Ok(wrong.1))
        };
        features.add(Kind, name, is_member).hint(Sole, hint, agrees);
    };
    add("the distance is exactly 3", (1, 2), ONE_JUMP, &|at| {
        distance(at) == REACH
    });
    add(
        "the distance is exactly 4, off the diagonals",
        (2, 1),
        ONE_JUMP,
        &|at| distance(at) == REACH + 1,
    );
    add(
        "rows and columns each differ by at most 3, but together by more",
        (2, 1),
        ONE_JUMP,
        &|(r, c)| r.abs().max(c.abs()) <= REACH,
    );
    add(
        "the distance is exactly 6, and no diagonal is within 3",
        (2, 3),
        TWO_JUMPS,
        &|at| distance(at) == 2 * REACH && off_diagonal(at) > REACH,
    );
    add(
        "the distance is exactly 7, and no diagonal is within 3",
        (3, 2),
        TWO_JUMPS,
        &|at| distance(at) == 2 * REACH + 1,
    );
    add(
        "the goal is exactly 5 off a diagonal, and more than 6 away",
        (3, 2),
        AFTER_DIAGONAL,
        &|at| off_diagonal(at) == REACH + 2,
    );
    for (plans, name) in [
        (&[AThenC][..], "A + C"),
        (&[BThenC], "B + C"),
        (&[AThenC, BThenC], "A + C or B + C"),
    ] {
        let name = format!("only {name} gives the answer, with a jump of exactly 3");
        add(&name, (2, 3), AFTER_DIAGONAL, &|at| {
            off_diagonal(at) == REACH && is_only(plans, at)
        });
    }
}

fn add_conditions(features: &mut Features<Ryuma>) {
    const SIGN: &str =
        "a sign matters here: look for a missing or misplaced abs, or % of a negative number";
    type Test = fn(i64, i64) -> bool;
    let of_offset: [(&str, Test); 5] = [
        ("row + column", |r, c| r + c < 0),
        ("row", |r, _| r < 0),
        ("column", |_, c| c < 0),
        ("row or column", |r, c| r < 0 || c < 0),
        ("row - column", |r, c| r < c),
    ];
    for (what, is_smaller) in of_offset {
        // A program may subtract either way round.
        for (side, sign) in [("smaller", 1), ("larger", -1)] {
            let has = |case| is_smaller(sign * offset(case).0, sign * offset(case).1);
            features
                .add(Condition, format!("the goal's {what} is the {side}"), has)
                .hint(Narrowing, SIGN, |_| true);
        }
    }
    let of_differences: [(&str, Test); 5] = [
        (
            "row - column has opposite signs at the two squares",
            |a, b| (a < 0) != (b < 0),
        ),
        (
            "row - column is odd, with opposite signs at the two squares",
            |a, b| (a < 0) != (b < 0) && a % 2 != 0 && b % 2 != 0,
        ),
        ("row - column is negative at a square", |a, b| {
            a < 0 || b < 0
        }),
        ("row - column is negative at the start", |a, _| a < 0),
        ("row - column is negative at the goal", |_, b| b < 0),
    ];
    let difference = |square: Square| square.row() - square.column();
    for (name, has) in of_differences {
        features
            .add(Condition, name, |case| {
                has(difference(case.start), difference(case.goal))
            })
            .hint(Narrowing, SIGN, |_| true);
    }
    features
        .add(
            Condition,
            "row and column both change by an odd number",
            |case| offset(case).0 % 2 != 0 && offset(case).1 % 2 != 0,
        )
        .hint(
            Narrowing,
            "a square's colour is the parity of row + column, not of each alone",
            Mistake::is_too_high,
        );

    const LARGE: &str = "only large numbers fail: look for overflow, floating point, or a search that stops too soon";
    let coordinates = |case: Case<Square>| {
        [case.start, case.goal]
            .into_iter()
            .flat_map(|at| [at.row().abs(), at.column().abs()])
    };
    features
        .add(
            Condition,
            format!("a coordinate is above {SMALL}"),
            |case| coordinates(case).any(|size| size > SMALL),
        )
        .hint(Containing, LARGE, |_| true);
    features
        .add(
            Condition,
            format!("the goal is more than {SMALL} away"),
            |case| offset(case).0.abs().max(offset(case).1.abs()) > SMALL,
        )
        .hint(Containing, LARGE, |_| true);
    features
        .add(
            Condition,
            "the four coordinates add up to 2^31 or more",
            |case| coordinates(case).sum::<i64>() >= 1 << 31,
        )
        .hint(Containing, LARGE, |_| true);
}
