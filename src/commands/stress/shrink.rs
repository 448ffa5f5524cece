//! Cuts a failing input down until no case can be left out.

use std::iter;
use std::time::{Duration, Instant};

use super::trial::FailedRun;
use crate::contract::Case;
use crate::error::Result;

/// A pass is cheap and a hang costs a timeout, so split wide rather than in halves:
/// three hangs find one case among 4,096.
const PARTS: usize = 16;

/// The smallest failing run that was found.
pub struct Shrunk<S> {
    pub failure: FailedRun<S>,
    /// False if the time ran out first.
    pub is_minimal: bool,
}

pub fn shrink<S: Copy>(
    mut failure: FailedRun<S>,
    budget: Duration,
    mut trial: impl FnMut(&[Case<S>]) -> Result<Option<FailedRun<S>>>,
) -> Result<Shrunk<S>> {
    let began = Instant::now();
    let is_minimal = 'smaller: loop {
        let cases = failure.cases.clone();
        for candidate in candidates(&cases, failure.suspect()) {
            if began.elapsed() > budget {
                break 'smaller false;
            }
            if let Some(smaller) = trial(&candidate)? {
                failure = smaller;
                continue 'smaller;
            }
        }
        break true;
    };
    Ok(Shrunk {
        failure,
        is_minimal,
    })
}

/// Shorter inputs, the likeliest first: the suspect alone, each part alone, all up
/// to the suspect, then all but a half, a quarter, and so on down to one case.
fn candidates<T: Copy>(cases: &[T], suspect: usize) -> impl Iterator<Item = Vec<T>> {
    let count = cases.len();
    let slices = iter::once(&cases[suspect..=suspect])
        .chain(cases.chunks(count.div_ceil(PARTS)))
        .chain([&cases[..=suspect]]);
    let sizes = iter::successors(Some(count / 2), |size| Some(size / 2));
    let with_a_gap = sizes.take_while(|&size| size > 0).flat_map(move |size| {
        let without = move |at: usize| [&cases[..at], &cases[count.min(at + size)..]].concat();
        (0..count).step_by(size).map(without)
    });
    slices
        .map(<[T]>::to_vec)
        .chain(with_a_gap)
        .filter(move |candidate| candidate.len() < count)
}
