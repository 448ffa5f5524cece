//! `gallop check`: judges an output against gallop's own answers.

use std::ffi::OsString;

use super::{Status, Streams};
use crate::contract::{Case, Diagnose, Problem};
use crate::error::{Error, Result};
use crate::judge::diagnosis::{Circumstances, MOST_CASES, Tally, mistake};
use crate::judge::{Comparison, Judge, Judgement, Origin, Shape, Verdict};
use crate::judge::{describe_layout, describe_layout_too};
use crate::reader::Cases;
use crate::text::counted;

/// Until an answer is wrong, the tally is shown at most this many, repeats included, so that a large
/// right output is checked at full speed.
const RIGHT_ANSWERS_TALLIED: u64 = 100_000;

/// The files that are judged against an input.
pub struct Files {
    pub output: OsString,
    pub answer: Option<OsString>,
}

pub fn run<P: Problem>(mut cases: Cases, files: &Files, streams: &mut Streams) -> Result<Status> {
    let mut output = Judge::<P>::new(streams.open(&files.output)?, Origin::SavedFile)?;
    let mut answer_file = match &files.answer {
        Some(path) => Some(Judge::<P>::new(streams.open(path)?, Origin::SavedFile)?),
        None => None,
    };
    let mut problem = P::default();
    let mut batch = Vec::new();
    let mut tally = Tally::<P>::default();
    let mut first_wrong = None;
    while cases.read_batch::<P>(&mut batch)? {
        for &case in &batch {
            let expected = problem.solve(case);
            if let Some(answer_file) = &mut answer_file {
                answer_file.compare(case, expected)?;
            }
            match output.compare(case, expected)? {
                Comparison::Wrong(printed) => {
                    first_wrong.get_or_insert(case);
                    tally.record(case, || Some(mistake(case, expected, printed)));
                }
                Comparison::Right if first_wrong.is_some() || has_room_to_spare(&tally) => {
                    tally.record(case, || None);
                }
                Comparison::Right | Comparison::Unmatched => {}
            }
        }
    }
    // A judge gives its program one input.
    cases.refuse_joined_input()?;
    if let Some(answer_file) = answer_file {
        refuse_disagreement(answer_file.finish()?)?;
    }
    let judgement = output.finish()?;
    let Some(rejection) = &judgement.rejection else {
        let cases = counted(judgement.count.due, "case");
        streams.output.write(format!("accepted: {cases}\n"))?;
        return Ok(Status::Success);
    };
    let diagnosis = match rejection.verdict {
        Verdict::WrongAnswer => diagnose(&judgement, &tally, first_wrong),
        Verdict::PresentationError => describe_layout::<P>(),
        _ => String::new(),
    };
    streams.output.write(format!("{rejection}\n{diagnosis}"))?;
    Ok(Status::NotAccepted)
}

/// The last place is kept for the first wrong case.
fn has_room_to_spare<P: Diagnose>(tally: &Tally<P>) -> bool {
    tally.recorded < RIGHT_ANSWERS_TALLIED && tally.seen.len() + 1 < MOST_CASES
}

fn refuse_disagreement(answer_file: Judgement) -> Result<()> {
    // Editors pass an empty file when they have no expected output.
    let is_empty = answer_file.shape == Shape::Miscounted && answer_file.count.given == 0;
    match answer_file.rejection {
        Some(fault) if !is_empty && fault.verdict != Verdict::PresentationError => {
            let detail = fault.detail;
            Err(Error::Other(format!(
                "the ANSWER file disagrees with gallop: {detail}"
            )))
        }
        _ => Ok(()),
    }
}

fn diagnose<P: Diagnose>(
    judgement: &Judgement,
    tally: &Tally<P>,
    first_wrong: Option<Case<P::Square>>,
) -> String {
    let Judgement {
        wrong,
        count,
        shape,
        ..
    } = *judgement;
    if let Some(odd_shape) = shape.describe(count) {
        return odd_shape;
    }
    let due = count.due;
    let mut remark = String::new();
    if tally.recorded < due {
        remark = format!(" in a sample; in the whole file, {wrong} of {due} answers");
    }
    let circumstances = Circumstances {
        shown: first_wrong,
        is_complete: true,
        unsteady: Vec::new(),
    };
    let mut text = tally.describe(&remark, &circumstances);
    if let Some(fault) = &judgement.wrong_whitespace {
        text += &describe_layout_too::<P>(fault, "");
    }
    text
}
