//! The board is small enough to try every pair of squares.

use super::{Maze, rules::Square};
use crate::contract::{Case, Suite, every_pair};

impl Suite for Maze {
    /// Few enough for a slow language, and no multiple of 81, so that starts mix.
    const BATCH: usize = 100;

    fn all() -> Vec<Case<Square>> {
        every_pair(Square::all().collect())
    }
}
