//! The pass through the whole suite: its first fault, and the time and memory that it took.

use std::ops::ControlFlow;
use std::time::Duration;

use super::progress::Progress;
use super::sweep::sweep;
use super::trial::{Tester, Trial};
use crate::contract::{Case, Problem};
use crate::error::Result;
use crate::judge::Verdict;

/// What the suite shows of a program.
pub struct Survey<P: Problem> {
    /// The first rejected run. A presentation error gives way to any other fault.
    pub failure: Option<Trial<P>>,
    pub runs_passed: usize,
    pub slowest: Duration,
    pub peak_kb: Option<u64>,
    /// Whether a run did one thing beside others and another alone.
    pub is_disturbed: bool,
}

pub fn survey<P: Problem>(tester: Tester, runs: &[Vec<Case<P::Square>>]) -> Result<Survey<P>> {
    let mut survey = Survey::<P> {
        failure: None,
        runs_passed: 0,
        slowest: Duration::ZERO,
        peak_kb: None,
        is_disturbed: false,
    };
    let (progress, mut done) = (Progress, 0);
    // A time that would earn a warning must be measured alone, like a fault.
    let allowed = Duration::from_secs(P::PROFILE.judge.seconds);
    let is_doubtful = |trial: &Trial<P>| trial.rejection.is_some() || trial.run.time > allowed;
    survey.is_disturbed = sweep(tester, runs, is_doubtful, |trial| {
        done += 1;
        progress.show(format!("{done} of {} runs done", runs.len()));
        survey.slowest = survey.slowest.max(trial.run.time);
        survey.peak_kb = survey.peak_kb.max(trial.run.peak_kb);
        match trial.verdict() {
            None => survey.runs_passed += 1,
            Some(Verdict::PresentationError) => _ = survey.failure.get_or_insert(trial),
            Some(_) => {
                survey.failure = Some(trial);
                return ControlFlow::Break(());
            }
        }
        ControlFlow::Continue(())
    })?;
    Ok(survey)
}
