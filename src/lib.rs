//! The `gallop` command as a function. The README is the manual.

#![forbid(unsafe_code)]

mod cli;
mod commands;
mod error;
mod format;
mod input;
mod output;
mod problem;
mod solver;
mod text;

use std::ffi::OsString;
use std::io::{Read, Write};

use cli::Command;
use error::{Error, Result};
use output::Output;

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
    let result = cli::parse(args.into_iter().map(Into::into))
        .and_then(|command| execute(command, &mut stdin, &output, &mut stderr));
    // Answers go out before any error, and losing them is the worse failure.
    let result = match output.flush() {
        Ok(()) | Err(Error::ClosedPipe) => result,
        Err(failure) => Err(failure),
    };
    match result {
        Ok(()) | Err(Error::ClosedPipe) => 0,
        Err(error) => {
            commands::tell(&mut stderr, error);
            2
        }
    }
}

fn execute(
    command: Command,
    stdin: &mut dyn Read,
    output: &Output,
    stderr: &mut dyn Write,
) -> Result<()> {
    match command {
        Command::Print(text) => output.write(text),
        Command::Submission(problem, language) => {
            output.write(commands::submission::source(problem, language)?)
        }
        Command::Solve(input) => commands::solve::run(&input, stdin, output, stderr),
    }
}
