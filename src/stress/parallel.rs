//! Goes through the runs on all cores, and gives the results that one core would.
//!
//! Runs go alone until one is beyond doubt, then side by side until one is not. That one is run
//! again alone. If it then does something else, the runs disturb each other (through a shared
//! file, say), and all the rest go alone.

use std::ops::ControlFlow;
use std::sync::mpsc;
use std::thread::{self, Scope};

use super::trial::{Tester, Trial};
use crate::contract::{Case, Problem};
use crate::error::Result;
use crate::runner::Run;

/// Runs that go side by side share about this much memory.
const SHARED_KB: u64 = 4 << 20;
/// Each lane holds the ends of two runs' stderr.
const MOST_LANES: usize = 32;

/// Gives `visit` each run's trial in order. Returns whether a run failed only beside others.
pub fn try_all<P: Problem>(
    tester: Tester,
    runs: &[Vec<Case<P::Square>>],
    mut visit: impl FnMut(Trial<P>) -> ControlFlow<()>,
) -> Result<bool> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let (mut left, mut is_disturbed, mut has_failed_alone) = (runs, false, false);
    let mut doubted: Option<Result<Trial<P>>> = None;
    while let Some(cases) = left.split_off_first() {
        let alone = tester.try_cases::<P>(cases)?;
        if let Some(in_company) = doubted.take() {
            is_disturbed |= !in_company.is_ok_and(|trial| trial.rejection == alone.rejection);
        }
        has_failed_alone |= alone.rejection.is_some();
        // Once a program in a folder of its own is known to be wrong, more wrong answers are no
        // surprise. A time that would earn a warning is measured alone, like a fault.
        let is_trusted = |trial: &Trial<P>| {
            let may_be_wrong = has_failed_alone && tester.is_isolated();
            let is_sound = trial.rejection.is_none() || (may_be_wrong && trial.run.succeeded());
            is_sound && trial.run.time.as_secs() < P::PROFILE.judge.seconds
        };
        let fitting = SHARED_KB / alone.run.peak_kb.unwrap_or(1).max(1);
        let lanes = cores.min(fitting as usize).min(MOST_LANES);
        let may_share = lanes > 1 && !is_disturbed && is_trusted(&alone);
        if visit(alone).is_break() {
            break;
        }
        if !may_share {
            continue;
        }
        let flow = thread::scope(|scope| {
            for run in side_by_side::<P>(scope, tester, left, lanes) {
                match run.and_then(|run| tester.judge(&left[0], run)) {
                    Ok(trial) if is_trusted(&trial) => visit(trial)?,
                    other => {
                        doubted = Some(other);
                        break;
                    }
                }
                left = &left[1..];
            }
            ControlFlow::Continue(())
        });
        if flow.is_break() {
            break;
        }
    }
    Ok(is_disturbed)
}

/// Starts the runs in `lanes` threads, which stop when the result is dropped. They judge nothing,
/// so that only one output at a time is ever in memory.
fn side_by_side<'scope, P: Problem>(
    scope: &'scope Scope<'scope, '_>,
    tester: Tester<'scope>,
    runs: &'scope [Vec<Case<P::Square>>],
    lanes: usize,
) -> impl Iterator<Item = Result<Run>> {
    let start = |lane| {
        let (sender, finished) = mpsc::sync_channel(1);
        let mut own = runs.iter().skip(lane).step_by(lanes);
        let work = move || own.try_for_each(|cases| sender.send(tester.run::<P>(cases)).ok());
        // A lane that cannot be started ends the sequence early, and its run goes alone.
        let _ = thread::Builder::new().spawn_scoped(scope, work);
        finished
    };
    let finished: Vec<_> = (0..lanes).map(start).collect();
    (0..runs.len()).map_while(move |index| finished[index % lanes].recv().ok())
}
