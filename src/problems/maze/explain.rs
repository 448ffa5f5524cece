//! The steps forward and back, and the stones left lying. The walk is not stored.

use super::parting::{Parting, Walks, is_inside, name, point};
use super::rules::{DIRECTIONS, Mouse, STEP_CAP, Square};
use super::text::OVER_CAP;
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
            let start = colour(case.start);
            let goal = colour(case.goal);
            return format!(
                "{case}: fail\n{start}\n{goal}\na diagonal step never changes colour\n"
            );
        }
        let walk = Summary::of(case);
        format!("{case}: {}\n", walk.totals()) + &walk.opening() + &walk.grid(case.goal)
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
        if !expected.starts_with(b"(") || !actual.starts_with(b"(") {
            return None;
        }
        let expected = steps(expected);
        let actual = steps(actual);
        let pairs = expected.iter().zip(&actual);
        let step = pairs.take_while(|(a, b)| content(a).eq(content(b))).count();
        let expected = around(&expected, step);
        let actual = around(&actual, step);
        Some(format!("step {step}: expected {expected}, got {actual}"))
    }
}

/// The board just before the step at which the walks part, and beside it the four directions.
fn crossroads(case: Case<Square>, parting: &Parting) -> String {
    let cell = |square| match point(square) {
        at if at == parting.here => "M".into(),
        _ if square == case.goal => "G".into(),
        at => number_in(&parting.stones, at),
    };
    let mut text = format!(
        "{case}: before step {} \
         (M is the mouse, G the goal, and stones are numbered from the start)\n",
        parting.number
    );
    let notes = choices(parting);
    // Line 0 numbers the columns, and has no note.
    for (index, line) in board(cell).lines().enumerate() {
        text += line;
        if let Some(note) = index.checked_sub(1).and_then(|row| notes.get(row)) {
            text += &format!("    {note}");
        }
        text += "\n";
    }
    text
}

/// What the mouse finds in each direction, and where the program went.
fn choices(parting: &Parting) -> Vec<String> {
    let (row, column) = parting.here;
    let mut notes = Vec::new();
    let mut has_chosen = false;
    for (number, (rows, columns)) in (1..).zip(DIRECTIONS) {
        let to = (row + i64::from(rows), column + i64::from(columns));
        let vertical = if rows < 0 { "up" } else { "down" };
        let horizontal = if columns < 0 { "left" } else { "right" };
        let why = if !is_inside(to) {
            "off the board"
        } else if parting.stones.contains(&to) {
            "has a stone"
        } else if to == parting.due {
            has_chosen = true;
            "free: the mouse goes here"
        } else if has_chosen {
            "free, but its turn comes later"
        } else {
            "tried already"
        };
        let square = name(to);
        notes.push(format!("{number}. {vertical}-{horizontal} {square}: {why}"));
    }
    if !has_chosen {
        let square = name(parting.due);
        notes.push(format!(
            "so the mouse picks up its stone and steps back to {square}"
        ));
    }
    notes.push(format!("you go to {}", name(parting.went)));
    notes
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
    if square.is_dark() {
        format!("{square} is dark: row + column is even")
    } else {
        format!("{square} is light: row + column is odd")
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
        let mut mouse = Mouse::new(start);
        let mut here = start;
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
            return format!("{}\nwith no cap: {totals}", *OVER_CAP);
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
