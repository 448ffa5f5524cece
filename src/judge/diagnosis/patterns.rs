//! Says what the wrong cases of a tally have in common.
//!
//! A `pattern:` is a counted fact. A `hint:` is given only where a pattern leaves little doubt.

use std::collections::HashSet;

use super::Tally;
use super::evidence::is_nearly_all;
use super::separate::Search;
use crate::contract::{Diagnose, Features, Mistake};
use crate::judge::Shape;
use crate::text::counted;

/// Fewer wrong cases than this say little about all of a program's answers.
const FEWEST_TO_GENERALISE: usize = 6;

/// A fact about the wrong cases, and the mistake that it points to.
pub struct Pattern {
    pub fact: String,
    pub hint: Option<String>,
}

impl Pattern {
    pub fn new(fact: String, hint: &str) -> Self {
        Self {
            fact,
            hint: Some(hint.into()),
        }
    }
}

impl<P: Diagnose> Tally<P> {
    pub fn patterns(&self) -> Vec<Pattern> {
        if !self.is_well_formed() {
            return self.pattern_of_shape().into_iter().collect();
        }
        match self.same_answer().or_else(|| self.constant_excess()) {
            Some(pattern) => vec![pattern],
            None => self.patterns_of_features(),
        }
    }

    pub(super) fn pattern_of_shape(&self) -> Option<Pattern> {
        let (given, due) = (self.given, self.due);
        let (fact, hint) = match self
            .shapes
            .iter()
            .next()
            .filter(|_| self.shapes.len() == 1)?
        {
            Shape::Empty if given == 0 => (
                "no output at all".into(),
                "print the answers to standard output",
            ),
            Shape::RunTogether => (
                format!(
                    "the answers are right but run together, {due} of them in {}",
                    counted(given, "word")
                ),
                "print a line end after each answer",
            ),
            Shape::Padded => (
                "the right answers stand in order, with other text among them".into(),
                "print nothing but one answer for each case: no prompt, label or debug text",
            ),
            Shape::Empty | Shape::Plain => return None,
        };
        Some(Pattern::new(fact, hint))
    }

    fn same_answer(&self) -> Option<Pattern> {
        let (printed, mut problem) = (&self.mistakes().next()?.printed, P::default());
        let is_same = self.seen.iter().all(|seen| match &seen.mistake {
            Some(mistake) => mistake.printed == *printed,
            None => problem.answer(seen.case) == printed.as_bytes(),
        });
        let expected: HashSet<_> = self.mistakes().map(|mistake| &mistake.expected).collect();
        let is_telling = expected.len() >= 2 && self.mistakes().count() >= FEWEST_TO_GENERALISE;
        (is_same && is_telling && !printed.ends_with("...")).then(|| {
            let fact = format!(
                "the same answer to everything: you print {printed} for all {} cases",
                self.seen.len()
            );
            Pattern::new(
                fact,
                "the answer does not depend on the case; is the input read, and used?",
            )
        })
    }

    fn constant_excess(&self) -> Option<Pattern> {
        let wrong: Vec<_> = self.mistakes().collect();
        let excess = shared(&wrong, |mistake| mistake.excess)?.filter(|&excess| excess != 0)?;
        let is_telling = wrong.len() >= FEWEST_TO_GENERALISE
            && shared(&wrong, |mistake| &mistake.expected).is_none();
        (is_telling && is_nearly_all(wrong.len(), self.seen.len())).then(|| {
            let fact = format!(
                "off by a constant: {} of {} answers are {}",
                wrong.len(),
                self.seen.len(),
                off_by(excess)
            );
            Pattern::new(
                fact,
                "the count starts from the wrong value, as when squares are counted and not moves",
            )
        })
    }

