//! Brings Clang nearer to what the judges' GCC takes and refuses, and says whose a refusal is.
//!
//! GCC lacks most of these flags, and some are right for only part of what they cover. So each is
//! given only to a compiler that has just said the words beside it, as GCC never does.
//!
//! No list of flags makes Clang into GCC. This one is closed, and `note` stands for the rest.

use super::{Recipe, Run, Tool};

/// Clang's words, and the flag for them. A later flag wins.
type Rows = [(&'static str, &'static str)];

/// Each may call for one more build. The second must see every error, not only the first 20.
pub const ROUNDS: [&Rows; 2] = [&[("[-ferror-limit=]", "-ferror-limit=0")], DIFFERENCES];

const DIFFERENCES: &Rows = &[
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
    ("error: chained comparison", "-Wno-error=parentheses"),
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
pub fn flags_after(build: &Run, rows: &Rows) -> Vec<&'static str> {
    let messages = String::from_utf8_lossy(&build.stderr);
    let called_for = rows.iter().filter(|(words, _)| messages.contains(words));
    called_for.map(|&(_, flag)| flag).collect()
}

/// What to add to a compile error or a note on the standard, if the `tool` is Clang.
pub fn note(recipe: &Recipe, tool: &Tool) -> Option<String> {
    // Its name does not tell: a Mac's `gcc` is Clang too.
    let is_clang = tool.version(recipe.workspace)?.contains("clang version");
    let variable = recipe.language.tool_variable;
    // `gcc` or `g++`, which follows `cc` or `c++`.
    let gcc = recipe.language.tools.last()?;
    is_clang.then(|| {
        format!(
            "this refusal is Clang's word, and gallop follows the judges' GCC; \
             name a GCC in {variable}, as in {variable}={gcc}-15"
        )
    })
}
