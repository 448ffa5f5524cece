//! One file a command, and what they share.

pub mod check;
pub mod explain;
pub mod generate;
pub mod solve;
pub mod stress;
pub mod submission;

use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::io::{Read, Write};

use crate::error::{Error, Result};
use crate::format::Cases;
use crate::input::{Header, Scanner, Source, Window};
use crate::output::Output;
use crate::problem::Problem;

pub struct Streams<'a, 'sink> {
    /// `None` once a file named `-` has taken it.
    pub stdin: Option<&'a mut dyn Read>,
    pub output: &'a Output<'sink>,
    pub stderr: &'a mut dyn Write,
}

impl<'a> Streams<'a, '_> {
    fn open(&mut self, path: &OsStr) -> Result<Source<'a>> {
        if path != "-" {
            return Source::file(path);
        }
        let taken = || Error::Usage("only one file can be standard input".into());
        Source::new("standard input", self.stdin.take().ok_or_else(taken)?)
    }

    /// Reads up to the first case.
    fn cases(&mut self, path: &OsStr, named: Option<Problem>) -> Result<(Problem, Cases<'a>)> {
        let mut scanner = Scanner::new(Window::new(self.open(path)?).tied_to(self.output));
        let header = Header::read(&mut scanner, named)?;
        if let Some(note) = header.note {
            tell(self.stderr, note);
        }
        Ok((header.problem, Cases::new(scanner, header.count)))
    }
}

/// How a command that met no trouble ended.
pub enum Status {
    Success = 0,
    NotAccepted = 1,
}

/// `[PROBLEM] [FILE]`
pub struct Input {
    pub problem: Option<Problem>,
    pub path: OsString,
}

/// Writes one line to stderr. If that fails there is nowhere left to say so.
pub fn tell(stderr: &mut dyn Write, message: impl Display) {
    let _ = stderr.write_all(format!("gallop: {message}\n").as_bytes());
}
