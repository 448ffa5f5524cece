//! The rules of rows, which keep the squares of different rows from passing for one case.
//!
//! - Line ends: a case over several lines ends its last line. Where blank lines part the cases, one
//!   that runs over blank lines is followed by as many, or by no further square.
//! - Layout: with no count, every case is laid out as the first is, within one line or over several.
//! - Empty cells: with no count, a case does not run on from or onto a line with an empty cell.
//! - Width: a line of bare numbers holds two or four or, with only spaces between them, any
//!   multiple of four.
//! - Headers: a header row holds every row below it, and names no id or answer. See
//!   `header_row.rs`, and `columns.rs` for the names.
//! - Comments: a comment is no header row, though the order of its names counts. See `skipped.rs`.
//! - Column numbers: with no count or header row, a first row `0,1` or `0,1,2,3` is refused. See
//!   `preamble.rs`.
//!
//! `read_case` is the general reader's way to a case, and words each refusal. `take_case` is the
//! fast reader's, and leaves to it whatever a rule could refuse. A bulk reader takes only cases
//! that are laid out as one which `take_case` has passed.

use super::header_row::HeaderRow;
use super::title::is_output_heading;
use crate::contract::{Case, Format, Problem};
use crate::error::{Error, Result};
use crate::input::{Cursor, Gap, LINE_LIMIT, Scanner, is_divider};

/// How the cases of one input stand on its lines.
#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// There is a count, so cases need not be laid out alike.
    Free,
    /// There is no count, and the first case will decide.
    Undecided,
    WithinLine,
    OverLines,
}

impl Layout {
    pub fn read_case<P: Problem>(
        &mut self,
        header_row: Option<&HeaderRow>,
        scanner: &mut Scanner,
    ) -> Result<Case<P::Square>> {
        let check_next_row =
            |scanner: &mut Scanner| header_row.map_or(Ok(()), |it| it.check_next_row(scanner));
        check_next_row(scanner)?;
        let start = P::read_start(scanner)?;
        let first_line = scanner.line();
        let runs_on = !scanner.has_token_on_line()?;
        if runs_on {
            self.check_half_a_case(scanner)?;
            refuse_odd_width::<P>(scanner)?;
            check_next_row(scanner)?;
        }
        let goal = P::read_square(scanner)?;
        refuse_odd_width::<P>(scanner)?;
        if runs_on {
            self.check_half_a_case(scanner)?;
            refuse_closer_square::<P>(scanner, first_line)?;
        } else if *self == Self::OverLines {
            let wanted = "one square a line, as in the first case";
            let found = "two: the layout changes, so a square may be missing above";
            return Err(Error::expected(scanner.line(), wanted, found));
        }
        if *self == Self::Undecided {
            *self = if runs_on {
                Self::OverLines
            } else {
                Self::WithinLine
            };
        }
        Ok(Case { start, goal })
    }

    /// The rules of layout and of empty cells, after a square whose partner is on another line.
    fn check_half_a_case(self, scanner: &mut Scanner) -> Result<()> {
        if self == Self::WithinLine {
            let wanted = "both squares on one line, as in the first case";
            let found = "only one: a square is missing";
            return Err(Error::cut_short(scanner.line(), wanted, found));
        }
        let ends_line = !scanner.has_token_on_line()?;
        if self != Self::Free && scanner.row().has_empty_cell(ends_line) {
            let wanted = "a whole case in this row";
            return Err(Error::expected(scanner.line(), wanted, "an empty cell"));
        }
        Ok(())
    }

