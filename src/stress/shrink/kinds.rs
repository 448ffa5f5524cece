//! Runs the first case of each kind alone, to see which kinds fail and which are slow.

use std::time::Duration;

use super::Shrinker;
use crate::contract::{Kind, Problem};
use crate::error::Result;
use crate::judge::Verdict;
use crate::stress::runs::first_of_each_kind;
use crate::stress::trial::Trial;

/// Each may cost a timeout. Knight and maze have no more.
const MOST_KINDS: usize = 4;

/// How one case did in a run of its own.
pub struct Alone {
    pub kind: Kind,
    pub case: String,
    pub verdict: Option<Verdict>,
    pub has_finished: bool,
    pub time: Duration,
}

impl Alone {
    fn of<P: Problem>(trial: &Trial<P>) -> Self {
        let case = trial.cases[0];
        Self {
            kind: P::default().kind(case),
            case: case.to_string(),
            verdict: trial.verdict(),
            has_finished: trial.has_finished(),
            time: trial.run.time,
        }
    }
}

impl<P: Problem> Shrinker<'_, P> {
    /// A case with the same verdict becomes the best, if that is longer.
    pub(super) fn try_each_kind(&mut self) -> Result<()> {
        for case in first_of_each_kind::<P>().into_iter().take(MOST_KINDS) {
            if self.best.cases == [case] {
                self.kinds.push(Alone::of(&self.best));
                continue;
            }
            let trial = self.run(&[case])?;
            self.kinds.push(Alone::of(&trial));
            if trial.verdict() == self.best.verdict() && self.count() > 1 {
                self.best = trial;
            }
        }
        Ok(())
    }

    /// Whether every run so far, and each kind that is tried, fails as the best one does.
    /// Wrong answers are left to the survey, which sees them all.
    pub(super) fn fails_on_every_kind(&mut self) -> Result<bool> {
        if self.best.run.succeeded() || self.has_differed {
            return Ok(false);
        }
        if self.kinds.is_empty() {
            self.try_each_kind()?;
        }
        Ok(!self.has_differed)
    }
}
