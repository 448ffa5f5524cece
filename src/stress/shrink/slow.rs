//! Tells a program that is too slow from one that hangs on some case.

use super::{Cause, PARTS, Shrinker};
use crate::contract::Problem;
use crate::error::Result;
use crate::judge::Verdict;

/// Once the parts have taken this share of the time limit, their pace is known well enough.
const SHARE_TO_EXTRAPOLATE: f64 = 1.0 / 2.0;
/// The cost may grow faster than the input, so parts that take this share may be too slow as a
/// whole. Less is next to nothing, and points to a hang.
const SHARE_OF_SLOW_WORK: f64 = 1.0 / 20.0;
/// The same for the first case alone, whose time is taken to be start-up and may be work.
const SHARE_OF_SLOW_START: f64 = 1.0 / 8.0;

/// The times of the parts so far, in seconds.
#[derive(Default)]
struct Timing {
    cases: usize,
    /// The time of the first part. Every run pays it, so it is counted once.
    start_up: f64,
    work: f64,
}

impl Timing {
    fn add(&mut self, cases: usize, seconds: f64) {
        if self.cases == 0 {
            self.start_up = seconds;
        }
        self.cases += cases;
        self.work += seconds - self.start_up;
    }

    fn would_time_out(&self, total: usize, limit: f64) -> bool {
        let work_per_case = self.work / self.cases as f64;
        self.work > limit * SHARE_TO_EXTRAPOLATE && work_per_case * total as f64 > limit
    }

    fn is_considerable(&self, limit: f64) -> bool {
        self.work > limit * SHARE_OF_SLOW_WORK || self.start_up > limit * SHARE_OF_SLOW_START
    }

    fn cause(&self, total: usize) -> Cause {
        Cause::Slow {
            total,
            cases: self.cases,
            seconds: self.start_up + self.work,
        }
    }
}

impl<P: Problem> Shrinker<'_, P> {
    /// Times the input in parts, which grow from one case.
    /// A part that times out becomes the best. Returns the cause if the program is slow.
    pub(super) fn time_parts(&mut self) -> Result<Option<Cause>> {
        let total = self.count();
        let limit = self.tester.limits.time.as_secs_f64();
        let mut timing = Timing::default();
        let mut start = 0;
        let mut size = 1;
        while self.count() > 1 && !self.is_out_of_time() {
            let end = self.count().min(start + size);
            let part = self.best.cases[start..end].to_vec();
            let trial = self.run(&part)?;
            if trial.verdict() == Some(Verdict::TimeLimit) {
                self.best = trial;
                start = 0;
                size = 1;
                continue;
            }
            timing.add(part.len(), trial.run.time.as_secs_f64());
            if timing.would_time_out(total, limit) {
                return Ok(Some(timing.cause(total)));
            }
            if end == self.count() {
                if timing.is_considerable(limit) {
                    return self.confirmed(timing.cause(total)).map(Some);
                }
                break;
            }
            start = end;
            size = self.count().div_ceil(PARTS).min(2 * size);
        }
        Ok(None)
    }
}
