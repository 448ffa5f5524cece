//! Compares an output with the right answers, one case at a time, in fixed memory.

mod answers;
pub mod diagnosis;
mod difference;
mod shape;
mod verdict;

use std::marker::PhantomData;

use crate::contract::{Case, Explain};
use crate::error::Result;
use crate::input::Source;
use crate::text::content;
pub use answers::Origin;
use answers::{ANSWER_LIMIT, Answer, Answers};
use shape::Remainder;
pub use shape::Shape;
pub use verdict::{Rejection, Verdict};

const ENDLESS: &str = "the output goes on with megabytes of whitespace";

/// All that the judge found in one output.
pub struct Judgement {
    /// Why the output is rejected, or `None` if it is accepted.
    pub rejection: Option<Rejection>,
    /// How many answers were due, and how many of those are wrong or missing.
    pub due: u64,
    pub wrong: u64,
    /// How many answers there are, or `None` if there are far too many bytes to count them.
    pub answers: Option<u64>,
    pub shape: Shape,
}

/// Checks one output, answer by answer.
pub struct Judge<'a, P> {
    output: Answers<'a>,
    forgives_crlf: bool,
    due: u64,
    due_bytes: u64,
    wrong: u64,
    answers: u64,
    is_lost: bool,
    expected: Remainder,
    actual: Remainder,
    first_wrong: Option<Rejection>,
    first_untidy: Option<Rejection>,
    format: PhantomData<P>,
}

impl<'a, P: Explain> Judge<'a, P> {
    pub fn new(output: Source<'a>, origin: Origin) -> Result<Self> {
        Ok(Self {
            output: Answers::new(output, origin)?,
            // A program that ends its lines with CRLF on Windows ends them with LF at the judge.
            forgives_crlf: origin == Origin::SavedFile || cfg!(windows),
            due: 0,
            due_bytes: 0,
            wrong: 0,
            answers: 0,
            is_lost: false,
            expected: Remainder::default(),
            actual: Remainder::default(),
            first_wrong: None,
            first_untidy: None,
            format: PhantomData,
        })
    }

    /// Whether an answer was too long to hold, so that later ones cannot be matched to cases.
    pub fn is_lost(&self) -> bool {
        self.is_lost
    }

    /// Holds the output's next answer to `expected`, and returns that answer if it is wrong.
    #[inline(always)]
    pub fn compare(&mut self, case: Case<P::Square>, expected: &[u8]) -> Result<Option<&[u8]>> {
        self.due += 1;
        self.due_bytes += expected.len() as u64 + 1;
        let gap = if self.due == 1 { "" } else { P::ANSWER_GAP };
        let is_level =
            self.wrong == 0 || (self.expected.is_level_with(&self.actual) && !self.is_lost);
        if is_level && self.output.take_line(gap, expected, self.forgives_crlf) {
            self.answers += 1;
            return Ok(None);
        }
        self.compare_closely(case, gap, expected)
    }

    #[inline(never)]
    fn compare_closely(
        &mut self,
        case: Case<P::Square>,
        gap: &str,
        expected: &[u8],
    ) -> Result<Option<&[u8]>> {
        let actual = match self.is_lost {
            true => Answer::default(),
            false => self.output.next(P::EXACT_LAYOUT.is_some())?,
        };
        self.is_lost |= actual.is_cut;
        self.answers += u64::from(!actual.text.is_empty());
        let number = self.due;
        let rejection = |verdict, difference| Rejection {
            verdict,
            case: Some(number),
            detail: format!("case {number}: {case}: {difference}"),
        };
        if P::EXACT_LAYOUT.is_some() && self.first_untidy.is_none() {
            let difference = difference::in_layout(gap, expected, &actual, self.forgives_crlf);
            self.first_untidy = difference.map(|text| rejection(Verdict::PresentationError, text));
        }
        let matches = expected == actual.text || content(expected).eq(content(actual.text));
        let is_right = matches && !actual.is_cut;
        self.wrong += u64::from(!is_right);
        if self.wrong > 0 {
            self.expected.add_expected(expected);
            self.actual.add_printed(actual.text);
        }
        if is_right {
            return Ok(None);
        }
        let text = actual.text.trim_ascii();
        self.first_wrong.get_or_insert_with(|| {
            if actual.is_cut && (matches || text.is_empty()) {
                return rejection(Verdict::OutputLimit, ENDLESS.into());
            }
            let quoted = || difference::in_content(expected, text);
            rejection(
                Verdict::WrongAnswer,
                P::difference(expected, text).unwrap_or_else(quoted),
            )
        });
        Ok(Some(text))
    }

    /// Reads what is left of the output, unless it is far longer than the right one.
    pub fn finish(mut self) -> Result<Judgement> {
        let mut room = Some(
            self.due_bytes
                .saturating_mul(4)
                .saturating_add(ANSWER_LIMIT as u64),
        );
        let (mut surplus, mut extra) = (None, None);
        while let Some(left) = room {
            let rest = self.output.next(P::EXACT_LAYOUT.is_some())?;
            surplus = surplus.or_else(|| difference::at_end(&rest));
            if !rest.text.is_empty() {
                extra = extra.or_else(|| difference::at_end(&rest));
                self.answers += 1;
                self.actual.add_printed(rest.text);
            } else if !rest.is_cut {
                break;
            }
            room = left.checked_sub((rest.before.len() + rest.text.len() + 1) as u64);
        }
        let at_end = |verdict, detail: Option<String>| {
            detail.map(|detail| Rejection {
                verdict,
                case: None,
                detail,
            })
        };
        let has_same_content = room.is_some() && self.actual.has_content_of(&self.expected);
        let has_more = self.answers > self.due || self.actual.opens_with_a_letter();
        let shape = match self.answers {
            0 => Shape::Empty,
            answers if answers < self.due && has_same_content => Shape::RunTogether,
            _ if has_more && room.is_some() && self.actual.holds(&self.expected) => Shape::Padded,
            _ => Shape::Plain,
        };
        let rejection = if P::EXACT_LAYOUT.is_some() && has_same_content {
            self.first_untidy
                .or(at_end(Verdict::PresentationError, surplus))
        } else {
            let endless = at_end(Verdict::OutputLimit, room.is_none().then(|| ENDLESS.into()));
            self.first_wrong
                .or(at_end(Verdict::WrongAnswer, extra))
                .or(endless)
        };
        Ok(Judgement {
            rejection,
            shape,
            due: self.due,
            wrong: self.wrong,
            answers: (room.is_some() && !self.is_lost).then_some(self.answers),
        })
    }
}
