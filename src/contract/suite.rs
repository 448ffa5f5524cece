//! Judge-legal cases to test a solution with.
//!
//! Scripts rely on these sequences: the same seed must give the same cases in every release.

use super::{Case, Format};
use crate::random::Random;

/// Fixed, so that a verdict repeats.
const MIXING_SEED: u64 = 1;

/// Chooses the cases that `generate` prints and `stress` tries.
pub trait Suite: Format {
    /// How many cases `generate` prints unless told.
    const DEFAULT_COUNT: u64 = 10;
    /// How many cases `stress` puts in one input.
    const BATCH: usize;
    /// What `all` covers.
    const COVERAGE: &str = "every pair of squares";

    fn all() -> Vec<Case<Self::Square>>;

    /// The cases of each run of `stress`: `all` in order, then, if the judge's input has room
    /// for more than one case, a mixed stream and a case alone.
    fn runs() -> Vec<Vec<Case<Self::Square>>> {
        let all = Self::all();
        let mut runs: Vec<_> = all.chunks(Self::BATCH).map(<[_]>::to_vec).collect();
        if Self::BATCH > 1 {
            let length = (all.len() / 4).next_multiple_of(Self::BATCH) + 1;
            runs.extend(mixed(all, length).chunks(Self::BATCH).map(<[_]>::to_vec));
        }
        runs
    }

    /// Returns a function that draws one random case.
    fn sampler() -> impl Fn(&mut Random) -> Case<Self::Square> + Sync {
        let all = Self::all();
        move |random| all[random.below(all.len() as u64) as usize]
    }
}

/// Each square as the start, with each square as the goal.
pub fn every_pair<S: Copy>(squares: Vec<S>) -> Vec<Case<S>> {
    let from = |&start| squares.iter().map(move |&goal| Case { start, goal });
    squares.iter().flat_map(from).collect()
}

/// Shuffled cases, among which stand those that a cache gets wrong: the last case again, an
/// earlier one again, the last one reversed, and one that shares its start.
fn mixed<S: Copy>(mut all: Vec<Case<S>>, length: usize) -> Vec<Case<S>> {
    let mut random = Random::new(MIXING_SEED);
    random.shuffle(&mut all);
    let mut cases: Vec<Case<S>> = Vec::new();
    for fresh in all.into_iter().cycle().take(length) {
        let back = 1 + random.below(50) as usize;
        cases.push(match (random.below(10), cases.last()) {
            (0, Some(&last)) => last,
            (1, Some(_)) => cases[cases.len().saturating_sub(back)],
            (2, Some(last)) => Case {
                start: last.goal,
                goal: last.start,
            },
            (3 | 4, Some(last)) => Case {
                start: last.start,
                goal: fresh.goal,
            },
            _ => fresh,
        });
    }
    cases
}
