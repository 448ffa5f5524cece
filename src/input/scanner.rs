//! The general reader: splits any text into tokens, and counts lines.
//!
//! It looks no further ahead than it must, so a case is answered as soon as its
//! line has been typed.

use super::buffer::{LOOKAHEAD, ReadBuffer};
use super::{Token, is_numeric};
use crate::error::{Error, Result};
use crate::text::quote;

/// Spaces that web pages leave behind, and the byte-order mark of a joined file.
const WIDE_SPACES: [&str; 4] = ["\u{A0}", "\u{3000}", "\u{200B}", "\u{FEFF}"];
const CTRL_Z: u8 = 0x1A;

#[derive(Clone, Copy, PartialEq)]
enum Symbol {
    Text(u8),
    /// A comma or a semicolon.
    Separator(u8),
    Space {
        length: u8,
    },
    LineEnd(u8),
    End,
}

/// Reads tokens one at a time, and knows the line of each.
pub struct Scanner<'a> {
    buffer: ReadBuffer<'a>,
    line: u64,
    /// Tokens handed back; the last is the next.
    unread: Vec<Token>,
}

impl<'a> Scanner<'a> {
    pub fn new(buffer: ReadBuffer<'a>) -> Self {
        Self {
            buffer,
            line: 1,
            unread: Vec::new(),
        }
    }

    pub fn line(&self) -> u64 {
        self.line
    }

    /// Moves to the next token, and says whether there is one.
    pub fn has_token(&mut self) -> Result<bool> {
        while !self.has_token_on_line()? {
            let Symbol::LineEnd(byte) = self.symbol(0)? else {
                return Ok(false);
            };
            let is_crlf = byte == b'\r' && self.buffer.peek(1)? == Some(b'\n');
            self.buffer.consume(1 + usize::from(is_crlf));
            self.line += 1;
        }
        Ok(true)
    }

    /// Like `has_token`, but stops at the end of the line.
    #[inline(always)]
    pub fn has_token_on_line(&mut self) -> Result<bool> {
        while self.unread.is_empty() {
            match self.symbol(0)? {
                Symbol::Text(_) => break,
                Symbol::Separator(_) => self.buffer.consume(1),
                Symbol::Space { length } => self.buffer.consume(length.into()),
                Symbol::LineEnd(_) | Symbol::End => return Ok(false),
            }
        }
        Ok(true)
    }

    /// The next token. `wanted` words the error if there is none.
    pub fn token(&mut self, wanted: &str) -> Result<Token> {
        if let Some(token) = self.unread.pop() {
            return Ok(token);
        }
        if !self.has_token()? {
            return Err(Error::cut_short(self.line, wanted, "the end of the input"));
        }
        let mut token = Token::new(self.line);
        match self.symbol(0)? {
            Symbol::Text(b'(') => self.read_brackets(&mut token)?,
            _ => self.read_word(&mut token)?,
        }
        Ok(token)
    }

    pub fn unread(&mut self, token: Token) {
        self.unread.push(token);
    }

    /// The bytes at hand after the latest token, for a fast path.
    pub fn buffered(&self) -> &[u8] {
        self.buffer.buffered()
    }

    /// Moves past what a fast path took.
    pub fn skip(&mut self, bytes: usize, lines: usize) {
        self.buffer.consume(bytes);
        self.line += lines as u64;
    }

    /// The text up to the next space, cut at a token's length and left unread.
    pub fn peek_word(&mut self) -> Result<Vec<u8>> {
        let mut word = Vec::new();
        while word.len() < Token::LIMIT
            && let Symbol::Text(byte) | Symbol::Separator(byte) = self.symbol(word.len())?
        {
            word.push(byte);
        }
        Ok(word)
    }

    /// The rest of the line, or `None` as soon as it passes `limit` bytes.
    pub fn rest_of_line(&mut self, limit: usize) -> Result<Option<Vec<u8>>> {
        let mut text = Vec::new();
        while text.len() <= limit {
            if let Symbol::LineEnd(_) | Symbol::End = self.symbol(0)? {
                return Ok(Some(text));
            }
            text.extend(self.buffer.peek(0)?);
            self.buffer.consume(1);
        }
        Ok(None)
    }

