//! Goes through the runs on all cores, and gives the results that one core would.
//!
//! Runs go alone until one is beyond doubt, then side by side until one is not. That one is run
//! again alone. If it then does something else, the runs disturb each other (a timeout under load,
//! a shared file), and all the rest go alone.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use super::trial::{Tester, Trial};
use crate::contract::{Case, Problem};
use crate::error::Result;

/// Side-by-side runs are looked at this often, so that whoever looks can stop them.
const ROUND: Duration = Duration::from_secs(1);
/// Runs that go side by side share about this much memory.
const SHARED_KB: u64 = 4 << 20;

/// Gives `visit` each run's trial in order. Returns whether a run failed only beside others.
pub fn try_all<P: Problem>(
    tester: Tester,
    runs: &[Vec<Case<P::Square>>],
    is_doubtful: impl Fn(&Trial<P>) -> bool + Sync,
    mut visit: impl FnMut(Trial<P>) -> ControlFlow<()>,
) -> Result<bool> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let (mut next, mut lanes, mut is_disturbed) = (0, 1, false);
    while next < runs.len() {
        let is_alone = lanes == 1 || next + 1 == runs.len();
        let trials = match is_alone {
            true => vec![tester.try_cases(&runs[next])],
            false => side_by_side(tester, &runs[next..], lanes, &is_doubtful),
        };
        for trial in trials {
            let trial = match trial {
                Ok(trial) if is_alone || !is_doubtful(&trial) => trial,
                Err(error) if is_alone => return Err(error),
                in_company => {
                    let alone = tester.try_cases(&runs[next])?;
                    is_disturbed |=
                        !in_company.is_ok_and(|trial| trial.rejection == alone.rejection);
                    alone
                }
            };
            let fitting = SHARED_KB / trial.run.peak_kb.unwrap_or(1).max(1);
            lanes = match is_disturbed || is_doubtful(&trial) {
                true => 1,
                false => cores.min(fitting as usize).max(1),
            };
            next += 1;
            if visit(trial).is_break() {
                return Ok(is_disturbed);
            }
        }
    }
    Ok(is_disturbed)
}

/// Does the first of `runs`, until one is doubtful or the round is over.
fn side_by_side<P: Problem>(
    tester: Tester,
    runs: &[Vec<Case<P::Square>>],
    lanes: usize,
    is_doubtful: &(impl Fn(&Trial<P>) -> bool + Sync),
) -> Vec<Result<Trial<P>>> {
    let (began, taken, is_over) = (Instant::now(), AtomicUsize::new(0), AtomicBool::new(false));
    let lane = || {
        let mut done = Vec::new();
        while !is_over.load(Relaxed)
            && let index = taken.fetch_add(1, Relaxed)
            && let Some(cases) = runs.get(index)
        {
            let trial = tester.try_cases(cases);
            is_over.fetch_or(
                trial.as_ref().map_or(true, is_doubtful) || began.elapsed() > ROUND,
                Relaxed,
            );
            done.push((index, trial));
        }
        done
    };
    let mut done: Vec<_> = thread::scope(|scope| {
        // A lane that cannot be started leaves its share to the others.
        let others: Vec<_> = (1..lanes)
            .flat_map(|_| thread::Builder::new().spawn_scoped(scope, lane))
            .collect();
        let own = lane();
        own.into_iter()
            .chain(others.into_iter().flat_map(|other| other.join()).flatten())
            .collect()
    });
    done.sort_by_key(|&(index, _)| index);
    done.into_iter().map(|(_, trial)| trial).collect()
}
