//! A file or stream, read as UTF-8, whose errors carry its name.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{ErrorKind, Read};

use super::encoding::decode;
use crate::error::{Error, Result};
use crate::text::quote_argument;

/// A named stream of text.
pub struct Source<'a> {
    name: String,
    text: Box<dyn Read + 'a>,
}

impl<'a> Source<'a> {
    pub fn new(name: &str, raw: impl Read + 'a) -> Result<Self> {
        let text = decode(raw).map_err(|cause| Error::io("read", name, cause))?;
        let name = name.to_owned();
        Ok(Self { name, text })
    }

    pub fn file(path: &OsStr) -> Result<Self> {
        let name = quote_argument(path);
        let file = File::open(path).map_err(|cause| Error::io("open", &name, cause))?;
        Self::new(&name, file)
    }

    /// Returns 0 at the end.
    pub fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        loop {
            match self.text.read(buffer) {
                Err(cause) if cause.kind() == ErrorKind::Interrupted => {}
                result => return result.map_err(|cause| Error::io("read", &self.name, cause)),
            }
        }
    }
}
