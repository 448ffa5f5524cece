//! `gallop stress`: judges a contestant's program, and keeps the input that it fails on.

use std::ffi::OsString;
use std::fs;
use std::time::Duration;

use super::{Status, Streams};
use crate::contract::Problem;
use crate::error::{Error, Result};
use crate::runner::Subject;
use crate::stress;
use crate::text::quote_argument;

/// What to test, how long a run may take, and where to save a failing input.
pub struct Options {
    pub subject: Subject,
    pub timeout: Duration,
    pub save: Option<OsString>,
}

pub fn run<P: Problem>(options: &Options, streams: &mut Streams) -> Result<Status> {
    let mut note = |text: &str| super::write_note(streams.stderr, text);
    let outcome = stress::test::<P>(&options.subject, options.timeout, &mut note)?;
    streams.output.write(outcome.report)?;
    if let (Some(path), Some(input)) = (&options.save, outcome.failing_input) {
        fs::write(path, input).map_err(|cause| Error::io("write", &quote_argument(path), cause))?;
    }
    Ok(match outcome.is_accepted {
        true => Status::Success,
        false => Status::NotAccepted,
    })
}
