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
    /// Whether a square is two bare numbers, so that a cell too many or too few shifts the rest.
    const HAS_BARE_NUMBERS: bool = false;
    /// Whether blank lines part the cases of the judge's input, and so show which squares pair up.
    const PARTS_CASES_BY_BLANK_LINES: bool = false;

    fn read_square(scanner: &mut Scanner) -> Result<Self::Square>;

    /// Reads a case's first square, which some notations join to the second.
    fn read_start(scanner: &mut Scanner) -> Result<Self::Square> {
        Self::read_square(scanner)
    }

    /// The fast twin of `read_square`. It gives a square only if that would give the same one and
    /// stop at the same byte.
    fn take_square(cursor: &mut Cursor) -> Option<Self::Square>;

    /// The fast twin of `read_start`.
    #[inline(always)]
    fn take_start(cursor: &mut Cursor) -> Option<Self::Square> {
        Self::take_square(cursor)
    }

    /// Writes a case's lines in the judge's input.
    fn write_case(case: Case<Self::Square>, sink: &mut impl Write) -> io::Result<()>;

    /// Asks the problem's rules, and gives the answer's line without its end.
    fn solve(&mut self, case: Case<Self::Square>) -> &[u8];

    /// The answers that have letters in them, and yet are no prompt or label. Each begins with one.
    fn worded_answers() -> Vec<&'static str> {
        Vec::new()
    }

    /// An optional shortcut for input with a steady layout. It answers cases for as long as they
    /// are laid out as the first of them is, and stops right after the last.
    fn answer_in_bulk(&mut self, _ahead: Ahead, _output: &Output) -> Result<Taken> {
        Ok(Taken::default())
    }
}

/// The input that is at hand for a bulk reader.
pub struct Ahead<'a> {
    /// Starts right after a case, and ends in zeros.
    pub text: &'a [u8],
    /// The extent of its first case, gap before included, which obeys the rules of rows.
    pub first: Taken,
    /// How many cases the count still allows.
    pub most: u64,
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
