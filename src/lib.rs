//! The `gallop` command as a function. The README is the manual.
//!
//! A case goes from stdin to stdout through these files, in the order of the calls:
//!
//! 1. `cli/` turns the arguments into a command, and `commands/mod.rs` executes it.
//! 2. `commands/inputs.rs` opens each input, which `input/` turns from bytes into tokens.
//! 3. `reader/preamble.rs` reads the titles, a header row, the problem's name and the count.
//! 4. `commands/job.rs` turns that problem into a type. From here on, a problem is the trait in
//!    `contract/format.rs`, which `problems/NAME/text.rs` implements.
//! 5. `commands/solve.rs` loops over three steps:
//!    - read: `reader/cases.rs` takes the next cases, in the notation of `problems/NAME/text.rs`,
//!      and `reader/rows.rs` keeps it from making a case of different rows;
//!    - solve: `solve` in that file asks `problems/NAME/rules.rs`, and words the answer;
//!    - write: `writer.rs` lays it out, and `output.rs` sends it.
//!
//! There are three readers. Each faster one leaves what it is unsure of to the one before it:
//!
//! - the general reader, `input/scanner.rs`, takes any text and words every error;
//! - the fast reader, `take_case` in `reader/rows.rs`, takes whole cases in any ordinary
//!   layout, with the steps over gaps, bytes and numbers that `input/cursor.rs` has;
//! - the bulk reader, `bulk.rs` of knight and ryuma, takes only a steady layout (for ryuma, the
//!   judge's), and solves and writes as it goes.
//!
//! `stress/`, `judge/` and `runner/` test someone else's program, and no case passes through them.
//! Only an error message asks `runner/` something: whether a file is named like a source file.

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
    // The report of `check` fits the buffer, so a closed pipe shows only here and keeps its status.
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
