//! `gallop [PROBLEM] [FILE]`: the judge's answers.

use std::io::{Read, Write};

use super::{Input, open_cases};
use crate::error::Result;
use crate::format::{Cases, Format, Knight, Maze, Ryuma};
use crate::input::Source;
use crate::output::Output;
use crate::problem::Problem;

pub fn run(
    input: &Input,
    stdin: &mut dyn Read,
    output: &Output,
    stderr: &mut dyn Write,
) -> Result<()> {
    let source = Source::open(&input.path, stdin)?;
    let (problem, cases) = open_cases(source, input.problem, output, stderr)?;
    match problem {
        Problem::Knight => solve::<Knight>(cases, output),
        Problem::Ryuma => solve::<Ryuma>(cases, output),
        Problem::Maze => solve::<Maze>(cases, output),
    }
}

fn solve<F: Format>(mut cases: Cases, output: &Output) -> Result<()> {
    let mut format = F::default();
    while let Some(case) = cases.next::<F>()? {
        format.write_answer(case, cases.number() == 1, output)?;
        cases.skim(&mut format, output)?;
    }
    Ok(())
}
