//! One run of the program on some cases, and its verdict.

use crate::contract::{Case, Problem};
use crate::error::{Error, Result};
use crate::input::Source;
use crate::judge::{Judge, Judgement, Origin, Rejection, Verdict};
use crate::runner::{End, Limits, Program, Run, Workspace, missing_library};

/// A program, and all that is needed to run it.
#[derive(Clone, Copy)]
pub struct Tester<'a> {
    pub workspace: &'a Workspace,
    pub program: &'a Program,
    pub limits: Limits,
}

/// A run and what the judge makes of it.
pub struct Trial<P: Problem> {
    pub cases: Vec<Case<P::Square>>,
    pub run: Run,
    /// What the output alone shows, however the run ended.
    pub judgement: Judgement,
    /// Why the run is rejected, or `None` if it is accepted.
    pub rejection: Option<Rejection>,
}

impl<P: Problem> Trial<P> {
    pub fn verdict(&self) -> Option<Verdict> {
        self.rejection.as_ref().map(|rejection| rejection.verdict)
    }

    /// The index of the first case without a right answer, or else of the last case.
    pub fn suspect(&self) -> usize {
        let number = self.rejection.as_ref().and_then(|rejection| rejection.case);
        number.map_or(self.cases.len(), |number| number as usize) - 1
    }
}

impl Tester<'_> {
    pub fn try_cases<P: Problem>(&self, cases: &[Case<P::Square>]) -> Result<Trial<P>> {
        let run = self
            .program
            .run(self.workspace, &P::input(cases), self.limits)?;
        if let Some(advice) = missing_library(&run.stderr).filter(|_| !run.succeeded()) {
            return Err(Error::Other(advice));
        }
        let mut judge =
            Judge::<P>::new(Source::new("the output", &run.stdout[..]), Origin::Program)?;
        let mut problem = P::default();
        for &case in cases {
            judge.compare(case, problem.answer(case))?;
        }
        let judgement = judge.finish()?;
        let case = judgement
            .rejection
            .as_ref()
            .and_then(|rejection| rejection.case);
        let stopped = self.stopped(&run).map(|(verdict, detail)| Rejection {
            verdict,
            case,
            detail,
        });
        let rejection = stopped.or(judgement.rejection.clone());
        Ok(Trial {
            cases: cases.to_vec(),
            run,
            judgement,
            rejection,
        })
    }

    /// The verdict on a run that did not end well, whatever it printed.
    fn stopped(&self, run: &Run) -> Option<(Verdict, String)> {
        let Limits {
            time,
            memory_mb,
            output_bytes,
            ..
        } = self.limits;
        Some(match run.end {
            End::Exited(status) if status.success() => return None,
            End::Exited(status) => (
                Verdict::RuntimeError,
                format!("the program ended with {status}"),
            ),
            End::TimedOut => (
                Verdict::TimeLimit,
                format!("still running after {} s", time.as_secs_f64()),
            ),
            End::OutOfMemory => (
                Verdict::MemoryLimit,
                format!("more than {memory_mb} MB of memory"),
            ),
            End::Flooded => (
                Verdict::OutputLimit,
                format!("more than {} MB of output", output_bytes >> 20),
            ),
        })
    }
}
