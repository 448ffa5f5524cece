//! Lays a program's walk beside the mouse's, and finds where and how they part.

use std::collections::HashSet;

use super::is_one_colour;
use super::rules::{Mouse, STEP_CAP, Square};
use crate::contract::Case;

/// A row and a column. Not a `Square`: a program may print any.
pub type Point = (i64, i64);

/// The directions as changes in row and column, with their names, in the order that they are tried.
pub const DIRECTIONS: [(Point, &str); 4] = [
    ((-1, 1), "up-right"),
    ((1, 1), "down-right"),
    ((1, -1), "down-left"),
    ((-1, -1), "up-left"),
];

/// Something that a wrong walk does. One walk may fit several. The more telling come first.
#[derive(Clone, Copy, PartialEq)]
pub enum Sign {
    Separators,
    NoStart,
    NoGoal,
    PassesGoal,
    KnightMove,
    OffBoard,
    NoStepBack,
    OnlyPath,
    OtherOrder,
    StoneStays,
    ShunsEdge,
    OntoStone,
}

/// A program's walk and the mouse's.
pub struct Parting {
    pub printed: Vec<Point>,
    /// The mouse's walk, as far as the goal or as it is needed.
    pub right: Vec<Point>,
    /// The first step at which they differ, or at which one has ended. Step 0 is the start.
    pub step: usize,
}

impl Parting {
    /// Gives none unless `printed` is a list of squares, however it is punctuated.
    pub fn new(case: Case<Square>, printed: &[u8]) -> Option<Self> {
        let printed = squares(printed)?;
        // With the goal out of reach, the walk has no end to speak of.
        let least = if is_one_colour(case) { STEP_CAP } else { 100 };
        let mut right = vec![point(case.start)];
        for square in Mouse::new(case.start).take(least.max(2 * printed.len())) {
            if right.last() == Some(&point(case.goal)) {
                break;
            }
            right.push(point(square));
        }
        let step = printed
            .iter()
            .zip(&right)
            .take_while(|(a, b)| a == b)
            .count();
        Some(Self {
            printed,
            right,
            step,
        })
    }

    /// Each sign that fits, with the first step at which a walk from this start could show it.
    pub fn signs(&self) -> Vec<(Sign, usize)> {
        let (printed, right, step) = (&self.printed[..], &self.right[..], self.step);
        let any_walk = 1.min(right.len() - 1);
        let first_back = (1..right.len()).find(|&step| step >= 2 && right[step] == right[step - 2]);
        let mut signs = vec![
            (printed == right, Sign::Separators, any_walk),
            (printed == &right[1..], Sign::NoStart, any_walk),
            (printed == &right[..right.len() - 1], Sign::NoGoal, any_walk),
            (
                step == right.len() && printed.len() > step,
                Sign::PassesGoal,
                any_walk,
            ),
            (
                first_back.is_some() && printed == trail(right),
                Sign::OnlyPath,
                first_back.unwrap_or(0),
            ),
        ];
        if let (1.., Some(&went), Some(&due)) = (step, printed.get(step), right.get(step)) {
            let (here, stones) = (right[step - 1], trail(&right[..step]));
            let (down, across) = (went.0.saturating_sub(here.0), went.1.saturating_sub(here.1));
            let order = |to: Point| DIRECTIONS.iter().position(|&(by, _)| moved(here, by) == to);
            let is_due_back = stones.contains(&due);
            let mut after_steps_back = right[step..]
                .iter()
                .zip(right[step + 1..].iter())
                .take_while(|(square, _)| stones.contains(square));
            let came_from = stones.len().checked_sub(2).map(|place| stones[place]);
            let forward = forward_squares(printed);
            let shuns = |of: fn(&Point) -> i64| {
                of(&due) % 8 == 1 && forward.iter().skip(1).all(|square| of(square) != of(&due))
            };
            let is_each_once = forward.iter().collect::<HashSet<_>>().len() == forward.len();
            signs.extend(
                [
                    (
                        matches!(
                            (down.unsigned_abs(), across.unsigned_abs()),
                            (1, 2) | (2, 1)
                        ),
                        Sign::KnightMove,
                    ),
                    (order(went).is_some() && !is_inside(went), Sign::OffBoard),
                    (
                        after_steps_back.any(|(_, &next)| next == went),
                        Sign::NoStepBack,
                    ),
                    (follows_one_order(printed), Sign::OtherOrder),
                    (
                        !is_due_back && right[..step].contains(&due) && is_each_once,
                        Sign::StoneStays,
                    ),
                    (
                        !is_due_back && (shuns(|at| at.0) || shuns(|at| at.1)),
                        Sign::ShunsEdge,
                    ),
                    (
                        order(went).is_some()
                            && stones.contains(&went)
                            && (Some(went) != came_from || order(went) < order(due)),
                        Sign::OntoStone,
                    ),
                ]
                .map(|(fits, sign)| (fits, sign, step)),
            );
        }
        signs
            .into_iter()
            .filter(|sign| sign.0)
            .map(|(_, sign, step)| (sign, step))
            .collect()
    }
}

