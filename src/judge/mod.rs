//! Compares an output with the right answers, one case at a time, in fixed memory.

mod answers;
mod difference;

use std::fmt::{self, Display};
use std::marker::PhantomData;

use crate::error::Result;
use crate::format::{Case, Format};
use crate::input::Source;
use answers::{Answers, Digest, ink};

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
pub struct Fault {
    pub verdict: Verdict,
    /// The first case at fault, from 1, if one can be named.
    pub case: Option<u64>,
    pub detail: String,
}

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}\n{}", self.verdict, self.detail)
    }
}

pub struct Judge<'a, F> {
    answers: Answers<'a>,
    expected: Digest,
    cases: u64,
    wrong: u64,
    first_wrong: Option<Fault>,
    first_untidy: Option<Fault>,
    format: PhantomData<F>,
}

impl<'a, F: Format> Judge<'a, F> {
    pub fn new(output: Source<'a>) -> Self {
        Self {
            answers: Answers::new(output, F::SPACED),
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
        let fault = |verdict, difference| Fault {
            verdict,
            case: Some(self.cases),
            detail: format!("case {}: {case}: {difference}", self.cases),
        };
        ink(expected).for_each(|byte| self.expected.add(byte));
        let actual = self.answers.next()?;
        if !ink(expected).eq(actual.ink.iter().copied()) {
            self.wrong += 1;
            let describe = || {
                fault(
                    Verdict::WrongAnswer,
                    difference::in_content(expected, &actual.text),
                )
            };
            self.first_wrong.get_or_insert_with(describe);
        }
        if F::SPACED && self.first_untidy.is_none() {
            let blank_lines = usize::from(self.cases > 1);
            let difference = difference::in_layout(blank_lines, expected, &actual.text);
            self.first_untidy = difference.map(|text| fault(Verdict::PresentationError, text));
        }
        Ok(())
    }

    /// How many of the answers so far are wrong or missing.
    pub fn wrong(&self) -> u64 {
        self.wrong
    }

    /// `None` accepts the output.
    pub fn finish(mut self) -> Result<Option<Fault>> {
        let rest = self.answers.next()?;
        let has_extra = !rest.ink.is_empty();
        let surplus = difference::at_end(&rest.text);
        let at_end = |verdict| {
            surplus.map(|detail| Fault {
                verdict,
                case: None,
                detail,
            })
        };
        Ok(if F::SPACED && self.answers.add_up_to(self.expected)? {
            self.first_untidy.or(at_end(Verdict::PresentationError))
        } else {
            self.first_wrong
                .or(at_end(Verdict::WrongAnswer).filter(|_| has_extra))
        })
    }
}
