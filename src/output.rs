//! Standard output, written in large blocks.

use std::cell::RefCell;
use std::io::{self, BufWriter, Write};

use crate::error::{Error, Result};

/// Half a Linux pipe, so that one block can be written while the last is read.
const BLOCK: usize = 32 * 1024;

/// The buffered answers. It is shared, because the reader flushes it before every read that
/// may block.
pub struct Output<'a>(RefCell<BufWriter<&'a mut dyn Write>>);

impl<'a> Output<'a> {
    pub fn new(sink: &'a mut dyn Write) -> Self {
        Self(RefCell::new(BufWriter::with_capacity(BLOCK, sink)))
    }

    pub fn write(&self, bytes: impl AsRef<[u8]>) -> Result<()> {
        self.write_with(|sink| sink.write_all(bytes.as_ref()))
    }

    /// Lends the stream, for many small writes.
    #[inline(always)]
    pub fn write_with(
        &self,
        write: impl FnOnce(&mut BufWriter<&'a mut dyn Write>) -> io::Result<()>,
    ) -> Result<()> {
        write(&mut self.0.borrow_mut()).map_err(failed)
    }

    pub fn flush(&self) -> Result<()> {
        self.0.borrow_mut().flush().map_err(failed)
    }
}

#[cold]
fn failed(cause: io::Error) -> Error {
    match cause.kind() {
        io::ErrorKind::BrokenPipe => Error::ClosedPipe,
        _ => Error::io("write", "standard output", cause),
    }
}
