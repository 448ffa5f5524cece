//! One run of the program on some cases, and its verdict.

use crate::contract::{Case, Explain};
use crate::error::Result;
use crate::input::Source;
use crate::judge::Verdict::{OutputLimit, RuntimeError, TimeLimit};
use crate::judge::{Judge, Origin, Rejection};
use crate::output::captured;
use crate::runner::{End, Program, Run};

/// A run that the judge rejects, with all that a report shows of it.
pub struct FailedRun<S> {
    pub cases: Vec<Case<S>>,
    pub input: Vec<u8>,
    pub expected: Vec<u8>,
    pub run: Run,
    pub rejection: Rejection,
}

impl<S> FailedRun<S> {
    /// The index of the first case without a right answer.
    pub fn suspect(&self) -> usize {
        let case = self.rejection.case;
        case.map_or(self.cases.len(), |number| number as usize) - 1
    }
}

/// Runs the program on `cases`, and returns the run if the judge rejects it.
pub fn trial<F: Explain>(
    format: &mut F,
    program: &Program,
    cases: &[Case<F::Square>],
) -> Result<Option<FailedRun<F::Square>>> {
    let input = F::input(cases);
    let expected = captured(|output| format.write_answers(cases, true, output))?;
    // Room for UTF-16, and for any one maze walk under the cap.
    let limit = 4 * expected.len() + (1 << 20);
    let run = program.run(input.clone(), limit)?;

    let mut judge = Judge::<F>::new(
        Source::new("the output", run.stdout.as_slice()),
        Origin::Program,
    )?;
    for &case in cases {
        judge.compare(case, format.answer(case))?;
    }
    let judged = judge.finish()?.rejection;
    let seconds = program.timeout.as_secs_f64();
    let stopped = match run.end {
        End::Exited(status) if status.success() => None,
        End::Exited(status) => Some((RuntimeError, format!("the program ended with {status}"))),
        End::TimedOut => Some((TimeLimit, format!("still running after {seconds} s"))),
        End::Flooded => Some((OutputLimit, format!("more than {limit} bytes of output"))),
    };
    let case = judged.as_ref().and_then(|rejection| rejection.case);
    let stopped = stopped.map(|(verdict, detail)| Rejection {
        verdict,
        case,
        detail,
    });
    let rejection = stopped.or(judged);
    Ok(rejection.map(|rejection| FailedRun {
        cases: cases.to_vec(),
        input,
        expected,
        run,
        rejection,
    }))
}
