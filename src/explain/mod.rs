//! Why an answer is what it is, for a person to read.

mod knight;
mod maze;
mod ryuma;

use std::fmt::Display;

use crate::format::{Case, Format};

pub trait Explain: Format {
    /// Whole lines, of which the first gives the case and its answer.
    fn explain(&mut self, case: Case<Self::Square>) -> String;
}

fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(separator)
}

/// A square's place in `sequence`, or a dot.
fn number_in<S: PartialEq>(sequence: &[S], square: S) -> String {
    let place = sequence.iter().position(|other| *other == square);
    place.map_or(".".into(), |place| place.to_string())
}

/// One line of a board.
fn board_line(label: impl Display, cells: impl IntoIterator<Item = impl Display>) -> String {
    let cells = cells.into_iter().map(|cell| format!("{cell:>3}"));
    format!("{label}{}\n", joined(cells, ""))
}
