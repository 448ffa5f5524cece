//! [AtCoder ABC184 C](https://atcoder.jp/contests/abc184/tasks/abc184_c): the fewest moves
//! on an endless grid, each any distance along a diagonal or up to 3 in taxicab distance.
//!
//! `1 1` to `5 6` gives 2: along the diagonal to (5,5), then one square to the right.

mod bulk;
mod diagnosis;
mod explain;
mod plan;
#[clippy::msrv = "1.31"]
mod rules;
mod square;
mod suite;
mod text;

use crate::contract::{
    ColumnOrder, OnlineJudge, Problem, Profile, Standard, Standards, Submission,
};

/// Older compilers have only a draft of it. These flags add what contest programs notice most, and
/// refuse what GCC does from version 14 on.
const C23: Standard = Standard::of(&[
    "-std=c2x",
    "--include=stdbool.h",
    "-Dtypeof=__typeof__",
    "-Werror=implicit",
    "-Werror=incompatible-pointer-types",
    "-Werror=int-conversion",
])
.known_as("-std=c23");

/// The later flag wins, so a compiler that lacks it still builds C++20.
const CPP23: Standard = Standard::of(&["-std=gnu++2a", "-std=gnu++2b"]).known_as("-std=gnu++23");

/// The ryuma problem, which needs no state.
#[derive(Default)]
pub struct Ryuma;

impl Problem for Ryuma {
    const PROFILE: Profile = Profile {
        names: &["ryuma", "abc184c", "abc184_c"],
        help: include_str!("help.txt"),
        example: "1 1 5 6",
        begins_square: crate::input::is_numeric,
        find_case: text::find_case,
        column_order: ColumnOrder::AlternatingAxes,
        from_arguments: str::to_owned,
        judge: OnlineJudge {
            name: "AtCoder",
            seconds: 2,
            memory_mb: 1024,
            are_limits_known: true,
            flags: &[
                "-DONLINE_JUDGE",
                "-DATCODER",
                // The judge's processor is of this family. Compilers for others may lack the flag.
                #[cfg(target_arch = "x86_64")]
                "-march=native",
            ],
            libraries: &["-lgmpxx", "-lgmp"],
            cpp_flags: &["-ftrivial-auto-var-init=zero"],
            always_needs_main_class: true,
            node_arguments: &["ONLINE_JUDGE", "ATCODER"],
            environment: &[("ATCODER", "1")],
            standards: Standards {
                c: &[C23],
                cpp: &[CPP23],
                rust: &[Standard::of(&["--edition=2024"])],
            },
        },
        submission: Submission {
            heading: "AtCoder ABC184 C, Super Ryuma. Language to pick: Rust.",
            rules: include_str!("rules.rs"),
            main: include_str!("submission.rs"),
            c: None,
        },
    };
}
