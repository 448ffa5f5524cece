//! Notices outputs that do not hold one answer for each case.

use crate::text::{content, has_letter};

/// How an output looks as a whole.
#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    /// One answer for each case, right or wrong.
    Answers,
    /// Too few or too many answers: this many, unless there are far too many to count.
    Miscounted(Option<u64>),
    /// As many digits as are due, in too few answers.
    RunTogether,
    /// Words besides the answers, such as a prompt.
    OtherText,
}

/// The length and FNV-1a hash of a text without its whitespace.
#[derive(Default, PartialEq)]
pub struct Digest {
    pub length: u64,
    hash: u64,
}

impl Digest {
    pub fn add(&mut self, text: &[u8]) {
        for byte in content(text) {
            self.length += 1;
            self.hash = (self.hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
        }
    }
}

/// Whether the right answer has a label joined to it, as in `moves=6`.
pub fn is_labelled(printed: &[u8], expected: &[u8]) -> bool {
    printed.strip_suffix(expected).is_some_and(has_letter)
}
