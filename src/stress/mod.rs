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

use crate::contract::Problem;
use crate::error::Result;
use crate::judge::Verdict;
use crate::runner::{Built, End, Limits, Subject, Workspace, prepare, sanitizer, smaller_stack_mb};
use crate::writer;
pub use runs::runs;
use sanitize::sanitize;
use shrink::{Cause, Shrunk, shrink};
use survey::Survey;
use trial::Tester;

/// Room for a hundred answers that are all as long as a right one can be, and more.
const OUTPUT_LIMIT: u64 = 48 << 20;
/// How many times slower than the timeout a sanitized run may be.
const SANITIZER_SLACK: u32 = 5;

/// What testing a program came to.
pub enum Outcome {
    Accepted {
        report: String,
    },
    /// `input` is the smallest found that the program fails on. A compile error has none.
    Rejected {
        report: String,
        input: Option<Vec<u8>>,
    },
}

/// `say` takes the remarks that are no part of the report.
pub fn test<P: Problem>(
    subject: &Subject,
    timeout: Duration,
    mut say: impl FnMut(&str),
) -> Result<Outcome> {
    let (judge, workspace) = (&P::PROFILE.judge, &Workspace::new()?);
    let built = prepare(subject, P::PROFILE.names[0], judge, workspace)?;
    let notes = built.notes.iter().map(|note| format!("note: {note}\n"));
    let notes: String = notes.collect();
    let program = match &built.program {
        Ok(program) => program,
        Err(errors) => {
            built.command.as_deref().map(say);
            let (report, input) = (report::of_compile_error(errors) + &notes, None);
            return Ok(Outcome::Rejected { report, input });
        }
    };
    let limits = Limits {
        time: timeout,
        memory_mb: judge.memory_mb,
        stack_mb: judge.memory_mb,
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
        let label = "warning: undefined behaviour, which may fail at the judge";
        let finding = sanitize::<P>(tester, &built, &runs, SANITIZER_SLACK, label)?;
        let report = report::of_pass(&survey) + &finding.unwrap_or_default() + &notes;
        return Ok(Outcome::Accepted { report });
    };

    let mut shrunk = shrink(tester, failure, survey.has_passed)?;
    if shrunk.cause == Cause::NoCase && shrunk.trial.verdict() == Some(Verdict::RuntimeError) {
        // The tool may be the wrong one, such as Python 3 for Python 2.
        built.command.as_deref().map(say);
    }
    if let Some(recipe) = &built.recipe {
        shrunk.trial.run.stderr = recipe.with_given_names(&shrunk.trial.run.stderr).into();
    }
    let report = report::Failure {
        stdout: shrunk.trial.run.stdout_opening()?,
        diagnosis: survey.diagnosis(tester, &shrunk)?,
        remarks: clues(tester, &built, &shrunk)? + &notes,
        is_isolated: tester.is_isolated(),
        survey: &survey,
        shrunk: &shrunk,
    };
    let (report, input) = (report.text(), Some(writer::input::<P>(&shrunk.trial.cases)));
    Ok(Outcome::Rejected { report, input })
}

/// What the compiler, the sanitizers and this machine's stack can add to a rejection.
fn clues<P: Problem>(
    tester: Tester,
    built: &Built,
    Shrunk { trial, cause }: &Shrunk<P>,
) -> Result<String> {
    let warnings = built.recipe.iter().flat_map(sanitizer::warnings);
    let mut text: String = warnings
        .map(|warning| format!("warning: {warning}\n"))
        .collect();
    let slack = match (trial.verdict(), cause) {
        (_, Cause::Slow { .. }) | (Some(Verdict::MemoryLimit | Verdict::PresentationError), _) => {
            None
        }
        (Some(Verdict::TimeLimit), _) => Some(1),
        _ => Some(SANITIZER_SLACK),
    };
    if let Some(slack) = slack {
        let runs = slice::from_ref(&trial.cases);
        text.extend(sanitize::<P>(tester, built, runs, slack, "sanitizer")?);
    }
    // A shell reports a signal as a status from 128, and Windows a crash as a negative one.
    if matches!(trial.run.end, End::Exited(status) if !matches!(status.code(), Some(0..128))) {
        let stack = smaller_stack_mb(tester.workspace, tester.limits);
        text.extend(match stack {
            Some(mb) => Some(format!("note: the stack here is {mb} MB, smaller than the judge's, so a deep recursion may crash only here\n")),
            None => cfg!(windows).then(|| "note: unless GCC linked it, the stack here is smaller than the judge's\n".into()),
        });
    }
    Ok(text)
}
