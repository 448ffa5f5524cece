//! `gallop stress`: judges a contestant's program, and keeps the input that it fails on.

use std::ffi::{OsStr, OsString};
use std::time::Duration;
use std::{fs, io};

use super::{Job, Status, Streams, write_note};
use crate::contract::Problem;
use crate::error::{Error, Result};
use crate::input::{ReadBuffer, Scanner, Source};
use crate::output::Output;
use crate::reader::{Cases, Header};
use crate::runner::Subject;
use crate::stress::{self, Outcome, Reporter};
use crate::text::quote_argument;

/// What to test, how long a run may take, and where to save a failing input.
pub struct Options {
    pub subject: Subject,
    pub timeout: Duration,
    pub save: Option<OsString>,
}

pub fn run<P: Problem>(options: &Options, streams: &mut Streams) -> Result<Status> {
    if let Some(path) = &options.save
        && fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0)
        && !holds_only_cases(path).unwrap_or(false)
    {
        return Err(Error::Other(format!(
            "--save would replace {}, which is not a test input; name another file",
            quote_argument(path)
        )));
    }
    let mut printer = Printer {
        streams,
        save: options.save.as_deref(),
        saved: Ok(()),
        has_reader: true,
    };
    let outcome = stress::test::<P>(&options.subject, options.timeout, &mut printer)?;
    printer.saved?;
    Ok(match outcome {
        Outcome::Accepted => Status::Success,
        Outcome::Rejected => Status::NotAccepted,
    })
}

/// Sends the results to the user's streams and file.
struct Printer<'a, 'streams, 'sink> {
    streams: &'a mut Streams<'streams, 'sink>,
    save: Option<&'a OsStr>,
    /// A failure to save waits until the report is out.
    saved: Result<()>,
    has_reader: bool,
}

impl Reporter for Printer<'_, '_, '_> {
    fn print(&mut self, lines: &str) -> Result<()> {
        let output = self.streams.output;
        match output.write(lines).and_then(|()| output.flush()) {
            // A reader that leaves early does not change the status.
            Err(Error::ClosedPipe) => self.has_reader = false,
            result => result?,
        }
        Ok(())
    }

    fn has_reader(&self) -> bool {
        self.has_reader
    }

    fn remark(&mut self, text: &str) {
        write_note(self.streams.stderr, text);
    }

    fn keep_input(&mut self, input: &[u8]) {
        if let Some(path) = self.save {
            let written = fs::write(path, input);
            self.saved = written.map_err(|cause| Error::io("write", &quote_argument(path), cause));
        }
    }
}

/// Whether the file could be one that an earlier `--save` wrote.
fn holds_only_cases(path: &OsStr) -> Result<bool> {
    let mut scanner = Scanner::new(ReadBuffer::new(Source::file(path)?.normalized()?));
    let header = Header::read(&mut scanner, None)?;
    let mut answers = io::sink();
    let mut messages = io::sink();
    let mut streams = Streams {
        stdin: None,
        output: &Output::new(&mut answers),
        stderr: &mut messages,
    };
    Job::Solve(Cases::new(&mut scanner, &header)).run(header.problem, &mut streams)?;
    // Any prose passes for a title, and a lone 0 is likelier an answer than a count.
    Ok(header.notes.is_empty() && header.count != Some(0))
}
