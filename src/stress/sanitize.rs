//! Looks for undefined behaviour in a C or C++ source, on a build with sanitizers.

use std::ops::ControlFlow;
use std::process::ExitStatus;
use std::slice;
use std::time::Duration;

use super::parallel::Queue;
use super::progress::Progress;
use super::shrink::{Cause, Shrunk};
use super::trial::Tester;
use crate::contract::{Case, Problem};
use crate::judge::Verdict;
use crate::runner::{End, sanitizer};

/// No run starts once the runs so far have cost this much.
const BUDGET: Duration = Duration::from_secs(20);
/// A sanitized build is slower and larger, and its limits are this many times as high.
const TIME_FACTOR: u32 = 5;
const MEMORY_FACTOR: u64 = 3;
const NOT_CHECKED: &str =
    "undefined behaviour was not checked: the sanitizers are not installed, or cannot build it";

/// What the sanitizers add to a report.
#[derive(Default)]
pub struct Sanitized {
    /// A finding, a note of what went unchecked, or nothing.
    pub line: String,
    pub is_finding: bool,
}

impl Sanitized {
    fn note(text: &str) -> Self {
        Self {
            line: format!("note: {text}\n"),
            is_finding: false,
        }
    }
}

pub fn after_pass<P: Problem>(mut tester: Tester, runs: &[Vec<Case<P::Square>>]) -> Sanitized {
    tester.limits.time = tester.limits.time.saturating_mul(TIME_FACTOR);
    let label = "warning: undefined behaviour, which may fail at the judge";
    sanitize::<P>(tester, runs, label)
}

pub fn after_failure<P: Problem>(
    mut tester: Tester,
    Shrunk { trial, cause, .. }: &Shrunk<P>,
) -> Sanitized {
    match (trial.verdict(), cause) {
        (Some(Verdict::MemoryLimit | Verdict::PresentationError), _) | (_, Cause::Slow) => {
            return Sanitized::default();
        }
        // The sanitized build would end the same way, and be wrongly reported as unable to start.
        _ if tester.failure_to_start(&trial.run).is_some() => return Sanitized::default(),
        // A program that hangs would use all the extra time.
        (Some(Verdict::TimeLimit), _) => {}
        _ => tester.limits.time = tester.limits.time.saturating_mul(TIME_FACTOR),
    }
    sanitize::<P>(tester, slice::from_ref(&trial.cases), "sanitizer")
}

/// The `label` opens the line of a finding.
fn sanitize<P: Problem>(tester: Tester, runs: &[Vec<Case<P::Square>>], label: &str) -> Sanitized {
    let Some(recipe) = sanitizer::suited(tester.built) else {
        return Sanitized::default();
    };
    let Some(program) = &tester.built.sanitized else {
        return Sanitized::note(NOT_CHECKED);
    };
    let progress = Progress;
    progress.show("looking for undefined behaviour");
    let mut tester = Tester { program, ..tester };
    tester.limits.memory_mb *= MEMORY_FACTOR;

    let mut finding = None;
    let mut failure_to_start = None;
    let mut statuses = Vec::new();
    let mut spent = Duration::ZERO;
    let result = Queue::<P>::new(tester, runs).try_each(|trial| {
        finding = sanitizer::finding(recipe, &trial.run.stderr);
        failure_to_start = tester.failure_to_start(&trial.run);
        if let End::Exited(status) = trial.run.end {
            statuses.push(status);
        }
        spent += trial.run.cost();
        if finding.is_some() || failure_to_start.is_some() || spent > BUDGET {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    });
    // This build needs libraries that the judged one does not, so it takes no verdict away.
    if let Some(error) = result.err().or(failure_to_start) {
        return Sanitized::note(&format!("the check with sanitizers stopped: {error}"));
    }
    match finding {
        Some(finding) => Sanitized {
            line: format!("{label}: {finding}\n"),
            is_finding: true,
        },
        // A lone run is one that has already failed.
        None if runs.len() == 1 => Sanitized::default(),
        None => without_finding(&statuses, runs.len()),
    }
}

/// Notes the runs that did not end well. The `statuses` are of those that finished.
fn without_finding(statuses: &[ExitStatus], runs: usize) -> Sanitized {
    let mut seen = Vec::new();
    let finished = statuses.len();
    if finished < runs {
        seen.push(format!("only {finished} of {runs} runs finished"));
    }
    let failing: Vec<_> = statuses.iter().filter(|status| !status.success()).collect();
    if let Some(status) = failing.first() {
        let failed = failing.len();
        seen.push(format!(
            "{failed} of {runs} runs ended with a status that a judge fails, the first with {status}"
        ));
    }
    if seen.is_empty() {
        return Sanitized::default();
    }
    let seen = seen.join(", and ");
    Sanitized::note(&format!(
        "the sanitizers found nothing, but with them {seen}"
    ))
}
