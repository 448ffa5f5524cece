//! Answers cases in the judge's exact layout, with no loop over the gaps between numbers.

use super::Ryuma;
use super::square::Square;
use crate::contract::{Ahead, Case, Format, Taken};
use crate::error::Result;
use crate::input::decimal;
use crate::output::Output;
use crate::writer::write_answer;

/// Holds the longest case. Its fixed size spares the bounds checks.
type CaseBytes = [u8; 64];

pub fn answer(Ahead { text, most, .. }: Ahead, output: &Output) -> Result<Taken> {
    let mut taken = Taken::default();
    output.write_with(|sink| {
        while taken.cases < most
            && let Some((case, length)) = text[taken.bytes..].first_chunk().and_then(take_case)
        {
            write_answer::<Ryuma>(Ryuma.solve(case), false, sink)?;
            taken.cases += 1;
            taken.bytes += length;
        }
        Ok(())
    })?;
    taken.lines = 2 * taken.cases;
    Ok(taken)
}

/// Takes two squares, each after a line end, if another line end follows. Returns their length.
#[inline(always)]
fn take_case(text: &CaseBytes) -> Option<(Case<Square>, usize)> {
    let (start, rest) = take_square(text)?;
    let (goal, rest) = take_square(rest)?;
    matches!(rest, [b'\n' | b'\r', ..]).then_some((Case { start, goal }, text.len() - rest.len()))
}

#[inline(always)]
fn take_square(text: &[u8]) -> Option<(Square, &[u8])> {
    let ([b'\n', text @ ..] | [b'\r', b'\n', text @ ..]) = text else {
        return None;
    };
    let (row, length) = decimal::short(text)?;
    // A zero here is for `may_be_thousands` in `input/token.rs` to decide.
    let text = text[length..]
        .strip_prefix(b" ")
        .filter(|text| !text.starts_with(b"0"))?;
    let (column, length) = decimal::short(text)?;
    Some((Square::new(row, column)?, &text[length..]))
}
