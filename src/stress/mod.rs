//! Builds a contestant's program, runs it on a whole suite as the judge would,
//! and reports the verdict and its cause.
//!
//! `survey.rs` goes through the suite as far as the first fault, and `shrink/` cuts that input
//! down. The report's opening is printed at once. Then the survey goes on, to count the rest.

mod clues;
mod excerpt;
mod failure;
mod parallel;
mod progress;
mod report;
mod runs;
mod sanitize;
mod shrink;
mod state;
mod survey;
mod trial;

use std::time::Duration;

use crate::contract::Problem;
use crate::error::Result;
use crate::judge::Verdict;
use crate::runner::{Built, Limits, Subject, Workspace, blame_machine_for_crash, prepare};
use crate::writer;
use clues::clues;
use failure::Failure;
pub use runs::runs;
use shrink::{Cause, shrink};
use survey::Survey;
use trial::{Tester, Trial};

/// Room for a hundred answers that are all as long as a right one can be, and more.
const OUTPUT_LIMIT: u64 = 48 << 20;
const DISTURBED: &str =
    "a run failed beside others and not in the same way alone, so the rest ran one at a time";

/// What testing a program came to.
pub enum Outcome {
    Accepted,
    Rejected,
}

/// Takes each result as soon as it is known.
pub trait Reporter {
    /// The next lines of the report.
    fn print(&mut self, lines: &str) -> Result<()>;
    /// Something that is no part of the report.
    fn remark(&mut self, text: &str);
    /// The smallest input found that the program fails on.
    fn keep_input(&mut self, input: &[u8]);
}

pub fn test<P: Problem>(
    subject: &Subject,
    timeout: Duration,
    reporter: &mut impl Reporter,
) -> Result<Outcome> {
    let judge = &P::PROFILE.judge;
    let workspace = &Workspace::new(judge)?;
    let built = prepare(subject, P::PROFILE.names[0], judge, workspace)?;
    let program = match &built.program {
        Ok(program) => program,
        Err(errors) => {
            show_command(&built, workspace, reporter);
            reporter.print(&(report::of_compile_error(errors) + &notes(&built)))?;
            return Ok(Outcome::Rejected);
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
    let runs = runs::each_kind_first::<P>(runs::<P>());
    let mut survey = Survey::<P>::new(tester, &runs);
    let outcome = match survey.find_failure()? {
        Some(rejected) => {
            reject(rejected, &mut survey, tester, &built, reporter)?;
            Outcome::Rejected
        }
        None => {
            let warning = sanitize::after_pass::<P>(tester, &built, &runs)?;
            reporter.print(&(report::of_pass(&survey.seen) + &warning + &notes(&built)))?;
            Outcome::Accepted
        }
    };
    if survey.is_disturbed() {
        reporter.remark(DISTURBED);
    }
    Ok(outcome)
}

fn reject<P: Problem>(
    rejected: Trial<P>,
    survey: &mut Survey<P>,
    tester: Tester,
    built: &Built,
    reporter: &mut impl Reporter,
) -> Result<()> {
    let mut shrunk = shrink(tester, rejected, survey.seen.has_passed)?;
    if let Some(recipe) = &built.recipe {
        shrunk.trial.run.stderr = recipe.with_given_names(&shrunk.trial.run.stderr).into();
    }
    let trial = &shrunk.trial;
    if shrunk.cause == Cause::NoCase && trial.verdict() == Some(Verdict::RuntimeError) {
        built.recipe.iter().try_for_each(blame_machine_for_crash)?;
        // The tool may be the wrong one, such as Python 3 for Python 2.
        show_command(built, tester.workspace, reporter);
    }
    reporter.keep_input(&writer::input::<P>(&trial.cases));
    reporter.print(&report::opening(&shrunk))?;

    let stdout = trial.run.stdout_opening()?;
    if Failure::new(&shrunk, &survey.seen, &stdout, tester).needs_more_runs() {
        survey.finish()?;
    }
    let failure = Failure::new(&shrunk, &survey.seen, &stdout, tester);
    let mut counts = String::new();
    if failure.can_be_counted() {
        counts = survey.seen.counts(tester, trial.cases[trial.suspect()])?;
    }
    let remarks = clues(tester, built, &shrunk)? + &notes(built);
    reporter.print(&failure.rest(&counts, &remarks))
}

fn show_command(built: &Built, workspace: &Workspace, reporter: &mut impl Reporter) {
    if let Some(tool) = &built.tool {
        reporter.remark(&tool.describe(workspace));
    }
}

fn notes(built: &Built) -> String {
    built
        .notes
        .iter()
        .map(|note| format!("note: {note}\n"))
        .collect()
}
