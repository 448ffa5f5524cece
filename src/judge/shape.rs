//! Notices outputs whose answers may be right, but are not laid out as answers.

use crate::text::content;

/// How many bytes are kept of the expected side. The output's side may have 64 times as many.
const KEPT: usize = 1 << 16;

/// How a wrong output looks as a whole.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Shape {
    Plain,
    Empty,
    /// The right answers with no whitespace between them.
    RunTogether,
    /// The right answers in order, among other text.
    Padded,
}

/// The right answers or the program's, from the first wrong one on, in fixed memory.
#[derive(Default)]
pub struct Remainder {
    /// The first of them, one a line.
    head: Vec<u8>,
    /// The length and FNV-1a hash of all but their whitespace.
    length: u64,
    hash: u64,
}

impl Remainder {
    pub fn add_expected(&mut self, answer: &[u8]) {
        self.add(answer, KEPT);
    }

    pub fn add_printed(&mut self, answer: &[u8]) {
        self.add(answer, 64 * KEPT);
    }

    fn add(&mut self, answer: &[u8], kept: usize) {
        if self.head.len() < kept && !answer.is_empty() {
            self.head.extend(answer);
            self.head.push(b'\n');
        }
        for byte in content(answer) {
            self.length += 1;
            self.hash = (self.hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
        }
    }

    /// Whether nothing would be learnt by adding the same answer to this side and the `printed` one.
    pub fn is_level_with(&self, printed: &Self) -> bool {
        self.head.len() >= KEPT && self.length == printed.length
    }

    /// Whether the two differ at most in whitespace.
    pub fn has_content_of(&self, other: &Self) -> bool {
        (self.length, self.hash) == (other.length, other.hash)
    }

    /// Whether the first answer has a letter in it, as a label does.
    pub fn opens_with_a_letter(&self) -> bool {
        self.head
            .iter()
            .take_while(|&&byte| byte != b'\n')
            .any(u8::is_ascii_alphabetic)
    }

    /// Whether each of the `expected` answers stands here in order, and not as part of a longer
    /// word or number, or of UTF-16.
    pub fn holds(&self, expected: &Self) -> bool {
        let (text, mut from) = (&self.head, 0);
        let mut answers = expected
            .head
            .split(|&byte| byte == b'\n')
            .filter(|answer| !answer.is_empty());
        answers.all(|answer| {
            let is_alone = |at: usize| {
                let is_joined_before =
                    matches!(text[..at], [.., b'0'..=b'9', b'.'] | [.., b'-' | 0])
                        || text[..at].last().is_some_and(u8::is_ascii_alphanumeric);
                let after = &text[at + answer.len()..];
                let is_joined_after = matches!(after, [b'.', b'0'..=b'9', ..] | [0, ..])
                    || after.first().is_some_and(u8::is_ascii_alphanumeric);
                !is_joined_before && !is_joined_after
            };
            let found =
                (from..text.len()).find(|&at| text[at..].starts_with(answer) && is_alone(at));
            found.map(|at| from = at + answer.len()).is_some()
        })
    }
}
