//! Ryuma's text: `1 1` and `5 6` in, `2` out.

use std::io::{self, Write};

use super::Ryuma;
use super::rules::moves;
use super::square::{LIMIT, Square};
use crate::contract::{Ahead, Case, Format, Taken};
use crate::error::{Error, Result};
use crate::input::{Cursor, Scanner, is_numeric, words};
use crate::output::Output;
use crate::text::{digit, has_digit};

const NUMBER: &str = "a whole number from -10^18 to 10^18";

impl Format for Ryuma {
    type Square = Square;

    const COUNTED: bool = false;
    const HAS_BARE_NUMBERS: bool = true;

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

    #[inline(always)]
    fn take_square(cursor: &mut Cursor) -> Option<Square> {
        let (row, column) = cursor.two_numbers()?;
        Square::new(row, column)
    }

    fn write_case(case: Case<Square>, sink: &mut impl Write) -> io::Result<()> {
        writeln!(sink, "{}\n{}", case.start, case.goal)
    }

    #[inline(always)]
    fn solve(&mut self, case: Case<Square>) -> &[u8] {
        let (r, c) = case.start.offset_to(case.goal);
        digit(moves(r, c))
    }

    fn answer_in_bulk(&mut self, ahead: Ahead, output: &Output) -> Result<Taken> {
        super::bulk::answer(ahead, output)
    }
}

/// Finds the first run of words that begin as numbers, of which two or more are numbers.
/// If the run is odd, as in `Sample 1 1 1 5 6`, its first word belongs to the label.
pub fn find_case(line: &[u8]) -> Option<usize> {
    let begins_number = |word: &[u8]| is_numeric(&word[..1]) && has_digit(word);
    let is_number = |word: &[u8]| is_numeric(word) && !word[1..].contains(&b'-');
    let words: Vec<_> = words(line).collect();
    let mut runs = words.split(|(_, word)| !begins_number(word));
    let run = runs.find(|run| run.iter().filter(|(_, word)| is_number(word)).count() >= 2)?;
    Some(run[run.len() % 2].0)
}
