//! How each problem's cases are read and its answers written.

mod cases;
mod knight;
mod maze;
mod ryuma;

use std::fmt;

pub use cases::Cases;
pub use knight::Knight;
pub use maze::Maze;
pub use ryuma::Ryuma;

use crate::error::Result;
use crate::input::Scanner;
use crate::output::Output;

/// One problem's text, around its solver.
pub trait Format: Default {
    /// Prints as the judge writes it.
    type Square: Copy + fmt::Display;

    /// Whether a blank line stands between two answers.
    const SPACED: bool = false;

    fn read_square(scanner: &mut Scanner) -> Result<Self::Square>;

    /// The answer's line, without its end.
    fn answer(&mut self, case: Case<Self::Square>) -> &[u8];

    fn write_answer(
        &mut self,
        case: Case<Self::Square>,
        is_first: bool,
        output: &Output,
    ) -> Result<()> {
        if Self::SPACED && !is_first {
            output.write("\n")?;
        }
        output.write(self.answer(case))?;
        output.write("\n")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Case<S> {
    pub start: S,
    pub goal: S,
}

/// The text of a number below 10.
fn digit(value: u8) -> &'static [u8] {
    &b"0123456789"[value.into()..][..1]
}
