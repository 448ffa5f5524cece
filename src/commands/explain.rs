//! `gallop explain`: why each answer is what it is.

use crate::contract::{Cases, Explain};
use crate::error::Result;
use crate::output::Output;

pub fn run<F: Explain>(cases: &mut Cases, output: &Output) -> Result<()> {
    let (mut format, mut batch, mut gap) = (F::default(), Vec::new(), "");
    while cases.next_batch::<F>(&mut batch)? {
        for &case in &batch {
            output.write(gap.to_owned() + &format.explain(case))?;
            gap = "\n";
        }
    }
    Ok(())
}
