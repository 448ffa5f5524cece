//! Looks for undefined behaviour in a C or C++ source, on a build with sanitizers.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use super::parallel::try_all;
use super::progress::Progress;
use super::trial::{Tester, Trial};
use crate::contract::{Case, Problem};
use crate::error::Result;
use crate::runner::{Limits, Recipe, Sanitizer};

/// No run starts later than this.
const BUDGET: Duration = Duration::from_secs(10);

/// What the sanitizers made of some runs.
pub enum Sanitized {
    /// Nothing was found, or the program is not C or C++ source.
    Nothing,
    Finding(String),
    /// Something went unchecked, and this says what.
    Unchecked(String),
}

/// Each run may take `slack` times the timeout, since this build is slower.
pub fn sanitize<P: Problem>(
    tester: Tester,
    recipe: Option<&Recipe>,
    runs: &[Vec<Case<P::Square>>],
    slack: u32,
) -> Result<Sanitized> {
    let Some(recipe) = recipe.filter(|recipe| Sanitizer::suits(recipe)) else {
        return Ok(Sanitized::Nothing);
    };
    let progress = Progress;
    progress.show("looking for undefined behaviour".into());
    let Some(sanitizer) = Sanitizer::build(recipe, tester.workspace)? else {
        return Ok(Sanitized::Unchecked(
            "undefined behaviour was not checked: the sanitizers are not installed, or cannot build it".into(),
        ));
    };
    let limits = Limits {
        time: tester.limits.time.saturating_mul(slack),
        memory_mb: 3 * tester.limits.memory_mb,
        ..tester.limits
    };
    let (program, began) = (&sanitizer.program, Instant::now());
    let (mut finding, mut finished) = (None, 0);
    try_all(
        Tester {
            program,
            limits,
            ..tester
        },
        runs,
        |trial: Trial<P>| {
            finding = sanitizer.finding(&trial.run.stderr);
            finished += usize::from(trial.run.succeeded());
            match finding.is_some() || began.elapsed() > BUDGET {
                true => ControlFlow::Break(()),
                false => ControlFlow::Continue(()),
            }
        },
    )?;
    Ok(match finding {
        Some(finding) => Sanitized::Finding(finding),
        None if finished < runs.len() && runs.len() > 1 => Sanitized::Unchecked(format!(
            "the sanitizers finished only {finished} of {} runs, and found nothing",
            runs.len()
        )),
        None => Sanitized::Nothing,
    })
}
