//! Splits a contestant's output into answers.

use std::ops::Range;

use crate::error::Result;
use crate::input::{CTRL_Z, ReadBuffer, Source};
use crate::text::{content, is_whitespace};

/// An answer is cut at this length, which is 20 times that of the longest right one.
pub const ANSWER_LIMIT: usize = 4 << 20;

/// Where an output comes from, which decides what is forgiven in it.
#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    /// A file that an editor or a shell may have changed: its encoding, CRLF and a final Ctrl-Z
    /// are not the program's doing.
    SavedFile,
    /// The program's own bytes, as a judge would get them.
    Program,
}

impl Origin {
    /// A program that ends its lines with CRLF on Windows ends them with LF at the judge.
    pub fn forgives_crlf(self) -> bool {
        self == Self::SavedFile || cfg!(windows)
    }
}

/// What one answer is.
#[derive(Clone, Copy, PartialEq)]
pub enum Unit {
    Token,
    /// A line that is not blank.
    Line,
}

/// One token or line of an output.
#[derive(Default)]
pub struct Answer<'a> {
    /// The whitespace before it.
    pub before: &'a [u8],
    /// The answer as written. It is empty only at the end of the output, or if it was cut.
    pub text: &'a [u8],
    /// Whether a line end or a space follows it.
    pub is_ended: bool,
    /// Whether it reached `ANSWER_LIMIT`.
    pub is_cut: bool,
}

impl Answer<'_> {
    /// Whether it is the right answer, whitespace aside.
    pub fn is(&self, expected: &[u8]) -> bool {
        !self.is_cut && self.has_content(expected)
    }

    /// The same, of as much as was read.
    pub fn has_content(&self, expected: &[u8]) -> bool {
        expected == self.text || content(expected).eq(content(self.text))
    }

    /// Where an empty answer ends, if the blank lines before this one leave room for it between
    /// two gaps. At the end of the output, one gap is enough.
    fn end_of_empty_line(&self, gap: &str) -> Option<usize> {
        let mut line_ends = (0..self.before.len()).filter(|&at| self.before[at] == b'\n');
        let end = line_ends.nth(gap.len())? + 1;
        let has_room = self.text.is_empty() || line_ends.next().is_some();
        (has_room && !self.is_cut).then_some(end)
    }
}

/// The answers of an output, read in order.
pub struct Answers<'a> {
    buffer: ReadBuffer<'a>,
    unit: Unit,
    forgives_crlf: bool,
    /// Whether the next Ctrl-Z may be the end. After one that was not, the output is wrong anyway.
    allows_ctrl_z: bool,
    /// How much of the buffer has been given out. It is consumed by the next call of `next`.
    taken: usize,
    /// Where in the buffer `next` last found an answer. If that was not taken, it is not searched
    /// for again, which after many blank lines would take quadratic time.
    found: Range<usize>,
    has_cut_an_answer: bool,
}

impl<'a> Answers<'a> {
    pub fn new(output: Source<'a>, unit: Unit, origin: Origin) -> Result<Self> {
        let buffer = ReadBuffer::new(match origin {
            Origin::SavedFile => output.decoded()?,
            Origin::Program => output,
        });
        Ok(Self {
            buffer,
            unit,
            forgives_crlf: origin.forgives_crlf(),
            allows_ctrl_z: origin == Origin::SavedFile,
            taken: 0,
            found: 0..0,
            has_cut_an_answer: false,
        })
    }

    /// Whether the next answer is known to belong to the next case.
    #[inline(always)]
    pub fn is_matched(&self) -> bool {
        !self.has_cut_an_answer
    }

    /// Takes the next answer if it is at hand, and is exactly `gap`, `text` and a line end.
    #[inline(always)]
    pub fn take_exact_line(&mut self, gap: &str, text: &[u8]) -> bool {
        let next = &self.buffer.buffered()[self.taken..];
        let rest = next
            .strip_prefix(gap.as_bytes())
            .and_then(|rest| rest.strip_prefix(text));
        let line_end = match rest {
            _ if !self.is_matched() => return false,
            Some([b'\n', ..]) => 1,
            Some([b'\r', b'\n', ..]) if self.forgives_crlf => 2,
            _ => return false,
        };
        self.taken += gap.len() + text.len() + line_end;
        true
    }

    /// Whether fewer than `length` bytes are seen to be left. It looks only `ANSWER_LIMIT` ahead.
    pub fn has_fewer_bytes_than(&mut self, length: u64) -> Result<bool> {
        let end = self.taken + length.min(ANSWER_LIMIT as u64) as usize;
        Ok(length > 0 && self.buffer.peek(end - 1)?.is_none())
    }

    /// Takes the next line if it is an empty answer, so that later ones stay with their cases.
    pub fn take_empty_line(&mut self, gap: &str, expected: &[u8]) -> Result<bool> {
        if self.unit == Unit::Token {
            return Ok(false);
        }
        let next = self.next()?;
        let end = next
            .end_of_empty_line(gap)
            .filter(|_| !next.has_content(expected));
        // Whatever follows the empty line is given again by the next call.
        self.taken = end.unwrap_or(0);
        Ok(end.is_some())
    }

    pub fn next(&mut self) -> Result<Answer<'_>> {
        self.buffer.consume(self.taken);
        let earliest_start = self.found.start.saturating_sub(self.taken);
        let start = self.find(earliest_start, |byte| !is_whitespace(byte))?;
        let earliest_end = self.found.end.saturating_sub(self.taken).max(start);
        let end = match self.unit {
            Unit::Token => self.find(earliest_end, is_whitespace)?,
            Unit::Line => self.find(earliest_end, |byte| byte == b'\n')?,
        };
        self.found = start..end;
        let bytes = self.buffer.buffered();
        let is_cut = end == ANSWER_LIMIT;
        let is_ended = end < bytes.len() && !is_cut;
        self.taken = end + usize::from(is_ended);
        self.has_cut_an_answer |= is_cut;
        Ok(Answer {
            before: &bytes[..start],
            text: &bytes[start..end],
            is_ended,
            is_cut,
        })
    }

    /// The offset of the first wanted byte, or of the output's end, or `ANSWER_LIMIT`.
    #[inline(always)]
    fn find(&mut self, mut offset: usize, is_wanted: impl Fn(u8) -> bool) -> Result<usize> {
        while offset < ANSWER_LIMIT
            && let Some(byte) = self.buffer.peek(offset)?
        {
            if byte == CTRL_Z && self.allows_ctrl_z {
                self.allows_ctrl_z = false;
                if self.buffer.end_at_ctrl_z(offset)? {
                    break;
                }
            }
            if is_wanted(byte) {
                break;
            }
            offset += 1;
        }
        Ok(offset)
    }
}
