//! Runs the first case of each kind alone, to see which kinds fail, are slow or get no answer.

use std::time::Duration;

use super::Shrinker;
use crate::contract::{Case, Kind, Problem};
use crate::error::Result;
use crate::judge::Verdict;
use crate::stress::runs::first_of_each_kind;
use crate::stress::trial::{Tester, Trial};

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
    pub(super) fn try_each_kind(&mut self) -> Result<()> {
        for case in first_cases::<P>() {
            self.try_alone(case)?;
        }
        Ok(())
    }

    /// A case with the same verdict becomes the best, if that is longer.
    fn try_alone(&mut self, case: Case<P::Square>) -> Result<()> {
        if self.best.cases == [case] {
            self.kinds.push(Alone::of(&self.best));
            return Ok(());
        }
        let trial = self.run(&[case])?;
        self.kinds.push(Alone::of(&trial));
        if trial.verdict() == self.best.verdict() && self.count() > 1 {
            self.best = trial;
        }
        Ok(())
    }

    /// Whether every run so far, each kind that is tried and a far case fail as the best one does.
    /// Wrong answers are left to the survey, which sees them all.
    pub(super) fn fails_on_every_kind(&mut self) -> Result<bool> {
        if self.best.run.succeeded() || self.has_differed {
            return Ok(false);
        }
        if self.kinds.is_empty() {
            self.try_each_kind()?;
        }
        if !self.has_differed
            && let Some(case) = far_case::<P>()
        {
            self.try_alone(case)?;
        }
        Ok(!self.has_differed)
    }
}

/// Tries the same cases for a program that left one unanswered. Returns how many there are, unless
/// one of them gets an answer or does not end well.
pub fn count_if_all_silent<P: Problem>(tester: Tester) -> Result<Option<usize>> {
    let mut cases = first_cases::<P>();
    cases.extend(far_case::<P>());
    for &case in &cases {
        let trial = tester.try_cases::<P>(&[case])?;
        if !trial.run.succeeded() || !trial.judgement.count.is_blank() {
            return Ok(None);
        }
    }
    Ok(Some(cases.len()))
}

fn first_cases<P: Problem>() -> Vec<Case<P::Square>> {
    let mut cases = first_of_each_kind::<P>();
    cases.truncate(MOST_KINDS);
    cases
}

/// The suite's last case that shares no square with the first cases, which all lie in one corner.
fn far_case<P: Problem>() -> Option<Case<P::Square>> {
    let firsts = first_cases::<P>();
    let is_new = |square| {
        firsts
            .iter()
            .all(|it| it.start != square && it.goal != square)
    };
    let mut all = P::all().into_iter();
    all.rfind(|case| is_new(case.start) && is_new(case.goal))
}
