//! The rules alone, with no I/O.
//!
//! Each file is also sent to judges as it stands, so it must be ASCII, name nothing
//! outside `std`, and compile on Rust 1.31 in editions 2015 and 2018.

#[clippy::msrv = "1.31"]
pub mod knight;
#[clippy::msrv = "1.31"]
pub mod maze;
#[clippy::msrv = "1.31"]
pub mod ryuma;
