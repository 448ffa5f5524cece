//! What gallop needs of a square, and a submission does not.

use std::fmt;
use std::hash::{Hash, Hasher};

use super::rules::Square;

impl Square {
    /// Every square, row by row.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=9).flat_map(|row| (1..=9).filter_map(move |column| Self::new(row, column)))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({},{})", self.row(), self.column())
    }
}

impl PartialEq for Square {
    fn eq(&self, other: &Self) -> bool {
        self.index() == other.index()
    }
}

impl Eq for Square {}

impl Hash for Square {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.index().hash(hasher);
    }
}
