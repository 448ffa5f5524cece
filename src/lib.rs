//! The `gallop` command as a function. The README is the manual.

#![forbid(unsafe_code)]

mod cli;
mod commands;
mod error;
mod explain;
mod format;
mod input;
mod judge;
mod output;
mod problem;
mod solver;
mod suite;
mod text;

use std::ffi::OsString;
use std::io::{Read, Write};

use cli::Command;
use commands::{Status, Streams, check, generate, solve, stress, submission};
use error::{Error, Result};
use output::Output;

const TROUBLE: u8 = 2;

/// Runs `gallop` with `args`, which leave out the program's name, and returns its exit status.
///
/// ```
/// let mut answers = Vec::new();
/// let status = gallop::run(["knight"], &b"a1 h8"[..], &mut answers, std::io::sink());
/// assert_eq!((status, answers), (0, b"6\n".to_vec()));
/// ```
pub fn run(
    args: impl IntoIterator<Item = impl Into<OsString>>,
    mut stdin: impl Read,
    mut stdout: impl Write,
    mut stderr: impl Write,
) -> u8 {
    let output = Output::new(&mut stdout);
    let streams = Streams {
        stdin: Some(&mut stdin),
        output: &output,
        stderr: &mut stderr,
    };
    let result =
        cli::parse(args.into_iter().map(Into::into)).and_then(|command| execute(command, streams));
    // Answers go out before any error, and losing them is the worse failure.
    // A verdict's report fits the buffer, so a closed pipe shows only here and keeps its status.
    let result = match output.flush() {
        Ok(()) | Err(Error::ClosedPipe) => result,
        Err(failure) => Err(failure),
    };
    match result {
        Ok(status) => status as u8,
        Err(Error::ClosedPipe) => Status::Success as u8,
        Err(error) => {
            commands::tell(&mut stderr, error);
            TROUBLE
        }
    }
}

fn execute(command: Command, streams: Streams) -> Result<Status> {
    let print = |text: &str| streams.output.write(text).map(|()| Status::Success);
    match command {
        Command::Print(text) => print(text),
        Command::Submission(problem, language) => print(&submission::source(problem, language)?),
        Command::Solve(input) => solve::run(&input, streams),
        Command::Explain(input) => commands::explain::run(&input, streams),
        Command::Check(files) => check::run(&files, streams),
        Command::Generate(problem, selection) => generate::run(problem, selection, streams),
        Command::Stress(problem, options) => stress::run(problem, &options, streams),
    }
}
