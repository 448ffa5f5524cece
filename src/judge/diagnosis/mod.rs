//! Counts the wrong cases of a whole output or suite, and names what they have in common.
//!
//! A problem sorts its cases into a few kinds. Take a ryuma program whose jump is one too short.
//! Its 28 wrong cases are all of the kind "one jump", which has 48 of the 474:
//!
//! ```text
//! wrong: 28 of 474 cases
//! pattern: one jump (C): 28 of 48 wrong; you print 2, the answer is 1;
//!          where the distance is 3: 28 of 28
//! hint: one jump (C) covers up to 3 rows plus columns
//! ```
//!
//! A `pattern:` line only counts (`table.rs`, `patterns.rs`). Its "where" is a condition that
//! tells the kind's wrong cases from its right ones (`conditions.rs`). A `hint:` needs more
//! (`findings.rs`): 28 errors at random would almost never all fall in one small kind
//! (`significance.rs`), so the rule that they break is given. A hint may also be a right case that
//! contradicts a wrong one (`twin.rs`), or a fact about nearly all answers (`overall.rs`).

mod conditions;
mod findings;
mod overall;
mod patterns;
mod significance;
mod table;
mod twin;

use std::collections::HashMap;

use crate::contract::{Case, Conditions, Diagnose, Kind, Mistake, Observation};
use crate::text::{counted, excerpt};
use findings::Findings;
use table::Table;

/// Keeps memory flat on any input.
pub const MOST_CASES: usize = 50_000;

/// Every distinct case that was judged.
pub struct Tally<P: Diagnose> {
    pub seen: Vec<Observation<P>>,
    /// The index of each case in `seen`.
    indices: HashMap<Case<P::Square>, usize>,
    /// How many answers were recorded, repeats included.
    pub recorded: u64,
}

/// What is known of the observations, beyond their answers.
pub struct Circumstances<S> {
    /// The case that the report shows. Its kind comes first.
    pub shown: Option<Case<S>>,
    /// False if cases went untried, any of which might refute a condition.
    pub is_complete: bool,
    /// The kinds whose answers depend on more than their cases.
    pub unsteady: Vec<Kind>,
}

/// Keeps what a diagnosis needs of a wrong answer.
pub fn mistake<P: Diagnose>(case: Case<P::Square>, expected: &[u8], printed: &[u8]) -> Mistake<P> {
    let number = |text| str::from_utf8(text).ok()?.parse::<i64>().ok();
    let numbers = number(printed).zip(number(expected));
    Mistake {
        printed: match printed {
            b"" => "nothing".into(),
            _ => excerpt(printed),
        },
        excess: numbers.map(|(printed, expected)| printed.saturating_sub(expected)),
        clues: P::clues(case, printed),
    }
}

impl<P: Diagnose> Default for Tally<P> {
    fn default() -> Self {
        Self {
            seen: Vec::new(),
            indices: HashMap::new(),
            recorded: 0,
        }
    }
}

impl<P: Diagnose> Tally<P> {
    /// A case is wrong if it is ever wrong. `mistake` is called only if it is needed.
    pub fn record(&mut self, case: Case<P::Square>, mistake: impl FnOnce() -> Option<Mistake<P>>) {
        if self.seen.len() == MOST_CASES {
            return;
        }
        self.recorded += 1;
        let index = *self.indices.entry(case).or_insert(self.seen.len());
        if index == self.seen.len() {
            let mistake = mistake();
            self.seen.push(Observation { case, mistake });
        } else if self.seen[index].mistake.is_none() {
            self.seen[index].mistake = mistake();
        }
    }

    pub fn wrong(&self) -> impl Iterator<Item = (Case<P::Square>, &Mistake<P>)> {
        let seen = self.seen.iter();
        seen.filter_map(|seen| Some((seen.case, seen.mistake.as_ref()?)))
    }

    /// The lines `wrong:`, with `remark` at its end, `pattern:` and `hint:`.
    pub fn describe(&self, remark: &str, circumstances: &Circumstances<P::Square>) -> String {
        let mut problem = P::default();
        let mut conditions = Conditions {
            seen: &self.seen,
            list: Vec::new(),
        };
        if circumstances.is_complete {
            problem.add_conditions(&mut conditions);
        }
        let rows = table::rows(&mut problem, &self.seen);
        let all = Table {
            rows: rows.iter().collect(),
        };
        let findings = Findings::of(&all, &conditions.list, &circumstances.unsteady);
        let first = circumstances.shown.map(|case| problem.kind(case));
        format!(
            "wrong: {} of {}{remark}\n{}",
            all.wrong_count(),
            counted(all.case_count() as u64, "case"),
            patterns::lines(findings, &all, first)
        )
    }
}
