//! Builds a contestant's program, runs it on a whole suite as the judge would,
//! and reports the verdict and its cause.

mod parallel;
mod progress;
mod report;
mod runs;
mod sanitize;
mod shrink;
mod survey;
mod trial;

use std::slice;
use std::time::Duration;

use crate::contract::{OnlineJudge, Problem};
use crate::error::Result;
use crate::judge::Verdict;
use crate::runner::{Limits, Settings, Subject, Workspace, prepare};
use crate::writer;
pub use runs::runs;
use sanitize::{Sanitized, sanitize};
use shrink::{Cause, shrink};
use survey::Survey;
use trial::Tester;

/// Room for a hundred answers that are all as long as a right one can be, and more.
const OUTPUT_LIMIT: u64 = 48 << 20;
/// How many times slower than the timeout a sanitized run may be.
const SANITIZER_SLACK: u32 = 5;

/// What testing a program came to.
pub struct Outcome {
    pub report: String,
    pub is_accepted: bool,
    /// The smallest input found that the program fails on.
    pub failing_input: Option<Vec<u8>>,
}

/// `say` takes the remarks that are no part of the report.
pub fn test<P: Problem>(
    subject: &Subject,
    timeout: Duration,
    say: &mut dyn FnMut(&str),
) -> Result<Outcome> {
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
    let built = prepare(subject, settings, workspace)?;
    let (recipe, note) = (built.recipe.as_ref(), built.note);
    if let Some(recipe) = recipe {
        say(&recipe.to_string());
    }
    let program = match &built.program {
        Ok(program) => program,
        Err(errors) => {
            return Ok(Outcome {
                report: report::of_compile_error(errors),
                is_accepted: false,
                failing_input: None,
            });
        }
    };
    let limits = Limits {
        time: timeout,
        memory_mb,
        stack_mb: memory_mb,
        output_bytes: OUTPUT_LIMIT,
    };
    let tester = Tester {
        workspace,
        program,
        limits,
    };
    let runs = runs::<P>();
    let mut survey = Survey::<P>::take(tester, &runs)?;
    if survey.is_disturbed {
        say(
            "a run failed beside others and not in the same way alone, so the rest ran one at a time",
        );
    }
    let Some(failure) = survey.failure.take() else {
        let sanitized = sanitize::<P>(tester, recipe, &runs, SANITIZER_SLACK)?;
        return Ok(Outcome {
            report: report::of_pass(&survey, sanitized, note),
            is_accepted: true,
            failing_input: None,
        });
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
        stdout: shrunk.trial.run.stdout_opening()?,
        diagnosis: survey.diagnosis(tester, &shrunk)?,
        remarks: report::remarks(sanitized, "sanitizer", note),
        is_well_formed: survey.odd_shape.is_none(),
        has_printed: survey.has_printed,
        is_isolated: program.is_isolated,
        shrunk: &shrunk,
    };
    Ok(Outcome {
        report: report.text(),
        is_accepted: false,
        failing_input: Some(writer::input::<P>(&shrunk.trial.cases)),
    })
}
