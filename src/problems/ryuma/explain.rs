//! A shortest route, each move's kind, a picture if it is small, and the rule that decided it.

use super::Ryuma;
use super::plan::Plan;
use super::rules::JUMP;
use super::square::Square;
use crate::contract::{Case, Explain};
use crate::problems::board::{board_line, joined, number_in};
use crate::text::counted;

/// The most rows and columns in a picture.
const PICTURE: Point = (7, 12);

/// A row and a column, or changes in them. Not a `Square`: a route may leave the limits on input.
type Point = (i64, i64);

/// A and B hold the change in row; C holds the changes in row and column.
#[derive(Clone, Copy)]
enum Move {
    A(i64),
    B(i64),
    C(Point),
}

impl Explain for Ryuma {
    fn explain(&mut self, case: Case<Square>) -> String {
        let start = (case.start.row(), case.start.column());
        let (r, c) = case.start.offset_to(case.goal);
        let plan = Plan::shortest((r, c));
        // The grid has no edge, but a reader expects the judge's positive squares.
        let strays = |moves: &Vec<Move>| {
            route(start, moves)
                .iter()
                .any(|&(row, column)| row.min(column) < 1)
        };
        let moves = ways(plan, (r, c))
            .into_iter()
            .min_by_key(strays)
            .unwrap_or_default();
        let route = route(start, &moves);
        let names = route
            .iter()
            .map(|(row, column)| format!("({row},{column})"));
        let mut text = format!(
            "{case}: {}\nroute: {}\n",
            counted(plan.moves().into(), "move"),
            joined(names, " -> ")
        );
        for (number, (step, (row, column))) in (1..).zip(moves.iter().zip(&route)) {
            let kind = match *step {
                Move::A(_) => format!(
                    "A, row + column stays {} (any distance along that diagonal)",
                    row + column
                ),
                Move::B(_) => format!(
                    "B, row - column stays {} (any distance along that diagonal)",
                    row - column
                ),
                Move::C((r, c)) => format!(
                    "C, a distance of {} (a jump of up to {JUMP} rows plus columns)",
                    r.abs() + c.abs()
                ),
            };
            text += &format!("move {number}: {kind}\n");
        }
        let (rule, condition) = rule(plan, r, c);
        text + &picture(&route)
            + &format!("rule: {rule}\nwhy: the offset is r = {r}, c = {c}, and {condition}\n")
    }
}

/// Every list of moves that follows the plan, the shortest jumps first.
fn ways(plan: Plan, (r, c): Point) -> Vec<Vec<Move>> {
    let mut jumps: Vec<_> = (-JUMP..=JUMP)
        .flat_map(|down| (-JUMP..=JUMP).map(move |right| (down, right)))
        .collect();
    jumps.retain(|&jump| Plan::C.reaches(jump));
    jumps.sort_by_key(|(down, right)| (down.abs() + right.abs(), down.abs()));
    let then_jump = |first: Plan| {
        let with_jump = |&jump: &Point| {
            let rest = (r - jump.0, c - jump.1);
            if !first.reaches(rest) {
                return None;
            }
            let way = ways(first, rest).into_iter().next()?;
            Some([way, vec![Move::C(jump)]].concat())
        };
        jumps.iter().filter_map(with_jump).collect()
    };
    let ways: Vec<Vec<Move>> = match plan {
        Plan::Stay => vec![],
        Plan::A => vec![vec![Move::A(r)]],
        Plan::B => vec![vec![Move::B(r)]],
        Plan::C => vec![vec![Move::C((r, c))]],
        Plan::AThenB => vec![vec![Move::A((r - c) / 2), Move::B((r + c) / 2)]],
        Plan::CThenC => then_jump(Plan::C),
        Plan::AThenC => then_jump(Plan::A),
        Plan::BThenC => then_jump(Plan::B),
        Plan::AThenBThenC => then_jump(Plan::AThenB),
    };
    // Moves commute. Turning a list and reversing it gives every order of up to three.
    let turns = |way: Vec<Move>| (0..way.len()).map(move |by| [&way[by..], &way[..by]].concat());
    let both_ways = |way: Vec<Move>| [way.clone(), way.into_iter().rev().collect()];
    ways.into_iter()
        .flat_map(turns)
        .flat_map(both_ways)
        .collect()
}

fn route(start: Point, moves: &[Move]) -> Vec<Point> {
    let mut route = vec![start];
    for (index, step) in moves.iter().enumerate() {
        let (down, right) = match *step {
            Move::A(rows) => (rows, -rows),
            Move::B(rows) => (rows, rows),
            Move::C(jump) => jump,
        };
        route.push((route[index].0 + down, route[index].1 + right));
    }
    route
}

/// The route's squares by number, on a grid labelled with the coordinates' last two digits.
fn picture(route: &[Point]) -> String {
    let span = |of: fn(&Point) -> i64| {
        let values = || route.iter().map(of);
        values().min().unwrap_or(0)..values().max().unwrap_or(0) + 1
    };
    let rows = span(|at| at.0);
    let columns = span(|at| at.1);
    if route.len() < 2
        || rows.end - rows.start > PICTURE.0
        || columns.end - columns.start > PICTURE.1
    {
        return String::new();
    }
    let line = |row| {
        board_line(
            format!("{:>3}", row % 100),
            columns
                .clone()
                .map(|column| number_in(route, (row, column))),
        )
    };
    board_line("   ", columns.clone().map(|column| column % 100))
        + &rows.map(line).collect::<String>()
}

/// The deciding rule in words, and as a condition on the offset.
fn rule(plan: Plan, r: i64, c: i64) -> (&'static str, String) {
    let distance = format!("|r|+|c| = {}", r.abs() + c.abs());
    let off_a = format!("|r+c| = {}", (r + c).abs());
    let off_b = format!("|r-c| = {}", (r - c).abs());
    let twice = 2 * JUMP;
    const ON_DIAGONAL: &str = "the goal is on a diagonal through the start";
    const NEAR_DIAGONAL: &str = "the goal is within one jump of a diagonal through the start";
    match plan {
        Plan::Stay => ("the start is the goal", "r = c = 0".into()),
        Plan::A => (ON_DIAGONAL, "r = -c".into()),
        Plan::B => (ON_DIAGONAL, "r = c".into()),
        Plan::C => (
            "the goal is within one jump",
            format!("{distance} <= {JUMP}"),
        ),
        Plan::CThenC => (
            "the goal is within two jumps",
            format!("{distance} <= {twice}"),
        ),
        Plan::AThenC => (NEAR_DIAGONAL, format!("{off_a} <= {JUMP}")),
        Plan::BThenC => (NEAR_DIAGONAL, format!("{off_b} <= {JUMP}")),
        Plan::AThenB => (
            "two diagonal moves reach any square of the start's colour",
            "r+c is even".into(),
        ),
        Plan::AThenBThenC => (
            "the goal has the other colour, \
             and is beyond two jumps and over one jump from both diagonals",
            format!("r+c is odd, {distance} > {twice}, {off_a} > {JUMP} and {off_b} > {JUMP}"),
        ),
    }
}
