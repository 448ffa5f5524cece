//! `gallop generate`: an input in the judge's exact format.

use std::hash::{BuildHasher, RandomState};

use super::{Streams, write_note};
use crate::contract::Suite;
use crate::error::Result;
use crate::random::Random;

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
        let all = F::all();
        return F::write_input(all.len() as u64, all, streams.output);
    };
    let seed = seed.unwrap_or_else(|| {
        let seed = RandomState::new().hash_one(()) % 1_000_000_000;
        write_note(streams.stderr, format!("using --seed {seed}"));
        seed
    });
    let count = count.unwrap_or(F::DEFAULT_COUNT);
    F::write_input(count, F::random(Random::new(seed)), streams.output)
}
