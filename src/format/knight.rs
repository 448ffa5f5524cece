//! SPOJ NAKANJ: `a1 h8` in, `6` out.

use super::{Case, Format, digit};
use crate::error::Result;
use crate::input::Scanner;
use crate::solver::knight::{Solver, Square};

#[derive(Default)]
pub struct Knight {
    solver: Solver,
}

impl Format for Knight {
    type Square = Square;

    fn read_square(scanner: &mut Scanner) -> Result<Square> {
        const WANTED: &str = "a square from a1 to h8";
        let token = scanner.token(WANTED)?;
        Square::parse(token.text()).ok_or_else(|| token.instead_of(WANTED))
    }

    fn answer(&mut self, case: Case<Square>) -> &[u8] {
        digit(self.solver.moves(case.start, case.goal))
    }
}
