//! The list of problems, and the only place where a name becomes a type.
//!
//! Each folder has the same files, and may add helpers of its own. `rules.rs` and
//! `submission.rs` (which is text, not a module) are sent to judges as they stand, so they must
//! be ASCII, name nothing outside `std`, and compile on Rust 1.31 in editions 2015 and 2018.

mod board;
pub mod header;
mod knight;
mod maze;
mod ryuma;
mod title;

use std::fmt;

use crate::contract::{Problem, Profile};

fn list<T: Task>() -> Vec<fn(T) -> T::Output> {
    vec![
        T::run::<knight::Knight>,
        T::run::<ryuma::Ryuma>,
        T::run::<maze::Maze>,
    ]
}

/// Work that can be done for any problem.
pub trait Task {
    type Output;

    fn run<P: Problem>(self) -> Self::Output;
}

/// A problem chosen at run time: its place in the list.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct ProblemId(usize);

impl ProblemId {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..list::<GetProfile>().len()).map(Self)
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

    pub fn run<T: Task>(self, task: T) -> T::Output {
        list()[self.0](task)
    }

    pub fn profile(self) -> Profile {
        self.run(GetProfile)
    }
}

impl fmt::Display for ProblemId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.profile().names[0])
    }
}

struct GetProfile;

impl Task for GetProfile {
    type Output = Profile;

    fn run<P: Problem>(self) -> Profile {
        P::PROFILE
    }
}
