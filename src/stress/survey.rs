//! The pass through the suite: its first fault, all its wrong cases, and its time and memory.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use super::parallel::try_all;
use super::progress::Progress;
use super::shrink::{Cause, Shrunk};
use super::trial::{Tester, Trial};
use crate::contract::{Case, Problem};
use crate::error::Result;
use crate::judge::Verdict;
use crate::judge::diagnosis::{Pattern, Tally, describe, whitespace_pattern};
use crate::text::counted;

/// After a wrong answer, no run starts later than this.
const BUDGET: Duration = Duration::from_secs(15);
/// How many wrong cases are tried alone, to see whether they depend on those before them.
const TRIED_ALONE: usize = 8;

/// What the suite shows of a program.
pub struct Survey<P: Problem> {
    /// The first rejected run. A presentation error gives way to any other fault.
    pub failure: Option<Trial<P>>,
    /// Whether a run passed before that one.
    pub has_passed: bool,
    pub has_printed: bool,
    pub runs: usize,
    pub slowest: Duration,
    pub peak_kb: Option<u64>,
    /// Whether a run did one thing beside others and another alone.
    pub is_disturbed: bool,
    tally: Tally<P>,
    runs_done: usize,
    /// Runs that crashed or were stopped, and so gave no full set of answers.
    runs_broken: u64,
    /// When the first wrong answer was found.
    wrong_since: Option<Instant>,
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
            tally: Tally::new(),
            runs_done: 0,
            runs_broken: 0,
            wrong_since: None,
        };
        let progress = Progress;
        survey.is_disturbed = try_all(tester, runs, |trial| {
            progress.show(format!(
                "{} of {} runs done",
                survey.runs_done + 1,
                runs.len()
            ));
            survey.add(trial)
        })?;
        Ok(survey)
    }

    fn add(&mut self, mut trial: Trial<P>) -> ControlFlow<()> {
        self.runs_done += 1;
        self.has_printed |= trial.run.stdout_bytes > 0;
        self.slowest = self.slowest.max(trial.run.time);
        self.peak_kb = self.peak_kb.max(trial.run.peak_kb);
        let verdict = trial.verdict();
        // Line breaks that are merely misplaced would make right answers look wrong.
        let is_untidy = verdict == Some(Verdict::PresentationError);
        for (&case, mistake) in trial.cases.iter().zip(trial.mistakes.drain(..)) {
            self.tally.record(
                case,
                mistake.filter(|_| !is_untidy).map(|mistake| || mistake),
            );
        }
        match trial.run.succeeded() {
            true if is_untidy => {}
            true => self.tally.add(&trial.judgement),
            false => self.runs_broken += 1,
        }
        if let Some(since) = self.wrong_since {
            return if since.elapsed() > BUDGET {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            };
        }
        match verdict {
            None => self.has_passed = true,
            Some(Verdict::PresentationError) => _ = self.failure.get_or_insert(trial),
            Some(verdict) => {
                // A flood that follows right answers is one very long wrong answer.
                let is_wrong = verdict == Verdict::WrongAnswer
                    || (verdict == Verdict::OutputLimit && trial.suspect() > 0);
                self.failure = Some(trial);
                if !is_wrong {
                    return ControlFlow::Break(());
                }
                self.wrong_since = Some(Instant::now());
            }
        }
        ControlFlow::Continue(())
    }

    /// Whether the program's outputs hold nothing but one answer for each case.
    pub fn is_well_formed(&self) -> bool {
        self.tally.is_well_formed()
    }

    /// The lines `wrong:`, `pattern:` and `hint:`, as far as the fault allows them.
    pub fn diagnosis(&self, tester: Tester, shrunk: &Shrunk<P>) -> Result<String> {
        if shrunk.trial.verdict() == Some(Verdict::PresentationError) {
            return Ok(describe(&[whitespace_pattern::<P>()]));
        }
        if self.wrong_since.is_none() {
            return Ok(String::new());
        }
        let mut remark = String::new();
        if self.runs_done < self.runs {
            remark += &format!(
                "; stopped early, after {} of {} runs",
                self.runs_done, self.runs
            );
        }
        if self.runs_broken > 0 {
            remark += &format!("; {} did not end well", counted(self.runs_broken, "run"));
        }
        let patterns = match shrunk.cause {
            Cause::Chance | Cause::Capacity(_) => Vec::new(),
            Cause::Together | Cause::Unknown if self.is_well_formed() => {
                self.leftover_state(tester)?.into_iter().collect()
            }
            _ => self.tally.patterns(),
        };
        Ok(self.tally.counts(&remark) + &describe(&patterns))
    }

    fn leftover_state(&self, tester: Tester) -> Result<Option<Pattern>> {
        let wrong = self.tally.wrong_cases();
        let tried: Vec<_> = wrong
            .chunks(wrong.len().div_ceil(TRIED_ALONE).max(1))
            .map(|some| some[0])
            .collect();
        let mut right = 0;
        for &case in &tried {
            let verdict = tester.try_cases::<P>(&[case])?.verdict();
            right += usize::from(matches!(verdict, None | Some(Verdict::PresentationError)));
        }
        let fact = format!(
            "right alone but wrong after other cases: {right} of the {} tried alone",
            tried.len()
        );
        let hint =
            "something is carried over from one case to the next: reset it, or mend the cache";
        Ok((right > 0).then(|| Pattern::new(fact, hint)))
    }
}
