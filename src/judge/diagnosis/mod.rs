//! Counts the wrong cases of a whole output or suite, and names what they have in common.

mod evidence;
mod patterns;
mod separate;

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasherDefault, Hasher};

use super::{Judgement, Shape, Verdict};
use crate::contract::{Case, Diagnose, Mistake, Observation};
use crate::text::{counted, excerpt};
pub use patterns::{Pattern, describe, whitespace_pattern};

/// Keeps memory flat on any input.
const MOST_CASES: usize = 50_000;

/// Every distinct case that was judged, and the outputs' totals.
pub struct Tally<P: Diagnose> {
    places: HashMap<Case<P::Square>, usize, BuildHasherDefault<QuickHasher>>,
    seen: Vec<Observation<P>>,
    /// How many answers were recorded, repeats included.
    recorded: u64,
    is_full: bool,
    given: u64,
    due: u64,
    /// Whether some output has too few or too many answers to match them to its cases.
    is_misaligned: bool,
    /// The shape of each output with a wrong answer.
    shapes: HashSet<Shape>,
}

/// Keeps what a diagnosis needs of a wrong answer.
pub fn mistake<P: Diagnose>(
    case: Case<P::Square>,
    expected: &[u8],
    printed: &[u8],
) -> Box<Mistake<P>> {
    let number = |text| str::from_utf8(text).ok()?.parse::<i64>().ok();
    Box::new(Mistake {
        expected: excerpt(expected),
        printed: if printed.is_empty() {
            "nothing".into()
        } else {
            excerpt(printed)
        },
        excess: number(printed)
            .zip(number(expected))
            .map(|(a, b)| a.saturating_sub(b)),
        clues: P::clues(case, printed),
    })
}

impl<P: Diagnose> Tally<P> {
    pub fn new() -> Self {
        Self {
            places: HashMap::default(),
            seen: Vec::new(),
            recorded: 0,
            is_full: false,
            given: 0,
            due: 0,
            is_misaligned: false,
            shapes: HashSet::new(),
        }
    }

    pub fn recorded(&self) -> u64 {
        self.recorded
    }

    /// A case is wrong if it is ever wrong. `mistake` is called only if it is needed.
    #[inline(always)]
    pub fn record(
        &mut self,
        case: Case<P::Square>,
        mistake: Option<impl FnOnce() -> Box<Mistake<P>>>,
    ) {
        if self.is_full {
            return;
        }
        self.recorded += 1;
        match self.places.get(&case) {
            Some(&place) if self.seen[place].mistake.is_none() => {
                self.seen[place].mistake = mistake.map(|make| make())
            }
            Some(_) => {}
            None if self.seen.len() == MOST_CASES => self.is_full = true,
            None => {
                self.places.insert(case, self.seen.len());
                self.seen.push(Observation {
                    case,
                    mistake: mistake.map(|make| make()),
                });
            }
        }
    }

    /// Takes in what the judge found in an output whose cases have been recorded.
    pub fn add(&mut self, judgement: &Judgement) {
        let given = judgement.answers.unwrap_or(judgement.due);
        (self.given, self.due) = (self.given + given, self.due + judgement.due);
        if judgement
            .rejection
            .as_ref()
            .is_some_and(|rejection| rejection.verdict == Verdict::WrongAnswer)
        {
            self.is_misaligned |= given != judgement.due && judgement.due > 1;
            self.shapes.insert(judgement.shape);
        }
    }

    /// Whether the outputs hold nothing but one answer for each case.
    pub fn is_well_formed(&self) -> bool {
        !self.is_misaligned && self.pattern_of_shape().is_none()
    }

    pub fn wrong_cases(&self) -> Vec<Case<P::Square>> {
        self.seen
            .iter()
            .filter(|seen| seen.mistake.is_some())
            .map(|seen| seen.case)
            .collect()
    }

    /// The line `wrong:`, with `remark` at its end, and `answers:` if their number is wrong.
    pub fn counts(&self, remark: &str) -> String {
        let (wrong, cases) = (
            self.mistakes().count(),
            counted(self.seen.len() as u64, "case"),
        );
        let mut text = format!("wrong: {wrong} of {cases}{remark}\n");
        if self.given != self.due {
            text += &format!("answers: {} given, {} due\n", self.given, self.due);
        }
        text
    }

    /// Whether some judged cases are missing from the counts.
    pub fn is_sample(&self) -> bool {
        self.is_full || self.recorded < self.due
    }

    fn mistakes(&self) -> impl Iterator<Item = &Mistake<P>> {
        self.seen.iter().filter_map(|seen| seen.mistake.as_deref())
    }
}

/// The standard hasher would take longer than all the rest of checking a case.
#[derive(Default)]
struct QuickHasher(u64);

impl Hasher for QuickHasher {
    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        }
    }

    fn finish(&self) -> u64 {
        self.0 ^ self.0 >> 32
    }
}
