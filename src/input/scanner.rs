//! The general reader: splits any text into tokens, and counts lines.
//!
//! It looks no further ahead than it must, so a case is answered as soon as its
//! line has been typed.

use super::token::{THIN_SPACE, is_line_end, may_be_thousands, numbers_in_row, separates_tokens};
use super::{CTRL_Z, ReadBuffer, Row, Token, is_numeric};
use crate::error::{Error, Result};
use crate::text::{has_digit, quote};

/// The most bytes of a line that can be looked at before it is consumed.
pub const LINE_LIMIT: usize = 4096;

/// Reads tokens one at a time, and knows the line of each.
pub struct Scanner<'a> {
    buffer: ReadBuffer<'a>,
    line: u64,
    row: Row,
    /// A token that was read and put back, and so is the next one.
    put_back: Option<Token>,
    /// The latest line that is a CSV row, which `may_be_thousands` makes an exception of.
    csv_line: u64,
    /// Whether two numbers with a comma between them could still be a count, such as `1,200`.
    may_be_count: bool,
}

impl<'a> Scanner<'a> {
    pub fn new(buffer: ReadBuffer<'a>) -> Self {
        Self {
            buffer,
            line: 1,
            row: Row::default(),
            put_back: None,
            csv_line: 0,
            may_be_count: true,
        }
    }

    pub fn line(&self) -> u64 {
        self.line
    }

    /// What has been passed of the current line.
    pub fn row(&self) -> Row {
        self.row
    }

