//! `gallop explain`: why each answer is what it is.

use super::{Input, Status, Streams};
use crate::error::Result;
use crate::explain::Explain;
use crate::format::{Cases, Knight, Maze, Ryuma};
use crate::output::Output;
use crate::problem::Problem;

pub fn run(input: &Input, mut streams: Streams) -> Result<Status> {
    let output = streams.output;
    match streams.cases(&input.path, input.problem)? {
        (Problem::Knight, cases) => explain::<Knight>(cases, output),
        (Problem::Ryuma, cases) => explain::<Ryuma>(cases, output),
        (Problem::Maze, cases) => explain::<Maze>(cases, output),
    }
}

fn explain<F: Explain>(mut cases: Cases, output: &Output) -> Result<Status> {
    let mut format = F::default();
    while let Some(case) = cases.next::<F>()? {
        if cases.number() > 1 {
            output.write("\n")?;
        }
        output.write(format.explain(case))?;
    }
    Ok(Status::Success)
}
