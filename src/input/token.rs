//! Tokens, and the bytes that stand between them.

use std::str::FromStr;

use crate::error::{Error, Result};
use crate::text::quote;

/// A word or a whole square in brackets, with the line that it stands on.
pub struct Token {
    bytes: [u8; Token::LIMIT],
    length: usize,
    pub line: u64,
}

impl Token {
    pub const LIMIT: usize = 64;

    pub fn new(line: u64) -> Self {
        Self {
            bytes: [0; Self::LIMIT],
            length: 0,
            line,
        }
    }

    #[inline]
    pub fn push(&mut self, byte: u8) -> Result<()> {
        if self.length == Self::LIMIT {
            return Err(self.instead_of(&format!("a token of at most {} bytes", Self::LIMIT)));
        }
        self.bytes[self.length] = byte;
        self.length += 1;
        Ok(())
    }

    pub fn text(&self) -> &[u8] {
        &self.bytes[..self.length]
    }

    pub fn number<T: FromStr>(&self) -> Option<T> {
        str::from_utf8(self.text()).ok()?.parse().ok()
    }

    #[cold]
    pub fn instead_of(&self, wanted: &str) -> Error {
        Error::expected(self.line, wanted, quote(self.text()))
    }
}

/// Also true of `1.5` and `1e9`, so that they are refused as numbers.
pub fn is_numeric(token: &[u8]) -> bool {
    let is_of_a_number = |byte: &u8| matches!(byte, b'0'..=b'9' | b'+' | b'-' | b'.' | b'e' | b'E');
    matches!(token, [b'0'..=b'9' | b'+' | b'-' | b'.', ..]) && token.iter().all(is_of_a_number)
}

/// Stands for a thin space, which may separate either numbers or thousands. It is a control byte
/// that text hardly ever has; where an input has it, it is read as a thin space.
pub const THIN_SPACE: u8 = 0x1E;

/// What a byte is to the readers.
#[derive(Clone, Copy, PartialEq)]
pub enum Class {
    Text = 0,
    /// Separates tokens within a line. Quotes do, since no token holds one.
    Space = 1,
    LineEnd = 2,
    /// A comma or a semicolon. It separates tokens as a space does, and ends a table's cell too.
    Comma = 4,
}

#[inline(always)]
pub fn class(byte: u8) -> Class {
    static CLASSES: [Class; 256] = {
        let mut classes = [Class::Text; 256];
        let mut byte = 0;
        while byte < 256 {
            classes[byte] = match byte as u8 {
                b' ' | b'\t' | 0x0B | 0x0C | b'"' | THIN_SPACE => Class::Space,
                b',' | b';' => Class::Comma,
                b'\n' | b'\r' => Class::LineEnd,
                _ => Class::Text,
            };
            byte += 1;
        }
        classes
    };
    CLASSES[usize::from(byte)]
}

/// Within a line: a space, a tab, a comma, a semicolon or a double quote.
#[inline(always)]
pub fn separates_tokens(byte: u8) -> bool {
    matches!(class(byte), Class::Space | Class::Comma)
}

/// Whether a byte may stand between the cells of a table.
pub fn is_divider(byte: u8) -> bool {
    class(byte) == Class::Comma || byte == b'\t'
}

pub fn is_line_end(byte: u8) -> bool {
    class(byte) == Class::LineEnd
}

/// The words of one line, each with its offset.
pub fn words(line: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    let pieces = line
        .split(|&byte| separates_tokens(byte))
        .scan(0, |offset, word| {
            *offset += word.len() + 1;
            Some((*offset - word.len() - 1, word))
        });
    pieces.filter(|(_, word)| !word.is_empty())
}

/// Whether what comes `after` a number may be its next three digits. Such a number is refused.
///
/// The rule: a gap before exactly three digits may be a thousands separator if it is
///
/// - a thin space;
/// - a space after at most two digits and before a zero, as in `1 000` but not `1 200`;
/// - a comma, as in `1,200`, unless the line is a CSV row. That is a line of nothing but four
///   numbers, or two that cannot be a count, joined by commas and with no leading zero.
///
/// This function sees one gap, so the scanner makes the exception for rows, and the faster readers
/// leave every doubt to it. It takes five bytes to tell, or all that there are before a line end.
#[inline(always)]
pub fn may_be_thousands(number: &[u8], after: &[u8]) -> bool {
    let digits = |text: &[u8]| text.iter().filter(|byte| byte.is_ascii_digit()).count();
    let is_separator = match after {
        [b',' | THIN_SPACE, ..] => true,
        [b' ', b'0', ..] => digits(number) <= 2,
        _ => false,
    };
    is_separator
        && after[1..]
            .iter()
            .take(4)
            .take_while(|byte| byte.is_ascii_digit())
            .count()
            == 3
}

/// How many numbers a CSV row holds, if it holds nothing else and none has a leading zero.
pub fn numbers_in_row(row: &str) -> Option<usize> {
    let mut cells = row.trim_end_matches(',').split(',');
    cells.try_fold(0, |count, cell| {
        let digits = cell.trim_start_matches(['+', '-']).as_bytes();
        matches!(digits, b"0" | [b'1'..=b'9', ..]).then_some(count + 1)
    })
}
