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
use crate::stress::{self, Outcome};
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
    let say = |text: &str| write_note(streams.stderr, text);
    let (report, input) = match stress::test::<P>(&options.subject, options.timeout, say)? {
        Outcome::Accepted { report } => {
            return streams.output.write(report).and(Ok(Status::Success));
        }
        Outcome::Rejected { report, input } => (report, input),
    };
    streams.output.write(report)?;
    if let (Some(path), Some(input)) = (&options.save, input) {
        fs::write(path, input).map_err(|cause| Error::io("write", &quote_argument(path), cause))?;
    }
    Ok(Status::NotAccepted)
}

/// Whether the file could be one that an earlier `--save` wrote.
fn holds_only_cases(path: &OsStr) -> Result<bool> {
    let mut scanner = Scanner::new(ReadBuffer::new(Source::file(path)?.normalized()?));
    let header = Header::read(&mut scanner, None)?;
    let (mut answers, mut messages) = (io::sink(), io::sink());
    let mut streams = Streams {
        stdin: None,
        output: &Output::new(&mut answers),
        stderr: &mut messages,
    };
    Job::Solve(Cases::new(scanner, &header)).run(header.problem, &mut streams)?;
    // Any prose passes for a title, and a lone 0 is likelier an answer than a count.
    Ok(header.notes.is_empty() && header.count != Some(0))
}
