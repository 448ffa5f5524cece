//! `gallop stress`: runs a contestant's program on a whole suite, and reports its first fault.

mod progress;
mod report;
mod shrink;
mod trial;

use std::ffi::OsString;
use std::fs;
use std::time::Duration;

use super::{Status, Streams};
use crate::contract::{Case, Problem};
use crate::error::{Error, Result};
use crate::runner::Program;
use crate::text::{counted, quote_argument};
use progress::Progress;
use shrink::{Shrunk, shrink};
use trial::trial;

/// What to test, and where to save a failing input.
pub struct Options {
    pub program: Program,
    pub save: Option<OsString>,
}

pub fn run<F: Problem>(options: &Options, streams: &mut Streams) -> Result<Status> {
    let mut format = F::default();
    let all = F::all();
    let Some(shrunk) = search(&mut format, &all, &options.program)? else {
        let (cases, coverage) = (all.len(), F::COVERAGE);
        let runs = counted(cases.div_ceil(F::BATCH) as u64, "run");
        let verdict = format!("accepted: {cases} cases in {runs}, covering {coverage}\n");
        streams.output.write(verdict)?;
        return Ok(Status::Success);
    };
    streams.output.write(report::of(&shrunk, &mut format))?;
    if let Some(path) = &options.save {
        let failed = |cause| Error::io("write", &quote_argument(path), cause);
        fs::write(path, shrunk.failure.input).map_err(failed)?;
    }
    Ok(Status::NotAccepted)
}

fn search<F: Problem>(
    format: &mut F,
    all: &[Case<F::Square>],
    program: &Program,
) -> Result<Option<Shrunk<F::Square>>> {
    let progress = Progress;
    for (done, batch) in (0..).step_by(F::BATCH).zip(all.chunks(F::BATCH)) {
        progress.show(format!("{done} of {} cases passed", all.len()));
        if let Some(failure) = trial(format, program, batch)? {
            // A program that is merely slow would make every try cost a timeout.
            let ten_timeouts = program.timeout.saturating_mul(10);
            let budget = ten_timeouts.saturating_add(Duration::from_secs(5));
            let shrunk = shrink(failure, budget, |cases| {
                let size = counted(cases.len() as u64, "case");
                progress.show(format!("shrinking a fault: trying {size}"));
                trial(format, program, cases)
            });
            return shrunk.map(Some);
        }
    }
    Ok(None)
}
