//! One file a command, and what they share.

pub mod check;
mod explain;
pub mod generate;
mod inputs;
mod job;
mod solve;
pub mod stress;
pub mod submission;

use std::ffi::OsStr;
use std::fmt::Display;
use std::io::{Read, Write};

use crate::error::{Error, Result};
use crate::input::Source;
use crate::output::Output;
use crate::problems::ProblemId;
pub use inputs::{Input, Inputs};
use job::Job;

/// What the command line asks for.
pub enum Command {
    Print(String),
    Solve(Inputs),
    Explain(Inputs),
    Check(Inputs, check::Files),
    Generate(ProblemId, generate::Selection),
    Stress(ProblemId, stress::Options),
}

impl Command {
    pub fn execute(&self, streams: &mut Streams) -> Result<Status> {
        match self {
            Self::Print(text) => streams.output.write(text).map(|()| Status::Success),
            Self::Solve(inputs) => inputs.read_each(streams, |problem, cases, streams| {
                Job::Solve(cases).run(problem, streams)
            }),
            Self::Explain(inputs) => inputs.read_each(streams, |problem, cases, streams| {
                Job::Explain(cases).run(problem, streams)
            }),
            Self::Check(inputs, files) => inputs.read_each(streams, |problem, cases, streams| {
                Job::Check(cases, files).run(problem, streams)
            }),
            Self::Generate(problem, selection) => Job::Generate(selection).run(*problem, streams),
            Self::Stress(problem, options) => Job::Stress(options).run(*problem, streams),
        }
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
