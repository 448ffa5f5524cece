//! The board is small enough to try every pair of squares.

use super::{Knight, rules::Square};
use crate::contract::{Case, Suite};
use crate::problems::board::every_pair;

impl Suite for Knight {
    /// The judge's largest input.
    const CASES_PER_RUN: usize = 4096;

    fn all() -> Vec<Case<Square>> {
        every_pair(Square::all().collect())
    }
}
