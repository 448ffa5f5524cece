//! `gallop generate`: an input in the judge's exact format.

use std::hash::{BuildHasher, RandomState};

use super::{Status, Streams, tell};
use crate::error::Result;
use crate::format::{Knight, Maze, Ryuma};
use crate::problem::Problem;
use crate::suite::{Random, Suite};

pub enum Selection {
    All,
    Random {
        count: Option<u64>,
        seed: Option<u64>,
    },
}

pub fn run(problem: Problem, selection: Selection, streams: Streams) -> Result<Status> {
    match problem {
        Problem::Knight => generate::<Knight>(selection, streams)?,
        Problem::Ryuma => generate::<Ryuma>(selection, streams)?,
        Problem::Maze => generate::<Maze>(selection, streams)?,
    }
    Ok(Status::Success)
}

fn generate<F: Suite>(selection: Selection, streams: Streams) -> Result<()> {
    let Selection::Random { count, seed } = selection else {
        let all = F::all();
        return F::write_input(all.len() as u64, all, streams.output);
    };
    let seed = seed.unwrap_or_else(|| {
        let seed = RandomState::new().hash_one(()) % 1_000_000_000;
        tell(streams.stderr, format!("using --seed {seed}"));
        seed
    });
    let count = count.unwrap_or(F::DEFAULT_COUNT);
    F::write_input(count, F::random(Random::new(seed)), streams.output)
}
