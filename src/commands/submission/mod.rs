//! `gallop submission`: one source file to paste into a judge.
//!
//! The files in `text/` are not modules. A Rust submission is a solver, `main.rs` and
//! the problem's `answer` function, so they too keep to Rust 1.31.

use crate::error::{Error, Result};
use crate::problem::Problem;

#[derive(Clone, Copy)]
pub enum Language {
    Rust,
    C,
}

/// With no `language`, the one that the problem's judge takes.
pub fn source(problem: Problem, language: Option<Language>) -> Result<String> {
    match (problem, language) {
        (Problem::Maze, None | Some(Language::C)) => Ok(include_str!("text/maze.c").into()),
        (_, Some(Language::C)) => Err(Error::Usage(format!(
            "only maze has a C submission; {problem} is in Rust"
        ))),
        (Problem::Knight, _) => Ok(rust(
            "SPOJ NAKANJ, Minimum Knight moves. Language to pick: Rust.",
            include_str!("../../solver/knight.rs"),
            include_str!("text/knight.rs"),
        )),
        (Problem::Ryuma, _) => Ok(rust(
            "AtCoder ABC184 C, Super Ryuma. Language to pick: Rust.",
            include_str!("../../solver/ryuma.rs"),
            include_str!("text/ryuma.rs"),
        )),
        (Problem::Maze, _) => Ok(rust(
            "UVa 676, Horse Step Maze. Language to pick: Rust, which UVa itself lacks:\n\
             // there, send `gallop submission maze` as ANSI C.",
            include_str!("../../solver/maze.rs"),
            include_str!("text/maze.rs"),
        )),
    }
}

fn rust(heading: &str, solver: &str, answer: &str) -> String {
    let main = include_str!("text/main.rs");
    format!("// {heading}\n\n#[allow(dead_code)]\nmod solver {{\n{solver}}}\n\n{main}\n{answer}")
}
