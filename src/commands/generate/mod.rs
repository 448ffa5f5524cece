//! `gallop generate`: an input in the judge's exact format.

mod files;
mod seeded;

use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use super::{Streams, write_note};
use crate::contract::Problem;
use crate::error::Result;

/// Which cases to print.
pub enum Selection {
    All,
    /// The runs of `stress`, as files in this folder.
    Files(PathBuf),
    Random {
        count: Option<u64>,
        seed: Option<u64>,
    },
}

pub fn run<F: Problem>(selection: Selection, streams: &mut Streams) -> Result<()> {
    let (count, seed) = match selection {
        Selection::All => return streams.output.write(F::input(&F::all())),
        Selection::Files(folder) => return files::write::<F>(&folder, streams.stderr),
        Selection::Random { count, seed } => (count, seed),
    };
    let seed = seed.unwrap_or_else(|| {
        let seed = RandomState::new().hash_one(()) % 1_000_000_000;
        write_note(streams.stderr, format!("using --seed {seed}"));
        seed
    });
    let count = count.unwrap_or(F::DEFAULT_COUNT);
    streams.output.write(F::heading(count))?;
    seeded::write::<F>(seed, count, streams.output)
}
