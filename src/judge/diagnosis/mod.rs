//! Counts the wrong cases of a whole output or suite, and names what they have in common.
//!
//! Each kind of case with a wrong answer gets a `pattern:` line, which a reader can recount. A
//! `hint:` gives the rule that those cases break, and only where chance would not explain them.

mod conditions;
mod patterns;
mod rows;

use std::collections::HashMap;

use super::{Judgement, Shape};
use crate::contract::{Case, Diagnose, Mistake, Observation};
use crate::text::{counted, excerpt};
pub use patterns::Circumstances;

/// Keeps memory flat on any input.
const MOST_CASES: usize = 50_000;

/// Every distinct case that was judged.
pub struct Tally<P: Diagnose> {
    places: HashMap<Case<P::Square>, usize>,
    pub seen: Vec<Observation<P>>,
    /// How many answers were recorded, repeats included.
    pub recorded: u64,
}

/// Keeps what a diagnosis needs of a wrong answer.
pub fn mistake<P: Diagnose>(case: Case<P::Square>, expected: &[u8], printed: &[u8]) -> Mistake<P> {
    let number = |text| str::from_utf8(text).ok()?.parse::<i64>().ok();
    let numbers = number(printed).zip(number(expected));
    Mistake {
        printed: excerpt(if printed.is_empty() {
            b"nothing"
        } else {
            printed
        }),
        excess: numbers.map(|(printed, expected)| printed.saturating_sub(expected)),
        clues: P::clues(case, printed),
    }
}

impl<P: Diagnose> Tally<P> {
    pub fn new() -> Self {
        Self {
            places: HashMap::new(),
            seen: Vec::new(),
            recorded: 0,
        }
    }

    /// A case is wrong if it is ever wrong. `mistake` is called only if it is needed.
    pub fn record(&mut self, case: Case<P::Square>, mistake: impl FnOnce() -> Option<Mistake<P>>) {
        if self.seen.len() == MOST_CASES {
            return;
        }
        self.recorded += 1;
        let place = *self.places.entry(case).or_insert_with(|| {
            self.seen.push(Observation {
                case,
                mistake: None,
            });
            self.seen.len() - 1
        });
        if self.seen[place].mistake.is_none() {
            self.seen[place].mistake = mistake();
        }
    }

    pub fn wrong(&self) -> impl Iterator<Item = (Case<P::Square>, &Mistake<P>)> {
        let seen = self.seen.iter();
        seen.filter_map(|seen| Some((seen.case, seen.mistake.as_ref()?)))
    }

    /// The lines `wrong:`, with `remark` at its end, `pattern:` and `hint:`.
    pub fn describe(&self, remark: &str, circumstances: &Circumstances<P::Square>) -> String {
        let (wrong, cases) = (self.wrong().count(), self.seen.len() as u64);
        let patterns = patterns::describe(&self.seen, circumstances);
        format!(
            "wrong: {wrong} of {}{remark}\n{patterns}",
            counted(cases, "case")
        )
    }
}

/// What is amiss with an output whose answers cannot be matched to its cases, and so counted.
pub fn describe_shape(&Judgement { shape, due, .. }: &Judgement, remark: &str) -> Option<String> {
    Some(match shape {
        Shape::Answers => return None,
        Shape::Miscounted(None) => String::new(),
        Shape::Miscounted(Some(given)) => format!("answers: {given} given, {due} due{remark}\n"),
        Shape::RunTogether => "hint: the answers run together; each needs a line end after it\n".into(),
        Shape::OtherText => "hint: the output holds text that is no answer; a judge takes no prompt, label or debug text\n".into(),
    })
}

/// The diagnosis of a presentation error.
pub fn describe_layout<P: Diagnose>() -> String {
    let layout = P::EXACT_LAYOUT.unwrap_or_default();
    format!("hint: only the whitespace is wrong; {layout}\n")
}
