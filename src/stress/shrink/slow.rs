//! Tells a program that may be too slow from one that hangs on some case.

use super::{Cause, PARTS, Shrinker};
use crate::contract::Problem;
use crate::error::Result;

/// The cost may grow faster than the input, so parts that take this share of the time limit may be
/// too slow as a whole. Less is next to nothing, and points to a hang.
const SHARE_OF_SLOW_WORK: f64 = 1.0 / 20.0;
/// The same for the first case alone, whose time is taken to be start-up and may be work.
const SHARE_OF_SLOW_START: f64 = 1.0 / 8.0;

/// What the parts of an input that timed out show.
enum Pace {
    /// Their times add up to more than the limit.
    Slow,
    /// They take less, but more than `SHARE_OF_SLOW_WORK` or `SHARE_OF_SLOW_START` allows.
    MaybeSlow,
    NoSignOfSlowness,
}

impl<P: Problem> Shrinker<'_, P> {
    /// Follows a timeout on several cases. Returns the cause, unless shrinking is to go on.
    pub(super) fn look_for_slowness(&mut self) -> Result<Option<Cause>> {
        let whole = self.count();
        self.try_each_kind()?;
        let pace = self.time_parts()?;
        if self.count() < whole {
            self.timed_out_whole = Some(whole);
        }
        Ok(match pace {
            Pace::Slow => Some(Cause::Slow),
            Pace::MaybeSlow => Some(self.confirmed(Cause::Slow)?),
            Pace::NoSignOfSlowness => None,
        })
    }

    /// Times the input in parts, once the kinds have been tried. A part that times out becomes the
    /// best, and is split in turn.
    fn time_parts(&mut self) -> Result<Pace> {
        if self.count() == 1 {
            return Ok(Pace::NoSignOfSlowness);
        }
        let limit = self.tester.limits.time.as_secs_f64();
        let start_up = self.kinds[0].time.as_secs_f64();
        let cases = self.best.cases.clone();
        let mut work = 0.0;
        // Time up to an early crash or another limit is no work, and that fault may be the hang.
        let mut have_all_finished = self.kinds[0].has_finished;
        for part in cases.chunks(cases.len().div_ceil(PARTS)) {
            if self.is_out_of_time() {
                return Ok(Pace::NoSignOfSlowness);
            }
            let trial = self.run(part)?;
            if trial.is_timeout() {
                self.best = trial;
                return self.time_parts();
            }
            if !trial.has_finished() {
                have_all_finished = false;
                continue;
            }
            work += trial.run.time.as_secs_f64() - start_up;
            if start_up + work > limit {
                return Ok(Pace::Slow);
            }
        }
        let may_be_slow =
            work > limit * SHARE_OF_SLOW_WORK || start_up > limit * SHARE_OF_SLOW_START;
        if may_be_slow && have_all_finished {
            return Ok(Pace::MaybeSlow);
        }
        Ok(Pace::NoSignOfSlowness)
    }
}
