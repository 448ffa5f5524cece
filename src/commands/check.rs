//! `gallop check`: judges an output against gallop's own answers.

use std::ffi::OsString;

use super::{Status, Streams};
use crate::error::{Error, Result};
use crate::format::{Cases, Format, Knight, Maze, Ryuma};
use crate::judge::{Judge, Verdict};
use crate::problem::Problem;
use crate::text::{counted, quote_argument};

pub struct Files {
    pub input: OsString,
    pub output: OsString,
    pub answer: Option<OsString>,
}

pub fn run(files: &Files, mut streams: Streams) -> Result<Status> {
    let result = streams
        .cases(&files.input, None)
        .and_then(|opened| match opened {
            (Problem::Knight, cases) => check::<Knight>(cases, files, streams),
            (Problem::Ryuma, cases) => check::<Ryuma>(cases, files, streams),
            (Problem::Maze, cases) => check::<Maze>(cases, files, streams),
        });
    // With three files about, a line number needs its file.
    result.map_err(|error| match error {
        Error::Input { .. } => Error::Trouble(format!("{}, {error}", quote_argument(&files.input))),
        other => other,
    })
}

fn check<F: Format>(mut cases: Cases, files: &Files, mut streams: Streams) -> Result<Status> {
    let mut output = Judge::<F>::new(streams.open(&files.output)?);
    let answer = files.answer.as_ref().map(|path| streams.open(path));
    let mut answer = answer.transpose()?.map(Judge::<F>::new);
    let mut format = F::default();
    while let Some(case) = cases.next::<F>()? {
        let expected = format.answer(case);
        for judge in answer.iter_mut().chain([&mut output]) {
            judge.compare(case, expected)?;
        }
    }
    if let Some(answer) = answer
        && let Some(fault) = answer.finish()?
        && fault.verdict == Verdict::WrongAnswer
    {
        let message = format!("the ANSWER file disagrees with gallop: {}", fault.detail);
        return Err(Error::Trouble(message));
    }
    let (wrong, total) = (output.wrong(), counted(cases.number(), "case"));
    let Some(fault) = output.finish()? else {
        streams.output.write(format!("accepted: {total}\n"))?;
        return Ok(Status::Success);
    };
    streams.output.write(format!("{fault}\n"))?;
    if fault.verdict == Verdict::WrongAnswer && wrong > 0 {
        streams
            .output
            .write(format!("{wrong} of {total} wrong\n"))?;
    }
    Ok(Status::NotAccepted)
}
