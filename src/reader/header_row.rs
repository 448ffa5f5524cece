//! The fifth rule of rows: a header row fixes a table's columns.
//!
//! They must be those of one case, or of one square of two numbers, in an order that keeps the
//! answer. The row below has a value under each name, and nowhere else. The other rules then hold
//! the later rows to the layout of that one.

use super::columns::{Columns, cells};
use crate::error::{Error, Result};
use crate::input::{Gap, Scanner, is_divider, is_numeric, words};
use crate::problems::ProblemId;
use crate::text::quote;

const SQUARES_IN_A_CASE: usize = 2;
const NUMBERS_IN_A_CASE: usize = 4;

const LEAVE_IT_OUT: &str = "; a column of ids or answers is no part of a case: \
                            delete it, or leave it out with `cut` (in pandas, index=False)";

/// A title that names a column in a way that gallop knows.
pub struct HeaderRow {
    pub line: Line,
    pub columns: Columns,
}

/// A line that may be a table's row.
pub struct Line {
    number: u64,
    /// What stands before the `text`.
    indent: Gap,
    text: Vec<u8>,
}

impl HeaderRow {
    /// Whether it is only a title after all: above a bare count, or a lone word above whole cases.
    pub fn is_title_above(&self, row: &Line) -> bool {
        let has_whole_case = row.has_two_squares() || row.values() >= NUMBERS_IN_A_CASE;
        row.opens_with_bare_count() || (self.columns.count() == 1 && has_whole_case)
    }

    pub fn check_row_below(&self, row: &Line) -> Result<()> {
        let names = self.columns.count();
        let has_bare_numbers = !row.has_two_squares();
        // The two numbers of one square take as many columns as the two squares of a case.
        let fits = names == SQUARES_IN_A_CASE || (names == NUMBERS_IN_A_CASE && has_bare_numbers);
        if !fits {
            let wanted = "the 2 columns of a case (for ryuma, 2 or 4)";
            let cure = if names > SQUARES_IN_A_CASE {
                LEAVE_IT_OUT
            } else {
                ""
            };
            let found = format!("{names} in {}{cure}", self.line.quoted());
            return Err(Error::expected(self.line.number, wanted, found));
        }
        // Under `start` and `goal`, a cell may hold both numbers of a square.
        let most_values = if has_bare_numbers && !self.columns.is_any_an_axis() {
            NUMBERS_IN_A_CASE
        } else {
            names
        };
        let values = row.values();
        let mut has_unnamed_value = values > most_values;
        let mut lacks_a_value = values < names;
        if let Some(named) = self.filled_cells(&self.line)
            && let Some(filled) = self.filled_cells(row)
        {
            has_unnamed_value |= filled.iter().any(|cell| !named.contains(cell));
            lacks_a_value |= named.iter().any(|cell| !filled.contains(cell));
        }
        let found = if has_unnamed_value {
            format!("a further value{LEAVE_IT_OUT}")
        } else if lacks_a_value {
            "that a column has no value".into()
        } else {
            return Ok(());
        };
        let wanted = format!("one value under each name of line {}", self.line.number);
        Err(Error::expected(row.number, wanted, found))
    }

    pub fn check_order(&self, problem: ProblemId) -> Result<()> {
        let Some(order) = self.columns.needed_instead(problem.profile().column_order) else {
            return Ok(());
        };
        let wanted = format!("columns in the order {order}");
        Err(Error::expected(
            self.line.number,
            wanted,
            self.line.quoted(),
        ))
    }

    /// The positions of the cells that hold something. A line has none unless it is divided as the
    /// header is: under `from;to`, the row `1,1;5,6` has two cells.
    fn filled_cells(&self, line: &Line) -> Option<Vec<usize>> {
        let divides = |byte| is_divider(byte) && self.line.text.contains(&byte);
        let tabs = if divides(b'\t') { line.indent.tabs } else { 0 };
        let empty_before = usize::from(line.indent.commas) + usize::from(tabs);
        let cells = cells(line.text.strip_prefix(b"#").unwrap_or(&line.text), divides);
        let is_divided = empty_before + cells.len() > 1;
        let filled = (empty_before..)
            .zip(cells)
            .filter(|(_, cell)| words(cell).next().is_some());
        is_divided.then(|| filled.map(|(position, _)| position).collect())
    }
}

impl Line {
    /// The line at whose first token the scanner stands, left unread.
    pub fn peek(scanner: &mut Scanner) -> Result<Self> {
        Ok(Self {
            number: scanner.line(),
            indent: scanner.row().gap,
            text: scanner.peek_line(0, usize::MAX)?.unwrap_or_default(),
        })
    }

    /// Whether it opens with a count that has no divider beside it, and so is no table's row.
    fn opens_with_bare_count(&self) -> bool {
        let mut words = words(&self.text);
        let is_count = words.next().is_some_and(|(_, word)| is_numeric(word));
        let (end, next) = words.next().unwrap_or((self.text.len(), b""));
        let has_divider =
            self.indent.dividers() > 0 || self.text[..end].iter().copied().any(is_divider);
        is_count && !is_numeric(next) && !has_divider
    }

    /// Whether two words open squares that are not bare numbers. One may be only a slip.
    fn has_two_squares(&self) -> bool {
        let opens_square = |word| ProblemId::shown_by(word).is_some() && !is_numeric(word);
        words(&self.text)
            .filter(|(_, word)| opens_square(word))
            .count()
            >= 2
    }

    /// A square in brackets is one value.
    fn values(&self) -> usize {
        let values_in = |piece: &[u8]| match piece.iter().position(|&byte| byte == b'(') {
            Some(bracket) => words(&piece[..bracket]).count() + 1,
            None => words(piece).count(),
        };
        self.text.split(|&byte| byte == b')').map(values_in).sum()
    }

    fn quoted(&self) -> String {
        quote(self.text.trim_ascii())
    }
}
