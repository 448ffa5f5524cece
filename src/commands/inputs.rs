//! Opens each input of a command, and reads it up to its first case.

use std::ffi::OsString;
use std::io::Cursor;

use super::{Reading, Status, Streams, write_note};
use crate::contract::Cases;
use crate::error::{Error, Result};
use crate::input::{ReadBuffer, Scanner, Source};
use crate::problems::{ProblemId, header::Header};
use crate::text::quote_argument;

/// Where cases come from, and their problem if the command line names it.
pub struct Inputs {
    pub problem: Option<ProblemId>,
    pub list: Vec<Input>,
}

/// One source of cases.
pub enum Input {
    /// A path, or `-` for standard input.
    File(OsString),
    /// Cases given as arguments.
    Line(String),
}

impl Inputs {
    /// Reads each input as if it were alone, and stops at the first error.
    pub(super) fn read_each(&self, reading: &Reading, streams: &mut Streams) -> Result<Status> {
        let has_many_files = self.list.len() > 1 || matches!(reading, Reading::Check(_));
        let mut status = Status::Success;
        for input in &self.list {
            let place = match input {
                Input::File(path) if has_many_files => format!("{}, ", quote_argument(path)),
                _ => String::new(),
            };
            status = self
                .read(input, &place, reading, streams)
                .map_err(|error| match error {
                    Error::Input { .. } | Error::NoInput(_) => {
                        Error::Other(format!("{place}{error}"))
                    }
                    other => other,
                })?;
        }
        Ok(status)
    }

    fn read(
        &self,
        input: &Input,
        place: &str,
        reading: &Reading,
        streams: &mut Streams,
    ) -> Result<Status> {
        let source = match input {
            Input::File(path) => streams.open(path)?,
            Input::Line(line) => Source::new("the arguments", Cursor::new(line.clone())),
        };
        let mut scanner = Scanner::new(ReadBuffer::new(source.plain()?).tied_to(streams.output));
        let Header {
            problem,
            count,
            notes,
        } = Header::read(&mut scanner, self.problem)?;
        for note in notes {
            write_note(streams.stderr, format!("{place}{note}"));
        }
        problem.run((
            reading,
            Cases::new(scanner, problem.profile(), count),
            streams,
        ))
    }
}
