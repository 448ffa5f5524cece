//! The board is small enough to try every pair of squares.

use super::{Maze, rules::Square};
use crate::contract::{Case, Suite};
use crate::problems::board::every_pair;

impl Suite for Maze {
    /// Few enough for a slow language, and no multiple of 81, so that starts mix.
    const CASES_PER_RUN: usize = 100;

    fn all() -> Vec<Case<Square>> {
        every_pair(Square::all().collect())
    }
}
