//! Draws boards and routes as text.

use std::fmt::Display;

pub fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    items.join(separator)
}

/// A square's place in `sequence`, or a dot.
pub fn number_in<S: PartialEq>(sequence: &[S], square: S) -> String {
    let place = sequence.iter().position(|other| *other == square);
    place.map_or(".".into(), |place| place.to_string())
}

/// One line of a board.
pub fn board_line(label: impl Display, cells: impl IntoIterator<Item = impl Display>) -> String {
    let cells = cells.into_iter().map(|cell| format!("{cell:>3}"));
    format!("{label}{}\n", joined(cells, ""))
}
