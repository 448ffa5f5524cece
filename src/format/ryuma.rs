//! AtCoder ABC184 C: `1 1` and `5 6` in, `2` out.

use super::{Case, Format, digit};
use crate::error::{Error, Result};
use crate::input::Scanner;
use crate::solver::ryuma::{LIMIT, Plan, Square};

const NUMBER: &str = "a whole number from -10^18 to 10^18";

#[derive(Default)]
pub struct Ryuma;

impl Format for Ryuma {
    type Square = Square;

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

    fn answer(&mut self, case: Case<Square>) -> &[u8] {
        digit(Plan::shortest(case.start, case.goal).moves())
    }
}
