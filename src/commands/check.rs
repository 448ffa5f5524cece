//! `gallop check`: judges an output against gallop's own answers.

use std::ffi::OsString;

use super::{Status, Streams};
use crate::contract::{Cases, Explain};
use crate::error::{Error, Result};
use crate::judge::{Judge, Origin, Verdict};
use crate::text::counted;

/// The files that are judged against an input.
pub struct Files {
    pub output: OsString,
    pub answer: Option<OsString>,
}

pub fn run<F: Explain>(cases: &mut Cases, files: &Files, streams: &mut Streams) -> Result<Status> {
    let mut judge_of = |path| Judge::<F>::new(streams.open(path)?, Origin::SavedFile);
    let mut output = judge_of(&files.output)?;
    let mut answer = files.answer.as_deref().map(judge_of).transpose()?;
    let (mut format, mut batch) = (F::default(), Vec::new());
    let mut compare = |batch: &[_]| {
        for judge in answer.iter_mut().chain([&mut output]) {
            for &case in batch {
                judge.compare(case, format.answer(case))?;
            }
        }
        Ok(())
    };
    while let Some(case) = cases.next::<F>()? {
        compare(&[case])?;
        while cases.take_fast::<F>(&mut batch) {
            compare(&batch)?;
        }
    }
    // Editors pass an empty file when they have no expected output.
    if let Some(answer) = answer.map(Judge::finish).transpose()?
        && answer.answers != Some(0)
        && let Some(rejection) = answer.rejection
        && rejection.verdict != Verdict::PresentationError
    {
        let message = format!(
            "the ANSWER file disagrees with gallop: {}",
            rejection.detail
        );
        return Err(Error::Other(message));
    }
    let judgement = output.finish()?;
    let total = counted(judgement.due, "case");
    let Some(rejection) = judgement.rejection else {
        streams.output.write(format!("accepted: {total}\n"))?;
        return Ok(Status::Success);
    };
    let mut report = format!("{rejection}\n");
    if rejection.verdict == Verdict::WrongAnswer {
        if judgement.wrong > 0 {
            report += &format!("{} of {total} wrong\n", judgement.wrong);
        }
        if let Some(answers) = judgement
            .answers
            .filter(|&answers| answers != judgement.due)
        {
            report += &format!("answers: {answers} given, {} due\n", judgement.due);
        }
    }
    streams.output.write(report)?;
    Ok(Status::NotAccepted)
}
