//! A shortest route, each move's kind, and the condition that decided it.

use super::Ryuma;
use super::plan::Plan;
use super::rules::{REACH, Square};
use crate::contract::{Case, Explain};
use crate::problems::board::joined;
use crate::text::counted;

/// A and B hold the change in row; C holds the changes in row and column.
#[derive(Clone, Copy)]
enum Move {
    A(i64),
    B(i64),
    C(i64, i64),
}

impl Explain for Ryuma {
    fn explain(&mut self, case: Case<Square>) -> String {
        let plan = Plan::shortest(case.start.offset_to(case.goal));
        // Not a `Square`: a route may swing outside the limits on input.
        let (mut row, mut column) = (case.start.row(), case.start.column());
        let (r, c) = (case.goal.row() - row, case.goal.column() - column);
        let mut route = vec![format!("({row},{column})")];
        let mut kinds = String::new();
        for step in moves(plan, r, c) {
            let (down, right, kind) = match step {
                Move::A(n) => (n, -n, format!("A, row + column stays {}", row + column)),
                Move::B(n) => (n, n, format!("B, row - column stays {}", row - column)),
                Move::C(r, c) => (r, c, format!("C, a distance of {}", r.abs() + c.abs())),
            };
            (row, column) = (row + down, column + right);
            kinds += &format!("move {}: {kind}\n", route.len());
            route.push(format!("({row},{column})"));
        }
        format!(
            "{case}: {}\nroute: {}\n{kinds}why: the offset is r = {r}, c = {c}, and {}\n",
            counted(plan.moves().into(), "move"),
            joined(route, " -> "),
            condition(plan, r, c),
        )
    }
}

fn moves(plan: Plan, r: i64, c: i64) -> Vec<Move> {
    let diagonals = |c: i64| vec![Move::A((r - c) / 2), Move::B((r + c) / 2)];
    match plan {
        Plan::Stay => vec![],
        Plan::A => vec![Move::A(r)],
        Plan::B => vec![Move::B(r)],
        Plan::C => vec![Move::C(r, c)],
        Plan::CThenC => {
            let down = r.clamp(-REACH, REACH);
            let right = c.clamp(down.abs() - REACH, REACH - down.abs());
            vec![Move::C(down, right), Move::C(r - down, c - right)]
        }
        Plan::AThenC => vec![Move::A(r), Move::C(0, c + r)],
        Plan::BThenC => vec![Move::B(r), Move::C(0, c - r)],
        Plan::AThenB => diagonals(c),
        Plan::AThenBThenC => [diagonals(c - 1), vec![Move::C(0, 1)]].concat(),
    }
}

fn condition(plan: Plan, r: i64, c: i64) -> String {
    let distance = format!("|r|+|c| = {}", r.abs() + c.abs());
    let off_a = format!("|r+c| = {}", (r + c).abs());
    let off_b = format!("|r-c| = {}", (r - c).abs());
    let twice = 2 * REACH;
    match plan {
        Plan::Stay => "r = c = 0".into(),
        Plan::A => "r = -c".into(),
        Plan::B => "r = c".into(),
        Plan::C => format!("{distance} <= {REACH}"),
        Plan::CThenC => format!("{distance} <= {twice}"),
        Plan::AThenC => format!("{off_a} <= {REACH}"),
        Plan::BThenC => format!("{off_b} <= {REACH}"),
        Plan::AThenB => "r+c is even".into(),
        Plan::AThenBThenC => {
            format!("r+c is odd, {distance} > {twice}, {off_a} > {REACH} and {off_b} > {REACH}")
        }
    }
}
