//! The steps forward and back, and the stones left lying. The walk is not stored.

use super::parting::{Parting, Walks, is_inside, name, point};
use super::rules::{DIRECTIONS, Mouse, STEP_CAP, Square};
use super::{Maze, is_one_colour};
use crate::contract::{Case, Explain};
use crate::problems::board::{board_line, joined, number_in};
use crate::text::{content, counted, printable};

const STEPS_SHOWN: usize = 100;
/// Squares shown on each side of the first wrong step.
const AROUND: usize = 2;

impl Explain for Maze {
    fn explain(&mut self, case: Case<Square>) -> String {
        if !is_one_colour(case) {
            let (start, goal) = (colour(case.start), colour(case.goal));
            return format!(
                "{case}: fail\n{start}\n{goal}\na diagonal step never changes colour\n"
            );
        }
        let walk = Summary::of(case);
        let (totals, opening) = (walk.totals(), walk.opening());
        format!("{case}: {totals}\n{opening}{}", walk.grid(case.goal))
    }

    fn contrast(&mut self, case: Case<Square>, printed: &[u8]) -> String {
        if let Some(parting) = Walks::new(case, printed).and_then(|walks| walks.parting()) {
            return crossroads(case, &parting);
        }
        if !is_one_colour(case) {
            return self.explain(case);
        }
        format!("{case}: {}\n", Summary::of(case).totals())
    }

    fn difference(expected: &[u8], actual: &[u8]) -> Option<String> {
        let are_walks = expected.starts_with(b"(") && actual.starts_with(b"(");
        let (expected, actual) = (steps(expected), steps(actual));
        let pairs = expected.iter().zip(&actual);
        let step = pairs.take_while(|(a, b)| content(a).eq(content(b))).count();
        let (expected, actual) = (around(&expected, step), around(&actual, step));
        are_walks.then(|| format!("step {step}: expected {expected}, got {actual}"))
    }
}

/// The board just before the step at which the walks part, and beside it the four directions.
fn crossroads(case: Case<Square>, parting: &Parting) -> String {
    let &Parting {
        step,
        ref stones,
        here,
        due,
        went,
    } = parting;
    let (mut notes, mut is_chosen) = (Vec::new(), false);
    for (number, (rows, columns)) in (1..).zip(DIRECTIONS) {
        let to = (here.0 + i64::from(rows), here.1 + i64::from(columns));
        let vertical = if rows < 0 { "up" } else { "down" };
        let horizontal = if columns < 0 { "left" } else { "right" };
        let why = match () {
            () if !is_inside(to) => "off the board",
            () if stones.contains(&to) => "has a stone",
            () if to == due => "free: the mouse goes here",
            () if is_chosen => "free, but its turn comes later",
            () => "tried already",
        };
        is_chosen |= to == due && !stones.contains(&to);
        notes.push(format!(
            "{number}. {vertical}-{horizontal} {}: {why}",
            name(to)
        ));
    }
    if !is_chosen {
        notes.push(format!(
            "so the mouse picks up its stone and steps back to {}",
            name(due)
        ));
    }
    notes.push(format!("you go to {}", name(went)));
    let cell = |square| match point(square) {
        at if at == here => "M".into(),
        _ if square == case.goal => "G".into(),
        at => number_in(stones, at),
    };
    let mut text = format!(
        "{case}: before step {step} (M is the mouse, G the goal, and stones are numbered from the start)\n"
    );
    for (index, line) in board(cell).lines().enumerate() {
        let note = index.checked_sub(1).and_then(|index| notes.get(index));
        text += &note.map_or(format!("{line}\n"), |note| format!("{line}    {note}\n"));
    }
    text
}

fn board(cell: impl Fn(Square) -> String) -> String {
    let line = |row| {
        board_line(
            row,
            Square::all()
                .filter(|square| square.row() == row)
                .map(&cell),
        )
    };
    board_line(' ', 1..=9) + &(1..=9).map(line).collect::<String>()
}

fn colour(square: Square) -> String {
    match square.is_dark() {
        true => format!("{square} is dark: row + column is even"),
        false => format!("{square} is light: row + column is odd"),
    }
}

#[derive(Default)]
struct Summary {
    steps: usize,
    /// The first steps, and whether each went back.
    opening: Vec<(Square, bool)>,
    stones: Vec<Square>,
}

impl Summary {
    fn of(Case { start, goal }: Case<Square>) -> Self {
        let mut walk = Self::default();
        let (mut mouse, mut here) = (Mouse::new(start), start);
        while here != goal
            && let Some(next) = mouse.step()
        {
            let is_back = walk.stones.pop_if(|last| *last == next).is_some();
            if !is_back {
                walk.stones.push(here);
            }
            if walk.steps < STEPS_SHOWN {
                walk.opening.push((next, is_back));
            }
            walk.steps += 1;
            here = next;
        }
        walk
    }

    fn totals(&self) -> String {
        // Each step forward leaves a stone behind, and each step back undoes one.
        let back = (self.steps - self.stones.len()) / 2;
        let steps = counted(self.steps as u64, "step");
        let totals = format!("{steps}, {} forward and {back} back", self.steps - back);
        if self.steps > STEP_CAP {
            return format!("more than {STEP_CAP} steps\nwith no cap: {totals}");
        }
        totals
    }

    fn opening(&self) -> String {
        let mut text = String::new();
        for run in self.opening.chunk_by(|a, b| a.1 == b.1) {
            let direction = if run[0].1 { "back" } else { "forward" };
            let squares = joined(run.iter().map(|step| step.0), " ");
            text += &format!("{direction}: {squares}\n");
        }
        match self.steps - self.opening.len() {
            0 => text,
            rest => format!("{text}... and {}\n", counted(rest as u64, "more step")),
        }
    }

    fn grid(&self, goal: Square) -> String {
        let cell = |square| {
            if square == goal {
                "G".into()
            } else {
                number_in(&self.stones, square)
            }
        };
        format!(
            "stones at the end, in order from the start (G is the goal):\n{}",
            board(cell)
        )
    }
}

/// Each square of a walk, with the comma before it.
fn steps(walk: &[u8]) -> Vec<&[u8]> {
    let steps = walk.split_inclusive(|&byte| byte == b')');
    steps.take(2 * STEP_CAP).collect()
}

/// `... (1,7), (2,8), [(1,9)], (2,8), (3,9) ...`
fn around(steps: &[&[u8]], step: usize) -> String {
    let first = step.saturating_sub(AROUND);
    let end = steps.len().min(step + 1 + AROUND);
    let show = |steps: &[&[u8]]| printable(&steps.concat(), 30);
    let marked = match steps.get(step) {
        None => " [the end]".into(),
        Some(text) => {
            let bracket = text.iter().position(|&byte| byte == b'(');
            let (comma, square) = text.split_at(bracket.unwrap_or(0));
            let after = show(&steps[step + 1..end]);
            format!("{}[{}]{after}", show(&[comma]), show(&[square]))
        }
    };
    let opening = if first > 0 { "..." } else { "" };
    let closing = if end < steps.len() { ", ..." } else { "" };
    format!("{opening}{}{marked}{closing}", show(&steps[first..step]))
}
