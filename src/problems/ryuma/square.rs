//! A square of ryuma's grid. The rules need only the offset between two.

use std::fmt;

/// The largest coordinate. Sums of offsets stay within 4 * LIMIT, which fits an `i64`.
pub const LIMIT: i64 = 10_i64.pow(18);

/// A square whose coordinates lie from `-LIMIT` to `LIMIT`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Square {
    row: i64,
    column: i64,
}

impl Square {
    pub fn new(row: i64, column: i64) -> Option<Self> {
        let fits = |coordinate| (-LIMIT..=LIMIT).contains(&coordinate);
        (fits(row) && fits(column)).then_some(Self { row, column })
    }

    pub fn row(self) -> i64 {
        self.row
    }

    pub fn column(self) -> i64 {
        self.column
    }

    /// The changes in row and column that lead to `goal`.
    pub fn offset_to(self, goal: Self) -> (i64, i64) {
        (goal.row - self.row, goal.column - self.column)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.row, self.column)
    }
}
