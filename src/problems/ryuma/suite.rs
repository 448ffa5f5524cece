//! Ryuma has too many cases to try, so these stand where solutions go wrong.

use super::Ryuma;
use super::rules::{JUMP, moves};
use super::square::Square;
use crate::contract::{Case, Suite};
use crate::random::Random;

/// The judge's coordinates run from 1 to this.
const MAX: i64 = 1_000_000_000;

/// (row, column)
type Point = (i64, i64);

/// Added to a square on r = c, each pair gives starts of both colours and on both sides.
const NUDGES: [[Point; 2]; 2] = [[(1, 0), (0, 2)], [(0, 1), (2, 0)]];

impl Suite for Ryuma {
    const DEFAULT_COUNT: u64 = 1;
    const CASES_PER_RUN: usize = 1;
    const COVERAGE: &str = "both sides of every boundary, in all directions and out to 10^9";

    fn all() -> Vec<Case<Square>> {
        let mut cases = Vec::new();
        for (offset, nudges) in near().chain(far()).zip(NUDGES.iter().cycle()) {
            cases.extend(nudges.iter().filter_map(|&nudge| case_with(offset, nudge)));
        }
        // Large coordinates with a small offset, then corner to corner.
        cases.extend(near().filter_map(|offset| legal((MAX, MAX), offset)));
        for start in [(1, 1), (1, MAX), (MAX, 1), (MAX, MAX)] {
            cases.extend(turns((MAX - 1, MAX - 1)).filter_map(|offset| legal(start, offset)));
        }
        cases.sort_by_key(|Case { start, goal }| {
            let distance =
                (goal.row() - start.row()).abs() + (goal.column() - start.column()).abs();
            (distance, start.row() + start.column())
        });
        cases
    }

    /// Picks the answer first, since uniform coordinates would give only 2 and 3.
    fn sampler() -> impl Fn(&mut Random) -> Case<Square> {
        |random| {
            let answer = random.below(4) as u8;
            loop {
                if let Some(case) = candidate(random, answer) {
                    return case;
                }
            }
        }
    }
}

/// Every offset out to one past the reach of C + C.
fn near() -> impl Iterator<Item = Point> {
    const RADIUS: i64 = 2 * JUMP + 1;
    (-RADIUS..=RADIUS).flat_map(|r| (r.abs() - RADIUS..=RADIUS - r.abs()).map(move |c| (r, c)))
}

fn far() -> impl Iterator<Item = Point> {
    // On a diagonal, within C's reach of it, and past that in each colour.
    let beside = |length| [0, 1, -1, 3, -3, 4, -4, 5, -5].map(|gap| (length, length + gap));
    // r * r = c * c in 32 bits, though neither is on a diagonal.
    let wrapping = [(1 << 16, 0), ((1 << 29) + 2, (1 << 29) - 2)];
    let both_odd = [(21, 21), (21, 17), (21, 25), (MAX - 11, MAX - 15)];
    let axis = [(MAX - 10, 0), (MAX - 11, 0)];
    [beside(20), beside(MAX - 10)]
        .into_iter()
        .flatten()
        .chain(wrapping)
        .chain(both_odd)
        .chain(axis)
        .flat_map(turns)
}

fn turns((r, c): Point) -> impl Iterator<Item = Point> {
    [(r, c), (c, -r), (-r, -c), (-c, r)].into_iter()
}

/// Starts beside r = c if the offset then fits, and otherwise in a corner.
fn case_with(offset: Point, nudge: Point) -> Option<Case<Square>> {
    let (row, column) = (1 - offset.0.min(0), 1 - offset.1.min(0));
    let from = |row, column| legal((row + nudge.0, column + nudge.1), offset);
    from(row.max(column), row.max(column)).or_else(|| from(row, column))
}

/// A random case, if it happens to be legal and to have this answer.
fn candidate(random: &mut Random, answer: u8) -> Option<Case<Square>> {
    let around_zero = |number: u64, reach: i64| (number % (2 * reach as u64 + 1)) as i64 - reach;
    let [size, row, column, slide, gap] = [(); 5].map(|()| random.number());
    let size = 10_i64.pow(1 + (size % 9) as u32);
    let slide = around_zero(slide, size);
    let gap = around_zero(gap, 5);
    let (r, c) = match random.below(5) {
        0 => (0, 0),
        1 => (around_zero(random.number(), 5), gap),
        2 => (slide, gap + slide),
        3 => (slide, gap - slide),
        _ => (slide, around_zero(random.number(), size)),
    };
    let start = [row, column].map(|number| 1 + (number % size as u64) as i64);
    legal(start.into(), (r, c)).filter(|_| moves(r, c) == answer)
}

fn legal((row, column): Point, (r, c): Point) -> Option<Case<Square>> {
    let square = |row: i64, column: i64| {
        Square::new(row, column).filter(|_| 1 <= row.min(column) && row.max(column) <= MAX)
    };
    Some(Case {
        start: square(row, column)?,
        goal: square(row + r, column + c)?,
    })
}
