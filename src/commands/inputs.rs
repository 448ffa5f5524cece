//! Opens each input of a command, and reads it up to its first case.

use std::collections::VecDeque;
use std::ffi::OsString;

use super::{Status, Streams, write_note};
use crate::error::{Error, Result};
use crate::input::{ReadBuffer, Scanner, Source};
use crate::problems::ProblemId;
use crate::reader::{Cases, Preamble};
use crate::runner::is_source;
use crate::text::quote_argument;

/// Where cases come from, and their problem if the command line names it.
pub struct Inputs {
    pub problem: Option<ProblemId>,
    pub list: Vec<Input>,
    /// Whether the command reads several files, so that a message must say which it means.
    pub names_files: bool,
}

/// One source of cases.
pub enum Input {
    /// A path, or `-` for standard input.
    File(OsString),
    /// Cases given as arguments.
    Line(String),
}

impl Inputs {
    /// Does a job on each input as if it were alone, and stops at the first error. A file may hold
    /// several inputs, joined as by `cat`.
    pub(super) fn read_each(
        &self,
        streams: &mut Streams,
        job: impl Fn(ProblemId, Cases, &mut Streams) -> Result<Status>,
    ) -> Result<Status> {
        let mut status = Status::Success;
        for input in &self.list {
            let file = match input {
                Input::File(path) if self.names_files => format!("{}, ", quote_argument(path)),
                _ => String::new(),
            };
            let mut scanner = input.open(streams)?;
            // Answers pasted below an input look like the count of another.
            let mut joined = String::new();
            loop {
                let with_place = |error| match error {
                    Error::Input { .. } | Error::NoInput(_) => {
                        Error::Other(format!("{file}{error}{joined}{}", input.advice()))
                    }
                    other => other,
                };
                let preamble = Preamble::read(&mut scanner, self.problem).map_err(with_place)?;
                for note in &preamble.notes {
                    write_note(streams.stderr, format!("{file}{note}"));
                }
                let cases = Cases::new(&mut scanner, &preamble);
                status = job(preamble.problem, cases, streams).map_err(with_place)?;
                if !scanner.has_token()? {
                    break;
                }
                let line = scanner.line();
                joined = format!("; a new input began at line {line}, after the cases announced");
            }
        }
        Ok(status)
    }
}

impl Input {
    /// What ends the message if this input cannot be read as cases.
    fn advice(&self) -> &'static str {
        match self {
            Self::File(path) if is_source(path.as_ref()) => {
                "; to test a program, use `gallop stress PROBLEM FILE`"
            }
            Self::File(_) => "",
            Self::Line(_) => "; the arguments were read as cases, since not all are files",
        }
    }

    fn open<'a>(&self, streams: &mut Streams<'a, '_>) -> Result<Scanner<'a>> {
        let source = match self {
            Self::File(path) => streams.open(path)?,
            Self::Line(line) => Source::new("the arguments", VecDeque::from_iter(line.bytes())),
        };
        let buffer = ReadBuffer::new(source.normalized()?).tied_to(streams.output);
        Ok(Scanner::new(buffer))
    }
}
