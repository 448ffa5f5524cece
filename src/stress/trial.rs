//! One run of the program on some cases, and its verdict.

use std::io::Read;

use crate::contract::{Case, Mistake, Problem};
use crate::error::{Error, Result};
use crate::input::Source;
use crate::judge::Verdict::{MemoryLimit, OutputLimit, RuntimeError, TimeLimit, WrongAnswer};
use crate::judge::diagnosis::mistake;
use crate::judge::{Comparison, Judge, Judgement, Origin, Rejection, Shape, Verdict, difference};
use crate::runner::{Built, Clock, End, Lack, Limits, Program, Run, Workspace};
use crate::writer;

/// gallop cannot tell a large heap from a deep stack.
const OF_MEMORY: &str = "of memory; the stack counts as memory, so recursion uses it too";

/// A program, and all that is needed to run it.
#[derive(Clone, Copy)]
pub struct Tester<'a> {
    pub workspace: &'a Workspace,
    pub built: &'a Built<'a>,
    /// The one that was built, or its twin with sanitizers.
    pub program: &'a Program,
    pub limits: Limits,
}

/// A run and what the judge makes of it.
pub struct Trial<P: Problem> {
    pub cases: Vec<Case<P::Square>>,
    pub run: Run,
    /// What is wrong with each answer, for as many cases as can be matched to one. A run that did
    /// not end well has none.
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

    pub fn is_wrong_answer(&self) -> bool {
        self.verdict() == Some(WrongAnswer)
    }

    pub fn is_timeout(&self) -> bool {
        self.verdict() == Some(TimeLimit)
    }

    /// Whether the program got through all its cases: it ended well, or with an error that came
    /// after its last answer.
    pub fn has_finished(&self) -> bool {
        let has_exited = matches!(self.run.end, End::Exited(_));
        self.run.succeeded() || (has_exited && self.judgement.has_every_answer)
    }

    /// Whether it ended well, with an output that is not one answer for each case.
    pub fn has_odd_shape(&self) -> bool {
        self.is_wrong_answer() && self.judgement.shape != Shape::Answers
    }

    /// An output that was cut short shows nothing of it.
    pub fn wrong_whitespace(&self) -> Option<&String> {
        let fault = self.judgement.wrong_whitespace.as_ref();
        fault.filter(|_| self.run.succeeded())
    }

    /// Makes all that was printed the answer of the one case, so that it counts as one wrong answer.
    fn join_answers(&mut self) -> Result<()> {
        let case = self.cases[0];
        let mut problem = P::default();
        let expected = problem.solve(case);
        let output = self.run.stdout_opening()?;
        let printed = output.trim_ascii();
        self.mistakes = vec![Some(mistake(case, expected, printed))];
        // To quote the first word alone would hide a right answer that comes after it.
        if self.judgement.wrong > 0 {
            let difference = difference::in_content(expected, printed);
            self.rejection = Some(Rejection::of_case(WrongAnswer, 1, case, &difference));
        }
        Ok(())
    }
}

impl Tester<'_> {
    pub fn try_cases<P: Problem>(&self, cases: &[Case<P::Square>]) -> Result<Trial<P>> {
        self.judge(cases, self.run::<P>(cases)?)
    }

    pub fn run<P: Problem>(&self, cases: &[Case<P::Square>]) -> Result<Run> {
        let input = writer::input::<P>(cases);
        self.program.run(self.workspace, &input, self.limits)
    }

    /// The refusal, if the `run` looks like one that missed a command or a library.
    pub fn failure_to_start(&self, run: &Run) -> Option<Error> {
        self.program.failure_to_start(run, self.workspace)
    }

    pub fn judge<P: Problem>(&self, cases: &[Case<P::Square>], run: Run) -> Result<Trial<P>> {
        if let Some(lack) = Lack::shown_by(&run) {
            return Err(lack.error());
        }
        let output = Source::new("the output", (&run.stdout).take(run.stdout_bytes));
        let mut judge = Judge::<P>::new(output, Origin::Program)?;
        let mut problem = P::default();
        let mut mistakes = Vec::new();
        let mut first_wrong = None;
        for &case in cases {
            let expected = problem.solve(case);
            match judge.compare(case, expected)? {
                _ if !run.succeeded() => {}
                Comparison::Right => mistakes.push(None),
                Comparison::Wrong(printed) => {
                    mistakes.push(Some(mistake(case, expected, printed)));
                    first_wrong.get_or_insert_with(|| printed.to_vec());
                }
                Comparison::Unmatched => {}
            }
        }
        let mut judgement = judge.finish()?;
        if cases.len() == 1 && judgement.count.given == 0 {
            // The missing answer can only be this case's.
            judgement.shape = Shape::Answers;
        }
        let mut trial = Trial {
            cases: cases.to_vec(),
            rejection: self.rejection(&run, &judgement),
            run,
            mistakes,
            first_wrong: first_wrong.unwrap_or_default(),
            judgement,
        };
        if cases.len() == 1 && trial.has_odd_shape() {
            trial.join_answers()?;
        }
        Ok(trial)
    }

    /// A run that did not end well is rejected for that, whatever it printed.
    fn rejection(&self, run: &Run, judgement: &Judgement) -> Option<Rejection> {
        let seconds = self.limits.time.as_secs_f64();
        let memory_mb = self.limits.memory_mb;
        let output_mb = self.limits.output_bytes >> 20;
        let clock = match run.clock {
            Clock::Own => "",
            Clock::Wall => " by the wall clock, which counts the machine's other work too",
        };
        let (verdict, detail) = match run.end {
            End::Exited(status) if status.success() => return judgement.rejection.clone(),
            End::Exited(status) => (RuntimeError, format!("the program ended with {status}")),
            End::TimedOut => (TimeLimit, format!("still running after {seconds} s{clock}")),
            End::OutOfMemory => (MemoryLimit, format!("more than {memory_mb} MB {OF_MEMORY}")),
            End::Flooded => (OutputLimit, format!("more than {output_mb} MB of output")),
        };
        Some(Rejection {
            verdict,
            case: judgement.rejection.as_ref().and_then(|fault| fault.case),
            detail,
        })
    }
}
