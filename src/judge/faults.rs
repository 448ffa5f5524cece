//! Keeps the first fault of each sort in an output, and chooses the one that gives the verdict.

use std::marker::PhantomData;

use super::answers::{Answer, Origin};
use super::{Rejection, Shape, Verdict, difference};
use crate::contract::{Case, Explain};

const ENDLESS: &str = "the output goes on with megabytes of whitespace";

/// The faults seen so far.
pub struct Faults<P> {
    /// How many answers are wrong or missing.
    pub wrong: u64,
    /// The first wrong, missing or surplus answer.
    in_content: Option<Rejection>,
    /// Whether that one is a wrong answer whose end was seen.
    is_ended: bool,
    /// The first departure from the judge's exact layout.
    in_layout: Option<Rejection>,
    /// The first one that is not in a wrong answer.
    in_whitespace: Option<String>,
    origin: Origin,
    problem: PhantomData<P>,
}

impl<P: Explain> Faults<P> {
    pub fn new(origin: Origin) -> Self {
        Self {
            wrong: 0,
            in_content: None,
            is_ended: false,
            in_layout: None,
            in_whitespace: None,
            origin,
            problem: PhantomData,
        }
    }

    pub fn check_layout(
        &mut self,
        number: u64,
        case: Case<P::Square>,
        gap: &str,
        expected: &[u8],
        actual: &Answer,
    ) {
        if P::EXACT_LAYOUT.is_none() || self.in_whitespace.is_some() {
            return;
        }
        let is_right = actual.is(expected);
        if (is_right || self.in_layout.is_none())
            && let Some(difference) = difference::in_layout(gap, expected, actual, self.origin)
        {
            let fault = Rejection::of_case(Verdict::PresentationError, number, case, &difference);
            if is_right {
                self.in_whitespace = Some(fault.detail.clone());
            }
            self.in_layout.get_or_insert(fault);
        }
    }

    pub fn add_wrong(
        &mut self,
        number: u64,
        case: Case<P::Square>,
        expected: &[u8],
        actual: &Answer,
    ) {
        self.wrong += 1;
        if self.in_content.is_some() {
            return;
        }
        self.is_ended = actual.is_ended;
        let printed = actual.text.trim_ascii();
        let is_only_whitespace = printed.is_empty() || actual.has_content(expected);
        self.in_content = Some(if actual.is_cut && is_only_whitespace {
            Rejection::of_case(Verdict::OutputLimit, number, case, ENDLESS)
        } else {
            let quoted = || difference::in_content(expected, printed);
            let difference = P::difference(expected, printed).unwrap_or_else(quoted);
            Rejection::of_case(Verdict::WrongAnswer, number, case, &difference)
        });
    }

    /// `rest` follows the last answer.
    pub fn add_surplus(&mut self, rest: &Answer) {
        if !rest.text.is_empty() && self.in_content.is_some() && self.in_layout.is_some() {
            return;
        }
        let Some(detail) = difference::at_end(rest) else {
            return;
        };
        if rest.text.is_empty() {
            self.in_whitespace.get_or_insert_with(|| detail.clone());
        } else if self.in_content.is_none() {
            self.in_content = Some(Rejection::at_end(Verdict::WrongAnswer, detail.clone()));
        }
        self.in_layout
            .get_or_insert(Rejection::at_end(Verdict::PresentationError, detail));
    }

    /// `is_whole` says that the output was read to its end.
    pub fn rejection(&self, has_same_content: bool, is_whole: bool) -> Option<Rejection> {
        if P::EXACT_LAYOUT.is_some() && has_same_content {
            self.in_layout.clone()
        } else if self.in_content.is_some() || is_whole {
            self.in_content.clone()
        } else {
            Some(Rejection::at_end(Verdict::OutputLimit, ENDLESS.into()))
        }
    }

    pub fn wrong_answer(&self) -> Option<String> {
        let fault = self.in_content.as_ref().filter(|_| self.is_ended)?;
        Some(fault.detail.clone())
    }

    pub fn wrong_whitespace(&self, has_same_content: bool, shape: Shape) -> Option<String> {
        if P::EXACT_LAYOUT.is_none() {
            None
        } else if has_same_content {
            self.in_layout.clone().map(|fault| fault.detail)
        } else {
            // A missing or surplus answer would put the blank lines out of place.
            self.in_whitespace
                .clone()
                .filter(|_| shape == Shape::Answers)
        }
    }
}
