//! What gallop needs of a square, and a submission does not.

use std::fmt;
use std::hash::{Hash, Hasher};

use super::rules::Square;

impl Square {
    /// Reads a name such as `a1` or `H8`.
    pub fn parse(name: &[u8]) -> Option<Self> {
        let &[letter, digit] = name else {
            return None;
        };
        // Setting bit 5 turns a capital into a small letter.
        let file = (letter | 0x20).wrapping_sub(b'a');
        let rank = digit.wrapping_sub(b'1');
        Self::new(file as i8, rank as i8)
    }

    /// Every square, in the order a1, a2, ... h8.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).flat_map(|file| (0..8).filter_map(move |rank| Self::new(file, rank)))
    }
}

/// The letter of a file that counts from 0.
pub fn file_letter(file: i8) -> char {
    char::from(b'a' + file as u8)
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", file_letter(self.file()), self.rank() + 1)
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
