//! `gallop stress`: runs a contestant's program on a whole suite, and reports its first fault.

mod family;
mod program;
mod progress;
mod report;
mod shrink;
mod trial;

use std::ffi::OsString;
use std::fs;
use std::time::Duration;

pub use program::Program;

use super::{Status, Streams};
use crate::error::{Error, Result};
use crate::explain::Explain;
use crate::format::{Case, Knight, Maze, Ryuma};
use crate::problem::Problem;
use crate::suite::Suite;
use crate::text::{counted, quote_argument};
use progress::Progress;
use shrink::{Shrunk, shrink};
use trial::trial;

pub struct Options {
    pub program: Program,
    pub save: Option<OsString>,
}

pub fn run(problem: Problem, options: &Options, streams: Streams) -> Result<Status> {
    match problem {
        Problem::Knight => stress::<Knight>(options, streams),
        Problem::Ryuma => stress::<Ryuma>(options, streams),
        Problem::Maze => stress::<Maze>(options, streams),
    }
}

fn stress<F: Suite + Explain>(options: &Options, streams: Streams) -> Result<Status> {
    let mut format = F::default();
    let all = F::all();
    let progress = Progress::new(streams.stderr);
    let Some(shrunk) = search(&mut format, &all, &options.program, progress)? else {
        let cases = all.len();
        let runs = counted(cases.div_ceil(F::BATCH) as u64, "run");
        streams.output.write(format!(
            "accepted: {cases} cases in {runs}, covering {}\n",
            F::COVERAGE
        ))?;
        return Ok(Status::Success);
    };
    streams.output.write(report::of(&shrunk, &mut format))?;
    if let Some(path) = &options.save {
        let failed = |cause| Error::io("write", &quote_argument(path), cause);
        fs::write(path, shrunk.failure.input).map_err(failed)?;
    }
    Ok(Status::NotAccepted)
}

fn search<F: Suite>(
    format: &mut F,
    all: &[Case<F::Square>],
    program: &Program,
    mut progress: Progress,
) -> Result<Option<Shrunk<F::Square>>> {
    for (done, batch) in (0..).step_by(F::BATCH).zip(all.chunks(F::BATCH)) {
        progress.show(format!("{done} of {} cases passed", all.len()));
        if let Some(failure) = trial(format, program, batch)? {
            // A program that is merely slow would make every try cost a timeout.
            let budget = program
                .timeout
                .saturating_mul(10)
                .saturating_add(Duration::from_secs(5));
            let shrunk = shrink(failure, budget, |cases| {
                progress.show(format!(
                    "shrinking a fault: trying {}",
                    counted(cases.len() as u64, "case")
                ));
                trial(format, program, cases)
            });
            return shrunk.map(Some);
        }
    }
    Ok(None)
}
