//! Tells a program that is too slow from one that hangs on some case.

use super::{Cause, PARTS, Shrinker};
use crate::contract::Problem;
use crate::error::Result;
use crate::judge::Verdict;

/// The cost may grow faster than the input, so parts that take this share of the time limit may be
/// too slow as a whole. Less is next to nothing, and points to a hang.
const SHARE_OF_SLOW_WORK: f64 = 1.0 / 20.0;
/// The same for the first case alone, whose time is taken to be start-up and may be work.
const SHARE_OF_SLOW_START: f64 = 1.0 / 8.0;

impl<P: Problem> Shrinker<'_, P> {
    /// Times the input in parts, once the kinds have been tried. A part that times out becomes the
    /// best, and is split in turn. Returns the cause if the program is slow.
    pub(super) fn time_parts(&mut self) -> Result<Option<Cause>> {
        if self.count() == 1 {
            return Ok(None);
        }
        let limit = self.tester.limits.time.as_secs_f64();
        let start_up = self.kinds[0].time.as_secs_f64();
        let cases = self.best.cases.clone();
        let mut work = 0.0;
        // Time up to an early crash or another limit is no work, and that fault may be the hang.
        let mut have_all_finished = self.kinds[0].has_finished;
        for part in cases.chunks(cases.len().div_ceil(PARTS)) {
            if self.is_out_of_time() {
                return Ok(None);
            }
            let trial = self.run(part)?;
            if trial.verdict() == Some(Verdict::TimeLimit) {
                self.best = trial;
                return self.time_parts();
            }
            if !trial.has_finished() {
                have_all_finished = false;
                continue;
            }
            work += trial.run.time.as_secs_f64() - start_up;
            if start_up + work > limit {
                return Ok(Some(Cause::Slow));
            }
        }
        let may_be_slow =
            work > limit * SHARE_OF_SLOW_WORK || start_up > limit * SHARE_OF_SLOW_START;
        if may_be_slow && have_all_finished {
            return self.confirmed(Cause::Slow).map(Some);
        }
        Ok(None)
    }
}
