//! Compares an output with the right answers, one case at a time, in fixed memory.

mod answers;
mod difference;

use std::fmt::{self, Display};
use std::marker::PhantomData;

use crate::contract::{Case, Explain};
use crate::error::Result;
use crate::input::Source;
use crate::text::content;
use answers::{Answers, Digest};

/// The ways in which a judge says no.
#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    WrongAnswer,
    PresentationError,
    TimeLimit,
    OutputLimit,
    RuntimeError,
}

impl Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::WrongAnswer => "wrong answer",
            Self::PresentationError => "presentation error",
            Self::TimeLimit => "time limit exceeded",
            Self::OutputLimit => "output limit exceeded",
            Self::RuntimeError => "runtime error",
        })
    }
}

/// Why an output is not accepted.
pub struct Rejection {
    pub verdict: Verdict,
    /// The first case at fault, from 1, if one can be named.
    pub case: Option<u64>,
    pub detail: String,
}

impl Display for Rejection {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}\n{}", self.verdict, self.detail)
    }
}

/// Checks one output, answer by answer.
pub struct Judge<'a, F> {
    answers: Answers<'a>,
    expected: Digest,
    cases: u64,
    wrong: u64,
    first_wrong: Option<Rejection>,
    first_untidy: Option<Rejection>,
    format: PhantomData<F>,
}

impl<'a, F: Explain> Judge<'a, F> {
    pub fn new(output: Source<'a>) -> Self {
        Self {
            answers: Answers::new(output, F::ANSWER_UNIT),
            expected: Digest::default(),
            cases: 0,
            wrong: 0,
            first_wrong: None,
            first_untidy: None,
            format: PhantomData,
        }
    }

    /// Holds the output's next answer to `expected`.
    pub fn compare(&mut self, case: Case<F::Square>, expected: &[u8]) -> Result<()> {
        self.cases += 1;
        let rejection = |verdict, difference| Rejection {
            verdict,
            case: Some(self.cases),
            detail: format!("case {}: {case}: {difference}", self.cases),
        };
        content(expected).for_each(|byte| self.expected.add(byte));
        let actual = self.answers.next()?;
        if !content(expected).eq(actual.content.iter().copied()) {
            self.wrong += 1;
            self.first_wrong.get_or_insert_with(|| {
                let actual = actual.text.trim_ascii();
                let quoted = || difference::in_content(expected, actual);
                let difference = F::difference(expected, actual).unwrap_or_else(quoted);
                rejection(Verdict::WrongAnswer, difference)
            });
        }
        if F::MINDS_WHITESPACE && self.first_untidy.is_none() {
            let blank_lines = usize::from(self.cases > 1) * F::ANSWER_GAP.len();
            let difference = difference::in_layout(blank_lines, expected, &actual.text);
            self.first_untidy = difference.map(|text| rejection(Verdict::PresentationError, text));
        }
        Ok(())
    }

    /// How many of the answers so far are wrong or missing.
    pub fn wrong(&self) -> u64 {
        self.wrong
    }

    /// Returns why the output is rejected, or `None` if it is accepted.
    pub fn finish(mut self) -> Result<Option<Rejection>> {
        let rest = self.answers.next()?;
        let has_extra = !rest.content.is_empty();
        let surplus = difference::at_end(&rest.text);
        let at_end = |verdict| {
            surplus.map(|detail| Rejection {
                verdict,
                case: None,
                detail,
            })
        };
        if F::MINDS_WHITESPACE && self.answers.add_up_to(self.expected)? {
            return Ok(self.first_untidy.or(at_end(Verdict::PresentationError)));
        }
        let extra = at_end(Verdict::WrongAnswer).filter(|_| has_extra);
        Ok(self.first_wrong.or(extra))
    }
}
