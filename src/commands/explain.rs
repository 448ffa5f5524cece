//! `gallop explain`: why each answer is what it is.

use crate::contract::{Cases, Explain};
use crate::error::Result;
use crate::output::Output;

pub fn run<F: Explain>(cases: &mut Cases, output: &Output) -> Result<()> {
    let mut format = F::default();
    while let Some(case) = cases.next::<F>()? {
        if cases.number() > 1 {
            output.write("\n")?;
        }
        output.write(format.explain(case))?;
    }
    Ok(())
}
