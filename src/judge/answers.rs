//! Splits a contestant's output into answers.

use crate::contract::AnswerUnit;
use crate::error::Result;
use crate::input::{ReadBuffer, Source};

/// How much of one answer is kept: more than any right one has.
const KEPT: usize = 1 << 20;

/// One token or line of an output.
#[derive(Default)]
pub struct Answer {
    /// As written, with the whitespace before it and the byte that ended it. CRLF is LF.
    pub text: Vec<u8>,
    /// Without whitespace. Empty only at the end of the output.
    pub content: Vec<u8>,
}

/// The answers of an output, read in order.
pub struct Answers<'a> {
    buffer: ReadBuffer<'a>,
    unit: AnswerUnit,
    latest: Answer,
    digest: Digest,
}

impl<'a> Answers<'a> {
    pub fn new(source: Source<'a>, unit: AnswerUnit) -> Self {
        Self {
            buffer: ReadBuffer::new(source),
            unit,
            latest: Answer::default(),
            digest: Digest::default(),
        }
    }

    pub fn next(&mut self) -> Result<&Answer> {
        let Answer { text, content } = &mut self.latest;
        text.clear();
        content.clear();
        while let Some(byte) = self.buffer.peek(0)? {
            self.buffer.consume(1);
            if byte == b'\r' && self.buffer.peek(0)? == Some(b'\n') {
                continue;
            }
            keep(text, byte);
            if !byte.is_ascii_whitespace() {
                keep(content, byte);
                self.digest.add(byte);
            } else if !content.is_empty() && (byte == b'\n' || self.unit == AnswerUnit::Token) {
                break;
            }
        }
        Ok(&self.latest)
    }

    /// Whether the whole output's content is `expected`, wherever its lines break.
    pub fn add_up_to(&mut self, expected: Digest) -> Result<bool> {
        while self.digest.length <= expected.length && !self.next()?.content.is_empty() {}
        Ok(self.digest == expected)
    }
}

fn keep(bytes: &mut Vec<u8>, byte: u8) {
    if bytes.len() < KEPT {
        bytes.push(byte);
    }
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
