//! The fast reader's steps over gaps, bytes and numbers, in text that is already in memory. Each
//! problem's `take_square` makes a square of them.
//!
//! It has no errors and never waits. Where it is unsure, it gives nothing, and the scanner reads
//! that case instead. Zeros follow the text, and no case holds a zero, so the text's end needs no
//! check of its own.

use super::token::{Class, THIN_SPACE, class, may_be_thousands, separates_tokens};
use super::{Gap, decimal};

/// Holds the longest number and the five bytes after it.
const NUMBER_ROOM: usize = 25;
/// How many bytes a cursor can see. Any `u8` is a valid offset in them, with room for a number,
/// which spares the bounds checks.
pub const CURSOR_REACH: usize = 256 + NUMBER_ROOM;

/// An offset within one case, and what was passed on the way there.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    text: &'a [u8; CURSOR_REACH],
    offset: u8,
    lines: u8,
    /// The most dividers between the two numbers of a square.
    most_dividers: u8,
}

impl<'a> Cursor<'a> {
    #[inline(always)]
    pub fn new(text: &'a [u8]) -> Option<Self> {
        Some(Self {
            text: text.first_chunk()?,
            offset: 0,
            lines: 0,
            most_dividers: 0,
        })
    }

    pub fn offset(&self) -> usize {
        self.offset.into()
    }

    pub fn lines(&self) -> u64 {
        self.lines.into()
    }

    pub fn most_dividers(&self) -> u8 {
        self.most_dividers
    }

    #[inline(always)]
    pub fn peek(&self) -> u8 {
        self.text[self.offset()]
    }

    #[inline(always)]
    pub fn take<const N: usize>(&mut self) -> Option<[u8; N]> {
        let bytes = *self.text[self.offset()..].first_chunk()?;
        self.advance(N).map(|()| bytes)
    }

    /// Moves past spaces, commas and line ends.
    #[inline(always)]
    pub fn skip_gap(&mut self) -> Option<Gap> {
        let mut gap = Gap::default();
        // The commonest gap skips the loop.
        if self.peek() == b'\n' && self.class_ahead(1) == Class::Text {
            self.advance(1)?;
            self.lines += 1;
            gap.line_ends = 1;
            return Some(gap);
        }
        while self.ends_token() {
            let byte = self.peek();
            self.advance(1)?;
            if class(byte) == Class::LineEnd {
                let is_crlf = byte == b'\r' && self.peek() == b'\n';
                gap.line_ends += u8::from(!is_crlf);
            } else {
                gap.pass_space(byte);
            }
        }
        self.lines += gap.line_ends;
        Some(gap)
    }

    /// Moves past a gap within a square, which holds no line end.
    #[inline(always)]
    pub fn skip_spaces(&mut self) -> Option<Gap> {
        let mut gap = Gap::default();
        while separates_tokens(self.peek()) {
            gap.pass_space(self.peek());
            self.advance(1)?;
        }
        Some(gap)
    }

    /// Like `skip_gap`, but with no branch on the length of up to three spaces before a token, so
    /// that uneven runs cost no more than even. It counts no tabs among those, since the rules ask
    /// about a case's middle gap only if it holds a line end.
    #[inline(always)]
    pub fn skip_short_gap(&mut self) -> Option<Gap> {
        // Of the classes, only `Space` is odd. So `a & b` is 1 just if both bytes are spaces.
        let space_bit = |ahead| self.class_ahead(ahead) as usize & 1;
        let [a, b, c] = [0, 1, 2].map(space_bit);
        let spaces = a + (a & b) + (a & b & c);
        if self.class_ahead(spaces) != Class::Text {
            return self.skip_gap();
        }
        self.advance(spaces).map(|()| Gap::default())
    }

    /// Takes two whole numbers on one line.
    #[inline(always)]
    pub fn two_numbers(&mut self) -> Option<(i64, i64)> {
        let first = self.number()?;
        let gap = self.skip_spaces()?;
        self.most_dividers = self.most_dividers.max(gap.dividers());
        Some((first, self.number()?))
    }

    /// Takes a token that is a whole number.
    #[inline(always)]
    fn number(&mut self) -> Option<i64> {
        let text = self.text[self.offset()..].first_chunk::<NUMBER_ROOM>()?;
        let (number, length) = match decimal::short(text) {
            Some((number, length)) if is_plain_gap(text[length], text[length + 1]) => {
                (number, length)
            }
            _ => Some(unusual_number(text)).filter(|&(_, length)| length > 0)?,
        };
        self.advance(length).map(|()| number)
    }

    /// Whether a space or a line end is next.
    #[inline(always)]
    pub fn ends_token(&self) -> bool {
        class(self.peek()) != Class::Text
    }

    /// The gap that comes next, left unread.
    #[inline(always)]
    pub fn gap_ahead(mut self) -> Option<Gap> {
        self.skip_gap()
    }

    #[inline(always)]
    fn class_ahead(&self, ahead: usize) -> Class {
        class(self.text[self.offset() + ahead])
    }

    #[inline(always)]
    fn advance(&mut self, length: usize) -> Option<()> {
        self.offset = u8::try_from(self.offset() + length).ok()?;
        Some(())
    }
}

/// Whether `gap` ends a number, and with `next` after it needs no call to `may_be_thousands`.
#[inline(always)]
fn is_plain_gap(gap: u8, next: u8) -> bool {
    let is_separator = class(gap) != Class::Text && gap != b',' && gap != THIN_SPACE;
    gap == b'\n' || (is_separator && next != b'0' && next != 0)
}

/// Returns a number and its length, which is 0 if it is not certainly a number.
#[cold]
fn unusual_number(text: &[u8; NUMBER_ROOM]) -> (i64, usize) {
    let (number, length) = decimal::long(text).unwrap_or_default();
    let (digits, after) = text.split_at(length);
    let is_whole = class(after[0]) != Class::Text && !after[..5].contains(&0);
    let is_certain = is_whole && !may_be_thousands(digits, after);
    (number, if is_certain { length } else { 0 })
}
