//! Judge-legal cases to test a solution with.
//!
//! Scripts rely on these sequences: the same seed must give the same cases in every release.

use super::{Case, Format};
use crate::random::Random;

/// Chooses the cases that `generate` prints and `stress` tries.
pub trait Suite: Format {
    /// How many cases `generate` prints unless told.
    const DEFAULT_COUNT: u64 = 10;
    /// How many cases `stress` puts in one input.
    const BATCH: usize;
    /// What `all` covers.
    const COVERAGE: &str = "every pair of squares";

    fn all() -> Vec<Case<Self::Square>>;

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
