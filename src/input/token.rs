//! A word, or a whole square in brackets, with the line it stands on.

use std::str::FromStr;

use crate::error::{Error, Result};
use crate::text::quote;

/// One word of the input.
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
    matches!(token, [b'0'..=b'9' | b'+' | b'-' | b'.', ..])
        && token.iter().all(|byte| b"0123456789+-.eE".contains(byte))
}
