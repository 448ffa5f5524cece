//! Cuts a failing input down, and finds out what kind of fault it is.
//!
//! The smaller input has the same verdict, except that a flood and a timeout stand for each other.

mod capacity;
mod kinds;
mod likeness;
mod slow;

use std::time::Duration;

use super::progress::Progress;
use super::trial::{Tester, Trial};
use crate::contract::{Case, Problem};
use crate::error::Result;
use crate::runner::{End, Run};
use crate::text::counted;
pub use kinds::{Alone, count_if_all_silent};

/// A pass is cheap and a hang costs a timeout, so split wide rather than in halves:
/// three hangs find one case among 4,096.
const PARTS: usize = 16;
/// The final input is run again this often, or for this long, to see that it always fails.
const MOST_REPEATS: usize = 20;
const REPEAT_TIME: Duration = Duration::from_secs(1);
/// Shrinking may cost this many timeouts, and this much more for the runs that end sooner.
const BUDGET_TIMEOUTS: u32 = 10;
const BUDGET_EXTRA: Duration = Duration::from_secs(5);

/// What the fault depends on.
#[derive(Clone, Copy, PartialEq)]
pub enum Cause {
    OneCase,
    /// With any case left out, the verdict goes away.
    Together,
    /// Every input that was tried fails.
    NoCase,
    /// Of the random inputs that were tried, only those of up to this many cases pass.
    Capacity(usize),
    /// The cases end in small groups, which take a while. Together they are too slow, or hang.
    Slow,
    /// The same input does not always fail alike.
    Chance(Rerun),
    /// Shrinking ran out of time, or met a run that could not be judged.
    Unknown,
}

impl Cause {
    /// Whether it accounts for wrong answers by itself, so that a count of them would mislead.
    pub fn explains_wrong_answers(self) -> bool {
        matches!(self, Self::Chance(_) | Self::Capacity(_))
    }

    /// Whether it says which cases are at fault.
    fn blames_cases(self) -> bool {
        matches!(self, Self::OneCase | Self::Together)
    }
}

/// How a second run of a failing input differed from the first.
#[derive(Clone, Copy, PartialEq)]
pub enum Rerun {
    /// The first met the time limit, and this one ended by itself.
    EndedAfter(Duration),
    /// The first ended by itself, and this one met the time limit.
    TimedOut,
    OtherResult,
}

impl Rerun {
    fn of(first: &Run, second: &Run) -> Self {
        match (first.end, second.end) {
            (End::TimedOut, End::Exited(_)) => Self::EndedAfter(second.time),
            (End::Exited(_), End::TimedOut) => Self::TimedOut,
            _ => Self::OtherResult,
        }
    }
}

/// The smallest failing run that was found.
pub struct Shrunk<P: Problem> {
    pub trial: Trial<P>,
    pub cause: Cause,
    /// Whether it meets another limit than the input that it was cut from.
    pub has_other_limit: bool,
    /// The size of the input that it was cut from, if that and a part of it have both timed out.
    timed_out_whole: Option<usize>,
    /// How a case of each kind did alone, and perhaps a far case, if that had to be tried.
    pub kinds: Vec<Alone>,
    /// The first input on the way there that got a wrong answer, if the fault is another.
    pub wrong_input: Option<Vec<Case<P::Square>>>,
}

impl<P: Problem> Shrunk<P> {
    /// The number of cases that the program is too slow for, or hangs in. There is none if the
    /// timeout was traced to particular cases, or came on every input tried.
    pub fn cases_timed_out(&self) -> Option<usize> {
        match self.cause {
            Cause::Slow => Some(self.trial.cases.len()),
            Cause::Capacity(_) | Cause::Chance(_) | Cause::Unknown => self.timed_out_whole,
            Cause::OneCase | Cause::Together | Cause::NoCase => None,
        }
    }
}

struct Shrinker<'a, P: Problem> {
    tester: Tester<'a>,
    best: Trial<P>,
    /// Whether any input has done something other than fail as `best` does.
    has_differed: bool,
    timed_out_whole: Option<usize>,
    kinds: Vec<Alone>,
    wrong_input: Option<Vec<Case<P::Square>>>,
    /// The cost of its runs so far.
    spent: Duration,
    progress: Progress,
}

/// `has_differed` says whether any run so far had another verdict, or none.
pub fn shrink<P: Problem>(tester: Tester, best: Trial<P>, has_differed: bool) -> Shrunk<P> {
    let verdict = best.verdict();
    let mut shrinker = Shrinker {
        tester,
        best,
        has_differed,
        timed_out_whole: None,
        kinds: Vec::new(),
        wrong_input: None,
        spent: Duration::ZERO,
        progress: Progress,
    };
    // A run that this machine cannot do takes nothing from the fault that was seen.
    let cause = shrinker.find_cause().unwrap_or(Cause::Unknown);
    if let Some(recipe) = &tester.built.recipe {
        let stderr = &mut shrinker.best.run.stderr;
        *stderr = recipe.with_given_names(stderr).into();
    }
    Shrunk {
        cause,
        has_other_limit: shrinker.best.verdict() != verdict,
        timed_out_whole: shrinker.timed_out_whole,
        trial: shrinker.best,
        kinds: shrinker.kinds,
        wrong_input: shrinker.wrong_input,
    }
}

