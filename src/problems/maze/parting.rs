//! Lays a program's walk beside the mouse's, and finds where they part.

use std::iter;

use super::is_one_colour;
use super::rules::{Mouse, STEP_CAP, Square};
use crate::contract::Case;

/// A row and a column. Not a `Square`: a program may print any.
pub type Point = (i64, i64);

/// A program's walk and the mouse's, each as far as the cap.
pub struct Walks {
    /// The program's, with the start put in if it is left out.
    pub printed: Vec<Point>,
    pub right: Vec<Point>,
    pub lacks_start: bool,
}

/// The first step at which two walks go different ways.
pub struct Parting {
    /// Its number. Step 0 is the start.
    pub step: usize,
    /// The squares with a stone, from the start to `here`.
    pub stones: Vec<Point>,
    pub here: Point,
    pub due: Point,
    pub went: Point,
}

impl Walks {
    /// Gives none unless `printed` is a list of squares, however it is punctuated.
    pub fn new(case: Case<Square>, printed: &[u8]) -> Option<Self> {
        let mut printed = squares(printed)?;
        // With the goal out of reach, the walk has no end to speak of.
        let most = if is_one_colour(case) {
            STEP_CAP
        } else {
            STEP_CAP.min(printed.len() + 100)
        };
        let mut mouse = Mouse::new(case.start);
        let onward = |&here: &Square| mouse.step().filter(|_| here != case.goal);
        let right: Vec<_> = iter::successors(Some(case.start), onward)
            .take(most + 1)
            .map(point)
            .collect();
        // The second square may be the goal, where a walk in the wrong direction begins too.
        let sets_out_from_goal = printed.len() > 1 && printed[0] == point(case.goal);
        let lacks_start = printed.first() == right.get(1) && !sets_out_from_goal;
        if lacks_start {
            printed.insert(0, right[0]);
        }
        Some(Self {
            printed,
            right,
            lacks_start,
        })
    }

    /// How many squares the two have in common before they part, or one ends.
    pub fn agreeing(&self) -> usize {
        iter::zip(&self.printed, &self.right)
            .take_while(|(a, b)| a == b)
            .count()
    }

    pub fn parting(&self) -> Option<Parting> {
        let step = self.agreeing();
        Some(Parting {
            step,
            here: *self.right[..step].last()?,
            due: *self.right.get(step)?,
            went: *self.printed.get(step)?,
            stones: follow(&self.right[..step]).0,
        })
    }
}

pub fn point(square: Square) -> Point {
    (square.row().into(), square.column().into())
}

pub fn name((row, column): Point) -> String {
    format!("({row},{column})")
}

pub fn is_inside((row, column): Point) -> bool {
    (1..=9).contains(&row) && (1..=9).contains(&column)
}

/// The stones that lie at the end of `walk`, and every square that it entered going forward.
pub fn follow(walk: &[Point]) -> (Vec<Point>, Vec<Point>) {
    let (mut stones, mut entered) = (Vec::new(), Vec::new());
    for &square in walk {
        if matches!(stones[..], [.., previous, _] if previous == square) {
            stones.pop();
        } else {
            stones.push(square);
            entered.push(square);
        }
    }
    (stones, entered)
}

fn squares(text: &[u8]) -> Option<Vec<Point>> {
    let text = str::from_utf8(text)
        .ok()
        .filter(|text| !text.contains(char::is_alphabetic))?;
    let words = text.split(|c: char| !c.is_ascii_digit() && c != '-');
    let numbers = words.filter_map(|word| word.parse::<i32>().ok().map(i64::from));
    let numbers: Vec<_> = numbers.take(2 * (STEP_CAP + 2)).collect();
    let (pairs, rest) = numbers.as_chunks();
    (rest.is_empty() && !pairs.is_empty()).then(|| pairs.iter().map(|&pair| pair.into()).collect())
}
