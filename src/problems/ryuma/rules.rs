//! The fewest moves between two squares of an endless grid, in O(1).
//!
//! A move keeps row + column (A), keeps row - column (B), or covers at most 3
//! in taxicab distance (C). Moves commute, so only the offset matters.
//!
//! A + B reaches every square of the start's colour, and one C changes colour,
//! so three moves always do. A + A and B + B reach no more than one such move,
//! which leaves four pairs to test: A + B, C + C, A + C and B + C.

use std::fmt;

/// The largest coordinate. Sums of offsets stay within 4 * LIMIT, which fits an `i64`.
pub const LIMIT: i64 = 1_000_000_000_000_000_000;

/// The taxicab distance that move C covers.
pub const REACH: i64 = 3;

/// A square whose coordinates lie from `-LIMIT` to `LIMIT`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Square {
    row: i64,
    column: i64,
}

impl Square {
    pub fn new(row: i64, column: i64) -> Option<Square> {
        let fits = |coordinate| -LIMIT <= coordinate && coordinate <= LIMIT;
        if fits(row) && fits(column) {
            Some(Square { row, column })
        } else {
            None
        }
    }

    pub fn row(self) -> i64 {
        self.row
    }

    pub fn column(self) -> i64 {
        self.column
    }

    /// The changes in row and column that lead to `goal`.
    pub fn offset_to(self, goal: Square) -> (i64, i64) {
        (goal.row - self.row, goal.column - self.column)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.row, self.column)
    }
}

/// The fewest moves that change the row by `r` and the column by `c`.
///
/// Each line asks whether that many moves are too few. They use `&` rather than `&&`, because
/// a processor guesses such branches badly.
pub fn moves(r: i64, c: i64) -> u8 {
    let (off_a, off_b) = ((r + c).abs(), (r - c).abs());
    // The larger of the two is |r| + |c|.
    let (off_diagonal, distance) = (off_a.min(off_b), off_a.max(off_b));
    let over_0 = distance > 0;
    let over_1 = (off_diagonal > 0) & (distance > REACH);
    let over_2 = (distance % 2 != 0) & (off_diagonal > REACH) & (distance > 2 * REACH);
    u8::from(over_0) + u8::from(over_1) + u8::from(over_2)
}
