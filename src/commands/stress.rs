//! `gallop stress`: judges a contestant's program, and keeps the input that it fails on.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use super::{Status, Streams, write_note};
use crate::contract::Problem;
use crate::error::{Error, Result};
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
    if let Some(path) = &options.save {
        check_save(path)?;
    }
    let mut printer = Printer {
        streams,
        save: options.save.as_deref(),
        has_reader: true,
    };
    let outcome = stress::test::<P>(&options.subject, options.timeout, &mut printer)?;
    Ok(match outcome {
        Outcome::Accepted => Status::Success,
        Outcome::Rejected => Status::NotAccepted,
    })
}

/// Sends the results to the user's streams and file.
struct Printer<'a, 'streams, 'sink> {
    streams: &'a mut Streams<'streams, 'sink>,
    save: Option<&'a OsStr>,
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

    fn keeps_input(&self) -> bool {
        self.save.is_some()
    }

    fn keep_input(&mut self, input: &[u8]) {
        if let Some(path) = self.save
            && let Err(error) = save(path, input)
        {
            // The verdict is out, and decides the status.
            let note = format!("the failing input was not saved: {error}");
            write_note(self.streams.stderr, note);
        }
    }
}

/// Refuses, before anything is built, a `--save` that could not be written.
fn check_save(path: &OsStr) -> Result<()> {
    match fs::metadata(path) {
        // An earlier run may have filled it, and this one may have nothing to save.
        Ok(file) if holds_anything(&file) => Ok(()),
        // Saving nothing meets every refusal, and changes no file.
        Ok(file) if file.is_file() || file.is_dir() => save(path, b""),
        Err(_) if !Path::new(path).is_symlink() => File::create_new(path)
            .map(drop)
            .and_then(|()| fs::remove_file(path))
            .map_err(|cause| cannot_write(path, cause)),
        // To open a pipe and close it would end its reader.
        _ => Ok(()),
    }
}

/// Writes to a file that holds nothing. It only appends, so it cannot destroy even a file that is
/// filled just after the check.
fn save(path: &OsStr, input: &[u8]) -> Result<()> {
    let failed = |cause| cannot_write(path, cause);
    let opened = File::options().create(true).append(true).open(path);
    let mut file = opened.map_err(failed)?;
    let metadata = file.metadata().map_err(failed)?;
    if holds_anything(&metadata) {
        return Err(Error::Other(format!(
            "{} is not empty, and --save overwrites nothing; delete it, or name another file",
            quote_argument(path)
        )));
    }
    file.write_all(input).map_err(failed)
}

fn cannot_write(path: &OsStr, cause: io::Error) -> Error {
    Error::io("write", &quote_argument(path), cause)
}

fn holds_anything(file: &fs::Metadata) -> bool {
    file.is_file() && file.len() > 0
}
