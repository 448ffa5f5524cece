//! Cuts a failing input down, keeping its verdict, and finds out what kind of fault it is.

mod capacity;
mod slow;

use std::time::Duration;

use super::progress::Progress;
use super::trial::{Tester, Trial};
use crate::contract::{Case, Problem};
use crate::error::Result;
use crate::judge::Verdict;
use crate::random::Random;
use crate::text::counted;

/// A pass is cheap and a hang costs a timeout, so split wide rather than in halves:
/// three hangs find one case among 4,096.
const PARTS: usize = 16;
/// The final input is run again this often, or for this long.
const REPEATS: (usize, Duration) = (20, Duration::from_secs(1));

/// What the fault depends on.
#[derive(Clone, Copy, PartialEq)]
pub enum Cause {
    OneCase,
    /// The cases fail together, and none can be left out.
    Together,
    /// Every input that was tried fails in the same way.
    NoCase,
    /// Any cases fail once there are more than this many.
    Capacity(usize),
    /// `total` cases are too many. In small groups, `cases` of them took `seconds`.
    Slow {
        total: usize,
        cases: usize,
        seconds: f64,
    },
    /// The same input does not always fail.
    Chance,
    /// Shrinking ran out of time.
    Unknown,
}

impl Cause {
    /// Whether the number of cases matters, and not which they are.
    pub fn is_of_size(self) -> bool {
        matches!(self, Self::Capacity(_) | Self::Slow { .. })
    }
}

/// The smallest failing run that was found.
pub struct Shrunk<P: Problem> {
    pub trial: Trial<P>,
    pub cause: Cause,
    /// The first wrong answer in any run on the way there.
    pub wrong_answer_elsewhere: Option<String>,
}

struct Shrinker<'a, P: Problem> {
    tester: Tester<'a>,
    best: Trial<P>,
    /// Whether any input has done something other than fail as `best` does.
    has_differed: bool,
    wrong_answer: Option<String>,
    /// The cost of its runs so far.
    spent: Duration,
    progress: Progress,
}

pub fn shrink<P: Problem>(
    tester: Tester,
    failure: Trial<P>,
    has_passed: bool,
) -> Result<Shrunk<P>> {
    let mut shrinker = Shrinker {
        tester,
        wrong_answer: failure.wrong_answer(),
        best: failure,
        has_differed: has_passed,
        spent: Duration::ZERO,
        progress: Progress,
    };
    let cause = shrinker.find_cause()?;
    Ok(Shrunk {
        trial: shrinker.best,
        cause,
        wrong_answer_elsewhere: shrinker.wrong_answer,
    })
}

