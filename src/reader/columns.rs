//! Reads the names in a table's header row: which columns it has, and in what order.

use crate::contract::ColumnOrder;
use crate::input::{is_divider, words};

const START_WORDS: [&str; 6] = ["start", "from", "source", "src", "origin", "begin"];
const GOAL_WORDS: [&str; 8] = [
    "goal",
    "to",
    "target",
    "destination",
    "dest",
    "dst",
    "end",
    "finish",
];
/// Letters that name an axis, as in `r1`, `sx` or `goal_y`.
const AXIS_LETTERS: &str = "rcxyhwij";
/// Whole names of columns that are no part of a case. The list is closed: to demand known names
/// instead would refuse honest headers, such as `x,y,a,b`.
const EXTRA_NAMES: [&str; 10] = [
    "id", "index", "expected", "answer", "ans", "result", "output", "moves", "steps", "distance",
];
/// A longer cell, such as `How to walk`, is prose.
const MOST_WORDS_IN_A_NAME: usize = 2;

/// The columns that a line would name, if it were a header row.
pub struct Columns {
    list: Vec<Column>,
    /// Whether only spaces part the names, so that the line looks much like prose.
    is_spaced: bool,
}

/// What a name says about its column, which may be nothing.
#[derive(Default)]
struct Column {
    end: Option<End>,
    /// One of `AXIS_LETTERS`.
    axis: Option<char>,
    /// Both axes, if its two words name different ones, as `(r1,c1)` does.
    two_axes: Option<(char, char)>,
    /// The name as it is written, if it is one of `EXTRA_NAMES`.
    extra_name: Option<Vec<u8>>,
}

#[derive(Clone, Copy, PartialEq)]
enum End {
    Start,
    Goal,
}

impl Columns {
    pub fn of(line: &[u8]) -> Self {
        let mut cells = cells(line.strip_prefix(b"#").unwrap_or(line), is_divider);
        cells.retain(|cell| words(cell).next().is_some());
        let is_spaced = cells.len() == 1;
        if is_spaced {
            cells = words(cells[0]).map(|(_, word)| word).collect();
        }
        let list = cells.into_iter().map(Column::named).collect();
        Self { list, is_spaced }
    }

    /// A header row has two known names, or is one such as `from` alone. With only spaces between
    /// them, all must be known.
    pub fn are_a_header(&self) -> bool {
        let known = self.list.iter().filter(|column| column.is_known()).count();
        match &self.list[..] {
            [only] => only.end.is_some(),
            _ if self.is_spaced => known == self.count(),
            _ => known >= 2,
        }
    }

    /// The first name of a column that is no part of a case.
    pub fn extra_name(&self) -> Option<&[u8]> {
        let mut columns = self.list.iter();
        columns.find_map(|column| column.extra_name.as_deref())
    }

    pub fn count(&self) -> usize {
        self.list.len()
    }

    pub fn count_axes(&self) -> usize {
        self.list.iter().filter_map(|column| column.axis).count()
    }

    pub fn are_all_axes(&self) -> bool {
        self.count_axes() == self.count()
    }

    /// Whether they are three of a case's four coordinates, as `r1,c1,r2` are and `id,r,c` are not.
    pub fn lack_one_coordinate(&self) -> bool {
        let axes: Vec<_> = self.list.iter().map(|column| column.axis).collect();
        matches!(axes[..], [Some(a), Some(b), Some(c)] if a == b || b == c || c == a)
    }

