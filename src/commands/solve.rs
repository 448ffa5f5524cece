//! `gallop [PROBLEM] [FILE]`: the judge's answers.

use super::{Input, Status, Streams};
use crate::error::Result;
use crate::format::{Cases, Format, Knight, Maze, Ryuma};
use crate::output::Output;
use crate::problem::Problem;

pub fn run(input: &Input, mut streams: Streams) -> Result<Status> {
    let output = streams.output;
    match streams.cases(&input.path, input.problem)? {
        (Problem::Knight, cases) => solve::<Knight>(cases, output),
        (Problem::Ryuma, cases) => solve::<Ryuma>(cases, output),
        (Problem::Maze, cases) => solve::<Maze>(cases, output),
    }
}

fn solve<F: Format>(mut cases: Cases, output: &Output) -> Result<Status> {
    let mut format = F::default();
    while let Some(case) = cases.next::<F>()? {
        format.write_answer(case, cases.number() == 1, output)?;
        cases.skim(&mut format, output)?;
    }
    Ok(Status::Success)
}
