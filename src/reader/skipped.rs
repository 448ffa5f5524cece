//! What the skipped lines above the data say about it, and the notes that tell the user of them.

use std::collections::BTreeMap;

use super::columns::Columns;
use super::header_row::HeaderRow;
use super::title::{after_label, is_comment, is_underline};
use crate::error::{Error, Result};
use crate::input::Scanner;
use crate::problems::ProblemId;
use crate::text::{counted, quote};

const MOST_NOTES: usize = 5;
const AXES_OF_A_SQUARE: usize = 2;

/// The titles and the label of one input, as far as they have been read.
#[derive(Default)]
pub struct Skipped {
    /// The latest, which a row of units or types may follow.
    pub header_row: Option<HeaderRow>,
    /// A title such as `id r1 c1 r2 c2 expected got ms`, which may as well be prose, with no header
    /// row below it. It is one itself only if the first row has a value for each of its words.
    doubtful_header_row: Option<HeaderRow>,
    /// The refusal of the first line whose names stand in an order that changes a problem's answers.
    wrong_orders: BTreeMap<ProblemId, Error>,
    listed: Vec<Listed>,
    unlisted: u64,
}

/// Skipped text that gets a note of its own.
struct Listed {
    line: u64,
    kind: &'static str,
    quoted: String,
}

impl Skipped {
    pub fn skip_title(&mut self, scanner: &mut Scanner, title: &[u8]) -> Result<()> {
        let whole = Columns::of(title);
        let past_label = Columns::of(after_label(title));
        if past_label.are_a_header() {
            self.keep_wrong_orders(&past_label, scanner.line(), title);
        } else if whole.are_a_header() && !is_comment(title) {
            // The colons in the header row `goal: str, start: str` end no label: no names follow.
            self.keep_wrong_orders(&whole, scanner.line(), title);
        }
        if !is_comment(title) {
            self.keep_header_row(scanner, whole)?;
        }
        self.skip(scanner, "title", title);
        self.skip_underline(scanner)
    }

    pub fn skip_label(&mut self, scanner: &mut Scanner, label: &[u8]) {
        self.skip(scanner, "label", label);
    }

    /// Whether the scanner's line is the first row of a table that fits its header.
    pub fn heads_a_table(&self, scanner: &mut Scanner) -> Result<bool> {
        match (&self.doubtful_header_row, &self.header_row) {
            (Some(doubtful), _) if doubtful.is_as_wide_as_row(scanner)? => {
                doubtful.heads_a_table(scanner)
            }
            (_, Some(header_row)) => header_row.heads_a_table(scanner),
            (_, None) => Ok(false),
        }
    }

    /// Whatever a line is, its names say that the cases stand in that order.
    pub fn check_order(&mut self, problem: ProblemId) -> Result<()> {
        self.wrong_orders.remove(&problem).map_or(Ok(()), Err)
    }

    /// One line for each of the first few, and one for the rest. Only the rows below a title show
    /// that it is the `header_row`.
    pub fn notes(&self, header_row: Option<&HeaderRow>) -> Vec<String> {
        let mut notes = Vec::new();
        for Listed { line, kind, quoted } in &self.listed {
            let is_header = header_row.is_some_and(|row| row.line_number == *line);
            let kind = if is_header { "header" } else { kind };
            notes.push(format!("line {line}: skipped the {kind} {quoted}"));
        }
        if self.unlisted > 0 {
            notes.push(format!("skipped {}", counted(self.unlisted, "more line")));
        }
        notes
    }

    fn keep_header_row(&mut self, scanner: &mut Scanner, columns: Columns) -> Result<()> {
        if columns.are_a_header() {
            self.header_row = Some(HeaderRow::peek(scanner, columns)?);
            self.doubtful_header_row = None;
        } else if columns.extra_name().is_some() && columns.count_axes() >= AXES_OF_A_SQUARE {
            self.doubtful_header_row = Some(HeaderRow::peek(scanner, columns)?);
        }
        Ok(())
    }

    /// Only the data below can show which problem it is.
    fn keep_wrong_orders(&mut self, columns: &Columns, line: u64, title: &[u8]) {
        for problem in ProblemId::all() {
            if let Some(order) = columns.needed_instead(problem.profile().column_order) {
                let wanted = format!("columns in the order {order}");
                let refusal = Error::expected(line, wanted, quote(title.trim_ascii()));
                self.wrong_orders.entry(problem).or_insert(refusal);
            }
        }
    }

    /// Only a line that opens as an underline is worth the wait for its end.
    fn skip_underline(&mut self, scanner: &mut Scanner) -> Result<()> {
        if scanner.has_token()?
            && is_underline(&scanner.peek_word()?)
            && let Some(line) = scanner.peek_line(0, usize::MAX)?
            && is_underline(&line)
        {
            self.skip(scanner, "underline", &line);
        }
        Ok(())
    }

    fn skip(&mut self, scanner: &mut Scanner, kind: &'static str, text: &[u8]) {
        if self.listed.len() < MOST_NOTES {
            let (line, quoted) = (scanner.line(), quote(text.trim_ascii()));
            self.listed.push(Listed { line, kind, quoted });
        } else {
            self.unlisted += 1;
        }
        scanner.skip(text);
    }
}