pub fn point(square: Square) -> Point {
    (square.row().into(), square.column().into())
}

pub fn moved(from: Point, by: Point) -> Point {
    (from.0.saturating_add(by.0), from.1.saturating_add(by.1))
}

pub fn is_inside((row, column): Point) -> bool {
    (1..=9).contains(&row) && (1..=9).contains(&column)
}

/// The stones that lie at the end of `walk`, from the start to the square that the mouse is on.
pub fn trail(walk: &[Point]) -> Vec<Point> {
    let mut stones = Vec::new();
    walk.iter()
        .for_each(|&square| _ = step_to(square, &mut stones));
    stones
}

/// Drops a stone or picks one up, and says whether the step went forward.
fn step_to(square: Point, stones: &mut Vec<Point>) -> bool {
    let is_back = matches!(stones[..], [.., previous, _] if previous == square);
    if is_back {
        _ = stones.pop()
    } else {
        stones.push(square)
    }
    !is_back
}

fn forward_squares(walk: &[Point]) -> Vec<Point> {
    let mut stones = Vec::new();
    walk.iter()
        .copied()
        .filter(|&square| step_to(square, &mut stones))
        .collect()
}

/// Whether the walk keeps every rule, with the directions tried in some one order.
fn follows_one_order(walk: &[Point]) -> bool {
    // For each stone, the directions taken from it. `before[a][b]` says that a was tried before b.
    let (mut stones, mut taken, mut before) =
        (walk[..1].to_vec(), vec![[false; 4]], [[false; 4]; 4]);
    for &square in &walk[1..] {
        let (here, depth) = (stones[stones.len() - 1], stones.len() - 1);
        let to = |direction: usize| moved(here, DIRECTIONS[direction].0);
        let open: Vec<_> = (0..4)
            .filter(|&way| is_inside(to(way)) && !stones.contains(&to(way)) && !taken[depth][way])
            .collect();
        match (
            step_to(square, &mut stones),
            open.iter().find(|&&way| to(way) == square),
        ) {
            (true, Some(&way)) => {
                open.iter()
                    .for_each(|&other| before[way][other] = other != way);
                taken[depth][way] = true;
                taken.push([false; 4]);
            }
            (false, _) if open.is_empty() => _ = taken.pop(),
            _ => return false,
        }
    }
    (0..4).all(|a| (0..4).all(|b| !(before[a][b] && before[b][a])))
}

fn squares(text: &[u8]) -> Option<Vec<Point>> {
    let text = str::from_utf8(text)
        .ok()
        .filter(|text| !text.contains(char::is_alphabetic))?;
    let words = text.split(|c: char| !c.is_ascii_digit() && c != '-');
    let numbers: Vec<i64> = words
        .filter_map(|word| word.parse().ok())
        .take(4 * STEP_CAP)
        .collect();
    let (pairs, rest) = numbers.as_chunks();
    (rest.is_empty() && !pairs.is_empty()).then(|| pairs.iter().map(|&pair| pair.into()).collect())
}
