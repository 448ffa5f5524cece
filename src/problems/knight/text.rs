//! The knight's text: `a1 h8` in, `6` out.

use std::io::{self, Write};

use super::Knight;
use super::rules::Square;
use crate::contract::{Ahead, Case, Format, Taken};
use crate::error::Result;
use crate::input::{Cursor, Scanner, Token, words};
use crate::output::Output;
use crate::text::digit;

const WANTED: &str = "a square from a1 to h8";

impl Format for Knight {
    type Square = Square;

    fn read_square(scanner: &mut Scanner) -> Result<Square> {
        let token = scanner.token(WANTED)?;
        Square::parse(token.text()).ok_or_else(|| token.instead_of(WANTED))
    }

    /// Also takes the start of a move in chess notation, `a1-h8` or `a1h8`.
    fn read_start(scanner: &mut Scanner) -> Result<Square> {
        let token = scanner.token(WANTED)?;
        if let [file, rank, b'-', goal @ ..] | [file, rank, goal @ ..] = token.text()
            && let Some(start) = Square::parse(&[*file, *rank])
            && Square::parse(goal).is_some()
        {
            let mut rest = Token::new(token.line);
            for &byte in goal {
                rest.push(byte)?;
            }
            scanner.put_back(rest);
            return Ok(start);
        }
        Square::parse(token.text()).ok_or_else(|| token.instead_of(WANTED))
    }

    #[inline(always)]
    fn take_square(cursor: &mut Cursor) -> Option<Square> {
        Square::parse(&cursor.take::<2>()?).filter(|_| cursor.ends_token())
    }

    #[inline(always)]
    fn take_start(cursor: &mut Cursor) -> Option<Square> {
        let start = Square::parse(&cursor.take::<2>()?)?;
        if cursor.peek() == b'-' {
            cursor.take::<1>()?;
            return (!cursor.ends_token()).then_some(start);
        }
        Some(start)
    }

    fn write_case(case: Case<Square>, sink: &mut impl Write) -> io::Result<()> {
        writeln!(sink, "{case}")
    }

    #[inline(always)]
    fn solve(&mut self, case: Case<Square>) -> &[u8] {
        digit(self.solver.moves(case.start, case.goal))
    }

    fn answer_in_bulk(&mut self, ahead: Ahead, output: &Output) -> Result<Taken> {
        self.bulk.answer(ahead, output)
    }
}

pub fn begins_square(word: &[u8]) -> bool {
    matches!(word, [b'a'..=b'z' | b'A'..=b'Z', b'0'..=b'9', ..])
}

/// Finds the first word that holds a square, or the first two that are shaped like squares.
pub fn find_case(line: &[u8]) -> Option<usize> {
    let words: Vec<_> = words(line).collect();
    let is_shaped = |at: usize| words.get(at).is_some_and(|(_, word)| begins_square(word));
    let starts = |&at: &usize| holds_square(words[at].1) || (is_shaped(at) && is_shaped(at + 1));
    (0..words.len()).find(starts).map(|at| words[at].0)
}

/// `aah8` holds a square. `Case1` ends a word instead, and `SHA256` begins a number.
fn holds_square(word: &[u8]) -> bool {
    let mut pieces = word.split_inclusive(u8::is_ascii_digit).peekable();
    while let Some(piece) = pieces.next() {
        let before_digit = piece.iter().rev().skip(1);
        let letters = before_digit
            .take_while(|byte| byte.is_ascii_alphabetic())
            .count();
        let goes_on = pieces.peek().is_some_and(|next| next[0].is_ascii_digit());
        let end = piece.last_chunk::<2>().and_then(|end| Square::parse(end));
        let most_letters = if goes_on { 1 } else { 3 };
        if end.is_some() && letters <= most_letters {
            return true;
        }
    }
    false
}
