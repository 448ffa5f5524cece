//! How each problem's cases are read and its answers written.

mod cases;
mod decimal;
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

    /// Whether the judge's input opens with a count.
    const COUNTED: bool = true;
    /// Whether the judge minds whitespace, and wants a blank line between answers.
    const SPACED: bool = false;

    fn read_square(scanner: &mut Scanner) -> Result<Self::Square>;

    /// A case's lines in the judge's input.
    fn lay_out(case: Case<Self::Square>) -> String;

    /// The answer's line, without its end.
    fn answer(&mut self, case: Case<Self::Square>) -> &[u8];

    /// The fast path. `text` starts at the line end after a case; this answers up to
    /// `most` further cases for as long as they are in the judge's exact layout, and
    /// stops right after the last. It never refuses: the general reader gets the rest.
    fn skim(&mut self, text: &[u8], most: usize, output: &Output) -> Result<Skimmed>;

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

impl<S: fmt::Display> fmt::Display for Case<S> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.start, self.goal)
    }
}

/// How far a fast path got.
#[derive(Default)]
pub struct Skimmed {
    cases: usize,
    bytes: usize,
    lines: usize,
}

fn after_line_end(text: &[u8]) -> Option<&[u8]> {
    match text {
        [b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..] => Some(rest),
        _ => None,
    }
}

/// The text of a number below 10.
fn digit(value: u8) -> &'static [u8] {
    &b"0123456789"[value.into()..][..1]
}

/// tests/fast_path.rs shows that the fast paths are right; this, that they are taken.
#[cfg(test)]
mod tests {
    use super::*;

    fn assert_taken<F: Format>(case: &str) {
        for case in [case.into(), case.replace('\n', "\r\n")] {
            let (text, mut sink) = (case.repeat(100), std::io::sink());
            let skimmed = F::default()
                .skim(text.as_bytes(), 50, &Output::new(&mut sink))
                .unwrap();
            assert_eq!(
                (skimmed.cases, skimmed.bytes),
                (50, 50 * case.len()),
                "{case:?}"
            );
        }
    }

    #[test]
    fn fast_paths_take_the_judges_layouts() {
        assert_taken::<Knight>("\nc2 h8");
        assert_taken::<Ryuma>("\n1 12345678\n123456789 1000000000");
        assert_taken::<Ryuma>("\n1 1 5 6");
        assert_taken::<Ryuma>(&format!("\n{0} {0}\n{0} {0}", -(10_i64.pow(18))));
        assert_taken::<Maze>("\n\n(1,1)\n(9,9)");
    }
}
