//! AtCoder ABC184 C: `1 1` and `5 6` in, `2` out.

use super::rules::{LIMIT, Plan, Square};
use crate::contract::{Case, Format, Taken, after_line_end, digit};
use crate::error::{Error, Result};
use crate::input::{Scanner, decimal};
use crate::output::Output;

const NUMBER: &str = "a whole number from -10^18 to 10^18";

/// The ryuma problem, which needs no state.
#[derive(Default)]
pub struct Ryuma;

impl Format for Ryuma {
    type Square = Square;

    const COUNTED: bool = false;

    fn read_square(scanner: &mut Scanner) -> Result<Square> {
        let first = scanner.token(NUMBER)?;
        let row = first.number().filter(|row| (-LIMIT..=LIMIT).contains(row));
        let row = row.ok_or_else(|| first.instead_of(NUMBER))?;
        if !scanner.has_token_on_line()? {
            let wanted = "a square's second number";
            return Err(Error::cut_short(first.line, wanted, "the end of the line"));
        }
        let second = scanner.token(NUMBER)?;
        let square = second.number().and_then(|column| Square::new(row, column));
        square.ok_or_else(|| second.instead_of(NUMBER))
    }

    fn lay_out(case: Case<Square>) -> String {
        format!("{}\n{}\n", case.start, case.goal)
    }

    #[inline]
    fn answer(&mut self, case: Case<Square>) -> &[u8] {
        digit(Plan::shortest(case.start, case.goal).moves())
    }

    fn answer_in_bulk(&mut self, text: &[u8], most: usize, output: &Output) -> Result<Taken> {
        let mut taken = Taken::default();
        while taken.cases < most
            && let Some(window) = text[taken.bytes..].first_chunk()
            && let Some(plain) = plain_case(window, decimal::short).or_else(|| long_case(window))
        {
            self.write_answer(plain.case, false, output)?;
            taken.cases += 1;
            taken.bytes += plain.bytes;
            taken.lines += plain.lines;
        }
        Ok(taken)
    }
}

/// Holds the longest case. Its fixed size spares the bounds checks.
type CaseBytes = [u8; 96];

struct PlainCase {
    case: Case<Square>,
    bytes: usize,
    lines: usize,
}

#[cold]
fn long_case(window: &CaseBytes) -> Option<PlainCase> {
    plain_case(window, decimal::long)
}

/// A line end, then four numbers on one line or two, with another line end behind them.
#[inline(always)]
fn plain_case(
    window: &CaseBytes,
    number: impl Fn(&[u8]) -> Option<(i64, &[u8])>,
) -> Option<PlainCase> {
    let (r1, rest) = number(after_line_end(window)?)?;
    let (c1, rest) = number(rest.strip_prefix(b" ")?)?;
    let (rest, lines) = match after_line_end(rest) {
        Some(rest) => (rest, 2),
        None => (rest.strip_prefix(b" ")?, 1),
    };
    let (r2, rest) = number(rest)?;
    let (c2, rest) = number(rest.strip_prefix(b" ")?)?;
    let (start, goal) = (Square::new(r1, c1)?, Square::new(r2, c2)?);
    matches!(rest, [b'\n' | b'\r', ..]).then_some(PlainCase {
        case: Case { start, goal },
        bytes: window.len() - rest.len(),
        lines,
    })
}
