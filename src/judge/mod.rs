//! Compares an output with the right answers, one case at a time, in fixed memory.

mod answers;
pub mod diagnosis;
mod difference;
mod shape;
mod verdict;

use std::cmp::Ordering;
use std::marker::PhantomData;

use crate::contract::{Case, Explain};
use crate::error::Result;
use crate::input::Source;
use crate::text::{content, has_letter};
pub use answers::Origin;
use answers::{ANSWER_LIMIT, Answer, Answers};
pub use shape::Shape;
use shape::{Digest, is_labelled};
pub use verdict::{Rejection, Verdict};

const ENDLESS: &str = "the output goes on with megabytes of whitespace";

/// All that the judge found in one output.
pub struct Judgement {
    /// Why the output is rejected, or `None` if it is accepted.
    pub rejection: Option<Rejection>,
    /// How many answers were due, and how many of those are wrong or missing.
    pub due: u64,
    pub wrong: u64,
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
    has_lost_place: bool,
    /// The right answers and the output's, from the first wrong one on.
    expected: Digest,
    actual: Digest,
    /// Whether a wrong or surplus answer has a letter in it, and whether one has a label.
    has_words: bool,
    has_label: bool,
    first_wrong: Option<Rejection>,
    first_layout_fault: Option<Rejection>,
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
            has_lost_place: false,
            expected: Digest::default(),
            actual: Digest::default(),
            has_words: false,
            has_label: false,
            first_wrong: None,
            first_layout_fault: None,
            format: PhantomData,
        })
    }

    /// Whether an answer was too long to hold, so that later ones cannot be matched to cases.
    pub fn has_lost_place(&self) -> bool {
        self.has_lost_place
    }

    /// Holds the output's next answer to `expected`, and returns that answer if it is wrong.
    #[inline(always)]
    pub fn compare(&mut self, case: Case<P::Square>, expected: &[u8]) -> Result<Option<&[u8]>> {
        self.due += 1;
        self.due_bytes += expected.len() as u64 + 1;
        let gap = if self.due == 1 { "" } else { P::ANSWER_GAP };
        // While the digests are equally long, the same answer added to both would tell nothing.
        let is_in_step = self.expected.length == self.actual.length && !self.has_lost_place;
        if is_in_step && self.output.take_line(gap, expected, self.forgives_crlf) {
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
        let is_line = P::EXACT_LAYOUT.is_some();
        let is_empty =
            is_line && !self.has_lost_place && self.output.take_empty_line(gap, expected)?;
        let actual = match self.has_lost_place || is_empty {
            true => Answer::default(),
            false => self.output.next(is_line)?,
        };
        self.has_lost_place |= actual.is_cut;
        self.answers += u64::from(is_empty || !actual.text.is_empty());
        let number = self.due;
        let rejection = |verdict, difference| Rejection {
            verdict,
            case: Some(number),
            detail: format!("case {number}: {case}: {difference}"),
        };
        if is_line && self.first_layout_fault.is_none() {
            let difference = difference::in_layout(gap, expected, &actual, self.forgives_crlf);
            self.first_layout_fault =
                difference.map(|text| rejection(Verdict::PresentationError, text));
        }
        let matches = expected == actual.text || content(expected).eq(content(actual.text));
        let is_right = matches && !actual.is_cut;
        self.wrong += u64::from(!is_right);
        if self.wrong > 0 {
            self.expected.add(expected);
            self.actual.add(actual.text);
        }
        if is_right {
            return Ok(None);
        }
        let text = actual.text.trim_ascii();
        self.has_words |= has_letter(text);
        self.has_label |= is_labelled(text, expected);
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
                self.has_words |= has_letter(rest.text);
                self.actual.add(rest.text);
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
        let has_same_content = room.is_some() && self.actual == self.expected;
        let shape = match self.answers.cmp(&self.due) {
            _ if self.has_label => Shape::OtherText,
            Ordering::Greater if self.has_words => Shape::OtherText,
            Ordering::Equal => Shape::Answers,
            // The answers before an endless one were matched to their cases.
            _ if self.has_lost_place => Shape::Answers,
            Ordering::Less if self.actual.length == self.expected.length => Shape::RunTogether,
            _ => Shape::Miscounted(room.map(|_| self.answers)),
        };
        let rejection = if P::EXACT_LAYOUT.is_some() && has_same_content {
            self.first_layout_fault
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
        })
    }
}
