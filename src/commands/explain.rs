//! `gallop explain`: why each answer is what it is.

use crate::contract::Problem;
use crate::error::Result;
use crate::output::Output;
use crate::reader::Cases;

pub fn run<P: Problem>(mut cases: Cases, output: &Output) -> Result<()> {
    let mut problem = P::default();
    let mut batch = Vec::new();
    let mut gap = "";
    while cases.read_batch::<P>(&mut batch)? {
        for &case in &batch {
            output.write(gap.to_owned() + &problem.explain(case))?;
            gap = "\n";
        }
    }
    Ok(())
}
