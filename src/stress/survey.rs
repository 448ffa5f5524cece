//! The pass through the suite: its first fault, all its wrong cases, and its time and memory.

use std::ops::ControlFlow;
use std::time::Duration;

use super::parallel::Queue;
use super::progress::Progress;
use super::state::Retries;
use super::trial::{Tester, Trial};
use crate::contract::{Case, Problem};
use crate::error::Result;
use crate::judge::diagnosis::{Circumstances, Tally};
use crate::judge::{Count, Verdict};
use crate::runner::Clock;

/// A pass through the suite, which can wait while its first fault is shrunk and shown.
pub struct Survey<'a, P: Problem> {
    pub queue: Queue<'a, P>,
    pub seen: Seen<P>,
}

/// What the runs so far show of a program.
#[derive(Default)]
pub struct Seen<P: Problem> {
    pub runs: usize,
    runs_done: usize,
    pub has_passed: bool,
    pub has_printed: bool,
    pub slowest: Duration,
    pub clock: Clock,
    pub peak_kb: Option<u64>,
    /// The count in the first output whose answers could not be matched to their cases.
    pub miscount: Option<Count>,
    /// The first fault of whitespace in a run that ended well.
    pub wrong_whitespace: Option<String>,
    tally: Tally<P>,
    /// The crash or limit that ended the count of wrong answers.
    ended_by: Option<Verdict>,
}

impl<'a, P: Problem> Survey<'a, P> {
    pub fn new(tester: Tester<'a>, runs: &'a [Vec<Case<P::Square>>]) -> Self {
        Self {
            queue: Queue::new(tester, runs),
            seen: Seen {
                runs: runs.len(),
                ..Seen::default()
            },
        }
    }

    /// Goes as far as the first rejected run. A presentation error gives way to any other fault.
    pub fn find_failure(&mut self) -> Result<Option<Trial<P>>> {
        let progress = Progress;
        let mut failure = None;
        let mut presentation_error = None;
        self.queue.try_each(|mut trial| {
            self.seen.add(&mut trial, &progress);
            match trial.verdict() {
                Some(Verdict::PresentationError) if presentation_error.is_none() => {
                    presentation_error = Some(trial)
                }
                None | Some(Verdict::PresentationError) => {}
                Some(_) => {
                    failure = Some(trial);
                    return ControlFlow::Break(());
                }
            }
            ControlFlow::Continue(())
        })?;
        Ok(failure.or(presentation_error))
    }

    /// Goes on to the end of the suite, or to the first crash or limit, which it returns.
    pub fn finish(&mut self) -> Result<Option<Trial<P>>> {
        if self.seen.ended_by.is_some() {
            return Ok(None);
        }
        let progress = Progress;
        let mut last = None;
        self.queue.try_each(|mut trial| {
            self.seen.add(&mut trial, &progress);
            if self.seen.ended_by.is_none() {
                return ControlFlow::Continue(());
            }
            last = Some(trial);
            ControlFlow::Break(())
        })?;
        Ok(last)
    }
}

impl<P: Problem> Seen<P> {
    /// Takes the trial's mistakes out of it.
    fn add(&mut self, trial: &mut Trial<P>, progress: &Progress) {
        self.runs_done += 1;
        progress.show(&format!("{} of {} runs done", self.runs_done, self.runs));
        self.has_passed |= trial.rejection.is_none();
        self.has_printed |= trial.run.stdout_bytes > 0;
        self.slowest = self.slowest.max(trial.run.time);
        self.peak_kb = self.peak_kb.max(trial.run.peak_kb);
        if trial.run.clock == Clock::Wall {
            self.clock = Clock::Wall;
        }
        match trial.verdict() {
            // Line breaks that are merely misplaced would make right answers look wrong.
            None | Some(Verdict::PresentationError) => {
                for &case in &trial.cases {
                    self.tally.record(case, || None);
                }
            }
            Some(Verdict::WrongAnswer) => {
                let count = trial.judgement.count;
                if count.due > 1 && count.given != count.due && trial.has_odd_shape() {
                    self.miscount.get_or_insert(count);
                }
                for (&case, mistake) in trial.cases.iter().zip(trial.mistakes.drain(..)) {
                    self.tally.record(case, || mistake);
                }
            }
            Some(other) => self.ended_by = Some(other),
        }
        if self.wrong_whitespace.is_none() {
            self.wrong_whitespace = trial.wrong_whitespace().cloned();
        }
    }

    /// The lines `wrong:`, `pattern:` and `hint:`. The kind of the `shown` case comes first.
    /// `has_finding` is true if a sanitizer has found undefined behaviour.
    pub fn counts(
        &self,
        tester: Tester,
        shown: Case<P::Square>,
        has_finding: bool,
    ) -> Result<String> {
        let is_complete = self.tally.seen.len() == P::all().len();
        let remark = match (is_complete, self.ended_by) {
            (true, None) => String::new(),
            (true, Some(verdict)) => format!("; a later run gets another verdict: {verdict}"),
            (false, Some(verdict)) => {
                format!(" tried, before a run got another verdict: {verdict}")
            }
            (false, None) => " whose answers could be read".into(),
        };
        let retries = Retries::of(tester, &self.tally)?;
        let circumstances = Circumstances {
            shown: Some(shown),
            is_complete,
            unsteady: retries.unsteady_kinds(),
        };
        let mut text = self.tally.describe(&remark, &circumstances);
        text.extend(retries.hint(has_finding));
        Ok(text)
    }
}
