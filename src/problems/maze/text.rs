//! The maze's text: `(1,1)` and `(2,2)` in, the walk between them out.

use std::io::{self, Write};
use std::sync::LazyLock;

use super::Maze;
use super::rules::{Outcome, STEP_CAP, Square};
use crate::contract::{Case, Format};
use crate::error::{Error, Result};
use crate::input::{Cursor, Scanner, is_numeric, words};
use crate::text::quote;

const COMMA: &[u8] = b", ";
const FAIL: &str = "fail";
pub static OVER_CAP: LazyLock<String> = LazyLock::new(|| format!("more than {STEP_CAP} steps"));

impl Format for Maze {
    type Square = Square;

    const ANSWER_GAP: &str = "\n";
    const EXACT_LAYOUT: Option<&str> = Some(
        "join squares with \", \", end each line with no space, \
         and put a blank line only between answers",
    );
    const PARTS_CASES_BY_BLANK_LINES: bool = true;

    fn read_square(scanner: &mut Scanner) -> Result<Square> {
        const WANTED: &str = "a square from (1,1) to (9,9)";
        let token = scanner.token(WANTED)?;
        match token.text() {
            [b'(', inside @ .., b')'] => parse(inside).ok_or_else(|| token.instead_of(WANTED)),
            open @ [b'(', ..] => Err(Error::cut_short(token.line, WANTED, quote(open))),
            _ => Err(token.instead_of(WANTED)),
        }
    }

    #[inline(always)]
    fn take_square(cursor: &mut Cursor) -> Option<Square> {
        let [open] = cursor.take()?;
        let mut coordinate = || {
            cursor.skip_spaces()?;
            let [digit] = cursor.take()?;
            (cursor.ends_token() || cursor.peek() == b')').then_some(digit.wrapping_sub(b'0'))
        };
        let square = Square::new(coordinate()?, coordinate()?);
        cursor.skip_spaces()?;
        let [close] = cursor.take()?;
        square.filter(|_| (open, close) == (b'(', b')'))
    }

    fn write_case(case: Case<Square>, sink: &mut impl Write) -> io::Result<()> {
        writeln!(sink, "\n{}\n{}", case.start, case.goal)
    }

    fn solve(&mut self, case: Case<Square>) -> &[u8] {
        match self.solver.solve(case.start, case.goal) {
            Outcome::OtherColour => FAIL.as_bytes(),
            Outcome::OverCap => OVER_CAP.as_bytes(),
            Outcome::Reached(walk) => {
                let text = &mut self.texts[case.start.index()];
                text.extend(walk.iter().skip(text.len()).map(|&square| step(square)));
                &text[..walk.len()].as_flattened()[COMMA.len()..]
            }
        }
    }

    fn worded_answers() -> Vec<&'static str> {
        vec![FAIL, &OVER_CAP]
    }
}

fn parse(inside_brackets: &[u8]) -> Option<Square> {
    let (row, column) = two_numbers(inside_brackets)?;
    Square::new(row.try_into().ok()?, column.try_into().ok()?)
}

/// Reads what stands between a square's brackets, in the maze or not.
fn two_numbers(text: &[u8]) -> Option<(i64, i64)> {
    let mut numbers = words(text).map(|(_, word)| str::from_utf8(word).ok()?.parse().ok());
    let pair = (numbers.next()??, numbers.next()??);
    numbers.next().is_none().then_some(pair)
}

/// Finds the first two numbers in brackets.
pub fn find_case(line: &[u8]) -> Option<usize> {
    let inside = |at: usize| line[at + 1..].split(|byte| b"()".contains(byte)).next();
    (0..line.len()).find(|&at| line[at] == b'(' && inside(at).and_then(two_numbers).is_some())
}

/// Turns `1,1 9,9` or `1 1 9 9` into `(1,1) (9,9)`.
pub fn with_brackets(line: &str) -> String {
    let numbers: Vec<_> = words(line.as_bytes()).map(|(_, word)| word).collect();
    if !numbers.iter().all(|word| is_numeric(word)) {
        return line.into();
    }
    let square = |pair: &[&[u8]]| format!("({}) ", pair.join(&b',').escape_ascii());
    numbers.chunks(2).map(square).collect()
}

/// A square as it stands in a walk: `, (r,c)`.
fn step(square: Square) -> [u8; 7] {
    let (row, column) = (b'0' + square.row(), b'0' + square.column());
    [COMMA[0], COMMA[1], b'(', row, b',', column, b')']
}
