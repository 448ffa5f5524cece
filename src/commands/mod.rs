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

use crate::contract::{Cases, Problem};
use crate::error::{Error, Result};
use crate::input::{ReadBuffer, Scanner, Source};
use crate::output::Output;
use crate::problems::{ProblemId, Task, header::Header};
use crate::text::quote_argument;

/// What the command line asks for.
pub enum Command {
    Print(&'static str),
    /// Work on the cases of an input, which may itself show the problem.
    Read(Input, Reading),
    /// Work on a named problem, with no input.
    Make(ProblemId, Making),
}

/// The commands that read cases.
pub enum Reading {
    Solve,
    Explain,
    Check(check::Files),
}

/// The commands that read no cases.
pub enum Making {
    Generate(generate::Selection),
    Stress(stress::Options),
    Submission(Option<submission::Language>),
}

impl Command {
    pub fn execute(self, mut streams: Streams) -> Result<Status> {
        match self {
            Self::Print(text) => streams.output.write(text).map(|()| Status::Success),
            Self::Make(problem, making) => problem.run((making, streams)),
            Self::Read(input, reading) => {
                let has_other_files = matches!(reading, Reading::Check(_));
                let opened = streams.cases(&input.path, input.problem);
                let result =
                    opened.and_then(|(problem, cases)| problem.run((reading, cases, streams)));
                result.map_err(|error| match error {
                    Error::Input { .. } if has_other_files => {
                        Error::Other(format!("{}, {error}", quote_argument(&input.path)))
                    }
                    other => other,
                })
            }
        }
    }
}

impl Task for (Reading, Cases<'_>, Streams<'_, '_>) {
    type Output = Result<Status>;

    fn run<P: Problem>(self) -> Result<Status> {
        let (reading, mut cases, mut streams) = self;
        match reading {
            Reading::Solve => _ = solve::run::<P>(&mut cases, streams.output)?,
            Reading::Explain => explain::run::<P>(&mut cases, streams.output)?,
            Reading::Check(files) => return check::run::<P>(&mut cases, &files, &mut streams),
        }
        Ok(Status::Success)
    }
}

impl Task for (Making, Streams<'_, '_>) {
    type Output = Result<Status>;

    fn run<P: Problem>(self) -> Result<Status> {
        let (making, mut streams) = self;
        match making {
            Making::Generate(selection) => generate::run::<P>(selection, &mut streams)?,
            Making::Stress(options) => return stress::run::<P>(&options, &mut streams),
            Making::Submission(language) => streams
                .output
                .write(submission::source(P::PROFILE, language)?)?,
        }
        Ok(Status::Success)
    }
}

/// The three standard streams of one call.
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
    fn cases(&mut self, path: &OsStr, named: Option<ProblemId>) -> Result<(ProblemId, Cases<'a>)> {
        let mut scanner = Scanner::new(ReadBuffer::new(self.open(path)?).tied_to(self.output));
        let header = Header::read(&mut scanner, named)?;
        if let Some(note) = header.note {
            write_note(self.stderr, note);
        }
        Ok((header.problem, Cases::new(scanner, header.count)))
    }
}

/// How a command that met no error ended.
pub enum Status {
    Success = 0,
    NotAccepted = 1,
}

/// Where cases come from, and their problem if the command line names it.
pub struct Input {
    pub problem: Option<ProblemId>,
    pub path: OsString,
}

/// Writes one line to stderr. If that fails there is nowhere left to say so.
pub fn write_note(stderr: &mut dyn Write, message: impl Display) {
    let _ = stderr.write_all(format!("gallop: {message}\n").as_bytes());
}
