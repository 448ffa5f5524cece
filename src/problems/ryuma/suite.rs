//! Ryuma has too many cases to try, so these stand where solutions go wrong.

use super::Ryuma;
use super::rules::{REACH, Square, moves};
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
    const BATCH: usize = 1;
    const COVERAGE: &str = "both sides of every boundary, in all directions and out to 10^9";

    fn all() -> Vec<Case<Square>> {
        let mut cases = Vec::new();
        for (offset, nudges) in near().chain(far()).zip(NUDGES.iter().cycle()) {
            cases.extend(nudges.iter().filter_map(|&nudge| placed(offset, nudge)));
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
    const RADIUS: i64 = 2 * REACH + 1;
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
fn placed(offset: Point, nudge: Point) -> Option<Case<Square>> {
    let (row, column) = (1 - offset.0.min(0), 1 - offset.1.min(0));
    let from = |row, column| legal((row + nudge.0, column + nudge.1), offset);
    from(row.max(column), row.max(column)).or_else(|| from(row, column))
}

/// Seven in eight candidates are thrown away, so a number is drawn only once it is needed.
#[inline(always)]
fn candidate(random: &mut Random, answer: u8) -> Option<Case<Square>> {
    const SIZES: [i64; 9] = [
        10,
        100,
        1000,
        10_000,
        100_000,
        1_000_000,
        10_000_000,
        100_000_000,
        MAX,
    ];
    let [mut size, mut row, mut column, mut slide, mut gap] = random.set_aside();
    let kind = random.below(5);
    let size = SIZES[size.below(9) as usize];
    let (r, c) = match kind {
        0 => (0, 0),
        1 => (random.around_zero(5), gap.around_zero(5)),
        2 | 3 => {
            let (slide, slope) = (slide.around_zero(size), if kind == 2 { 1 } else { -1 });
            (slide, gap.around_zero(5) + slope * slide)
        }
        _ => (slide.around_zero(size), random.around_zero(size)),
    };
    if moves(r, c) != answer {
        return None;
    }
    let start = [&mut row, &mut column].map(|random| 1 + random.below(size as u64) as i64);
    legal(start.into(), (r, c))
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
