//! Recognises a program that handles only so many cases.

use super::Shrinker;
use crate::contract::{Case, Problem};
use crate::error::Result;
use crate::judge::{Judgement, Shape};
use crate::random::Random;

/// Fixed, so that a report repeats.
const SHUFFLE_SEED: u64 = 1;

/// An overrun array need not show at exactly the same size with other data, so a limit is tested
/// one part in this many above it, and as far below.
const MARGIN_PARTS: usize = 16;

/// The fewer the cases, the more easily other faults pass for this one, and the cheaper a run.
/// So there are rounds enough to try this many cases, within these bounds.
const CASES_TO_TRY: usize = 64;
const FEWEST_ROUNDS: usize = 3;
const MOST_ROUNDS: usize = 6;

/// A search for a lower limit finds some limit in any program that is often wrong. So it is made
/// only from this many cases up, and believed only down to that many.
const LEAST_TO_SEARCH: usize = 64;
const LEAST_TO_BELIEVE: usize = 32;

impl<P: Problem> Shrinker<'_, P> {
    /// The most cases that the program handles, if other cases, all different, fail just above one
    /// number and pass just below it.
    pub(super) fn capacity(&mut self) -> Result<Option<usize>> {
        // Two cases that fail together point to leftover state, unless the second is ignored.
        let Judgement { shape, count, .. } = self.best.judgement;
        let is_one_short = shape == Shape::Miscounted && (count.given, count.due) == (1, 2);
        let ignores_second = is_one_short && self.best.suspect() == 1;
        if (self.count() <= 2 && !ignores_second) || self.is_out_of_time() {
            return Ok(None);
        }
        let mut others = P::all();
        let mut random = Random::new(SHUFFLE_SEED);
        let mut most = self.count() - 1;
        let rounds = (CASES_TO_TRY / self.count()).clamp(FEWEST_ROUNDS, MOST_ROUNDS);
        for round in 0..rounds {
            random.shuffle(&mut others);
            let margin = most / MARGIN_PARTS;
            let above = P::CASES_PER_RUN.min(most + 1 + margin);
            if self.passes(&others[..above])? {
                return Ok(None);
            }
            if self.passes(&others[..most - margin])? {
                continue;
            }
            // A crash may come long after the first wrong answer, so look once for a lower limit.
            if round > 0 || most < LEAST_TO_SEARCH {
                return Ok(None);
            }
            most = self.longest_passing_prefix(&others[..most])?;
            if most < LEAST_TO_BELIEVE {
                return Ok(None);
            }
        }
        Ok(Some(most))
    }

    fn passes(&mut self, cases: &[Case<P::Square>]) -> Result<bool> {
        Ok(self.run(cases)?.rejection.is_none())
    }

    /// Bisects `cases`, which are taken to fail as a whole, and returns a length.
    fn longest_passing_prefix(&mut self, cases: &[Case<P::Square>]) -> Result<usize> {
        let mut passing = 0;
        let mut failing = cases.len();
        while passing + 1 < failing {
            let middle = (passing + failing) / 2;
            if self.passes(&cases[..middle])? {
                passing = middle;
            } else {
                failing = middle;
            }
        }
        Ok(passing)
    }
}
