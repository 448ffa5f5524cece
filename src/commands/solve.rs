//! `gallop [PROBLEM] [FILE]`: the judge's answers.

use crate::contract::Problem;
use crate::error::Result;
use crate::output::Output;
use crate::reader::Cases;
use crate::writer::write_answer;

/// Reads, solves and writes, until the cases run out.
pub fn run<P: Problem>(mut cases: Cases, output: &Output) -> Result<()> {
    let mut problem = P::default();
    let mut batch = Vec::new();
    let mut is_first = true;
    while cases.read_batch::<P>(&mut batch)? {
        output.write_with(|sink| {
            for &case in &batch {
                let answer = problem.solve(case);
                write_answer::<P>(answer, is_first, sink)?;
                is_first = false;
            }
            Ok(())
        })?;
        // The same three steps in one loop, for as long as the input keeps a steady layout.
        cases.answer_in_bulk(&mut problem, output)?;
    }
    Ok(())
}
