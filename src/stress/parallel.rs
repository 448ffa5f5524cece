//! Goes through the runs on all cores, and gives the results that one core would.
//!
//! Runs go alone until one is beyond doubt, then side by side until one is not. That one is run
//! again alone. If it then does something else, the runs disturb each other (through a shared
//! file, say), and all the rest go alone.

use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver};
use std::thread::{self, Scope};

use super::trial::{Tester, Trial};
use crate::contract::{Case, Problem};
use crate::error::Result;
use crate::runner::{Run, WorkingFolder};

/// Runs that go side by side share about this much memory.
const SHARED_KB: u64 = 4 << 20;
/// Each lane holds the ends of two runs' stderr.
const MOST_LANES: usize = 32;

/// The runs that are still to be tried.
pub struct Queue<'a, P: Problem> {
    tester: Tester<'a>,
    left: &'a [Vec<Case<P::Square>>],
    /// What the next run did beside others, if that was in doubt.
    doubted: Option<Result<Trial<P>>>,
    has_failed_alone: bool,
    /// Whether a run did one thing beside others and another alone.
    pub is_disturbed: bool,
}

impl<'a, P: Problem> Queue<'a, P> {
    pub fn new(tester: Tester<'a>, runs: &'a [Vec<Case<P::Square>>]) -> Self {
        Self {
            tester,
            left: runs,
            doubted: None,
            has_failed_alone: false,
            is_disturbed: false,
        }
    }

    /// Gives `visit` each run's trial in order, until it breaks. By then no program is running,
    /// and another call goes on with the next run.
    pub fn try_each(&mut self, mut visit: impl FnMut(Trial<P>) -> ControlFlow<()>) -> Result<()> {
        while let Some(cases) = self.left.split_off_first() {
            let alone = self.try_alone(cases)?;
            let lanes = self.lanes_after(&alone);
            if visit(alone).is_break() {
                break;
            }
            if lanes > 1 && self.try_side_by_side(lanes, &mut visit).is_break() {
                break;
            }
        }
        Ok(())
    }

    fn try_alone(&mut self, cases: &[Case<P::Square>]) -> Result<Trial<P>> {
        let alone = self.tester.try_cases::<P>(cases)?;
        if let Some(in_company) = self.doubted.take() {
            self.is_disturbed |= !in_company.is_ok_and(|trial| trial.rejection == alone.rejection);
        }
        self.has_failed_alone |= alone.rejection.is_some();
        Ok(alone)
    }

    /// How many runs may go at once after this one.
    fn lanes_after(&self, alone: &Trial<P>) -> usize {
        if self.is_disturbed || !self.is_beyond_doubt(alone) {
            return 1;
        }
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let fitting = SHARED_KB / alone.run.peak_kb.unwrap_or(1).max(1);
        cores.min(fitting as usize).min(MOST_LANES)
    }

    /// Once a program in a folder of its own is known to be wrong, more wrong answers are no
    /// surprise. A time that would earn a warning is measured alone, like a fault.
    fn is_beyond_doubt(&self, trial: &Trial<P>) -> bool {
        let is_isolated = self.tester.program.folder == WorkingFolder::Empty;
        let may_be_wrong = self.has_failed_alone && is_isolated;
        let is_expected = trial.rejection.is_none() || (may_be_wrong && trial.run.succeeded());
        is_expected && trial.run.time.as_secs() < P::PROFILE.judge.seconds
    }

    /// Goes on until `visit` breaks or a run is in doubt. The lanes only run the program, and this
    /// thread judges, so that just one output at a time is in memory.
    fn try_side_by_side(
        &mut self,
        lanes: usize,
        visit: &mut impl FnMut(Trial<P>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let runs = self.left;
        thread::scope(|scope| {
            let mut results = Vec::new();
            for lane in 0..lanes {
                let own_runs = runs.iter().skip(lane).step_by(lanes);
                results.push(start_lane::<P>(scope, self.tester, own_runs));
            }
            for (index, cases) in runs.iter().enumerate() {
                let Ok(run) = results[index % lanes].recv() else {
                    break;
                };
                match run.and_then(|run| self.tester.judge(cases, run)) {
                    Ok(trial) if self.is_beyond_doubt(&trial) => {
                        self.left = &runs[index + 1..];
                        visit(trial)?;
                    }
                    doubted => {
                        self.doubted = Some(doubted);
                        break;
                    }
                }
            }
            ControlFlow::Continue(())
        })
    }
}

/// Does the runs in a new thread, which stops when the receiver is dropped.
fn start_lane<'scope, P: Problem>(
    scope: &'scope Scope<'scope, '_>,
    tester: Tester<'scope>,
    runs: impl Iterator<Item = &'scope Vec<Case<P::Square>>> + Send + 'scope,
) -> Receiver<Result<Run>> {
    let (sender, results) = mpsc::sync_channel(1);
    let work = move || {
        for cases in runs {
            if sender.send(tester.run::<P>(cases)).is_err() {
                break;
            }
        }
    };
    // A lane that cannot be started gives no result, and its run goes alone.
    let _ = thread::Builder::new().spawn_scoped(scope, work);
    results
}