impl<P: Problem> Shrinker<'_, P> {
    fn find_cause(&mut self) -> Result<Cause> {
        let is_timeout = self.best.is_timeout();
        if is_timeout && self.count() > 1 {
            if let Some(slow) = self.look_for_slowness()? {
                return Ok(slow);
            }
        } else if self.count() > 1 {
            let fails_alone = self.adopt(&[self.best.cases[self.best.suspect()]])?;
            if !fails_alone && let Some(rerun) = self.differing_rerun(1)? {
                return Ok(Cause::Chance(rerun));
            }
        }
        self.cut_to_shortest_prefix()?;
        if let Some(most) = self.capacity()? {
            return self.confirmed(Cause::Capacity(most));
        }
        self.drop_cases()?;
        let cause = match self.count() {
            1 if self.fails_on_every_kind()? => Cause::NoCase,
            1 => Cause::OneCase,
            _ if self.is_out_of_time() => Cause::Unknown,
            _ => Cause::Together,
        };
        // Timing out on several inputs in a row is repetition enough.
        if is_timeout && cause == Cause::NoCase {
            return Ok(cause);
        }
        self.confirmed(cause)
    }

    fn count(&self) -> usize {
        self.best.cases.len()
    }

    fn is_out_of_time(&self) -> bool {
        let timeouts = self.tester.limits.time.saturating_mul(BUDGET_TIMEOUTS);
        self.spent > timeouts.saturating_add(BUDGET_EXTRA)
    }

    fn run(&mut self, cases: &[Case<P::Square>]) -> Result<Trial<P>> {
        let size = counted(cases.len() as u64, "case");
        self.progress
            .show(&format!("shrinking a fault: trying {size}"));
        let trial = self.tester.try_cases::<P>(cases)?;
        self.spent += trial.run.cost();
        self.has_differed |= !trial.same_verdict_or_both_at_a_limit(&self.best);
        if trial.is_wrong_answer() && !self.best.is_wrong_answer() {
            self.wrong_input.get_or_insert_with(|| cases.to_vec());
        }
        Ok(trial)
    }

    /// Takes `cases` as the new best if they show the same fault, and says whether they did.
    fn adopt(&mut self, cases: &[Case<P::Square>]) -> Result<bool> {
        let trial = self.run(cases)?;
        let is_same = trial.same_verdict_or_flood_and_timeout(&self.best);
        if is_same {
            self.best = trial;
        }
        Ok(is_same)
    }

    /// Runs the best input again, up to `most` times, until it does not fail as it did.
    fn differing_rerun(&mut self, most: usize) -> Result<Option<Rerun>> {
        let spent_before = self.spent;
        let cases = self.best.cases.clone();
        for _ in 0..most {
            let again = self.run(&cases)?;
            let is_alike = again.same_verdict_or_both_at_a_limit(&self.best)
                && again.same_suspect_or_cut_short(&self.best);
            if !is_alike {
                return Ok(Some(Rerun::of(&self.best.run, &again.run)));
            }
            if self.spent - spent_before > REPEAT_TIME {
                break;
            }
        }
        Ok(None)
    }

    /// Gives `cause`, unless the best input does something else when it is run again.
    fn confirmed(&mut self, cause: Cause) -> Result<Cause> {
        // Timeouts on the whole and on a part confirm each other. A part near the limit may well
        // end when it is run again, which would make the whole look like a near miss.
        if self.timed_out_whole.is_some() && !cause.blames_cases() {
            return Ok(cause);
        }
        let rerun = self.differing_rerun(MOST_REPEATS)?;
        Ok(rerun.map_or(cause, Cause::Chance))
    }

    /// Bisects, but first tries ending at the suspect and just before it.
    fn cut_to_shortest_prefix(&mut self) -> Result<()> {
        let cases = self.best.cases.clone();
        let suspect = self.best.suspect();
        let mut guesses = [suspect + 1, suspect, cases.len() - 1].into_iter();
        let mut longest_passing = 0;
        let mut parts = 2;
        while longest_passing + 1 < self.count() && !self.is_out_of_time() {
            let untried = longest_passing + 1..self.count();
            let step = (self.count() - longest_passing).div_ceil(parts);
            let guess = guesses.find(|length| untried.contains(length));
            let length = guess.unwrap_or(longest_passing + step);
            let spent_before = self.spent;
            if !self.adopt(&cases[..length])? {
                longest_passing = length;
                // Where failing costs more than a pass of each part, lean towards passing.
                let cost_of_passes = (self.spent - spent_before) * PARTS as u32;
                parts = if self.best.run.time > cost_of_passes {
                    PARTS
                } else {
                    2
                };
            }
        }
        // A crash loses buffered answers, so the last case may be guilty rather than the suspect.
        if self.count() > 1 {
            self.adopt(&[cases[self.count() - 1]])?;
        }
        Ok(())
    }

    /// Leaves out halves, quarters and so on, until no single case can go.
    fn drop_cases(&mut self) -> Result<()> {
        let mut size = self.count() / 2;
        while size > 0 {
            let has_dropped = self.drop_groups_of(size)?;
            // A case that was needed may be so only because of one that has now gone.
            let needs_another_pass = size == 1 && has_dropped;
            if !needs_another_pass {
                size /= 2;
            }
        }
        Ok(())
    }

    /// Tries once to leave out each group, and says whether any could go.
    fn drop_groups_of(&mut self, size: usize) -> Result<bool> {
        let count_before = self.count();
        let mut start = 0;
        while start < self.count() && size < self.count() && !self.is_out_of_time() {
            let mut rest = self.best.cases.clone();
            rest.drain(start..self.count().min(start + size));
            if !self.adopt(&rest)? {
                start += size;
            }
        }
        Ok(self.count() < count_before)
    }
}
