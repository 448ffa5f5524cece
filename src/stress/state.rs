//! Runs some wrong cases alone, to see whether their answers depend on the cases before them.

use super::trial::Tester;
use crate::contract::{Case, Kind, Mistake, Problem};
use crate::error::Result;
use crate::judge::diagnosis::Tally;
use crate::text::distinct;

/// How many wrong cases of each kind are tried.
const TRIED_ALONE: usize = 4;

/// What a case that is wrong among others gets in a run of its own.
#[derive(Clone, Copy, PartialEq)]
enum Retry {
    Right,
    SameMistake,
    OtherMistake,
    /// Two such runs differ.
    Unrepeatable,
    NoAnswer,
}

impl Retry {
    fn of<P: Problem>(tester: Tester, case: Case<P::Square>, before: &Mistake<P>) -> Result<Self> {
        let trial = tester.try_cases::<P>(&[case])?;
        let again = tester.try_cases::<P>(&[case])?;
        Ok(match &trial.mistakes[..] {
            _ if again.rejection != trial.rejection => Self::Unrepeatable,
            [None] => Self::Right,
            [Some(now)] if now.printed == before.printed => Self::SameMistake,
            [Some(_)] => Self::OtherMistake,
            _ => Self::NoAnswer,
        })
    }

    fn has_changed(self) -> bool {
        matches!(self, Self::Right | Self::OtherMistake | Self::Unrepeatable)
    }
}

/// The result and the kind of each case that was tried alone.
pub struct Retries(Vec<(Retry, Kind)>);

impl Retries {
    pub fn of<P: Problem>(tester: Tester, tally: &Tally<P>) -> Result<Self> {
        let mut retries = Vec::new();
        if P::CASES_PER_RUN == 1 {
            return Ok(Self(retries));
        }
        let mut problem = P::default();
        for kind in distinct(tally.wrong().map(|(case, _)| problem.kind(case))) {
            let of_kind: Vec<_> = tally
                .wrong()
                .filter(|&(case, _)| problem.kind(case) == kind)
                .collect();
            // Evenly spread, from the last: it has had the most cases before it.
            let spacing = of_kind.len().div_ceil(TRIED_ALONE);
            for &(case, before) in of_kind.iter().rev().step_by(spacing) {
                retries.push((Retry::of(tester, case, before)?, kind));
            }
        }
        Ok(Self(retries))
    }

    /// The kinds whose answers depend on more than their cases, and so show no rule.
    pub fn unsteady_kinds(&self) -> Vec<Kind> {
        // If no case is right even alone, a kind that keeps its answer does so by luck.
        let is_any_changed = self.0.iter().any(|(retry, _)| retry.has_changed());
        let hides_all = is_any_changed && self.count(Retry::Right) == 0;
        let unsteady = self
            .0
            .iter()
            .filter(|(retry, _)| retry.has_changed() || hides_all);
        unsteady.map(|&(_, kind)| kind).collect()
    }

    /// A whole line, if most answers that change alone become right, and all of them repeat.
    /// Undefined behaviour can make one case spoil another, so a finding of it replaces the advice.
    pub fn hint(&self, has_finding: bool) -> Option<String> {
        let advice = if has_finding {
            ""
        } else {
            "; look for state that is not reset between cases, \
             or for answers that come out of order"
        };
        let tried = self.0.len();
        let right = self.count(Retry::Right);
        let is_better = right > self.count(Retry::OtherMistake);
        (is_better && self.count(Retry::Unrepeatable) == 0).then(|| {
            format!("hint: of {tried} wrong cases tried alone, {right} came out right{advice}\n")
        })
    }

    fn count(&self, retry: Retry) -> usize {
        self.0.iter().filter(|(it, _)| *it == retry).count()
    }
}
