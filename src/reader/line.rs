//! A whole line that may be a table's row: how many values it has, and in which cells.

use super::columns::cells;
use crate::error::Result;
use crate::input::{Gap, LINE_LIMIT, Scanner, is_divider, is_numeric, separates_tokens, words};
use crate::problems::ProblemId;
use crate::text::quote;

/// A line, looked at before any of its values is read.
pub struct Line {
    /// What stands before the `text`.
    indent: Gap,
    text: Vec<u8>,
}

impl Line {
    /// The line at whose first token the scanner stands, left unread.
    pub fn peek(scanner: &mut Scanner) -> Result<Self> {
        Ok(Self {
            indent: scanner.row().gap,
            text: scanner.peek_line(0, usize::MAX)?.unwrap_or_default(),
        })
    }

    /// The same for a line that is in memory, unless it is blank.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        let (spaces, text) =
            bytes.split_at(bytes.iter().position(|&byte| !separates_tokens(byte))?);
        let mut indent = Gap::default();
        for &space in spaces {
            indent.pass_space(space);
        }
        let text = text.into();
        Some(Self { indent, text })
    }

    pub fn is_too_long(&self) -> bool {
        self.text.len() > LINE_LIMIT
    }

    pub fn has_comma(&self) -> bool {
        self.text.contains(&b',')
    }

    /// Whether it opens with a count that has no divider beside it, and so is no table's row.
    pub fn opens_with_bare_count(&self) -> bool {
        let mut words = words(&self.text);
        let is_count = words.next().is_some_and(|(_, word)| is_numeric(word));
        let (end, next) = words.next().unwrap_or((self.text.len(), b""));
        let has_divider =
            self.indent.dividers() > 0 || self.text[..end].iter().copied().any(is_divider);
        is_count && !is_numeric(next) && !has_divider
    }

    /// Whether it has two squares that are not bare numbers. One may be only a slip.
    pub fn has_two_squares(&self) -> bool {
        let squares = words(&self.text).map(|(_, word)| squares_in(word));
        squares.sum::<usize>() >= 2
    }

    /// A square in brackets is one value, and a move such as `a1-h8` is two.
    pub fn values(&self) -> usize {
        let values_in = |piece: &[u8]| {
            let bracket = piece.iter().position(|&byte| byte == b'(');
            let before = words(&piece[..bracket.unwrap_or(piece.len())]);
            let unbracketed: usize = before.map(|(_, word)| squares_in(word).max(1)).sum();
            unbracketed + usize::from(bracket.is_some())
        };
        self.text.split(|&byte| byte == b')').map(values_in).sum()
    }

    /// The positions of the cells that hold something. It has none unless it is divided as the
    /// `header` is: under `from;to`, the row `1,1;5,6` has two cells.
    pub fn filled_cells(&self, header: &Line) -> Option<Vec<usize>> {
        let divides = |byte| is_divider(byte) && header.text.contains(&byte);
        let tabs = if divides(b'\t') { self.indent.tabs } else { 0 };
        let empty_before = usize::from(self.indent.commas) + usize::from(tabs);
        let cells = cells(self.text.strip_prefix(b"#").unwrap_or(&self.text), divides);
        let is_divided = empty_before + cells.len() > 1;
        let filled = (empty_before..)
            .zip(cells)
            .filter(|(_, cell)| words(cell).next().is_some());
        is_divided.then(|| filled.map(|(position, _)| position).collect())
    }

    /// Whether its cells are `0,1` or `0,1,2,3`, as pandas heads columns that have no names.
    pub fn may_number_columns(&self) -> bool {
        let cells = cells(&self.text, is_divider);
        let filled = cells.iter().filter(|cell| words(cell).next().is_some());
        let values: Vec<_> = words(&self.text).map(|(_, word)| word).collect();
        matches!(values[..], [b"0", b"1"] | [b"0", b"1", b"2", b"3"])
            && filled.count() == values.len()
    }

    pub fn quoted(&self) -> String {
        quote(self.text.trim_ascii())
    }
}

/// How many squares begin in a word, other than those of bare numbers.
fn squares_in(word: &[u8]) -> usize {
    if is_numeric(word) {
        return 0;
    }
    let begins_square = |at: &usize| {
        let rest = &word[*at..];
        !is_numeric(rest) && ProblemId::shown_by(rest).is_some()
    };
    (0..word.len()).filter(begins_square).count()
}
