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
    type Square: Copy + Eq + Hash + Send + Sync + fmt::Display + 'static;

    /// Whether the judge's input opens with a count.
    const COUNTED: bool = true;
    /// What stands between one answer's line and the next.
    const ANSWER_GAP: &str = "";
    /// The layout that the judge wants, in words, if it compares bytes. Then an answer is a line,
    /// and wrong whitespace is a presentation error. Otherwise an answer is a token.
    const EXACT_LAYOUT: Option<&str> = None;

    fn read_square(scanner: &mut Scanner) -> Result<Self::Square>;

    /// Reads a case's first square, which some notations join to the second.
    fn read_start(scanner: &mut Scanner) -> Result<Self::Square> {
        Self::read_square(scanner)
    }

    /// The fast twin of `read_start` and `read_square`. It gives a case only if they would give
    /// the same one and stop at the same byte.
    fn take_case(cursor: &mut Cursor) -> Option<Case<Self::Square>>;

    /// Writes a case's lines in the judge's input.
    fn write_case(case: Case<Self::Square>, sink: &mut impl Write) -> io::Result<()>;

    /// Asks the problem's rules, and gives the answer's line without its end.
    fn solve(&mut self, case: Case<Self::Square>) -> &[u8];

    /// An optional shortcut for the layout that matters most.
    /// `text` starts right after a case, and ends in zeros. This answers up to `most` further cases
    /// for as long as they are in the judge's exact layout, and stops right after the last.
    fn answer_in_bulk(&mut self, _text: &[u8], _most: u64, _output: &Output) -> Result<Taken> {
        Ok(Taken::default())
    }
}

/// One question: the way from a start square to a goal square.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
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
