//! One file a command, and the streams they share.

pub mod solve;
pub mod submission;

use std::ffi::OsString;
use std::fmt::Display;
use std::io::Write;

use crate::error::Result;
use crate::format::Cases;
use crate::input::{Header, Scanner, Source, Window};
use crate::output::Output;
use crate::problem::Problem;

/// `[PROBLEM] [FILE]`
pub struct Input {
    pub problem: Option<Problem>,
    pub path: OsString,
}

/// Writes one line to stderr. If that fails there is nowhere left to say so.
pub fn tell(stderr: &mut dyn Write, message: impl Display) {
    let _ = stderr.write_all(format!("gallop: {message}\n").as_bytes());
}

/// Reads up to the first case.
fn open_cases<'a>(
    source: Source<'a>,
    named: Option<Problem>,
    output: &'a Output,
    stderr: &mut dyn Write,
) -> Result<(Problem, Cases<'a>)> {
    let mut scanner = Scanner::new(Window::new(source).tied_to(output));
    let header = Header::read(&mut scanner, named)?;
    if let Some(note) = header.note {
        tell(stderr, note);
    }
    Ok((header.problem, Cases::new(scanner, header.count)))
}
