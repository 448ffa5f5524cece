//! `gallop stress`: builds a contestant's program, runs it on a whole suite as the judge would,
//! and reports the verdict and its cause.

mod progress;
mod report;
mod sanitize;
mod shrink;
mod survey;
mod sweep;
mod trial;

use std::ffi::OsString;
use std::fs;
use std::slice;
use std::time::Duration;

use super::{Status, Streams, write_note};
use crate::contract::{OnlineJudge, Problem};
use crate::error::{Error, Result};
use crate::judge::Verdict;
use crate::runner::{Limits, Settings, Subject, Workspace, prepare};
use crate::text::quote_argument;
use sanitize::{Sanitized, sanitize};
use shrink::{Cause, shrink};
use survey::Survey;
use trial::Tester;

/// Room for a hundred answers that are all as long as a right one can be, and more.
const OUTPUT_LIMIT: u64 = 48 << 20;
/// How many times slower than the timeout a sanitized run may be.
const SANITIZER_SLACK: u32 = 5;

/// What to test, how long a run may take, and where to save a failing input.
pub struct Options {
    pub subject: Subject,
    pub timeout: Duration,
    pub save: Option<OsString>,
}

pub fn run<P: Problem>(options: &Options, streams: &mut Streams) -> Result<Status> {
    let OnlineJudge {
        memory_mb,
        defines,
        standards,
        ..
    } = P::PROFILE.judge;
    let workspace = &Workspace::new()?;
    let settings = Settings {
        defines,
        standards,
        memory_mb,
    };
    let built = prepare(&options.subject, settings, workspace)?;
    let (recipe, note) = (built.recipe.as_ref(), built.note);
    if let Some(recipe) = recipe {
        write_note(streams.stderr, recipe);
    }
    let program = match &built.program {
        Ok(program) => program,
        Err(errors) => {
            streams.output.write(report::of_compile_error(errors))?;
            return Ok(Status::NotAccepted);
        }
    };
    let limits = Limits {
        time: options.timeout,
        memory_mb,
        stack_mb: memory_mb,
        output_bytes: OUTPUT_LIMIT,
    };
    let tester = Tester {
        workspace,
        program,
        limits,
    };
    let runs = P::runs();
    let mut survey = Survey::<P>::take(tester, &runs)?;
    if survey.is_disturbed {
        write_note(
            streams.stderr,
            "a run failed beside others and not in the same way alone, so the rest ran one at a time",
        );
    }
    let Some(failure) = survey.failure.take() else {
        let sanitized = sanitize::<P>(tester, recipe, &runs, SANITIZER_SLACK)?;
        streams
            .output
            .write(report::of_pass(&survey, sanitized, note))?;
        return Ok(Status::Success);
    };

    let shrunk = shrink(tester, failure, survey.has_passed)?;
    let cases = slice::from_ref(&shrunk.trial.cases);
    let sanitized = match (shrunk.trial.verdict(), shrunk.cause) {
        (_, Cause::Slow { .. }) | (Some(Verdict::MemoryLimit | Verdict::PresentationError), _) => {
            Sanitized::Nothing
        }
        (Some(Verdict::TimeLimit), _) => sanitize::<P>(tester, recipe, cases, 1)?,
        _ => sanitize::<P>(tester, recipe, cases, SANITIZER_SLACK)?,
    };
    let report = report::Failure {
        diagnosis: survey.diagnosis(tester, &shrunk)?,
        remarks: report::remarks(sanitized, "sanitizer", note),
        is_well_formed: survey.is_well_formed(),
        has_printed: survey.has_printed,
        is_isolated: program.is_isolated,
        shrunk: &shrunk,
    };
    streams.output.write(report.text())?;
    if let Some(path) = &options.save {
        let failed = |cause| Error::io("write", &quote_argument(path), cause);
        fs::write(path, P::input(&shrunk.trial.cases)).map_err(failed)?;
    }
    Ok(Status::NotAccepted)
}
