//! The ways in which two runs may count as failing alike.

use crate::contract::Problem;
use crate::runner::End;
use crate::stress::trial::Trial;

impl<P: Problem> Trial<P> {
    /// Decides whether a fault has come again. Any limit will do, since the one that a runaway
    /// meets first depends on the machine.
    pub(super) fn same_verdict_or_both_at_a_limit(&self, other: &Self) -> bool {
        match (self.verdict(), other.verdict()) {
            (Some(ours), Some(its)) => ours == its || (ours.is_limit() && its.is_limit()),
            _ => false,
        }
    }

    /// Decides whether a smaller input may be shown instead. A loop that prints without end meets
    /// the time limit late in a long input, and the output limit in a short one. The memory limit
    /// stands for neither: a program that leaks may be merely slow on fewer cases.
    pub(super) fn same_verdict_or_flood_and_timeout(&self, other: &Self) -> bool {
        let runs_on = |trial: &Self| matches!(trial.run.end, End::TimedOut | End::Flooded);
        self.verdict() == other.verdict() || (runs_on(self) && runs_on(other))
    }

    /// Decides whether this run fails where an `earlier` run of its input did. If this one crashed
    /// or was stopped, any case will do: how much it had printed is a matter of timing.
    pub(super) fn same_suspect_or_cut_short(&self, earlier: &Self) -> bool {
        self.suspect() == earlier.suspect() || !self.run.succeeded()
    }
}
