//! The `gallop` command as a function. The README is the manual.
//!
//! A case goes from stdin to stdout by this route:
//!
//! 1. `cli/` turns the arguments into a command, and `commands/inputs.rs` opens its input.
//! 2. `input/` turns bytes into tokens.
//! 3. `reader/header.rs` reads the titles, the problem's name and the count.
//! 4. `commands/job.rs` turns that problem into a type, and calls the loop in `commands/solve.rs`.
//! 5. `reader/cases.rs` reads each case, in the notation of `problems/NAME/text.rs`.
//! 6. `problems/NAME/rules.rs` solves it.
//! 7. `writer.rs` lays the answer out, and `output.rs` sends it.
//!
//! For knight or ryuma in the judge's layout, `problems/NAME/bulk.rs` does steps 5 to 7 in one loop.
//! `stress/`, `judge/` and `runner/` test someone else's program, and are not on the route.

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
mod reader;
mod runner;
mod stress;
mod text;
mod writer;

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
    let mut streams = Streams {
        stdin: Some(&mut stdin),
        output: &output,
        stderr: &mut stderr,
    };
    let result = cli::parse(args.into_iter().map(Into::into))
        .and_then(|command| command.execute(&mut streams));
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
