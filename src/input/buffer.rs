//! A fixed buffer that slides over a source.

use super::Source;
use crate::error::Result;
use crate::output::Output;

const BLOCK: usize = 128 * 1024;
const PAGE: usize = 4096;

/// How far past the current byte `peek` can see.
pub const LOOKAHEAD: usize = 256;

/// The bytes that have been read from a source and not yet consumed.
pub struct ReadBuffer<'a> {
    source: Source<'a>,
    before_read: Box<dyn Fn() -> Result<()> + 'a>,
    buffer: Box<[u8]>,
    /// Where reads land, with room before it for bytes left over. It is page-aligned:
    /// on AMD Zen 3 the kernel's copy is several times slower just past a page's start.
    block: usize,
    start: usize,
    end: usize,
    /// A terminal reports its end only once.
    ended: bool,
}

impl<'a> ReadBuffer<'a> {
    pub fn new(source: Source<'a>) -> Self {
        let buffer: Box<[u8]> = vec![0; LOOKAHEAD + PAGE + BLOCK].into();
        let block = LOOKAHEAD + buffer[LOOKAHEAD..].as_ptr().addr().wrapping_neg() % PAGE;
        Self {
            source,
            before_read: Box::new(|| Ok(())),
            buffer,
            block,
            start: 0,
            end: 0,
            ended: false,
        }
    }

    /// Flushes `output` before each read, since the other side may be waiting for it.
    pub fn tied_to(self, output: &'a Output) -> Self {
        let before_read = Box::new(|| output.flush());
        Self {
            before_read,
            ..self
        }
    }

    /// The bytes that can be had without reading.
    pub fn buffered(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// Moves past bytes that `peek` or `buffered` has shown.
    pub fn consume(&mut self, length: usize) {
        self.start += length;
    }

    /// Reads only if the byte at `offset` is not here yet.
    #[inline(always)]
    pub fn peek(&mut self, offset: usize) -> Result<Option<u8>> {
        if self.start + offset < self.end {
            return Ok(Some(self.buffer[self.start + offset]));
        }
        self.fill_past(offset)?;
        Ok(self.buffered().get(offset).copied())
    }

    #[cold]
    fn fill_past(&mut self, offset: usize) -> Result<()> {
        debug_assert!(offset < LOOKAHEAD);
        while self.buffered().len() <= offset && !self.ended {
            (self.before_read)()?;
            let start = self.block - self.buffered().len();
            self.buffer.copy_within(self.start..self.end, start);
            (self.start, self.end) = (start, self.block);
            self.end += self.source.read(&mut self.buffer[self.block..][..BLOCK])?;
            self.ended = self.end == self.block;
        }
        Ok(())
    }
}
