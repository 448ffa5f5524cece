//! Solving: the answers, and every way in which cases are read.

#[path = "../common/mod.rs"]
mod common;

mod fast_path;
mod holes;
mod input;
mod joined;
mod knight;
mod maze;
mod pipeline;
mod rows;
mod ryuma;
mod titles;
