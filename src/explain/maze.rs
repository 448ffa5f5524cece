//! The steps forward and back, and the stones left lying. The walk is not stored.

use super::{Explain, board_line, joined, number_in};
use crate::format::{Case, Maze};
use crate::solver::maze::{Mouse, STEP_CAP, Square};
use crate::text::counted;

const STEPS_SHOWN: usize = 100;

impl Explain for Maze {
    fn explain(&mut self, case: Case<Square>) -> String {
        if case.start.is_dark() != case.goal.is_dark() {
            let (start, goal) = (colour(case.start), colour(case.goal));
            return format!(
                "{case}: fail\n{start}\n{goal}\na diagonal step never changes colour\n"
            );
        }
        let walk = Summary::of(case);
        format!(
            "{case}: {}\n{}{}",
            walk.totals(),
            walk.opening(),
            walk.grid(case.goal)
        )
    }
}

fn colour(square: Square) -> String {
    let (colour, parity) = if square.is_dark() {
        ("dark", "even")
    } else {
        ("light", "odd")
    };
    format!("{square} is {colour}: row + column is {parity}")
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
            && let Some(next) = mouse.next()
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
            text += &format!(
                "{direction}: {}\n",
                joined(run.iter().map(|step| step.0), " ")
            );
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
        let mut text = "stones at the end, in order from the start (G is the goal):\n".to_owned();
        text += &board_line(' ', 1..=9);
        for row in 1..=9 {
            text += &board_line(
                row,
                Square::all().filter(|square| square.row() == row).map(cell),
            );
        }
        text
    }
}
