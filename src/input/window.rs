//! A fixed buffer that slides over a source.

use super::Source;
use crate::error::Result;
use crate::output::Output;

const BLOCK: usize = 64 * 1024;

/// How far past the current byte `peek` can see.
pub const LOOKAHEAD: usize = 256;

pub struct Window<'a> {
    source: Source<'a>,
    before_read: Box<dyn Fn() -> Result<()> + 'a>,
    buffer: Box<[u8]>,
    start: usize,
    end: usize,
    /// A terminal reports its end only once.
    ended: bool,
}

impl<'a> Window<'a> {
    pub fn new(source: Source<'a>) -> Self {
        Self {
            source,
            before_read: Box::new(|| Ok(())),
            buffer: vec![0; LOOKAHEAD + BLOCK].into(),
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
    #[inline]
    pub fn peek(&mut self, offset: usize) -> Result<Option<u8>> {
        if self.start + offset >= self.end {
            self.fill_past(offset)?;
        }
        Ok(self.buffered().get(offset).copied())
    }

    #[cold]
    fn fill_past(&mut self, offset: usize) -> Result<()> {
        debug_assert!(offset < LOOKAHEAD);
        self.buffer.copy_within(self.start..self.end, 0);
        (self.start, self.end) = (0, self.end - self.start);
        while self.end <= offset && !self.ended {
            (self.before_read)()?;
            let length = self.source.read(&mut self.buffer[self.end..][..BLOCK])?;
            self.end += length;
            self.ended = length == 0;
        }
        Ok(())
    }
}
