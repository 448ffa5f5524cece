//! Looks for undefined behaviour in a C or C++ source, on a build with sanitizers.

use std::ops::ControlFlow;
use std::time::Duration;

use super::parallel::try_all;
use super::progress::Progress;
use super::trial::{Tester, Trial};
use crate::contract::{Case, Problem};
use crate::error::Result;
use crate::runner::{Built, sanitizer};

/// No run starts once the runs so far have cost this much.
const BUDGET: Duration = Duration::from_secs(20);

/// Gives a line for the report: a finding after `label`, or a note of what went unchecked.
/// Each run may take `slack` times the timeout, since this build is slower.
pub fn sanitize<P: Problem>(
    tester: Tester,
    built: &Built,
    runs: &[Vec<Case<P::Square>>],
    slack: u32,
    label: &str,
) -> Result<Option<String>> {
    let Some(recipe) = built
        .recipe
        .as_ref()
        .filter(|recipe| sanitizer::suits(recipe))
    else {
        return Ok(None);
    };
    let Some(program) = &built.sanitized else {
        let note = "note: undefined behaviour was not checked: the sanitizers are not installed, or cannot build it\n";
        return Ok(Some(note.into()));
    };
    let progress = Progress;
    progress.show("looking for undefined behaviour".into());
    let mut tester = Tester { program, ..tester };
    tester.limits.time = tester.limits.time.saturating_mul(slack);
    tester.limits.memory_mb *= 3;
    let (mut finding, mut finished, mut spent) = (None, 0, Duration::ZERO);
    try_all(tester, runs, |trial: Trial<P>| {
        finding = sanitizer::finding(recipe, &trial.run.stderr);
        finished += usize::from(trial.run.succeeded());
        spent += trial.run.cost();
        match finding.is_some() || spent > BUDGET {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        }
    })?;
    let runs = runs.len();
    let note = format!(
        "note: the sanitizers finished only {finished} of {runs} runs, and found nothing\n"
    );
    let finding = finding.map(|finding| format!("{label}: {finding}\n"));
    Ok(finding.or((finished < runs && runs > 1).then_some(note)))
}