    /// The order that is needed, in words, if these columns are in another.
    pub fn needed_instead(&self, order: ColumnOrder) -> Option<&'static str> {
        match order {
            ColumnOrder::Any => None,
            ColumnOrder::AlternatingAxes => {
                let repeats_an_axis = self.list.windows(2).any(|it| it[0].axis == it[1].axis);
                (self.are_all_axes() && repeats_an_axis && !self.are_two_squares())
                    .then_some("r1,c1,r2,c2")
            }
            ColumnOrder::StartFirst => {
                let mut ends = self.list.iter().filter_map(|column| column.end);
                let is_goal_first = ends.next() == Some(End::Goal);
                (is_goal_first && ends.any(|end| end == End::Start)).then_some("start,goal")
            }
        }
    }

    /// In `(r1,c1), (r2,c2)` the axes alternate, though the two names are alike.
    fn are_two_squares(&self) -> bool {
        matches!(&self.list[..], [a, b] if a.two_axes.is_some() && a.two_axes == b.two_axes)
    }
}

impl Column {
    fn named(cell: &[u8]) -> Self {
        if words(cell).count() > MOST_WORDS_IN_A_NAME {
            return Self::default();
        }
        let name = String::from_utf8_lossy(cell);
        let mut parts = parts(&name);
        let end = parts.iter().find_map(|part| end_named(part));
        parts.retain(|part| end_named(part).is_none());
        // `h8` is a square, and `c3` a third column.
        let numbers_an_end = !name.contains(['3', '4', '5', '6', '7', '8', '9']);
        let axis = axis_named(&parts.concat()).filter(|_| numbers_an_end);
        Self {
            end,
            axis,
            two_axes: two_axes_in(cell),
            extra_name: extra_name_in(cell).map(Vec::from),
        }
    }

    fn is_known(&self) -> bool {
        self.end.is_some() || self.axis.is_some()
    }
}

/// Splits a line at each byte that `divides`, unless it stands in quotes or brackets.
pub fn cells(line: &[u8], divides: impl Fn(u8) -> bool) -> Vec<&[u8]> {
    // The scanner passes an opening quote on its way to the first word.
    let mut is_quoted = line.iter().filter(|&&byte| byte == b'"').count() % 2 == 1;
    let mut is_bracketed = false;
    let ends_cell = |&byte: &u8| {
        match byte {
            b'"' => is_quoted = !is_quoted,
            b'(' | b')' => is_bracketed = byte == b'(',
            _ => {}
        }
        divides(byte) && !is_quoted && !is_bracketed
    };
    line.split(ends_cell).collect()
}

fn two_axes_in(cell: &[u8]) -> Option<(char, char)> {
    let [(_, first), (_, second)] = Vec::from_iter(words(cell))[..] else {
        return None;
    };
    let first = Column::named(first).axis?;
    let second = Column::named(second).axis?;
    (first != second).then_some((first, second))
}

/// Only a whole name counts: `result x` is a coordinate.
fn extra_name_in(cell: &[u8]) -> Option<&[u8]> {
    let (_, name) = words(cell).next()?;
    let is_name = |extra: &str| name.eq_ignore_ascii_case(extra.as_bytes());
    (words(cell).count() == 1 && EXTRA_NAMES.into_iter().any(is_name)).then_some(name)
}

/// `start_row1` and `StartRow` both give `start` and `row`.
fn parts(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut previous = ' ';
    for character in name.chars() {
        if previous.is_lowercase() && character.is_uppercase() {
            spaced.push(' ');
        }
        spaced.push(character);
        previous = character;
    }
    let parts = spaced.split(|character: char| !character.is_alphabetic());
    let parts = parts.filter(|part| !part.is_empty());
    parts.map(str::to_lowercase).collect()
}

fn end_named(word: &str) -> Option<End> {
    if START_WORDS.contains(&word) {
        Some(End::Start)
    } else {
        GOAL_WORDS.contains(&word).then_some(End::Goal)
    }
}

fn axis_named(letters: &str) -> Option<char> {
    if letters.contains("row") || letters.contains('行') {
        Some('r')
    } else if letters.contains("col") || letters.contains('列') {
        Some('c')
    } else if letters.len() <= 2 {
        letters
            .chars()
            .rfind(|&letter| AXIS_LETTERS.contains(letter))
    } else {
        None
    }
}
