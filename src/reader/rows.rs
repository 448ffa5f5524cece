//! The rules of rows, which keep the squares of different rows from passing for one case.
//!
//! A count exposes a missing square. With no count:
//!
//! 1. Every case is laid out as the first is: within one line, or over several. One that is over
//!    several ends its last line.
//! 2. A case does not run on from or onto a line with an empty cell.
//!
//! With or without a count:
//!
//! 3. A line of bare numbers with a comma, a semicolon or a tab between them holds two or four.
//!
//! The fourth rule, on the order of the columns, is in `columns.rs`.
//!
//! `read_case` is the general reader's way to a case, and words each refusal. `take_case` is the
//! fast reader's, and leaves to it whatever a rule could refuse. A bulk reader takes only cases
//! that are laid out as one which `take_case` has passed.

use crate::contract::{Case, Format, Problem};
use crate::error::{Error, Result};
use crate::input::{Cursor, LINE_LIMIT, Scanner, is_divider};
use crate::text::quote;

/// How the cases of one input stand on its lines.
#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// There is a count, so each case may stand as it likes.
    Free,
    /// There is no count, and the first case will decide.
    Undecided,
    WithinLine,
    OverLines,
}

impl Layout {
    pub fn read_case<P: Problem>(&mut self, scanner: &mut Scanner) -> Result<Case<P::Square>> {
        let start = P::read_start(scanner)?;
        refuse_odd_width::<P>(scanner)?;
        let runs_on = *self != Self::Free && !scanner.has_token_on_line()?;
        if runs_on {
            if *self == Self::WithinLine {
                let wanted = "both squares on one line, as in the first case";
                let found = "only one: a square is missing";
                return Err(Error::cut_short(scanner.line(), wanted, found));
            }
            refuse_empty_cell(scanner)?;
        }
        let goal = P::read_square(scanner)?;
        refuse_odd_width::<P>(scanner)?;
        if runs_on {
            refuse_another_square::<P>(scanner)?;
            refuse_empty_cell(scanner)?;
            *self = Self::OverLines;
        } else if *self == Self::OverLines {
            let wanted = "one square a line, as in the first case";
            let found = "two: the layout changes, so a square may be missing above";
            return Err(Error::expected(scanner.line(), wanted, found));
        } else if *self == Self::Undecided {
            *self = Self::WithinLine;
        }
        Ok(Case { start, goal })
    }

    /// `text` starts right after a case.
    #[inline(always)]
    pub fn take_case<P: Format>(self, text: &[u8]) -> Option<(Case<P::Square>, Cursor<'_>)> {
        let mut cursor = Cursor::new(text)?;
        let before = cursor.skip_gap()?;
        let start = P::take_start(&mut cursor)?;
        let between = cursor.skip_gap()?;
        let goal = P::take_square(&mut cursor)?;
        let is_certain = if self == Self::Free && !P::HAS_BARE_NUMBERS {
            true
        } else if between.has_line_end {
            let after = cursor.gap_ahead()?;
            let has_commas = (before.commas | between.commas | after.commas) > 0;
            let fits = self == Self::Free || (self == Self::OverLines && !has_commas);
            fits && before.has_line_end && after.has_line_end
        } else if self == Self::OverLines {
            false
        } else if !P::HAS_BARE_NUMBERS {
            true
        } else if before.has_line_end {
            cursor.gap_ahead()?.has_line_end
        } else {
            // `refuse_odd_width` has looked over the opening of this line.
            !text[..cursor.offset()].iter().copied().any(is_divider)
        };
        is_certain.then_some((Case { start, goal }, cursor))
    }
}

/// Else one missing square would pair all later ones wrongly.
fn refuse_another_square<P: Problem>(scanner: &mut Scanner) -> Result<()> {
    if !scanner.has_token_on_line()? {
        return Ok(());
    }
    let word = scanner.peek_word()?;
    if !(P::PROFILE.begins_square)(&word) {
        return Ok(());
    }
    let wanted = "a line end after a case that began on an earlier line";
    let found = format!("{}: a square is probably missing", quote(&word));
    Err(Error::expected(scanner.line(), wanted, found))
}

fn refuse_empty_cell(scanner: &Scanner) -> Result<()> {
    if !scanner.row().has_empty_cell() {
        return Ok(());
    }
    let wanted = "a whole case in this row";
    Err(Error::expected(scanner.line(), wanted, "an empty cell"))
}

/// Runs after each square. A line with only spaces may be endless, so it is looked over just once,
/// after its first square, and as far as `LINE_LIMIT`. A later divider is refused when it is met.
fn refuse_odd_width<P: Format>(scanner: &mut Scanner) -> Result<()> {
    let passed = scanner.row();
    if !P::HAS_BARE_NUMBERS || (passed.values > 2 && !passed.is_divided) {
        return Ok(());
    }
    scanner.has_token_on_line()?;
    let rest = scanner.peek_line(0, usize::MAX)?.unwrap_or_default();
    let mut row = scanner.row();
    row.pass_text(&rest);
    let is_all_counted = passed.values <= 4 && rest.len() <= LINE_LIMIT;
    let found = match row.values {
        _ if !row.is_divided => return Ok(()),
        2 | 4 => return Ok(()),
        values if is_all_counted => values.to_string(),
        5.. => "more".into(),
        _ => return Ok(()),
    };
    let wanted = "2 or 4 numbers in a row with commas, semicolons or tabs";
    Err(Error::expected(scanner.line(), wanted, found))
}
