//! One file a command, and what they share.

pub mod check;
mod explain;
pub mod generate;
mod inputs;
mod solve;
pub mod stress;
pub mod submission;

use std::ffi::OsStr;
use std::fmt::Display;
use std::io::{Read, Write};

use crate::contract::{Cases, Problem};
use crate::error::{Error, Result};
use crate::input::Source;
use crate::output::Output;
use crate::problems::{ProblemId, Task};
pub use inputs::{Input, Inputs};

/// What the command line asks for.
pub enum Command {
    Print(&'static str),
    /// Work on the cases of an input, which may itself show the problem.
    Read(Inputs, Reading),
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
            Self::Read(inputs, reading) => inputs.read_each(&reading, &mut streams),
        }
    }
}

impl Task for (&Reading, Cases<'_>, &mut Streams<'_, '_>) {
    type Output = Result<Status>;

    fn run<P: Problem>(self) -> Result<Status> {
        let (reading, mut cases, streams) = self;
        match reading {
            Reading::Solve => _ = solve::run::<P>(&mut cases, streams.output)?,
            Reading::Explain => explain::run::<P>(&mut cases, streams.output)?,
            Reading::Check(files) => return check::run::<P>(&mut cases, files, streams),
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
        Ok(Source::new(
            "standard input",
            self.stdin.take().ok_or_else(taken)?,
        ))
    }
}

/// How a command that met no error ended.
pub enum Status {
    Success = 0,
    NotAccepted = 1,
}

/// Writes one line to stderr. If that fails there is nowhere left to say so.
pub fn write_note(stderr: &mut dyn Write, message: impl Display) {
    let _ = stderr.write_all(format!("gallop: {message}\n").as_bytes());
}