    /// Moves to the next token, and says whether there is one.
    pub fn has_token(&mut self) -> Result<bool> {
        while !self.has_token_on_line()? {
            if !self.skip_line_end()? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Moves on from a line that has no more tokens, and says whether another line follows.
    pub fn skip_line_end(&mut self) -> Result<bool> {
        let Some(line_end) = self.peek(0)? else {
            return Ok(false);
        };
        let is_crlf = line_end == b'\r' && self.buffer.peek(1)? == Some(b'\n');
        self.buffer.consume(1 + usize::from(is_crlf));
        self.line += 1;
        self.row = Row::default();
        Ok(true)
    }

    /// Like `has_token`, but stops at the end of the line.
    pub fn has_token_on_line(&mut self) -> Result<bool> {
        while self.put_back.is_none() {
            match self.peek(0)? {
                Some(byte) if separates_tokens(byte) => {
                    self.row.gap.pass_space(byte);
                    self.buffer.consume(1);
                }
                Some(b'`') => match self.fence()? {
                    0 => break,
                    length => self.buffer.consume(length),
                },
                Some(byte) if !is_line_end(byte) => break,
                _ => return Ok(false),
            }
        }
        Ok(true)
    }

    /// The next token. `wanted` words the error if there is none.
    pub fn token(&mut self, wanted: &str) -> Result<Token> {
        if let Some(token) = self.put_back.take() {
            return Ok(token);
        }
        if !self.has_token()? {
            return Err(Error::cut_short(self.line, wanted, "the end of the input"));
        }
        let mut token = Token::new(self.line);
        match self.peek(0)? {
            Some(b'(') => self.read_brackets(&mut token)?,
            _ => self.read_word(&mut token)?,
        }
        self.row.pass_value();
        Ok(token)
    }

    /// Says whether a count may come next. If not, a line such as `10,200` is two numbers.
    pub fn allow_count(&mut self, is_allowed: bool) {
        self.may_be_count = is_allowed;
    }

    /// Makes the latest token, or the end of it, the next one again.
    pub fn put_back(&mut self, token: Token) {
        self.put_back = Some(token);
    }

    /// The bytes at hand after the latest token, and the zeros that a `Cursor` needs.
    pub fn padded(&mut self) -> &[u8] {
        self.buffer.padded()
    }

    /// Moves past the cases that a faster reader has taken.
    pub fn skip_cases(&mut self, bytes: usize, lines: u64) {
        self.buffer.consume(bytes);
        self.line += lines;
        self.row = Row::after_a_case();
    }

    /// Moves past a title or a name, which `peek_line` has shown and which is no value of its row.
    pub fn skip(&mut self, text: &[u8]) {
        self.buffer.consume(text.len());
    }

    /// The text from `offset` to the end of its line or of `most_words` words, left unread.
    /// It is cut one byte past `LINE_LIMIT`. There is none at the end of the input.
    pub fn peek_line(&mut self, offset: usize, most_words: usize) -> Result<Option<Vec<u8>>> {
        let mut text = Vec::new();
        let mut words = 0;
        while text.len() <= LINE_LIMIT {
            let Some(byte) = self.peek(offset + text.len())? else {
                return Ok(Some(text).filter(|text| !text.is_empty()));
            };
            let is_in_word = text.last().is_some_and(|&last| !separates_tokens(last));
            words += usize::from(is_in_word && separates_tokens(byte));
            if is_line_end(byte) || words == most_words {
                break;
            }
            text.push(byte);
        }
        Ok(Some(text))
    }

    /// The next word on the line, left unread. It is empty if there is none.
    pub fn peek_word(&mut self) -> Result<Vec<u8>> {
        match &self.put_back {
            Some(token) => Ok(token.text().into()),
            None => Ok(self.peek_line(0, 1)?.unwrap_or_default()),
        }
    }

    fn read_word(&mut self, token: &mut Token) -> Result<()> {
        while let Some(byte) = self.peek(0)? {
            // `&nbsp;` is kept whole for the message.
            let ends_entity = byte == b';' && token.text().contains(&b'&');
            if !ends_entity && (separates_tokens(byte) || is_line_end(byte) || byte == b'(') {
                break;
            }
            token.push(byte)?;
            self.buffer.consume(1);
        }
        if is_numeric(token.text()) {
            if self.row.values == 0 && self.opens_csv_row(token)? {
                self.csv_line = self.line;
            }
            self.may_be_count = false;
            self.refuse_thousands(token)?;
        }
        Ok(())
    }

    /// Reads to the closing bracket, keeping the first separator of each run.
    fn read_brackets(&mut self, token: &mut Token) -> Result<()> {
        while !token.text().ends_with(b")")
            && let Some(byte) = self.peek(0)?
            && !is_line_end(byte)
            && (byte != b'(' || token.text().is_empty())
        {
            let last = token.text().last().copied();
            let continues_gap = separates_tokens(byte) && last.is_some_and(separates_tokens);
            if !continues_gap {
                token.push(byte)?;
            }
            self.buffer.consume(1);
        }
        Ok(())
    }

    /// Whether the line is a CSV row, in the sense of the rule at `may_be_thousands`.
    fn opens_csv_row(&mut self, first: &Token) -> Result<bool> {
        let length = self.span(0, |byte| b"0123456789+-,".contains(&byte))?;
        let row = [first.text(), &self.buffer.buffered()[..length]].concat();
        let numbers = numbers_in_row(&String::from_utf8_lossy(&row));
        let is_row = numbers == Some(4) || (numbers == Some(2) && !self.may_be_count);
        if !is_row {
            return Ok(false);
        }
        let end = self.span(length, separates_tokens)?;
        let next = self.buffer.peek(end)?;
        Ok(next.is_none_or(|byte| is_line_end(byte) || byte == CTRL_Z))
    }

    fn refuse_thousands(&mut self, number: &Token) -> Result<()> {
        let gap = match self.buffer.peek(0)? {
            Some(b',') if self.csv_line != self.line => "comma",
            Some(THIN_SPACE) => "thin space",
            Some(b' ') => "space",
            _ => return Ok(()),
        };
        // This brings in what `may_be_thousands` needs.
        self.span(1, |byte| byte.is_ascii_digit())?;
        let after = self.buffer.buffered();
        if !may_be_thousands(number.text(), after) {
            return Ok(());
        }
        let shown: &[u8] = if gap == "comma" { b"," } else { b" " };
        let text = quote(&[number.text(), shown, &after[1..4]].concat());
        let wanted = "plain digits (use spaces between numbers, none inside, and no leading zeros)";
        let found = format!("{text}, where the {gap} may be a thousands separator");
        Err(Error::expected(self.line, wanted, found))
    }

    /// The offset at which a run of wanted bytes ends. It waits for nothing beyond that.
    fn span(&mut self, mut offset: usize, is_wanted: impl Fn(u8) -> bool) -> Result<usize> {
        while offset < LINE_LIMIT && self.buffer.peek(offset)?.is_some_and(&is_wanted) {
            offset += 1;
        }
        Ok(offset)
    }

    /// The length of the Markdown fence that stands here, or 0. Its word has no digit, so it
    /// cannot be part of a case.
    #[cold]
    fn fence(&mut self) -> Result<usize> {
        let word = self.peek_word()?;
        let is_fence = word.starts_with(b"```") && !has_digit(&word);
        Ok(if is_fence && word.len() <= Token::LIMIT {
            word.len()
        } else {
            0
        })
    }

    /// Looks at one byte, and refuses it if it is not text.
    #[inline(always)]
    fn peek(&mut self, offset: usize) -> Result<Option<u8>> {
        match self.buffer.peek(offset)? {
            Some(CTRL_Z) if self.buffer.end_at_ctrl_z(offset)? => Ok(None),
            Some(byte)
                if byte.is_ascii_control() && !separates_tokens(byte) && !is_line_end(byte) =>
            {
                Err(self.binary_data(offset, byte))
            }
            other => Ok(other),
        }
    }

    #[cold]
    fn binary_data(&self, offset: usize, byte: u8) -> Error {
        let before = &self.buffer.buffered()[..offset];
        let ends_line = |&at: &usize| is_line_end(before[at]) && !before[at..].starts_with(b"\r\n");
        let lines = (0..offset).filter(ends_line).count() as u64;
        let found = format!("binary data ({})", quote(&[byte]));
        Error::expected(self.line + lines, "text", found)
    }
}