    fn patterns_of_features(&self) -> Vec<Pattern> {
        let mut features = Features {
            seen: &self.seen,
            list: Vec::new(),
        };
        P::features(&mut features);
        let all: Vec<_> = self.mistakes().collect();
        // If every wrong answer is the same, a case that has that answer could not have gone wrong.
        let (usual, mut problem) = (
            shared(&all, |mistake| mistake.printed.as_bytes()),
            P::default(),
        );
        let at_risk = self
            .seen
            .iter()
            .map(|seen| seen.mistake.is_some() || usual != Some(problem.answer(seen.case)));
        let wrong = self.seen.iter().map(|seen| seen.mistake.is_some());
        let search = Search::new(&features.list, at_risk.collect(), wrong.collect());
        // Errors at random often lean one way too, so that alone is no pattern.
        let is_systematic = is_nearly_all(all.len(), self.seen.len()) || search.has_a_trend();

        let mut patterns = Vec::new();
        for fit in search.fits() {
            let inside = fit.members.pick(&self.seen);
            let wrong: Vec<_> = inside
                .iter()
                .filter_map(|seen| seen.mistake.as_deref())
                .collect();
            let share = match inside.len() {
                cases if cases == wrong.len() => format!("all {cases}"),
                cases => format!("{} of {cases}", wrong.len()),
            };
            let others = if wrong.len() == all.len() {
                ", and no others"
            } else {
                ""
            };
            let how = how_wrong(&wrong)
                .map(|how| format!("; {how}"))
                .unwrap_or_default();
            let fact = format!("{}: {share} such cases are wrong{others}{how}", fit.name());
            patterns.push(Pattern {
                fact,
                hint: fit.hint.map(Into::into),
            });
        }
        if patterns.is_empty()
            && is_systematic
            && all.len() >= FEWEST_TO_GENERALISE
            && let Some(how) = how_wrong(&all)
        {
            patterns.push(Pattern {
                fact: format!("in all {} wrong cases, {how}", all.len()),
                hint: None,
            });
        }
        patterns
    }
}

/// The lines `pattern:` and `hint:`.
pub fn describe(patterns: &[Pattern]) -> String {
    let mut text = String::new();
    for Pattern { fact, hint } in patterns {
        text += &format!("pattern: {fact}\n");
        match hint {
            Some(hint) if !text.contains(hint) => text += &format!("hint: {hint}\n"),
            _ => {}
        }
    }
    text
}

/// The most exact thing that is true of all these wrong answers.
fn how_wrong<P: Diagnose>(wrong: &[&Mistake<P>]) -> Option<String> {
    let is_whole = |text: &&String| !text.ends_with("...");
    let printed = shared(wrong, |mistake| &mistake.printed).filter(is_whole);
    let expected = shared(wrong, |mistake| &mistake.expected).filter(is_whole);
    Some(
        match (
            printed,
            expected,
            shared(wrong, |mistake| mistake.excess).flatten(),
        ) {
            (Some(printed), Some(expected), _) => {
                format!("you print {printed}, the answer is {expected}")
            }
            (Some(printed), ..) => format!("you print {printed}"),
            (.., Some(excess)) if excess != 0 => format!("your answer is {}", off_by(excess)),
            _ if wrong.iter().all(|mistake| mistake.is_too_high()) => {
                "your answer is too high".into()
            }
            _ if wrong.iter().all(|mistake| mistake.is_too_low()) => {
                "your answer is too low".into()
            }
            _ => return None,
        },
    )
}

fn off_by(excess: i64) -> String {
    format!(
        "{} too {}",
        excess.unsigned_abs(),
        if excess > 0 { "high" } else { "low" }
    )
}

/// The value that all the items have, if they have the same one.
fn shared<'a, T, V: PartialEq>(items: &[&'a T], value: impl Fn(&'a T) -> V) -> Option<V> {
    let first = value(items.first()?);
    items
        .iter()
        .all(|item| value(item) == first)
        .then_some(first)
}

/// The diagnosis of a presentation error.
pub fn whitespace_pattern<P: Diagnose>() -> Pattern {
    let fact = "every answer is right but for its whitespace".into();
    Pattern {
        fact,
        hint: P::EXACT_LAYOUT.map(Into::into),
    }
}
