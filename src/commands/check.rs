//! `gallop check`: judges an output against gallop's own answers.

use std::ffi::OsString;

use super::{Status, Streams};
use crate::contract::Diagnose;
use crate::error::{Error, Result};
use crate::judge::diagnosis::{Circumstances, Tally, describe_layout, describe_shape, mistake};
use crate::judge::{Judge, Origin, Shape, Verdict};
use crate::reader::Cases;
use crate::text::counted;

/// Until an answer is wrong, only this many are kept for the diagnosis, so that a large right
/// output is checked at full speed.
const RIGHT_CASES_KEPT: u64 = 100_000;

/// The files that are judged against an input.
pub struct Files {
    pub output: OsString,
    pub answer: Option<OsString>,
}

pub fn run<P: Diagnose>(mut cases: Cases, files: &Files, streams: &mut Streams) -> Result<Status> {
    let mut judge_of = |path| Judge::<P>::new(streams.open(path)?, Origin::SavedFile);
    let mut output = judge_of(&files.output)?;
    let mut answer = files.answer.as_deref().map(judge_of).transpose()?;
    let (mut problem, mut batch) = (P::default(), Vec::new());
    let (mut tally, mut first_wrong) = (Tally::<P>::new(), None);
    while cases.read_batch::<P>(&mut batch)? {
        if let Some(answer) = &mut answer {
            batch
                .iter()
                .try_for_each(|&case| answer.compare(case, problem.solve(case)).map(drop))?;
        }
        for &case in &batch {
            let (expected, is_matched) = (problem.solve(case), !output.has_lost_place());
            let wrong = output.compare(case, expected)?;
            first_wrong = first_wrong.or(wrong.map(|_| case));
            if (first_wrong.is_some() || tally.recorded < RIGHT_CASES_KEPT) && is_matched {
                tally.record(case, || Some(mistake(case, expected, wrong?)));
            }
        }
    }
    // Editors pass an empty file when they have no expected output.
    if let Some(answer) = answer.map(Judge::finish).transpose()?
        && answer.shape != Shape::Miscounted(Some(0))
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
    let Some(rejection) = &judgement.rejection else {
        streams
            .output
            .write(format!("accepted: {}\n", counted(judgement.due, "case")))?;
        return Ok(Status::Success);
    };
    let diagnosis = match rejection.verdict {
        Verdict::WrongAnswer => describe_shape(&judgement, "").unwrap_or_else(|| {
            let (wrong, due) = (judgement.wrong, judgement.due);
            let remark = format!(" in a sample; in the whole file, {wrong} of {due} answers");
            let circumstances = Circumstances {
                shown: first_wrong,
                is_complete: true,
                stateful: Vec::new(),
            };
            tally.describe(
                if tally.recorded < due { &remark } else { "" },
                &circumstances,
            )
        }),
        Verdict::PresentationError => describe_layout::<P>(),
        _ => String::new(),
    };
    streams.output.write(format!("{rejection}\n{diagnosis}"))?;
    Ok(Status::NotAccepted)
}
