//! How each problem's cases are read and its answers written.

use std::fmt;
use std::hash::Hash;
use std::io::{self, Write};

use crate::error::Result;
use crate::input::{Cursor, Scanner};
use crate::output::Output;

/// Reads a problem's cases and writes its answers, in the judge's format.
pub trait Format: Default {
    /// Prints as the judge writes it.
    type Square: Copy + Eq + Hash + Send + Sync + fmt::Display;

    /// Whether the judge's input opens with a count.
    const COUNTED: bool = true;
    /// What stands between one answer's line and the next.
    const ANSWER_GAP: &str = "";
    const ANSWER_UNIT: AnswerUnit = AnswerUnit::Token;
    /// If the judge compares bytes, so that wrong whitespace is a presentation error: the layout
    /// that it wants, in words.
    const EXACT_LAYOUT: Option<&str> = None;

    fn read_square(scanner: &mut Scanner) -> Result<Self::Square>;

    /// Reads a case's first square, which some notations join to the second.
    fn read_start(scanner: &mut Scanner) -> Result<Self::Square> {
        Self::read_square(scanner)
    }

    /// The fast twin of `read_start` and `read_square`. It gives a case only if they would give
    /// the same one and stop at the same place.
    fn take_case(cursor: &mut Cursor) -> Option<Case<Self::Square>>;

    /// Appends a case's lines in the judge's input.
    fn lay_out(case: Case<Self::Square>, text: &mut Vec<u8>);

    /// The answer's line, without its end.
    fn answer(&mut self, case: Case<Self::Square>) -> &[u8];

    /// An optional shortcut for the layout that matters most.
    /// `text` starts right after a case, and ends in zeros. This answers up to `most` further cases
    /// for as long as they are in the judge's exact layout, and stops right after the last.
    fn answer_in_bulk(&mut self, _text: &[u8], _most: u64, _output: &Output) -> Result<Taken> {
        Ok(Taken::default())
    }

    /// What the judge's input has before its first case.
    fn heading(count: u64) -> Vec<u8> {
        if Self::COUNTED {
            format!("{count}\n").into()
        } else {
            Vec::new()
        }
    }

    /// The judge's input for `cases`.
    fn input(cases: &[Case<Self::Square>]) -> Vec<u8> {
        let mut text = Self::heading(cases.len() as u64);
        cases
            .iter()
            .for_each(|&case| Self::lay_out(case, &mut text));
        text
    }

    /// The judge's output for `cases`.
    fn output(&mut self, cases: &[Case<Self::Square>]) -> Vec<u8> {
        let mut text = Vec::new();
        for (index, &case) in cases.iter().enumerate() {
            // Writing to memory cannot fail.
            let _ = self.write_answer(case, index == 0, &mut text);
        }
        text
    }

    /// Writes the judge's answers. `are_first` says that no answer has gone before them.
    fn write_answers(
        &mut self,
        cases: &[Case<Self::Square>],
        are_first: bool,
        output: &Output,
    ) -> Result<()> {
        let mut numbered = cases.iter().enumerate();
        output.write_with(|sink| {
            numbered.try_for_each(|(index, &case)| {
                self.write_answer(case, are_first && index == 0, sink)
            })
        })
    }

    #[inline(always)]
    fn write_answer(
        &mut self,
        case: Case<Self::Square>,
        is_first: bool,
        sink: &mut impl Write,
    ) -> io::Result<()> {
        if !is_first && !Self::ANSWER_GAP.is_empty() {
            sink.write_all(Self::ANSWER_GAP.as_bytes())?;
        }
        sink.write_all(self.answer(case))?;
        sink.write_all(b"\n")
    }
}

/// How much of an output makes one answer.
#[derive(Clone, Copy, PartialEq)]
pub enum AnswerUnit {
    Token,
    Line,
}

/// One question: the way from a start square to a goal square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Case<S> {
    pub start: S,
    pub goal: S,
}

impl<S: fmt::Display> fmt::Display for Case<S> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.start, self.goal)
    }
}

/// How far a fast reader got.
#[derive(Default)]
pub struct Taken {
    pub cases: u64,
    pub bytes: usize,
    pub lines: u64,
}

/// The text of a number below 10.
#[inline(always)]
pub fn digit(value: u8) -> &'static [u8] {
    &b"0123456789"[value.into()..][..1]
}
