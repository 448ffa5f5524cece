//! The rule of headers: a header row fixes a table's columns.
//!
//! They must be those of one case, or of one square of two numbers, and none may have a name such
//! as `id` or `expected`. Every row below has a value under each name, and nowhere else.
//!
//! The general and the fast reader ask `misfit` about each row before they answer it. For a bulk
//! reader it is asked only about the first case of a run, and the rest must be laid out alike.

use super::columns::Columns;
use super::line::Line;
use crate::error::{Error, Result};
use crate::input::{LINE_LIMIT, Scanner, is_line_end};
use crate::text::quote;

const SQUARES_IN_A_CASE: usize = 2;
const NUMBERS_IN_A_CASE: usize = 4;

const LEAVE_IT_OUT: &str = "a column of ids or answers is no part of a case: \
                            delete it, or leave it out with `cut` (in pandas, index=False)";

/// A title that names columns in a way that gallop knows.
pub struct HeaderRow {
    pub line_number: u64,
    line: Line,
    columns: Columns,
    /// The positions of the cells with a name, if it is divided into cells.
    named_cells: Option<Vec<usize>>,
}

/// How a row fails to fit its header.
enum Misfit {
    TooLong,
    /// How many values the row has, where `"1,000"` counts as two.
    TooManyValues(usize),
    UnnamedValue,
    MissingValue,
}

impl HeaderRow {
    /// The scanner stands at the line that names the `columns`.
    pub fn peek(scanner: &mut Scanner, columns: Columns) -> Result<Self> {
        let line = Line::peek(scanner)?;
        Ok(Self {
            line_number: scanner.line(),
            named_cells: line.filled_cells(&line),
            line,
            columns,
        })
    }

    /// Whether the scanner's line is the first row of a table that fits. Above a bare count the
    /// header is only a title after all, and so is a lone word above a whole case.
    pub fn heads_a_table(&self, scanner: &mut Scanner) -> Result<bool> {
        let row = Line::peek(scanner)?;
        let has_whole_case = row.has_two_squares() || row.values() >= NUMBERS_IN_A_CASE;
        if row.opens_with_bare_count() || (self.columns.count() == 1 && has_whole_case) {
            return Ok(false);
        }
        // Once a row has fitted, the line is surely a header, and this cure would hide a fault.
        let cure = format!(
            "; if line {} is a title, begin it with \"# \"",
            self.line_number
        );
        if let Some(name) = self.columns.extra_name() {
            let wanted = "only the columns of a case";
            let found = format!("one named {}; {LEAVE_IT_OUT}{cure}", quote(name));
            return Err(Error::expected(self.line_number, wanted, found));
        }
        if let Some(cause) = self.wrong_columns(&row) {
            let wanted = "the 2 columns of a case (for ryuma, 2 or 4)";
            let names = self.columns.count();
            let found = format!("{names} in {}; {cause}{cure}", self.line.quoted());
            return Err(Error::expected(self.line_number, wanted, found));
        }
        let (misfit, cure) = match self.misfit(&row) {
            None => return Ok(true),
            Some(misfit @ (Misfit::TooLong | Misfit::MissingValue)) => (misfit, cure),
            Some(misfit) => (misfit, format!("; {LEAVE_IT_OUT}{cure}")),
        };
        Err(self.refusal(scanner.line(), misfit, &cure))
    }

    /// Whether the scanner's line has as many values as this one has names.
    pub fn is_as_wide_as_row(&self, scanner: &mut Scanner) -> Result<bool> {
        Ok(Line::peek(scanner)?.values() == self.columns.count())
    }

    pub fn has_commas(&self) -> bool {
        self.line.has_comma()
    }

    /// For the general reader: checks the row that the next token opens, if there is one.
    pub fn check_next_row(&self, scanner: &mut Scanner) -> Result<()> {
        if scanner.has_token()?
            && let Some(misfit) = self.misfit(&Line::peek(scanner)?)
        {
            return Err(self.refusal(scanner.line(), misfit, ""));
        }
        Ok(())
    }

    /// For the faster readers: whether the rows of the case that ends at `end` surely fit. `text`
    /// starts right after the case before, on a row that has been checked.
    pub fn fits_case(&self, text: &[u8], end: usize) -> bool {
        let Some(rest_of_row) = text[end..].iter().copied().position(is_line_end) else {
            return false;
        };
        let lines = text[..end + rest_of_row].split(|&byte| is_line_end(byte));
        let mut rows = lines.skip(1).filter_map(Line::of);
        rows.all(|row| self.misfit(&row).is_none())
    }

    fn wrong_columns(&self, row: &Line) -> Option<&'static str> {
        let names = self.columns.count();
        // The two numbers of one square take as many columns as the two squares of a case.
        if names == SQUARES_IN_A_CASE || (names == NUMBERS_IN_A_CASE && !row.has_two_squares()) {
            None
        } else if names == 1 || self.columns.lack_one_coordinate() {
            Some("a column is missing")
        } else {
            Some(LEAVE_IT_OUT)
        }
    }

    fn misfit(&self, row: &Line) -> Option<Misfit> {
        if row.is_too_long() {
            return Some(Misfit::TooLong);
        }
        let (names, values) = (self.columns.count(), row.values());
        // Under `start` and `goal`, a cell may hold both numbers of a square.
        let may_pair_numbers = || self.columns.count_axes() == 0 && !row.has_two_squares();
        if values > NUMBERS_IN_A_CASE || (values > names && !may_pair_numbers()) {
            return Some(Misfit::TooManyValues(values));
        }
        if let Some(named) = &self.named_cells
            && let Some(filled) = row.filled_cells(&self.line)
            && filled != *named
        {
            let is_named = |cell| named.contains(cell);
            return Some(if filled.iter().all(is_named) {
                Misfit::MissingValue
            } else {
                Misfit::UnnamedValue
            });
        }
        (values < names).then_some(Misfit::MissingValue)
    }

    fn refusal(&self, line: u64, misfit: Misfit, cure: &str) -> Error {
        let wanted = format!(
            "one value under each name of the header at line {}",
            self.line_number
        );
        let found = match misfit {
            Misfit::TooLong => &format!("a row of more than {LINE_LIMIT} bytes"),
            Misfit::TooManyValues(values) => &format!("{values} values"),
            Misfit::UnnamedValue => "a value under no name",
            Misfit::MissingValue => "that a column has no value",
        };
        Error::expected(line, wanted, format!("{found}{cure}"))
    }
}
