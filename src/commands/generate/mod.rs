//! `gallop generate`: an input in the judge's exact format.

mod seeded;

use std::hash::{BuildHasher, RandomState};

use super::{Streams, write_note};
use crate::contract::Suite;
use crate::error::Result;

/// Which cases to print.
#[derive(Clone, Copy)]
pub enum Selection {
    All,
    Random {
        count: Option<u64>,
        seed: Option<u64>,
    },
}

pub fn run<F: Suite>(selection: Selection, streams: &mut Streams) -> Result<()> {
    let Selection::Random { count, seed } = selection else {
        return streams.output.write(F::input(&F::all()));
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
