//! [UVa 676](https://onlinejudge.org/external/6/676.pdf): a mouse's depth-first walk on 9×9.
//!
//! `(1,1)` to `(1,3)` gives `(1,1), (2,2), (1,3)`. The first direction, up and right, leaves
//! the maze from (1,1), so the mouse takes the second. From (2,2) the first is open.

mod diagnosis;
mod explain;
mod parting;
#[clippy::msrv = "1.31"]
mod rules;
mod signs;
mod square;
mod suite;
mod text;

use crate::contract::{
    Case, ColumnOrder, OnlineJudge, Problem, Profile, Standard, Standards, Submission,
};

/// UVa's GCC 5.3 cannot parse the newer syntax of which today's compilers only warn.
const NO_CPP17: &str = "-Werror=c++17-extensions";
const NO_CPP20: &str = "-Werror=c++20-extensions";

/// The maze problem, with the walks found so far.
pub struct Maze {
    solver: rules::Solver,
    /// Each start's walk as text, as far as it has been printed: an answer is a prefix.
    texts: Vec<Vec<[u8; 7]>>,
}

impl Default for Maze {
    fn default() -> Self {
        Self {
            solver: rules::Solver::new(rules::STEP_CAP),
            texts: vec![Vec::new(); rules::INDICES],
        }
    }
}

impl Problem for Maze {
    const PROFILE: Profile = Profile {
        names: &["maze", "uva676"],
        help: include_str!("help.txt"),
        example: "(1,1) (9,9)",
        begins_square: |word| word.starts_with(b"("),
        find_case: text::find_case,
        column_order: ColumnOrder::StartFirst,
        from_arguments: text::with_brackets,
        judge: OnlineJudge {
            name: "UVa",
            // The site's usual time, and the most memory that the other judges give.
            seconds: 3,
            memory_mb: 1536,
            are_limits_known: false,
            flags: &["-DONLINE_JUDGE"],
            libraries: &["-lcrypt"],
            cpp_flags: &[],
            always_needs_main_class: true,
            node_arguments: &[],
            environment: &[],
            standards: Standards {
                // Clang speaks of a `//` comment only if it is asked to.
                c: &[Standard::of(&["-ansi", "-Wcomment"]).with_old_c()],
                cpp: &[
                    Standard::of(&["-std=c++11", NO_CPP17, NO_CPP20]),
                    Standard::of(&["-std=gnu++98", NO_CPP17, NO_CPP20]),
                ],
                rust: &[],
            },
        },
        submission: Submission {
            heading: "UVa 676, Horse Step Maze. Language to pick: Rust, which UVa itself lacks:\n\
                      // there, send `gallop submission maze` as ANSI C.",
            rules: include_str!("rules.rs"),
            main: include_str!("submission.rs"),
            c: Some(include_str!("submission.c")),
        },
    };
}

/// Whether the mouse can reach the goal at all.
fn is_one_colour(case: Case<rules::Square>) -> bool {
    case.start.is_dark() == case.goal.is_dark()
}
