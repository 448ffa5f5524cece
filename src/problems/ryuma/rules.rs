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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.row, self.column)
    }
}

/// The kinds of move in a shortest route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plan {
    Stay,
    A,
    B,
    C,
    AThenB,
    CThenC,
    AThenC,
    BThenC,
    AThenBThenC,
}

impl Plan {
    pub fn shortest(start: Square, goal: Square) -> Plan {
        let (r, c) = (goal.row - start.row, goal.column - start.column);
        let distance = r.abs() + c.abs();
        if distance == 0 {
            Plan::Stay
        } else if r == -c {
            Plan::A
        } else if r == c {
            Plan::B
        } else if distance <= REACH {
            Plan::C
        } else if distance <= 2 * REACH {
            Plan::CThenC
        } else if (r + c).abs() <= REACH {
            Plan::AThenC
        } else if (r - c).abs() <= REACH {
            Plan::BThenC
        } else if (r + c) % 2 == 0 {
            // Tested last because it is a coin toss, and here it compiles to no branch.
            Plan::AThenB
        } else {
            Plan::AThenBThenC
        }
    }

    pub fn moves(self) -> u8 {
        match self {
            Plan::Stay => 0,
            Plan::A | Plan::B | Plan::C => 1,
            Plan::AThenB | Plan::CThenC | Plan::AThenC | Plan::BThenC => 2,
            Plan::AThenBThenC => 3,
        }
    }
}
