//! `gallop [PROBLEM] [FILE]`: the judge's answers.

use crate::contract::Format;
use crate::error::Result;
use crate::output::Output;
use crate::reader::Cases;
use crate::writer::write_answers;

pub fn run<P: Format>(mut cases: Cases, output: &Output) -> Result<()> {
    let (mut problem, mut batch, mut are_first) = (P::default(), Vec::new(), true);
    while cases.next_batch::<P>(&mut batch)? {
        output.write_with(|sink| write_answers(&mut problem, &batch, are_first, sink))?;
        are_first = false;
        cases.answer_in_bulk(&mut problem, output)?;
    }
    Ok(())
}
