//! Tells a program that is too slow from one that hangs on some case.

use super::{Cause, PARTS, Shrinker};
use crate::contract::Problem;
use crate::error::Result;
use crate::judge::Verdict;

impl<P: Problem> Shrinker<'_, P> {
    /// Times the input in parts, which grow from one case.
    /// A part that times out becomes the best. Returns the cause if the program is slow.
    pub(super) fn time_parts(&mut self) -> Result<Option<Cause>> {
        let (total, limit) = (self.count(), self.tester.limits.time.as_secs_f64());
        let (mut start_up, mut cases, mut seconds) = (None, 0, 0.0);
        let (mut at, mut size) = (0, 1);
        while self.count() > 1 && !self.is_out_of_time() {
            let part = self.best.cases[at..self.count().min(at + size)].to_vec();
            let trial = self.run(&part)?;
            if trial.verdict() == Some(Verdict::TimeLimit) {
                (self.best, at, size) = (trial, 0, 1);
                continue;
            }
            let time = trial.run.time.as_secs_f64();
            let start_up = *start_up.get_or_insert(time);
            (cases, seconds) = (cases + part.len(), seconds + time - start_up);
            let slow = Cause::Slow {
                total,
                cases,
                seconds: seconds + start_up,
            };
            if seconds > limit / 2.0 && seconds / cases as f64 * total as f64 > limit {
                return Ok(Some(slow));
            }
            (at, size) = (at + part.len(), self.count().div_ceil(PARTS).min(2 * size));
            if at == self.count() {
                // The cost may grow faster than the input. If it is next to nothing, this is a hang.
                let is_slow = seconds > limit / 20.0 || start_up > limit / 8.0;
                return is_slow.then(|| self.confirmed(slow)).transpose();
            }
        }
        Ok(None)
    }
}
