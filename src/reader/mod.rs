//! Tokens to cases: first the titles, the problem's name and the count, then case after case.

mod cases;
mod columns;
mod header_row;
mod line;
mod preamble;
mod rows;
mod skipped;
mod title;

pub use cases::Cases;
pub use preamble::Preamble;
