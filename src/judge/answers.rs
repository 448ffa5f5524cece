//! Splits a contestant's output into answers.

use crate::error::Result;
use crate::input::{Source, Window};

/// How much of one answer is kept: more than any right one has.
const KEPT: usize = 1 << 20;

#[derive(Default)]
pub struct Answer {
    /// As written, with the whitespace before it and the byte that ended it. CRLF is LF.
    pub text: Vec<u8>,
    /// Without whitespace. Empty only at the end of the output.
    pub ink: Vec<u8>,
}

pub struct Answers<'a> {
    window: Window<'a>,
    /// Whether an answer is a line, rather than a word.
    by_line: bool,
    latest: Answer,
    digest: Digest,
}

impl<'a> Answers<'a> {
    pub fn new(source: Source<'a>, by_line: bool) -> Self {
        Self {
            window: Window::new(source),
            by_line,
            latest: Answer::default(),
            digest: Digest::default(),
        }
    }

    pub fn next(&mut self) -> Result<&Answer> {
        let Answer { text, ink } = &mut self.latest;
        text.clear();
        ink.clear();
        while let Some(byte) = self.window.peek(0)? {
            self.window.consume(1);
            if byte == b'\r' && self.window.peek(0)? == Some(b'\n') {
                continue;
            }
            keep(text, byte);
            if !byte.is_ascii_whitespace() {
                keep(ink, byte);
                self.digest.add(byte);
            } else if !ink.is_empty() && (byte == b'\n' || !self.by_line) {
                break;
            }
        }
        Ok(&self.latest)
    }

    /// Whether the whole output's ink is `expected`, wherever its lines break.
    pub fn add_up_to(&mut self, expected: Digest) -> Result<bool> {
        while self.digest.length <= expected.length && !self.next()?.ink.is_empty() {}
        Ok(self.digest == expected)
    }
}

fn keep(bytes: &mut Vec<u8>, byte: u8) {
    if bytes.len() < KEPT {
        bytes.push(byte);
    }
}

/// All but the whitespace.
pub fn ink(text: &[u8]) -> impl Iterator<Item = u8> {
    text.iter()
        .copied()
        .filter(|byte| !byte.is_ascii_whitespace())
}

/// Stands for a stream that is too long to keep.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Digest {
    length: u64,
    hash: u64,
}

impl Digest {
    /// A step of FNV-1a.
    pub fn add(&mut self, byte: u8) {
        self.length += 1;
        self.hash = (self.hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
    }
}
