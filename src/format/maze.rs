//! UVa 676: `(1,1)` and `(2,2)` in, the walk between them out.

use super::{Case, Format};
use crate::error::{Error, Result};
use crate::input::Scanner;
use crate::solver::maze::{Outcome, STEP_CAP, Solver, Square};
use crate::text::quote;

const COMMA: &[u8] = b", ";

pub struct Maze {
    solver: Solver,
    /// Each start's walk as text, as far as it has been printed: an answer is a prefix.
    texts: Vec<Vec<[u8; 7]>>,
    over_cap: String,
}

impl Default for Maze {
    fn default() -> Self {
        Self {
            solver: Solver::new(STEP_CAP),
            texts: vec![Vec::new(); 256],
            over_cap: format!("more than {STEP_CAP} steps"),
        }
    }
}

impl Format for Maze {
    type Square = Square;

    const SPACED: bool = true;

    fn read_square(scanner: &mut Scanner) -> Result<Square> {
        const WANTED: &str = "a square from (1,1) to (9,9)";
        let token = scanner.token(WANTED)?;
        match token.text() {
            [b'(', inside @ .., b')'] => parse(inside).ok_or_else(|| token.instead_of(WANTED)),
            open @ [b'(', ..] => Err(Error::cut_short(token.line, WANTED, quote(open))),
            _ => Err(token.instead_of(WANTED)),
        }
    }

    fn answer(&mut self, case: Case<Square>) -> &[u8] {
        match self.solver.solve(case.start, case.goal) {
            Outcome::OtherColour => b"fail",
            Outcome::OverCap => self.over_cap.as_bytes(),
            Outcome::Reached(walk) => {
                let text = &mut self.texts[case.start.index()];
                text.extend(walk.iter().skip(text.len()).map(|&square| step(square)));
                &text[..walk.len()].as_flattened()[COMMA.len()..]
            }
        }
    }
}

fn parse(inside_brackets: &[u8]) -> Option<Square> {
    let fields = str::from_utf8(inside_brackets).ok()?.split([' ', ',', ';']);
    let mut numbers = fields.filter(|field| !field.is_empty()).map(str::parse);
    match (numbers.next(), numbers.next(), numbers.next()) {
        (Some(Ok(row)), Some(Ok(column)), None) => Square::new(row, column),
        _ => None,
    }
}

/// `, (r,c)`
fn step(square: Square) -> [u8; 7] {
    let (row, column) = (b'0' + square.row(), b'0' + square.column());
    [COMMA[0], COMMA[1], b'(', row, b',', column, b')']
}
