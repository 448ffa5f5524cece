//! Splits a contestant's output into answers.

use std::mem;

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
    /// Where an empty answer ends, if the blank lines before this one leave room for it between
    /// two gaps. At the end of the output, one gap is enough.
    fn end_of_empty_line(&self, gap: &str) -> Option<usize> {
        let mut line_ends = (0..self.before.len()).filter(|&at| self.before[at] == b'\n');
        let end = line_ends.nth(gap.len())? + 1;
        (!self.is_cut && (self.text.is_empty() || line_ends.next().is_some())).then_some(end)
    }
}

/// The answers of an output, read in order.
pub struct Answers<'a> {
    buffer: ReadBuffer<'a>,
    /// Whether the next Ctrl-Z may be the end. After one that was not, the output is wrong anyway.
    allows_ctrl_z: bool,
    /// How much of the buffer has been given out. It is consumed by the next call of `next`.
    taken: usize,
}

impl<'a> Answers<'a> {
    pub fn new(output: Source<'a>, origin: Origin) -> Result<Self> {
        let buffer = ReadBuffer::new(match origin {
            Origin::SavedFile => output.decoded()?,
            Origin::Program => output,
        });
        Ok(Self {
            buffer,
            allows_ctrl_z: origin == Origin::SavedFile,
            taken: 0,
        })
    }

    /// Takes the next answer if it is at hand, and is exactly `gap`, `text` and a line end.
    #[inline(always)]
    pub fn take_line(&mut self, gap: &str, text: &[u8], allows_crlf: bool) -> bool {
        let next = &self.buffer.buffered()[self.taken..];
        let rest = next
            .strip_prefix(gap.as_bytes())
            .and_then(|rest| rest.strip_prefix(text));
        let end = match rest {
            Some([b'\n', ..]) => 1,
            Some([b'\r', b'\n', ..]) if allows_crlf => 2,
            _ => return false,
        };
        self.taken += gap.len() + text.len() + end;
        true
    }

    /// Takes the next line if it is an empty answer, so that the later ones keep their places.
    pub fn take_empty_line(&mut self, gap: &str, expected: &[u8]) -> Result<bool> {
        let next = self.next(true)?;
        let is_right = content(expected).eq(content(next.text));
        self.taken = next
            .end_of_empty_line(gap)
            .filter(|_| !is_right)
            .unwrap_or(0);
        Ok(self.taken > 0)
    }

    /// The next line that is not blank, or else the next token.
    pub fn next(&mut self, is_line: bool) -> Result<Answer<'_>> {
        self.buffer.consume(self.taken);
        let start = self.find(0, |byte| !is_whitespace(byte))?;
        let end = match is_line {
            false => self.find(start, is_whitespace)?,
            true => self.find(start, |byte| byte == b'\n')?,
        };
        let (bytes, is_cut) = (self.buffer.buffered(), end == ANSWER_LIMIT);
        let is_ended = end < bytes.len() && !is_cut;
        self.taken = end + usize::from(is_ended);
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
            && !(byte == CTRL_Z
                && mem::take(&mut self.allows_ctrl_z)
                && self.buffer.end_at_ctrl_z(offset)?)
            && !is_wanted(byte)
        {
            offset += 1;
        }
        Ok(offset)
    }
}
