//! Makes Clang take and refuse what the judges' GCC does.
//!
//! GCC lacks most of these flags, and some are right for only part of what they cover. So each is
//! given only to a compiler that has just said the words beside it, as GCC never does.

use super::Run;

/// Clang's words, and the flag for them. A later flag wins.
const ROWS: &[(&str, &str)] = &[
    // GCC takes these, at most with a warning.
    (
        "error: ISO C++17 does not allow 'register'",
        "-Wno-error=register",
    ),
    (
        "-attribute-extensions]",
        "-Wno-error=future-attribute-extensions",
    ),
    (
        "[-Wreserved-user-defined-literal]",
        "-Wno-error=reserved-user-defined-literal",
    ),
    (
        "[-Werror,-Wc++20-designator]",
        "-Wno-error=c++20-designator",
    ),
    (
        "[-Werror,-Wincompatible-pointer-types-discards-qualifiers]",
        "-Wno-error=incompatible-pointer-types-discards-qualifiers",
    ),
    (
        "non-constant-expression cannot be narrowed",
        "-Wno-error=c++11-narrowing",
    ),
    // The same flag covers the narrowing of a constant, which GCC refuses. Clang has the same words
    // for every `double`, and in contest code that is most often a constant, such as `1e9`.
    (
        "error: constant expression evaluates to",
        "-Werror=c++11-narrowing",
    ),
    ("' cannot be narrowed", "-Werror=c++11-narrowing"),
    // GCC's `-ansi` refuses these. The first flag would also refuse a `/*` inside a comment.
    ("warning: // comments are not allowed", "-Werror=comment"),
    (
        "warning: GCC does not allow variable declarations in for",
        "-Werror=gcc-compat",
    ),
];

/// The flags with which to build again, after a `build` that Clang may have made.
pub fn flags_after(build: &Run) -> Vec<&'static str> {
    let messages = String::from_utf8_lossy(&build.stderr);
    let called_for = ROWS.iter().filter(|(words, _)| messages.contains(words));
    called_for.map(|&(_, flag)| flag).collect()
}
