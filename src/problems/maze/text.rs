//! UVa 676: `(1,1)` and `(2,2)` in, the walk between them out.

use super::rules::{Outcome, STEP_CAP, Solver, Square};
use crate::contract::{AnswerUnit, Case, Format, Taken, after_line_end};
use crate::error::{Error, Result};
use crate::input::Scanner;
use crate::output::Output;
use crate::text::quote;

const COMMA: &[u8] = b", ";

/// The maze problem, with the walks found so far.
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

    const ANSWER_GAP: &str = "\n";
    const ANSWER_UNIT: AnswerUnit = AnswerUnit::Line;
    const MINDS_WHITESPACE: bool = true;

    fn read_square(scanner: &mut Scanner) -> Result<Square> {
        const WANTED: &str = "a square from (1,1) to (9,9)";
        let token = scanner.token(WANTED)?;
        match token.text() {
            [b'(', inside @ .., b')'] => parse(inside).ok_or_else(|| token.instead_of(WANTED)),
            open @ [b'(', ..] => Err(Error::cut_short(token.line, WANTED, quote(open))),
            _ => Err(token.instead_of(WANTED)),
        }
    }

    fn lay_out(case: Case<Square>) -> String {
        format!("\n{}\n{}\n", case.start, case.goal)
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

    fn answer_in_bulk(&mut self, text: &[u8], most: usize, output: &Output) -> Result<Taken> {
        let mut rest = text;
        let mut cases = 0;
        while cases < most
            && let Some(case) = plain_case(&mut rest)
        {
            self.write_answer(case, false, output)?;
            cases += 1;
        }
        Ok(Taken {
            cases,
            bytes: text.len() - rest.len(),
            lines: 3 * cases,
        })
    }
}

/// Moves past a line end, a blank line and two squares on a line each, or not at all.
fn plain_case(text: &mut &[u8]) -> Option<Case<Square>> {
    let (start, rest) = plain_square(after_line_end(after_line_end(text)?)?)?;
    let (goal, rest) = plain_square(after_line_end(rest)?)?;
    *text = rest;
    Some(Case { start, goal })
}

fn plain_square(text: &[u8]) -> Option<(Square, &[u8])> {
    let [b'(', row, b',', column, b')', rest @ ..] = text else {
        return None;
    };
    Some((
        Square::new(row.wrapping_sub(b'0'), column.wrapping_sub(b'0'))?,
        rest,
    ))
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
