//! Recognises a program that handles only so many cases.

use std::mem;

use super::Shrinker;
use crate::contract::Problem;
use crate::error::Result;
use crate::judge::Shape;
use crate::random::Random;

impl<P: Problem> Shrinker<'_, P> {
    /// The most cases that the program handles, if other cases, all different, fail just above one
    /// number and pass just below it. An overrun array need not show at exactly the same size with
    /// other data, or in the same way.
    pub(super) fn capacity(&mut self) -> Result<Option<usize>> {
        // Two cases that fail together point to leftover state, unless the second is ignored.
        let ignores_second = self.best.judgement.shape == Shape::Miscounted { given: 1, due: 2 }
            && self.best.suspect() == 1;
        if (self.count() <= 2 && !ignores_second) || self.is_out_of_time() {
            return Ok(None);
        }
        let (mut others, mut random) = (P::all(), Random::new(1));
        let mut most = self.count() - 1;
        // The fewer the cases, the more easily other faults pass for this one, and the cheaper a run.
        for round in 0..(64 / self.count()).clamp(3, 6) {
            random.shuffle(&mut others);
            let mut passes = |length| Ok(self.run(&others[..length])?.rejection.is_none());
            if passes(P::CASES_PER_RUN.min(most + 1 + most / 16))? {
                return Ok(None);
            }
            if passes(most - most / 16)? {
                continue;
            }
            // A crash may come long after the first wrong answer, so look once for a lower limit.
            if round > 0 || most < 64 {
                return Ok(None);
            }
            let mut failing = mem::take(&mut most);
            while most + 1 < failing {
                let middle = (most + failing) / 2;
                (most, failing) = if passes(middle)? {
                    (middle, failing)
                } else {
                    (most, middle)
                };
            }
            if most < 32 {
                return Ok(None);
            }
        }
        Ok(Some(most))
    }
}
