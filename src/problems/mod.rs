//! The list of problems, and how each is recognised.
//!
//! Each folder has the same files, and may add helpers of its own. `rules.rs` and
//! `submission.rs` (which is text, not a module) are sent to judges as they stand, so they must
//! be ASCII, name nothing outside `std`, and compile on Rust 1.31 in editions 2015 and 2018.
//! They hold only what a submission uses: the rest of a square is in `square.rs`.

mod board;
mod knight;
mod maze;
mod ryuma;

use std::fmt;

use crate::contract::{Problem, Profile};
pub use knight::Knight;
pub use maze::Maze;
pub use ryuma::Ryuma;

/// A problem chosen at run time.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum ProblemId {
    Knight,
    Ryuma,
    Maze,
}

impl ProblemId {
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Knight, Self::Ryuma, Self::Maze].into_iter()
    }

    pub fn profile(self) -> &'static Profile {
        match self {
            Self::Knight => &Knight::PROFILE,
            Self::Ryuma => &Ryuma::PROFILE,
            Self::Maze => &Maze::PROFILE,
        }
    }

    pub fn named(name: &[u8]) -> Option<Self> {
        let is_name = |own: &&str| name.eq_ignore_ascii_case(own.as_bytes());
        Self::all().find(|problem| problem.profile().names.iter().any(is_name))
    }

    /// The problem whose squares begin as `word` does.
    pub fn shown_by(word: &[u8]) -> Option<Self> {
        Self::all().find(|problem| (problem.profile().begins_square)(word))
    }

    /// Describes every problem for a message: `a, b or c`.
    pub fn choices(describe: impl Fn(Self) -> String) -> String {
        let mut choices: Vec<_> = Self::all().map(describe).collect();
        let last = choices.pop().unwrap_or_default();
        format!("{} or {last}", choices.join(", "))
    }
}

impl fmt::Display for ProblemId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.profile().names[0])
    }
}
