//! What the problems do alike with squares: pair them, and draw them.

use std::fmt::Display;

use crate::contract::Case;

/// Each square as the start, with each square as the goal.
pub fn every_pair<S: Copy>(squares: Vec<S>) -> Vec<Case<S>> {
    let from = |&start| squares.iter().map(move |&goal| Case { start, goal });
    squares.iter().flat_map(from).collect()
}

pub fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(separator)
}

/// A square's index in `sequence`, or a dot.
pub fn number_in<S: PartialEq>(sequence: &[S], square: S) -> String {
    let index = sequence.iter().position(|other| *other == square);
    index.map_or(".".into(), |index| index.to_string())
}

/// One line of a board.
pub fn board_line(label: impl Display, cells: impl IntoIterator<Item = impl Display>) -> String {
    let cells = cells.into_iter().map(|cell| format!("{cell:>3}"));
    format!("{label}{}\n", joined(cells, ""))
}