impl<P: Problem> Shrinker<'_, P> {
    fn find_cause(&mut self) -> Result<Cause> {
        let is_timeout = self.best.verdict() == Some(Verdict::TimeLimit);
        if is_timeout {
            if let Some(slow) = self.time_parts()? {
                return Ok(slow);
            }
        } else if self.count() > 1 && !self.try_suspect_alone()? && !self.repeats(1)? {
            return Ok(Cause::Chance);
        }
        self.cut_to_shortest_prefix()?;
        if let Some(most) = self.capacity()? {
            return self.confirmed(Cause::Capacity(most));
        }
        self.drop_cases()?;
        let cause = match self.count() {
            1 if self.fails_on_other_cases()? => Cause::NoCase,
            1 => Cause::OneCase,
            _ if self.is_out_of_time() => Cause::Unknown,
            _ => Cause::Together,
        };
        // Timing out on three inputs in a row is repetition enough.
        if is_timeout && cause == Cause::NoCase {
            return Ok(cause);
        }
        self.confirmed(cause)
    }

    fn count(&self) -> usize {
        self.best.cases.len()
    }

    fn is_out_of_time(&self) -> bool {
        let ten_timeouts = self.tester.limits.time.saturating_mul(10);
        self.spent > ten_timeouts.saturating_add(Duration::from_secs(5))
    }

    fn run(&mut self, cases: &[Case<P::Square>]) -> Result<Trial<P>> {
        let size = counted(cases.len() as u64, "case");
        self.progress
            .show(&format!("shrinking a fault: trying {size}"));
        let trial = self.tester.try_cases::<P>(cases)?;
        self.spent += trial.run.cost();
        self.has_differed |= !self.fails_alike(&trial);
        if self.wrong_answer.is_none() {
            self.wrong_answer = trial.wrong_answer();
        }
        Ok(trial)
    }

    fn fails_alike(&self, other: &Trial<P>) -> bool {
        let verdicts = other.verdict().zip(self.best.verdict());
        verdicts.is_some_and(|(a, b)| a == b || (a.is_limit() && b.is_limit()))
    }

    /// Takes `cases` as the new best if they get the same verdict, and says whether they did.
    fn adopt(&mut self, cases: &[Case<P::Square>]) -> Result<bool> {
        let trial = self.run(cases)?;
        let is_same = trial.verdict() == self.best.verdict();
        if is_same {
            self.best = trial;
        }
        Ok(is_same)
    }

    fn try_suspect_alone(&mut self) -> Result<bool> {
        Ok(self.count() == 1 || self.adopt(&[self.best.cases[self.best.suspect()]])?)
    }

    /// Whether the best input fails again in the same place, up to `most` times.
    fn repeats(&mut self, most: usize) -> Result<bool> {
        let (before, cases) = (self.spent, self.best.cases.clone());
        for _ in 0..most {
            let again = self.run(&cases)?;
            // How much a stopped program has printed is a matter of timing.
            let has_moved = again.run.succeeded() && again.suspect() != self.best.suspect();
            if !self.fails_alike(&again) || has_moved {
                return Ok(false);
            }
            if self.spent - before > REPEATS.1 {
                break;
            }
        }
        Ok(true)
    }

    fn confirmed(&mut self, cause: Cause) -> Result<Cause> {
        Ok(if self.repeats(REPEATS.0)? {
            cause
        } else {
            Cause::Chance
        })
    }

    /// Bisects, but first tries ending at the suspect and just before it.
    fn cut_to_shortest_prefix(&mut self) -> Result<()> {
        let (cases, suspect) = (self.best.cases.clone(), self.best.suspect());
        let (mut passing, mut guesses) = (0, [suspect + 1, suspect, cases.len() - 1].into_iter());
        let mut parts = 2;
        while passing + 1 < self.count() && !self.is_out_of_time() {
            let is_open = |length: &usize| (passing + 1..self.count()).contains(length);
            let length = guesses
                .find(is_open)
                .unwrap_or(passing + (self.count() - passing).div_ceil(parts));
            let before = self.spent;
            if !self.adopt(&cases[..length])? {
                passing = length;
                // Where failing costs far more than passing, lean towards passing.
                let is_costly = self.best.run.time > 16 * (self.spent - before);
                parts = if is_costly { PARTS } else { 2 };
            }
        }
        // A crash loses buffered answers, so the last case may be guilty rather than the suspect.
        if self.count() > 1 {
            self.adopt(&cases[self.count() - 1..self.count()])?;
        }
        Ok(())
    }

    /// Leaves out halves, quarters and so on, until no single case can go.
    fn drop_cases(&mut self) -> Result<()> {
        let mut size = self.count() / 2;
        while size > 0 {
            let (before, mut at) = (self.count(), 0);
            while at < self.count() && size < self.count() && !self.is_out_of_time() {
                let mut rest = self.best.cases.clone();
                rest.drain(at..self.count().min(at + size));
                if !self.adopt(&rest)? {
                    at += size;
                }
            }
            size = if size == 1 && self.count() < before {
                1
            } else {
                size / 2
            };
        }
        Ok(())
    }

    /// Whether nothing has passed, and two cases with other answers fail as the best one does.
    /// Wrong answers are left to the survey, which sees them all.
    fn fails_on_other_cases(&mut self) -> Result<bool> {
        if self.best.run.succeeded() {
            return Ok(false);
        }
        let (mut others, mut problem) = (P::all(), P::default());
        Random::new(1).shuffle(&mut others);
        let mut answers = vec![problem.solve(self.best.cases[0]).to_vec()];
        for case in others {
            if self.has_differed || answers.len() == 3 {
                break;
            }
            if !answers.iter().any(|answer| answer == problem.solve(case)) {
                answers.push(problem.solve(case).to_vec());
                self.run(&[case])?;
            }
        }
        Ok(!self.has_differed)
    }
}
