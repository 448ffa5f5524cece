//! Compares an output with the right answers, one case at a time, in fixed memory.
//!
//! `answers.rs` splits the output, `shape.rs` counts it, and `faults.rs` keeps what is wrong in it.

mod answers;
pub mod diagnosis;
pub mod difference;
mod faults;
mod shape;
mod verdict;

use crate::contract::{Case, Explain};
use crate::error::Result;
use crate::input::Source;
pub use answers::Origin;
use answers::{ANSWER_LIMIT, Answer, Answers, Unit};
use faults::Faults;
use shape::ShapeCounter;
pub use shape::{Count, Shape};
pub use verdict::{Rejection, Verdict};

/// What follows the last answer is read up to this many times the right output's length, which
/// leaves room for any ordinary spacing.
const SURPLUS_FACTOR: u64 = 4;

/// All that the judge found in one output.
pub struct Judgement {
    /// Why the output is rejected, or `None` if it is accepted.
    pub rejection: Option<Rejection>,
    pub count: Count,
    /// How many answers are wrong or missing.
    pub wrong: u64,
    pub shape: Shape,
    /// Whether there is one answer for each case, right or wrong, and the last is surely whole.
    pub has_every_answer: bool,
    /// The first wrong answer in words, if its end was seen. So it holds even of an output that
    /// was cut short.
    pub wrong_answer: Option<String>,
    /// The first fault of whitespace that no wrong answer can have caused.
    pub wrong_whitespace: Option<String>,
}

/// What one case's answer turns out to be.
pub enum Comparison<'a> {
    Right,
    /// It is empty if it is missing.
    Wrong(&'a [u8]),
    /// An earlier answer was too long to hold, so this one cannot be found.
    Unmatched,
}

/// Checks one output, answer by answer.
pub struct Judge<'a, P> {
    output: Answers<'a>,
    counter: ShapeCounter,
    faults: Faults<P>,
    /// Whether the output ends within a wrong answer, which may then be half of a right one.
    may_be_cut_short: bool,
}

impl<'a, P: Explain> Judge<'a, P> {
    pub fn new(output: Source<'a>, origin: Origin) -> Result<Self> {
        let unit = match P::EXACT_LAYOUT {
            Some(_) => Unit::Line,
            None => Unit::Token,
        };
        Ok(Self {
            output: Answers::new(output, unit, origin)?,
            counter: ShapeCounter::new(P::worded_answers()),
            faults: Faults::new(origin),
            may_be_cut_short: false,
        })
    }

    /// Holds the output's next answer to `expected`.
    #[inline(always)]
    pub fn compare(&mut self, case: Case<P::Square>, expected: &[u8]) -> Result<Comparison<'_>> {
        let gap = if self.counter.due == 0 {
            ""
        } else {
            P::ANSWER_GAP
        };
        self.counter.count_due(expected);
        if self.counter.is_in_step() && self.output.take_exact_line(gap, expected) {
            self.counter.count_given();
            return Ok(Comparison::Right);
        }
        self.compare_closely(case, gap, expected)
    }

    #[inline(never)]
    fn compare_closely(
        &mut self,
        case: Case<P::Square>,
        gap: &str,
        expected: &[u8],
    ) -> Result<Comparison<'_>> {
        if !self.output.is_matched() {
            self.counter.add_wrong(expected, b"");
            self.faults.wrong += 1;
            return Ok(Comparison::Unmatched);
        }
        let is_empty_line = self.output.take_empty_line(gap, expected)?;
        if is_empty_line {
            self.counter.count_empty();
            // Many empty answers are quick to read, but the right ones would be slow to hash.
            let shortfall = self.counter.shortfall();
            self.counter.is_too_short |= self.output.has_fewer_bytes_than(shortfall)?;
        }
        let actual = if is_empty_line {
            Answer::default()
        } else {
            self.output.next()?
        };
        if !actual.text.is_empty() {
            self.counter.count_given();
        }
        let number = self.counter.due;
        self.faults
            .check_layout(number, case, gap, expected, &actual);
        if actual.is(expected) {
            self.counter.add_right(expected);
            return Ok(Comparison::Right);
        }
        let printed = actual.text.trim_ascii();
        self.may_be_cut_short = !is_empty_line && !actual.is_ended;
        self.counter.add_wrong(expected, printed);
        self.faults.add_wrong(number, case, expected, &actual);
        Ok(Comparison::Wrong(printed))
    }

    pub fn finish(mut self) -> Result<Judgement> {
        let is_matched = self.output.is_matched();
        let is_whole = self.read_surplus()?;
        let shape = self.counter.shape(is_matched);
        let has_same_content = is_whole && self.counter.has_same_content();
        let rejection = self.faults.rejection(has_same_content, is_whole);
        Ok(Judgement {
            count: self.counter.count(is_whole),
            wrong: self.faults.wrong,
            shape,
            has_every_answer: self.counter.is_one_for_each_case() && !self.may_be_cut_short,
            wrong_answer: self.faults.wrong_answer(),
            wrong_whitespace: self.faults.wrong_whitespace(has_same_content, shape),
            rejection,
        })
    }

    /// Reads what follows the last answer. Returns false if that is far longer than the right
    /// output, and so was not read to its end.
    fn read_surplus(&mut self) -> Result<bool> {
        let most = self.counter.due_bytes.saturating_mul(SURPLUS_FACTOR);
        let most = most.saturating_add(ANSWER_LIMIT as u64);
        let mut read = 0;
        while read <= most {
            let rest = self.output.next()?;
            self.faults.add_surplus(&rest);
            if !rest.text.is_empty() {
                self.counter.count_given();
                self.counter.add_wrong(b"", rest.text);
            } else if !rest.is_cut {
                return Ok(true);
            }
            read += (rest.before.len() + rest.text.len() + 1) as u64;
        }
        Ok(false)
    }
}

/// The diagnosis of a presentation error.
pub fn describe_layout<P: Explain>() -> String {
    let layout = P::EXACT_LAYOUT.unwrap_or_default();
    format!("hint: only the whitespace is wrong; {layout}\n")
}

/// The same beside another verdict, with the `fault` that was seen. `remark` says in which output.
pub fn describe_layout_too<P: Explain>(fault: &str, remark: &str) -> String {
    let layout = P::EXACT_LAYOUT.unwrap_or_default();
    format!("spaces and line ends{remark}: {fault}\nhint: the whitespace is wrong too; {layout}\n")
}
