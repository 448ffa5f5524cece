//! The ways in which two runs may count as failing alike.

use crate::contract::Problem;
use crate::runner::End;
use crate::stress::trial::Trial;

impl<P: Problem> Trial<P> {
    /// For whether a fault comes again. Which limit a runaway meets first depends on the machine.
    pub(super) fn same_verdict_or_both_at_a_limit(&self, other: &Self) -> bool {
        match (self.verdict(), other.verdict()) {
            (Some(ours), Some(its)) => ours == its || (ours.is_limit() && its.is_limit()),
            _ => false,
        }
    }

    /// For whether a smaller input may be shown instead. A loop that prints without end meets the
    /// time limit late in a long input, and the output limit in a short one. The memory limit
    /// stands for neither: a program that leaks may be merely slow on fewer cases.
    pub(super) fn same_verdict_or_flood_and_timeout(&self, other: &Self) -> bool {
        let runs_on = |trial: &Self| matches!(trial.run.end, End::TimedOut | End::Flooded);
        self.verdict() == other.verdict() || (runs_on(self) && runs_on(other))
    }

    /// For whether one input fails at the same case twice. How much a program has printed when it
    /// crashes or is stopped is a matter of timing.
    pub(super) fn same_suspect_or_cut_short(&self, other: &Self) -> bool {
        self.suspect() == other.suspect() || !self.run.succeeded()
    }
}
