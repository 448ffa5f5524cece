//! `gallop check`: judges an output against gallop's own answers.

use std::ffi::OsString;

use super::{Status, Streams};
use crate::contract::{Cases, Explain};
use crate::error::{Error, Result};
use crate::judge::{Judge, Verdict};
use crate::text::counted;

/// The files that are judged against an input.
pub struct Files {
    pub output: OsString,
    pub answer: Option<OsString>,
}

pub fn run<F: Explain>(cases: &mut Cases, files: &Files, streams: &mut Streams) -> Result<Status> {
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
        && let Some(rejection) = answer.finish()?
        && rejection.verdict == Verdict::WrongAnswer
    {
        let message = format!(
            "the ANSWER file disagrees with gallop: {}",
            rejection.detail
        );
        return Err(Error::Other(message));
    }
    let (wrong, total) = (output.wrong(), counted(cases.number(), "case"));
    let Some(rejection) = output.finish()? else {
        streams.output.write(format!("accepted: {total}\n"))?;
        return Ok(Status::Success);
    };
    streams.output.write(format!("{rejection}\n"))?;
    if rejection.verdict == Verdict::WrongAnswer && wrong > 0 {
        streams
            .output
            .write(format!("{wrong} of {total} wrong\n"))?;
    }
    Ok(Status::NotAccepted)
}
