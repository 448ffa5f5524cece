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
    const CASES_PER_RUN: usize;
    /// What `all` covers.
    const COVERAGE: &str = "every pair of squares";

    fn all() -> Vec<Case<Self::Square>>;

    /// Returns a function that draws one random case.
    fn sampler() -> impl Fn(&mut Random) -> Case<Self::Square> {
        let all = Self::all();
        move |random| all[random.below(all.len() as u64) as usize]
    }
}
