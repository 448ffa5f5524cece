//! `gallop stress`: judges a contestant's program, and keeps the input that it fails on.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io;
use std::time::Duration;

use super::{Status, Streams, write_note};
use crate::contract::{Case, Problem};
use crate::error::{Error, Result};
use crate::runner::Subject;
use crate::stress::{self, Outcome, Reporter};
use crate::text::quote_argument;
use crate::writer;

/// No input of a run is nearly as long.
const SAVED_LIMIT: u64 = 1 << 20;

/// What to test, how long a run may take, and where to save a failing input.
pub struct Options {
    pub subject: Subject,
    pub timeout: Duration,
    pub save: Option<OsString>,
}

pub fn run<P: Problem>(options: &Options, streams: &mut Streams) -> Result<Status> {
    if let Some(path) = &options.save {
        check_save::<P>(path)?;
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
            && let Err(cause) = fs::write(path, input)
        {
            // The verdict is out, and decides the status.
            write_note(self.streams.stderr, cannot_write(path, cause));
        }
    }
}

/// Refuses, before anything is built, a `--save` that would lose a file or could not be written.
fn check_save<P: Problem>(path: &OsStr) -> Result<()> {
    if !may_replace::<P>(path) {
        return Err(Error::Other(format!(
            "--save would replace {}, which is not a {} input that --save wrote; name another file",
            quote_argument(path),
            P::PROFILE.names[0]
        )));
    }
    let tried = match fs::symlink_metadata(path) {
        Ok(file) if file.is_file() => File::options().append(true).open(path).map(drop),
        // To open a pipe and close it would end its reader.
        Ok(_) => Ok(()),
        Err(_) => File::create_new(path)
            .map(drop)
            .and_then(|()| fs::remove_file(path)),
    };
    tried.map_err(|cause| cannot_write(path, cause))
}

fn cannot_write(path: &OsStr, cause: io::Error) -> Error {
    Error::io("write", &quote_argument(path), cause)
}

/// Whether writing to `path` loses nothing but an input that `stress` can make again.
fn may_replace<P: Problem>(path: &OsStr) -> bool {
    match fs::metadata(path) {
        Ok(file) if file.is_dir() || file.len() > SAVED_LIMIT => false,
        Ok(file) if file.is_file() && file.len() > 0 => fs::read(path).is_ok_and(|text| {
            stress::runs::<P>()
                .iter()
                .any(|run| is_cut_from::<P>(run, &text))
        }),
        _ => true,
    }
}

/// Whether `text` is, byte for byte, the input of a `run` with some of its cases left out.
fn is_cut_from<P: Problem>(run: &[Case<P::Square>], text: &[u8]) -> bool {
    let count = text
        .iter()
        .position(|&byte| byte == b'\n')
        .filter(|_| P::COUNTED);
    let mut rest = &text[count.map_or(0, |length| length + 1)..];
    let mut found = Vec::new();
    for &case in run {
        if let Some(after) = rest.strip_prefix(&*writer::case::<P>(case)) {
            found.push(case);
            rest = after;
        }
    }
    !found.is_empty() && writer::input::<P>(&found) == text
}
