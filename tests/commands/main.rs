//! The arguments, the manual, and the commands `explain`, `generate` and `submission`.

#[path = "../common/mod.rs"]
mod common;

mod cli;
mod explain;
mod generate;
#[cfg(unix)]
mod readme;
mod submission;
