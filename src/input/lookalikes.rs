//! Replaces the Unicode forms of digits, letters, punctuation and spaces with ASCII.

use std::io::{self, Read};

use super::token::THIN_SPACE;

/// A UTF-8 stream with its lookalikes replaced. Reads must offer at least four bytes.
pub struct Normalized<R> {
    text: R,
    /// The start of a character whose end has not arrived.
    held: Vec<u8>,
}

impl<R> Normalized<R> {
    pub fn new(text: R) -> Self {
        let held = Vec::new();
        Self { text, held }
    }

    /// Rewrites `text` in place, and returns its new length.
    fn replace(&mut self, text: &mut [u8]) -> usize {
        let mut from = 0;
        let mut to = 0;
        while from < text.len() {
            let bits = |byte: u8| u32::from(byte & 0x3F);
            let (width, code) = match text[from..] {
                [a @ 0xC2..=0xDF, b @ 0x80..=0xBF, ..] => (2, bits(a) << 6 | bits(b)),
                [a @ 0xE1..=0xEF, b @ 0x80..=0xBF, c @ 0x80..=0xBF, ..] => {
                    (3, bits(a & 0x0F) << 12 | bits(b) << 6 | bits(c))
                }
                [0xC2..=0xEF] | [0xE1..=0xEF, 0x80..=0xBF] => {
                    self.held.extend(&text[from..]);
                    break;
                }
                _ => (1, 0),
            };
            let (byte, width) = ascii_for(code).map_or((text[from], 1), |byte| (byte, width));
            text[to] = byte;
            from += width;
            to += 1;
        }
        to
    }
}

impl<R: Read> Read for Normalized<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let held = self.held.len();
            let fresh = self.text.read(&mut buffer[held..])?;
            buffer[..held].swap_with_slice(&mut self.held);
            self.held.clear();
            let text = &mut buffer[..held + fresh];
            if fresh == 0 || text.is_ascii() {
                return Ok(text.len());
            }
            if let length @ 1.. = self.replace(text) {
                return Ok(length);
            }
        }
    }
}

/// Replaces the lookalikes in a text that is all there.
pub fn normalized(text: &[u8]) -> Vec<u8> {
    let mut text = text.to_vec();
    let mut replacer = Normalized::new(());
    let length = replacer.replace(&mut text);
    [&text[..length], &replacer.held].concat()
}

fn ascii_for(code: u32) -> Option<u8> {
    Some(match char::from_u32(code)? {
        '！'..='～' => (code - u32::from('！')) as u8 + b'!',
        // A Japanese keyboard types `ー` for the minus key and `、` for the comma key.
        '−' | 'ー' => b'-',
        '、' => b',',
        '\u{2009}' | '\u{202F}' => THIN_SPACE,
        '\u{85}' | '\u{2028}' | '\u{2029}' => b'\n',
        '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' => b' ',
        space if space.is_whitespace() => b' ',
        _ => return None,
    })
}
