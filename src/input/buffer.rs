//! A buffer that slides over a source, and grows only as far as its reader looks ahead.

use super::Source;
use super::cursor::CURSOR_REACH;
use crate::error::Result;
use crate::output::Output;

/// The end-of-file mark that DOS tools leave.
pub const CTRL_Z: u8 = 0x1A;

const BLOCK: usize = 128 * 1024;
const PAGE: usize = 4096;

/// The bytes that have been read from a source and not yet consumed.
pub struct ReadBuffer<'a> {
    source: Source<'a>,
    before_read: Box<dyn Fn() -> Result<()> + 'a>,
    bytes: Vec<u8>,
    start: usize,
    end: usize,
    /// A terminal reports its end only once, so it must not be asked again.
    ended: bool,
}

impl<'a> ReadBuffer<'a> {
    pub fn new(source: Source<'a>) -> Self {
        Self {
            source,
            before_read: Box::new(|| Ok(())),
            bytes: vec![0; 2 * PAGE + BLOCK + CURSOR_REACH],
            start: 0,
            end: 0,
            ended: false,
        }
    }

    /// Flushes `output` before each read, since the other side may be waiting for it.
    pub fn tied_to(mut self, output: &'a Output) -> Self {
        self.before_read = Box::new(|| output.flush());
        self
    }

    /// The bytes that can be had without reading.
    #[inline(always)]
    pub fn buffered(&self) -> &[u8] {
        &self.bytes[self.start..self.end]
    }

    /// The same bytes, and then enough zeros for a cursor to start at any of them.
    pub fn padded(&mut self) -> &[u8] {
        self.bytes[self.end..][..CURSOR_REACH].fill(0);
        &self.bytes[self.start..self.end + CURSOR_REACH]
    }

    /// Moves past bytes that `peek` or `buffered` has shown.
    pub fn consume(&mut self, length: usize) {
        self.start += length;
    }

    /// Reads only if the byte at `offset` is not here yet.
    #[inline(always)]
    pub fn peek(&mut self, offset: usize) -> Result<Option<u8>> {
        if self.start + offset < self.end {
            return Ok(Some(self.bytes[self.start + offset]));
        }
        self.fill_past(offset)?;
        Ok(self.buffered().get(offset).copied())
    }

    /// Ends the input at the Ctrl-Z at `offset`, unless that would drop something.
    #[cold]
    pub fn end_at_ctrl_z(&mut self, offset: usize) -> Result<bool> {
        for next in offset..offset + PAGE {
            match self.peek(next)? {
                Some(CTRL_Z | b'\r' | b'\n') => {}
                Some(_) => break,
                None => {
                    self.end = self.start + offset;
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    #[cold]
    fn fill_past(&mut self, offset: usize) -> Result<()> {
        while self.buffered().len() <= offset && !self.ended {
            (self.before_read)()?;
            if self.end + BLOCK + CURSOR_REACH > self.bytes.len() || self.buffered().len() < PAGE {
                self.make_room();
            }
            let length = self.source.read(&mut self.bytes[self.end..][..BLOCK])?;
            self.end += length;
            self.ended = length == 0;
        }
        Ok(())
    }

    /// Slides the unconsumed bytes so that they end on a page boundary: on AMD Zen 3 the
    /// kernel's copy is several times slower when it lands just past one.
    fn make_room(&mut self) {
        let kept = self.buffered().len();
        let needed = 2 * kept + PAGE + BLOCK + CURSOR_REACH;
        if self.bytes.len() < needed {
            self.bytes.resize(needed, 0);
        }
        let end = kept + self.bytes[kept..].as_ptr().addr().wrapping_neg() % PAGE;
        self.bytes.copy_within(self.start..self.end, end - kept);
        self.start = end - kept;
        self.end = end;
    }
}
