//! Lays a program's walk beside the mouse's, and finds where they part.

use std::iter;

use super::is_one_colour;
use super::rules::{Mouse, STEP_CAP, Square};
use crate::contract::Case;

/// A row and a column. Not a `Square`: a program may print any.
pub type Point = (i64, i64);

/// A program's walk and the mouse's, each as far as the cap.
pub struct Walks<'a> {
    /// The program's answer as it was written.
    pub text: &'a [u8],
    /// Its squares, with the start put in if it is left out.
    pub printed: Vec<Point>,
    pub right: Vec<Point>,
    pub goal: Point,
    pub lacks_start: bool,
}

/// The first step at which two walks go different ways.
pub struct Parting {
    /// Step 0 is the start.
    pub number: usize,
    /// The squares with a stone, from the start to `here`.
    pub stones: Vec<Point>,
    pub here: Point,
    pub due: Point,
    pub went: Point,
}

impl<'a> Walks<'a> {
    /// Gives none unless the goal has the start's colour, and `text` is a list of squares.
    pub fn new(case: Case<Square>, text: &'a [u8]) -> Option<Self> {
        let mut printed = squares(text).filter(|_| is_one_colour(case))?;
        let goal = point(case.goal);
        let mut mouse = Mouse::new(case.start);
        let onward = |&here: &Square| mouse.step().filter(|_| here != case.goal);
        let right: Vec<_> = iter::successors(Some(case.start), onward)
            .take(STEP_CAP + 1)
            .map(point)
            .collect();
        // The second square may be the goal, where a walk in the wrong direction begins too.
        let sets_out_from_goal = printed.len() > 1 && printed[0] == goal;
        let lacks_start = printed.first() == right.get(1) && !sets_out_from_goal;
        if lacks_start {
            printed.insert(0, right[0]);
        }
        Some(Self {
            text,
            printed,
            right,
            goal,
            lacks_start,
        })
    }

    pub fn begin_together(&self) -> bool {
        self.printed.first() == self.right.first()
    }

    /// There is none if they do not begin together, or one ends before they part.
    pub fn parting(&self) -> Option<Parting> {
        let number = iter::zip(&self.printed, &self.right).position(|(went, due)| went != due)?;
        let so_far = &self.right[..number];
        Some(Parting {
            number,
            here: *so_far.last()?,
            due: self.right[number],
            went: self.printed[number],
            stones: Trail::of(so_far).stones,
        })
    }
}

impl Parting {
    pub fn is_free(&self, square: Point) -> bool {
        is_inside(square) && !self.stones.contains(&square)
    }

    pub fn is_due_forward(&self) -> bool {
        self.is_free(self.due)
    }

    pub fn goes_back(&self) -> bool {
        self.stones.ends_with(&[self.went, self.here])
    }
}

/// What a walk leaves behind.
#[derive(Default)]
pub struct Trail {
    /// The stones that lie at its end.
    pub stones: Vec<Point>,
    /// Every square that it entered going forward.
    pub entered: Vec<Point>,
}

impl Trail {
    pub fn of(walk: &[Point]) -> Self {
        let mut trail = Self::default();
        for &square in walk {
            if matches!(trail.stones[..], [.., previous, _] if previous == square) {
                trail.stones.pop();
            } else {
                trail.stones.push(square);
                trail.entered.push(square);
            }
        }
        trail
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

/// However they are punctuated.
pub fn squares(text: &[u8]) -> Option<Vec<Point>> {
    let text = str::from_utf8(text)
        .ok()
        .filter(|text| !text.contains(char::is_alphabetic))?;
    let words = text.split(|c: char| !c.is_ascii_digit() && c != '-');
    let numbers = words.filter_map(|word| word.parse::<i32>().ok().map(i64::from));
    let numbers: Vec<_> = numbers.take(2 * (STEP_CAP + 2)).collect();
    let (pairs, rest) = numbers.as_chunks();
    (rest.is_empty() && !pairs.is_empty()).then(|| pairs.iter().map(|&pair| pair.into()).collect())
}
