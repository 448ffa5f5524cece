//! The `gallop` command as a function. The README is the manual.

#![forbid(unsafe_code)]

mod cli;
mod commands;
mod contract;
mod error;
mod input;
mod judge;
mod output;
mod problems;
mod random;
mod runner;
mod text;

use std::ffi::OsString;
use std::io::{Read, Write};

use commands::{Status, Streams};
use error::Error;
use output::Output;

const ERROR_STATUS: u8 = 2;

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
        cli::parse(args.into_iter().map(Into::into)).and_then(|command| command.execute(streams));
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
            commands::write_note(&mut stderr, error);
            ERROR_STATUS
        }
    }
}
