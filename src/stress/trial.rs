//! One run of the program on some cases, and its verdict.

use std::io::Read;

use crate::contract::{Case, Mistake, Problem};
use crate::error::Result;
use crate::input::Source;
use crate::judge::Verdict::{MemoryLimit, OutputLimit, RuntimeError, TimeLimit};
use crate::judge::diagnosis::mistake;
use crate::judge::{Judge, Judgement, Origin, Rejection, Shape, Verdict};
use crate::runner::{End, Lack, Limits, Program, Run, WorkingFolder, Workspace};
use crate::writer;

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
    /// What is wrong with each answer, for as many cases as can be matched to one.
    pub mistakes: Vec<Option<Mistake<P>>>,
    /// The first wrong answer, whole.
    pub first_wrong: Vec<u8>,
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
    /// Whether each run has an empty folder, where it can disturb no other.
    pub fn is_isolated(&self) -> bool {
        self.program.folder == WorkingFolder::Empty
    }

    pub fn try_cases<P: Problem>(&self, cases: &[Case<P::Square>]) -> Result<Trial<P>> {
        self.judge(cases, self.run::<P>(cases)?)
    }

    pub fn run<P: Problem>(&self, cases: &[Case<P::Square>]) -> Result<Run> {
        let input = writer::input::<P>(cases);
        self.program.run(self.workspace, &input, self.limits)
    }

    pub fn judge<P: Problem>(&self, cases: &[Case<P::Square>], run: Run) -> Result<Trial<P>> {
        if let Some(lack) = Lack::shown_by(&run) {
            return Err(lack.error());
        }
        let mut judge = Judge::<P>::new(
            Source::new("the output", (&run.stdout).take(run.stdout_bytes)),
            Origin::Program,
        )?;
        let mut problem = P::default();
        let (mut mistakes, mut first_wrong) = (Vec::new(), None);
        for &case in cases {
            let (expected, is_matched) = (problem.solve(case), !judge.has_lost_place());
            let wrong = judge.compare(case, expected)?;
            if is_matched && run.succeeded() {
                mistakes.push(wrong.map(|printed| mistake(case, expected, printed)));
            }
            first_wrong = first_wrong.or_else(|| wrong.map(<[u8]>::to_vec));
        }
        let mut judgement = judge.finish()?;
        // With one case there is nothing to match: all that was printed is its answer.
        if let (&[case], Shape::Miscounted(_), true) = (cases, judgement.shape, run.succeeded()) {
            let printed = run.stdout_opening()?;
            mistakes = vec![Some(mistake(
                case,
                problem.solve(case),
                printed.trim_ascii(),
            ))];
            judgement.shape = Shape::Answers;
        }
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
            mistakes,
            first_wrong: first_wrong.unwrap_or_default(),
            judgement,
            rejection,
        })
    }

    /// The verdict on a run that did not end well, whatever it printed.
    fn stopped(&self, run: &Run) -> Option<(Verdict, String)> {
        let (seconds, Limits { memory_mb, .. }) = (self.limits.time.as_secs_f64(), self.limits);
        let clock = run.peak_kb.map_or(
            " by the wall clock, which counts the machine's other work too",
            |_| "",
        );
        let output_mb = self.limits.output_bytes >> 20;
        Some(match run.end {
            End::Exited(status) if status.success() => return None,
            End::Exited(status) => (RuntimeError, format!("the program ended with {status}")),
            End::TimedOut => (TimeLimit, format!("still running after {seconds} s{clock}")),
            End::OutOfMemory => (MemoryLimit, format!("more than {memory_mb} MB of memory")),
            End::Flooded => (OutputLimit, format!("more than {output_mb} MB of output")),
        })
    }
}