    fn read_word(&mut self, token: &mut Token) -> Result<()> {
        loop {
            match self.symbol(0)? {
                Symbol::Text(byte) if byte != b'(' => token.push(byte)?,
                // Keeps `&nbsp;` whole for the message.
                Symbol::Separator(b';') if token.text().contains(&b'&') => token.push(b';')?,
                Symbol::Separator(b',') if is_numeric(token.text()) => {
                    return self.refuse_thousands(token);
                }
                _ => return Ok(()),
            }
            self.buffer.consume(1);
        }
    }

    /// Reads to the closing bracket, keeping one space of each run.
    fn read_brackets(&mut self, token: &mut Token) -> Result<()> {
        while !token.text().ends_with(b")") {
            match self.symbol(0)? {
                Symbol::Text(b'(') if !token.text().is_empty() => break,
                Symbol::LineEnd(_) | Symbol::End => break,
                Symbol::Text(byte) | Symbol::Separator(byte) => {
                    token.push(byte)?;
                    self.buffer.consume(1);
                }
                Symbol::Space { length } => {
                    if !token.text().ends_with(b" ") {
                        token.push(b' ')?;
                    }
                    self.buffer.consume(length.into());
                }
            }
        }
        Ok(())
    }

    /// Standing on the comma after `number`: `1,000` may be one number or two.
    fn refuse_thousands(&mut self, number: &Token) -> Result<()> {
        let mut digits = 0;
        while digits <= 3 && matches!(self.buffer.peek(1 + digits)?, Some(b'0'..=b'9')) {
            digits += 1;
        }
        if digits != 3 {
            return Ok(());
        }
        let text = quote(&[number.text(), &self.buffer.buffered()[..4]].concat());
        let found = format!("{text}, where the comma may be a thousands separator");
        let wanted = "plain digits (use spaces between numbers)";
        Err(Error::expected(self.line, wanted, found))
    }

    #[inline(always)]
    fn symbol(&mut self, offset: usize) -> Result<Symbol> {
        Ok(match self.buffer.peek(offset)? {
            None => Symbol::End,
            Some(byte @ (b',' | b';')) => Symbol::Separator(byte),
            Some(byte @ b'!'..=b'~') => Symbol::Text(byte),
            Some(b' ' | b'\t' | 0x0B | 0x0C) => Symbol::Space { length: 1 },
            Some(byte @ (b'\n' | b'\r')) => Symbol::LineEnd(byte),
            Some(byte) => self.rare_symbol(offset, byte)?,
        })
    }

    #[cold]
    fn rare_symbol(&mut self, offset: usize, byte: u8) -> Result<Symbol> {
        if byte == CTRL_Z && self.is_padding_to_end(offset)? {
            return Ok(Symbol::End);
        }
        if byte.is_ascii() {
            let found = format!("binary data ({})", quote(&[byte]));
            return Err(Error::expected(self.line, "text", found));
        }
        for space in WIDE_SPACES {
            if self.holds(offset, space)? {
                let length = space.len() as u8;
                return Ok(Symbol::Space { length });
            }
        }
        Ok(Symbol::Text(byte))
    }

    /// Ctrl-Z ends the input only if that drops nothing.
    fn is_padding_to_end(&mut self, offset: usize) -> Result<bool> {
        for offset in offset..LOOKAHEAD {
            match self.buffer.peek(offset)? {
                Some(CTRL_Z | b'\r' | b'\n') => {}
                other => return Ok(other.is_none()),
            }
        }
        Ok(false)
    }

    fn holds(&mut self, offset: usize, text: &str) -> Result<bool> {
        for (offset, byte) in (offset..).zip(text.bytes()) {
            if self.buffer.peek(offset)? != Some(byte) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}
