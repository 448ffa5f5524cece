//! Builds a contestant's program, runs it on a whole suite as the judge would,
//! and reports the verdict and its cause.
//!
//! `survey.rs` goes through the suite as far as the first fault, and `shrink/` cuts that input
//! down. Then the survey goes on, to count the rest. `rejection.rs` prints each part as it is known.

mod clues;
mod excerpt;
mod failure;
mod parallel;
mod progress;
mod rejection;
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
use crate::runner::{Built, Limits, Subject, Workspace, prepare};
use rejection::reject;
pub use runs::runs;
use survey::Survey;
use trial::Tester;

/// Room for a hundred answers that are all as long as a right one can be, and more.
const OUTPUT_LIMIT: u64 = 48 << 20;
const DISTURBED: &str =
    "a run had one result beside others and another alone, so the rest ran one at a time";

/// What testing a program came to.
pub enum Outcome {
    Accepted,
    Rejected,
}

/// Takes each result as soon as it is known.
pub trait Reporter {
    /// The next lines of the report.
    fn print(&mut self, lines: &str) -> Result<()>;
    /// False once a `print` has found that nobody reads the report.
    fn has_reader(&self) -> bool;
    /// Something that is no part of the report.
    fn remark(&mut self, text: &str);
    /// Whether `keep_input` does anything.
    fn keeps_input(&self) -> bool;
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
        built: &built,
        program,
        limits,
    };
    let runs = runs::each_kind_first::<P>(runs::<P>());
    let mut survey = Survey::<P>::new(tester, &runs);
    let outcome = match survey.find_failure()? {
        Some(rejected) => {
            reject(rejected, &mut survey, tester, reporter)?;
            Outcome::Rejected
        }
        None => {
            let warning = sanitize::after_pass::<P>(tester, &runs).line;
            reporter.print(&(report::of_pass(&survey.seen) + &warning + &notes(&built)))?;
            Outcome::Accepted
        }
    };
    if survey.queue.is_disturbed {
        reporter.remark(DISTURBED);
    }
    Ok(outcome)
}

fn show_command(built: &Built, workspace: &Workspace, reporter: &mut impl Reporter) {
    if let Some(tool) = &built.tool {
        reporter.remark(&tool.describe(workspace));
    }
}

fn notes(built: &Built) -> String {
    let line = |note| format!("note: {note}\n");
    built.notes.iter().map(line).collect()
}
