//! How each problem's cases are read and its answers written.

use std::fmt;

use crate::error::Result;
use crate::input::Scanner;
use crate::output::Output;

/// Reads a problem's cases and writes its answers, in the judge's format.
pub trait Format: Default {
    /// Prints as the judge writes it.
    type Square: Copy + fmt::Display;

    /// Whether the judge's input opens with a count.
    const COUNTED: bool = true;
    /// What stands between one answer's line and the next.
    const ANSWER_GAP: &str = "";
    const ANSWER_UNIT: AnswerUnit = AnswerUnit::Token;
    /// Whether the judge compares bytes, so that wrong whitespace is a presentation error.
    const MINDS_WHITESPACE: bool = false;

    fn read_square(scanner: &mut Scanner) -> Result<Self::Square>;

    /// A case's lines in the judge's input.
    fn lay_out(case: Case<Self::Square>) -> String;

    /// The answer's line, without its end.
    fn answer(&mut self, case: Case<Self::Square>) -> &[u8];

    /// The fast path. `text` starts at the line end after a case; this answers up to
    /// `most` further cases for as long as they are in the judge's exact layout, and
    /// stops right after the last. It never refuses: the general reader gets the rest.
    fn answer_in_bulk(&mut self, text: &[u8], most: usize, output: &Output) -> Result<Taken>;

    /// Writes the first `count` of `cases` as the judge's input.
    fn write_input(
        count: u64,
        cases: impl IntoIterator<Item = Case<Self::Square>>,
        output: &Output,
    ) -> Result<()> {
        if Self::COUNTED {
            output.write(format!("{count}\n"))?;
        }
        (0..count)
            .zip(cases)
            .try_for_each(|(_, case)| output.write(Self::lay_out(case)))
    }

    fn write_answer(
        &mut self,
        case: Case<Self::Square>,
        is_first: bool,
        output: &Output,
    ) -> Result<()> {
        if !is_first {
            output.write(Self::ANSWER_GAP)?;
        }
        output.write(self.answer(case))?;
        output.write("\n")
    }
}

/// How much of an output makes one answer.
#[derive(Clone, Copy, PartialEq)]
pub enum AnswerUnit {
    Token,
    Line,
}

/// One question: the way from a start square to a goal square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Case<S> {
    pub start: S,
    pub goal: S,
}

impl<S: fmt::Display> fmt::Display for Case<S> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.start, self.goal)
    }
}

/// How far a fast path got.
#[derive(Default)]
pub struct Taken {
    pub cases: usize,
    pub bytes: usize,
    pub lines: usize,
}

pub fn after_line_end(text: &[u8]) -> Option<&[u8]> {
    match text {
        [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] => Some(rest),
        _ => None,
    }
}

/// The text of a number below 10.
pub fn digit(value: u8) -> &'static [u8] {
    &b"0123456789"[value.into()..][..1]
}
