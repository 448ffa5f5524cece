//! Turns a stream that may open with a byte-order mark into plain UTF-8.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, ErrorKind, Read};

const UTF8: &[u8] = b"\xEF\xBB\xBF";
const UTF16_LE: &[u8] = b"\xFF\xFE";
const UTF16_BE: &[u8] = b"\xFE\xFF";

pub fn decode<'a>(mut raw: impl Read + 'a) -> io::Result<Box<dyn Read + 'a>> {
    let mut head = Vec::new();
    // Waits for another byte only while it could complete a mark.
    while [UTF8, UTF16_LE, UTF16_BE]
        .iter()
        .any(|mark| mark.len() > head.len() && mark.starts_with(&head))
    {
        let mut byte = [0];
        match raw.read_exact(&mut byte) {
            Err(cause) if cause.kind() == ErrorKind::UnexpectedEof => {
                return Ok(Box::new(VecDeque::from(head)));
            }
            result => result?,
        }
        head.extend(byte);
    }
    Ok(match head.as_slice() {
        UTF8 => Box::new(raw),
        UTF16_LE => Box::new(Utf16::new(BufReader::new(raw), u16::from_le_bytes)),
        UTF16_BE => Box::new(Utf16::new(BufReader::new(raw), u16::from_be_bytes)),
        _ => Box::new(VecDeque::from(head).chain(raw)),
    })
}

/// Broken text becomes U+FFFD, which no token allows, so the error has a line.
struct Utf16<R> {
    raw: R,
    unit: fn([u8; 2]) -> u16,
    undecoded: Vec<u8>,
    decoded: VecDeque<u8>,
}

impl<R: BufRead> Utf16<R> {
    fn new(raw: R, unit: fn([u8; 2]) -> u16) -> Self {
        Self {
            raw,
            unit,
            undecoded: Vec::new(),
            decoded: VecDeque::new(),
        }
    }

    fn decode_whole_characters(&mut self) {
        let (pairs, _) = self.undecoded.as_chunks();
        let mut units: Vec<u16> = pairs.iter().copied().map(self.unit).collect();
        // The first half of a surrogate pair waits for its second.
        units.pop_if(|last| (0xD800..0xDC00).contains(last));
        self.decoded
            .extend(String::from_utf16_lossy(&units).as_bytes());
        self.undecoded.drain(..2 * units.len());
    }
}

impl<R: BufRead> Read for Utf16<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.decoded.is_empty() {
            let fresh = self.raw.fill_buf()?;
            let length = fresh.len();
            self.undecoded.extend(fresh);
            self.raw.consume(length);
            if length > 0 {
                self.decode_whole_characters();
            } else if self.undecoded.is_empty() {
                break;
            } else {
                self.undecoded.clear();
                self.decoded.extend("\u{FFFD}".as_bytes());
            }
        }
        self.decoded.read(buffer)
    }
}