    /// `text` starts right after a case.
    #[inline(always)]
    pub fn take_case<'a, P: Format>(
        self,
        header_row: Option<&HeaderRow>,
        text: &'a [u8],
    ) -> Option<(Case<P::Square>, Cursor<'a>)> {
        let mut cursor = Cursor::new(text)?;
        let before = cursor.skip_gap()?;
        let start = P::take_start(&mut cursor)?;
        let between = cursor.skip_short_gap()?;
        let goal = P::take_square(&mut cursor)?;
        let is_certain = if between.line_ends > 0 {
            self.lets_run_on::<P>([before, between, cursor.gap_ahead()?], cursor)
        } else if self == Self::OverLines {
            false
        } else if !P::HAS_BARE_NUMBERS {
            true
        } else if before.line_ends > 0 {
            cursor.gap_ahead()?.line_ends > 0
        } else {
            // `refuse_odd_width` has looked over the opening of this line.
            !text[..cursor.offset()].iter().copied().any(is_divider)
        };
        let fits_header = || header_row.is_none_or(|it| it.fits_case(text, cursor.offset()));
        (is_certain && fits_header()).then_some((Case { start, goal }, cursor))
    }

    /// Whether the rules surely allow a case over several lines, with these `gaps` around its
    /// squares. Out of line, it leaves the registers to the cases within one line.
    #[inline(never)]
    fn lets_run_on<P: Format>(self, gaps: [Gap; 3], cursor: Cursor) -> bool {
        let has_spaced_numbers = P::HAS_BARE_NUMBERS && cursor.most_dividers() == 0;
        let has_empty_cell = cursor.most_dividers() > 1
            || gaps.iter().any(|gap| gap.is_empty_cell(has_spaced_numbers));
        let fits = self == Self::Free || (self == Self::OverLines && !has_empty_cell);
        let [before, between, after] = gaps.map(|gap| u64::from(gap.line_ends));
        fits && before > 0 && after >= line_ends_due::<P>(between)
    }
}

/// How many line ends must part the next square from a case that has `within` of them.
#[inline(always)]
fn line_ends_due<P: Format>(within: u64) -> u64 {
    if P::PARTS_CASES_BY_BLANK_LINES {
        within
    } else {
        1
    }
}

/// The rule of line ends, after a case that began on `first_line`. Else one missing square would
/// pair all later ones wrongly. It waits for no more lines than it must.
fn refuse_closer_square<P: Problem>(scanner: &mut Scanner, first_line: u64) -> Result<()> {
    let last_line = scanner.line();
    let far_enough = last_line + line_ends_due::<P>(last_line - first_line);
    while !scanner.has_token_on_line()? {
        if scanner.line() + 1 == far_enough {
            return Ok(());
        }
        let has_next_line = scanner.skip_line_end()?;
        if !has_next_line {
            return Ok(());
        }
    }
    if !(P::PROFILE.begins_square)(&scanner.peek_word()?) {
        return Ok(());
    }
    let found = format!(
        "one alone, and the next pair at line {last_line}: a square is missing or misplaced"
    );
    Err(Error::cut_short(first_line, "a pair of squares", found))
}

/// The rule of width, after a case and at the end of a line. A line with only spaces may be
/// endless, so it is looked over just once, after its first case, and as far as `LINE_LIMIT`. A
/// fault beyond that is refused when it is met.
fn refuse_odd_width<P: Format>(scanner: &mut Scanner) -> Result<()> {
    if !P::HAS_BARE_NUMBERS {
        return Ok(());
    }
    let passed = scanner.row();
    let is_looked_over = passed.values > 4;
    if is_looked_over && !passed.is_divided() && passed.values.is_multiple_of(4) {
        return Ok(());
    }
    scanner.has_token_on_line()?;
    let rest = scanner.peek_line(0, usize::MAX)?.unwrap_or_default();
    let mut row = scanner.row();
    // A pasted output is refused by its own name.
    if !is_output_heading(&rest) {
        row.pass_text(&rest);
    }
    let is_cut = rest.len() > LINE_LIMIT;
    let (wanted, uncounted) = match row.values {
        2 | 4 => return Ok(()),
        _ if row.is_divided() => (
            "2 or 4 numbers in a row with commas, semicolons or tabs",
            "more",
        ),
        values if is_cut || values.is_multiple_of(4) => return Ok(()),
        _ => ("2 numbers on a line, or a multiple of 4", "some left over"),
    };
    // The faster readers count no values.
    let found = if is_looked_over || is_cut {
        uncounted.into()
    } else {
        format!("{} values", row.values)
    };
    Err(Error::expected(scanner.line(), wanted, found))
}
