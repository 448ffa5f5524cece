//! One run of the program on some cases, and its verdict.

use super::program::{End, Program, Run};
use crate::error::Result;
use crate::format::{Case, Format};
use crate::input::Source;
use crate::judge::{Fault, Judge, Verdict};
use crate::output::captured;

pub struct Failure<S> {
    pub cases: Vec<Case<S>>,
    pub input: Vec<u8>,
    pub expected: Vec<u8>,
    pub run: Run,
    pub fault: Fault,
}

impl<S> Failure<S> {
    /// The index of the first case without a right answer.
    pub fn suspect(&self) -> usize {
        self.fault
            .case
            .map_or(self.cases.len(), |number| number as usize)
            - 1
    }
}

/// `None` is a pass.
pub fn trial<F: Format>(
    format: &mut F,
    program: &Program,
    cases: &[Case<F::Square>],
) -> Result<Option<Failure<F::Square>>> {
    let input = captured(|input| F::write_input(cases.len() as u64, cases.iter().copied(), input))?;
    let expected = captured(|output| {
        let mut numbered = cases.iter().enumerate();
        numbered.try_for_each(|(index, &case)| format.write_answer(case, index == 0, output))
    })?;
    // Room for UTF-16, and for any one maze walk under the cap.
    let output_limit = 4 * expected.len() + (1 << 20);
    let run = program.run(input.clone(), output_limit)?;

    let mut judge = Judge::<F>::new(Source::new("the output", run.stdout.as_slice())?);
    for &case in cases {
        judge.compare(case, format.answer(case))?;
    }
    let judged = judge.finish()?;
    let case = judged.as_ref().and_then(|fault| fault.case);
    let stopped = |verdict, detail| {
        Some(Fault {
            verdict,
            case,
            detail,
        })
    };
    let fault = match run.end {
        End::Exited(status) if status.success() => judged,
        End::Exited(status) => stopped(
            Verdict::RuntimeError,
            format!("the program ended with {status}"),
        ),
        End::TimedOut => stopped(
            Verdict::TimeLimit,
            format!("still running after {} s", program.timeout.as_secs_f64()),
        ),
        End::Flooded => stopped(
            Verdict::OutputLimit,
            format!("more than {output_limit} bytes of output"),
        ),
    };
    Ok(fault.map(|fault| Failure {
        cases: cases.to_vec(),
        input,
        expected,
        run,
        fault,
    }))
}
