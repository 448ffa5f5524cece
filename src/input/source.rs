//! A file or stream whose errors carry its name.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{ErrorKind, Read};

use super::encoding::decode;
use super::lookalikes::Normalized;
use crate::error::{Error, Result};
use crate::text::quote_argument;

/// A named stream of bytes.
pub struct Source<'a> {
    name: String,
    bytes: Box<dyn Read + 'a>,
}

impl<'a> Source<'a> {
    pub fn new(name: &str, bytes: impl Read + 'a) -> Self {
        Self {
            name: name.to_owned(),
            bytes: Box::new(bytes),
        }
    }

    pub fn file(path: &OsStr) -> Result<Self> {
        let name = quote_argument(path);
        let file = File::open(path).map_err(|cause| Error::io("open", &name, cause))?;
        Ok(Self::new(&name, file))
    }

    /// The same text as UTF-8 with no byte-order mark.
    pub fn decoded(self) -> Result<Self> {
        let Self { name, bytes } = self;
        let bytes = decode(bytes).map_err(|cause| Error::io("read", &name, cause))?;
        Ok(Self { name, bytes })
    }

    /// The same text, decoded, and with ASCII for its Unicode lookalikes.
    pub fn normalized(self) -> Result<Self> {
        let Self { name, bytes } = self.decoded()?;
        Ok(Self::new(&name, Normalized::new(bytes)))
    }

    /// Returns 0 at the end.
    pub fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        loop {
            match self.bytes.read(buffer) {
                Err(cause) if cause.kind() == ErrorKind::Interrupted => {}
                result => return result.map_err(|cause| Error::io("read", &self.name, cause)),
            }
        }
    }
}
