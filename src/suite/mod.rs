//! Judge-legal cases to test a solution with.
//!
//! Scripts rely on these sequences: the same seed must give the same cases in every release.

mod random;
mod ryuma;

pub use random::Random;

use crate::format::{Case, Format, Knight, Maze};
use crate::solver::{knight, maze};

pub trait Suite: Format {
    /// How many cases `generate` prints unless told.
    const DEFAULT_COUNT: u64 = 10;
    /// How many cases `stress` puts in one input.
    const BATCH: usize;
    /// What `all` covers.
    const COVERAGE: &str;

    fn all() -> Vec<Case<Self::Square>>;

    /// Endless.
    fn random(mut random: Random) -> impl Iterator<Item = Case<Self::Square>> {
        let all = Self::all();
        std::iter::repeat_with(move || all[random.below(all.len() as u64) as usize])
    }
}

impl Suite for Knight {
    /// The judge's largest input.
    const BATCH: usize = 4096;
    const COVERAGE: &str = "every pair of squares";

    fn all() -> Vec<Case<knight::Square>> {
        pairs(knight::Square::all().collect())
    }
}

impl Suite for Maze {
    /// Few enough for a slow language, and no multiple of 81, so that starts mix.
    const BATCH: usize = 100;
    const COVERAGE: &str = "every pair of squares";

    fn all() -> Vec<Case<maze::Square>> {
        pairs(maze::Square::all().collect())
    }
}

fn pairs<S: Copy>(squares: Vec<S>) -> Vec<Case<S>> {
    let from = |&start| squares.iter().map(move |&goal| Case { start, goal });
    squares.iter().flat_map(from).collect()
}
