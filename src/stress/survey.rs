//! The pass through the suite: its first fault, all its wrong cases, and its time and memory.

use std::ops::ControlFlow;
use std::time::Duration;

use super::parallel::try_all;
use super::progress::Progress;
use super::shrink::{Cause, Shrunk};
use super::trial::{Tester, Trial};
use crate::contract::{Case, Kind, Problem};
use crate::error::Result;
use crate::judge::Verdict;
use crate::judge::diagnosis::{Circumstances, Tally, describe_layout, describe_shape};
use crate::text::distinct;

/// How many wrong cases of each kind are tried alone, to see whether they depend on others.
const TRIED_ALONE: usize = 4;

/// What the suite shows of a program.
pub struct Survey<P: Problem> {
    /// The first rejected run. A presentation error gives way to any other fault.
    pub failure: Option<Trial<P>>,
    pub has_passed: bool,
    pub has_printed: bool,
    pub runs: usize,
    pub slowest: Duration,
    pub peak_kb: Option<u64>,
    /// Whether a run did one thing beside others and another alone.
    pub is_disturbed: bool,
    /// What is amiss with the first output that has not one answer for each case.
    pub odd_shape: Option<String>,
    tally: Tally<P>,
    /// The crash or limit that ended the count of wrong answers.
    ended_by: Option<Verdict>,
}

/// What a case that is wrong among others gets in a run of its own.
struct Alone {
    kind: Kind,
    is_right: bool,
    has_changed: bool,
}

impl<P: Problem> Survey<P> {
    pub fn take(tester: Tester, runs: &[Vec<Case<P::Square>>]) -> Result<Self> {
        let mut survey = Self {
            failure: None,
            has_passed: false,
            has_printed: false,
            runs: runs.len(),
            slowest: Duration::ZERO,
            peak_kb: None,
            is_disturbed: false,
            odd_shape: None,
            tally: Tally::new(),
            ended_by: None,
        };
        let (progress, mut done) = (Progress, 0);
        survey.is_disturbed = try_all(tester, runs, |trial| {
            done += 1;
            progress.show(format!("{done} of {} runs done", runs.len()));
            survey.add(trial)
        })?;
        Ok(survey)
    }

    fn add(&mut self, mut trial: Trial<P>) -> ControlFlow<()> {
        self.has_printed |= trial.run.stdout_bytes > 0;
        self.slowest = self.slowest.max(trial.run.time);
        self.peak_kb = self.peak_kb.max(trial.run.peak_kb);
        let verdict = trial.verdict();
        self.has_passed |= verdict.is_none();
        let is_wrong = verdict == Some(Verdict::WrongAnswer);
        if is_wrong || matches!(verdict, None | Some(Verdict::PresentationError)) {
            for (&case, mistake) in trial.cases.iter().zip(trial.mistakes.drain(..)) {
                // Line breaks that are merely misplaced would make right answers look wrong.
                self.tally.record(case, || mistake.filter(|_| is_wrong));
            }
        } else {
            self.ended_by = verdict;
        }
        if is_wrong && self.odd_shape.is_none() {
            self.odd_shape = describe_shape(&trial.judgement, ", in one run of the suite");
        }
        let weight = |verdict: Option<Verdict>| verdict.map(|it| it != Verdict::PresentationError);
        if weight(verdict) > weight(self.failure.as_ref().and_then(Trial::verdict)) {
            self.failure = Some(trial);
        }
        self.ended_by
            .map_or(ControlFlow::Continue(()), |_| ControlFlow::Break(()))
    }

    /// The lines `wrong:`, `pattern:` and `hint:`, as far as the fault allows them.
    pub fn diagnosis(&self, tester: Tester, Shrunk { trial, cause }: &Shrunk<P>) -> Result<String> {
        match (trial.verdict(), cause, &self.odd_shape) {
            (Some(Verdict::PresentationError), ..) => Ok(describe_layout::<P>()),
            (_, Cause::Chance | Cause::Capacity(_), _) => Ok(String::new()),
            (Some(Verdict::WrongAnswer), _, Some(shape)) => Ok(shape.clone()),
            (Some(Verdict::WrongAnswer), ..) => self.counts(tester, trial.cases[trial.suspect()]),
            _ => Ok(String::new()),
        }
    }

    fn counts(&self, tester: Tester, shown: Case<P::Square>) -> Result<String> {
        let is_complete = self.tally.seen.len() == P::all().len();
        let remark = match (is_complete, self.ended_by) {
            (true, None) => String::new(),
            (true, Some(verdict)) => format!("; a later run gets another verdict: {verdict}"),
            (false, Some(verdict)) => {
                format!(" tried, before a run got another verdict: {verdict}")
            }
            (false, None) => " whose answers could be read".into(),
        };
        let alone = self.try_alone(tester)?;
        let changed = alone.iter().filter(|it| it.has_changed).count();
        // If no case is right even alone, a kind that keeps its answer does so by luck.
        let hides_all = changed > 0 && !alone.iter().any(|it| it.is_right);
        let stateful = alone.iter().filter(|it| it.has_changed || hides_all);
        let circumstances = Circumstances {
            shown: Some(shown),
            is_complete,
            stateful: stateful.map(|it| it.kind).collect(),
        };
        let mut text = self.tally.describe(&remark, &circumstances);
        if changed > 0 {
            let tried = alone.len();
            text += &format!(
                "hint: state is carried over from case to case: of {tried} wrong cases tried alone, {changed} got another answer\n"
            );
        }
        Ok(text)
    }

    /// Runs a few wrong cases of each kind alone.
    fn try_alone(&self, tester: Tester) -> Result<Vec<Alone>> {
        let (mut problem, mut results) = (P::default(), Vec::new());
        let wrong = self.tally.wrong().filter(|_| P::CASES_PER_RUN > 1);
        let wrong: Vec<_> = wrong.map(|seen| (problem.kind(seen.0), seen)).collect();
        for kind in distinct(wrong.iter().map(|&(kind, _)| kind)) {
            let own: Vec<_> = wrong.iter().filter(|(other, _)| *other == kind).collect();
            for (_, (case, before)) in own.iter().rev().step_by(own.len().div_ceil(TRIED_ALONE)) {
                let now = tester.try_cases::<P>(&[*case])?.mistakes.pop();
                let printed = now.map(|mistake| mistake.map(|mistake| mistake.printed));
                results.push(Alone {
                    kind,
                    is_right: printed == Some(None),
                    has_changed: printed.is_some_and(|now| now.as_ref() != Some(&before.printed)),
                });
            }
        }
        Ok(results)
    }
}
