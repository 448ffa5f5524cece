//! What the skipped lines above the data say about it, and the notes that tell the user of them.

use std::collections::BTreeMap;

use super::columns::Columns;
use super::header_row::HeaderRow;
use super::title::is_comment;
use crate::error::{Error, Result};
use crate::input::Scanner;
use crate::problems::ProblemId;
use crate::text::{counted, quote};

const MOST_NOTES: usize = 5;

/// The titles and the label of one input, as far as they have been read.
#[derive(Default)]
pub struct Skipped {
    /// The latest, which a row of units or types may follow.
    pub header_row: Option<HeaderRow>,
    /// The refusal of the first line whose names stand in an order that changes a problem's answers.
    wrong_orders: BTreeMap<ProblemId, Error>,
    notes: Vec<String>,
    unlisted: u64,
}

impl Skipped {
    pub fn skip_title(&mut self, scanner: &mut Scanner, title: &[u8]) -> Result<()> {
        if let Some(columns) = Columns::named_by(title) {
            self.keep_wrong_orders(&columns, scanner.line(), title);
            if !is_comment(title) {
                self.header_row = Some(HeaderRow::peek(scanner, columns)?);
            }
        }
        self.skip(scanner, "title", title);
        Ok(())
    }

    pub fn skip_label(&mut self, scanner: &mut Scanner, label: &[u8]) {
        self.skip(scanner, "label", label);
    }

    /// Whatever a line is, its names say that the cases stand in that order.
    pub fn check_order(&mut self, problem: ProblemId) -> Result<()> {
        self.wrong_orders.remove(&problem).map_or(Ok(()), Err)
    }

    /// One line for each of the first few, and one for the rest.
    pub fn notes(&self) -> Vec<String> {
        let mut notes = self.notes.clone();
        if self.unlisted > 0 {
            notes.push(format!("skipped {}", counted(self.unlisted, "more title")));
        }
        notes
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

    fn skip(&mut self, scanner: &mut Scanner, kind: &str, text: &[u8]) {
        if self.notes.len() < MOST_NOTES {
            let (line, shown) = (scanner.line(), quote(text.trim_ascii()));
            self.notes
                .push(format!("line {line}: skipped the {kind} {shown}"));
        } else {
            self.unlisted += 1;
        }
        scanner.skip(text);
    }
}
