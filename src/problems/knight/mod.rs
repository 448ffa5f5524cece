//! [SPOJ NAKANJ](https://www.spoj.com/problems/NAKANJ/): the fewest knight moves on 8×8.
//!
//! `a1 b2` gives 4, as by a1, b3, c5, a4, b2. Both two-move routes would leave the board.

mod bulk;
mod diagnosis;
mod explain;
#[clippy::msrv = "1.31"]
mod rules;
mod square;
mod suite;
mod text;

use crate::contract::{
    ColumnOrder, OnlineJudge, Problem, Profile, Standard, Standards, Submission,
};

/// The knight problem, with the searches made so far.
#[derive(Default)]
pub struct Knight {
    solver: rules::Solver,
    bulk: bulk::Bulk,
}

impl Problem for Knight {
    const PROFILE: Profile = Profile {
        names: &["knight", "nakanj"],
        help: include_str!("help.txt"),
        example: "a1 h8",
        begins_square: text::begins_square,
        find_case: text::find_case,
        column_order: ColumnOrder::Any,
        from_arguments: str::to_owned,
        judge: OnlineJudge {
            name: "SPOJ",
            seconds: 1,
            memory_mb: 1536,
            are_limits_known: true,
            flags: &["-DONLINE_JUDGE"],
            // Its flags are not known, so no program is refused for these.
            libraries: &["-lgmpxx", "-lgmp"],
            cpp_flags: &[],
            always_needs_main_class: false,
            node_arguments: &[],
            environment: &[],
            standards: Standards {
                c: &[],
                cpp: &[Standard::of(&["-std=gnu++14"])],
                rust: &[],
            },
        },
        submission: Submission {
            heading: "SPOJ NAKANJ, Minimum Knight moves. Language to pick: Rust.",
            rules: include_str!("rules.rs"),
            main: include_str!("submission.rs"),
            c: None,
        },
    };
}
