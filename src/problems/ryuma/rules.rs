//! The fewest moves between two squares of an endless grid, in O(1).
//!
//! A move keeps row + column (A), keeps row - column (B), or jumps up to 3 rows
//! plus columns (C). Moves commute, so only the offset (r, c) matters.
//!
//! A + B reaches every square of the start's colour, and one C changes colour,
//! so three moves always do. A + A and B + B reach no more than one such move,
//! which leaves four pairs to test.

/// The rows plus columns that one jump covers.
pub const JUMP: i64 = 3;

/// Whether certain moves can change the row by `r` and the column by `c`.
type Test = fn(r: i64, c: i64) -> bool;

pub const BY_A: Test = |r, c| r == -c;
pub const BY_B: Test = |r, c| r == c;
pub const BY_C: Test = |r, c| r.abs() + c.abs() <= JUMP;
pub const BY_A_AND_B: Test = |r, c| (r + c) % 2 == 0;
pub const BY_C_AND_C: Test = |r, c| r.abs() + c.abs() <= 2 * JUMP;
pub const BY_A_AND_C: Test = |r, c| (r + c).abs() <= JUMP;
pub const BY_B_AND_C: Test = |r, c| (r - c).abs() <= JUMP;

/// `|` runs every test, which costs less than the branches of `||`.
pub fn moves(r: i64, c: i64) -> u8 {
    if r == 0 && c == 0 {
        0
    } else if BY_A(r, c) | BY_B(r, c) | BY_C(r, c) {
        1
    } else if BY_A_AND_B(r, c) | BY_C_AND_C(r, c) | BY_A_AND_C(r, c) | BY_B_AND_C(r, c) {
        2
    } else {
        3
    }
}
