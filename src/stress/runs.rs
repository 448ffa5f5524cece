//! Deals a problem's suite into the inputs that a program is given.

use std::collections::HashSet;

use crate::contract::{Case, Problem, Suite};
use crate::random::Random;

/// Fixed, so that a verdict repeats.
const MIXING_SEED: u64 = 1;
/// An earlier case comes again from up to this many cases back.
const FARTHEST_REPEAT: u64 = 50;

/// The cases of each run: the suite in order, then, if the judge's input has room for more than
/// one case, a mixed stream and a case alone.
pub fn runs<P: Suite>() -> Vec<Vec<Case<P::Square>>> {
    let all = P::all();
    let size = P::CASES_PER_RUN;
    let mut runs: Vec<_> = all.chunks(size).map(<[_]>::to_vec).collect();
    if size > 1 {
        // A quarter as many again, in full runs and one case more.
        let length = (all.len() / 4).next_multiple_of(size) + 1;
        runs.extend(mixed(all, length).chunks(size).map(<[_]>::to_vec));
    }
    runs
}

/// Where each run is one case, the first of each kind goes ahead of the rest. A rule that is left
/// out then shows within a few runs.
pub fn each_kind_first<P: Problem>(
    mut runs: Vec<Vec<Case<P::Square>>>,
) -> Vec<Vec<Case<P::Square>>> {
    if P::CASES_PER_RUN == 1 {
        let firsts = first_of_each_kind::<P>();
        runs.sort_by_key(|cases| !firsts.contains(&cases[0]));
    }
    runs
}

/// In the suite's order, where the first is the smallest.
pub fn first_of_each_kind<P: Problem>() -> Vec<Case<P::Square>> {
    let mut problem = P::default();
    let mut met = HashSet::new();
    let mut cases = P::all();
    cases.retain(|&case| met.insert(problem.kind(case).0));
    cases
}

/// Shuffled cases, among which stand those that a cache gets wrong: the last case again, an
/// earlier one again, the last one reversed, and one that shares its start.
fn mixed<S: Copy>(mut all: Vec<Case<S>>, length: usize) -> Vec<Case<S>> {
    let mut random = Random::new(MIXING_SEED);
    random.shuffle(&mut all);
    let mut cases: Vec<Case<S>> = Vec::new();
    for fresh in all.into_iter().cycle().take(length) {
        let back = 1 + random.below(FARTHEST_REPEAT) as usize;
        let tenth = random.below(10);
        let case = match (tenth, cases.last()) {
            (0, Some(&last)) => last,
            (1, Some(_)) => cases[cases.len().saturating_sub(back)],
            (2, Some(last)) => Case {
                start: last.goal,
                goal: last.start,
            },
            (3 | 4, Some(last)) => Case {
                start: last.start,
                goal: fresh.goal,
            },
            _ => fresh,
        };
        cases.push(case);
    }
    cases
}
