//! What a C or C++ compiler can tell of a program's undefined behaviour: through a second build
//! that stops at it, and through its warnings.

use std::path;

use super::language::Family;
use super::{Program, Recipe};
use crate::text::{distinct, printable};

/// `-O1`, because without optimisation a C99 `inline` function does not link.
const FLAGS: &str = "-w -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer \
                     -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG";
const ASAN_OPTIONS: &str =
    "detect_leaks=0:handle_abort=1:handle_sigill=1:allocator_may_return_null=1:color=never";
const UBSAN_OPTIONS: &str = "print_stacktrace=1:color=never";
const WARNING_FLAGS: &str = "-c -Wreturn-type -Wuninitialized -Wno-error";

pub fn suits(recipe: &Recipe) -> bool {
    recipe.language.family == Family::Gcc
}

/// Gives none if the compiler has no sanitizers.
pub fn build(recipe: &Recipe) -> Option<Program> {
    let variant = suits(recipe).then(|| recipe.variant(FLAGS))?;
    variant.compile().ok()?.succeeded().then(|| Program {
        environment: vec![
            ("ASAN_OPTIONS", ASAN_OPTIONS.into()),
            ("UBSAN_OPTIONS", UBSAN_OPTIONS.into()),
        ],
        ..variant.program(variant.language.run)
    })
}

/// The compiler's warnings of a missing return or an uninitialised variable, as `file:line: what`.
pub fn warnings(recipe: &Recipe) -> Vec<String> {
    let run = suits(recipe).then(|| recipe.variant(WARNING_FLAGS).compile());
    let stderr = run.and_then(Result::ok).map(|run| run.stderr);
    let stderr = String::from_utf8_lossy(stderr.as_deref().unwrap_or_default());
    let warning = |line: &str| {
        let (before, what) = line.split_once(": warning: ")?;
        let is_wanted = what.contains("non-void") || what.contains("uninitialized");
        let what = printable(what.split(" [-W").next()?.as_bytes(), 160);
        is_wanted.then_some(format!("{}: {what}", place(recipe, before)?))
    };
    distinct(stderr.lines().filter_map(warning).take(2))
}

/// The first report in a sanitized run's `stderr`, with its `file:line` if that is known.
pub fn finding(recipe: &Recipe, stderr: &[u8]) -> Option<String> {
    let stderr = String::from_utf8_lossy(stderr);
    let lines: Vec<_> = stderr.lines().collect();
    let (first, (before, what)) = lines.iter().enumerate().find_map(|(index, line)| {
        let undefined = line.split_once(": runtime error: ");
        let report = undefined.or_else(|| line.split_once("ERROR: AddressSanitizer: "));
        Some((index, report?))
    })?;
    let frames = || {
        lines[first..]
            .iter()
            .filter(|line| line.trim_start().starts_with('#'))
    };
    let place = [&before]
        .into_iter()
        .chain(frames())
        .find_map(|line| place(recipe, line));
    let workspace = recipe.workspace.folder().to_string_lossy();
    let is_in_program = place.is_some() || frames().any(|line| line.contains(&*workspace));
    // What follows the name of the fault is addresses, which differ from run to run.
    let name = what.split(" on ").next()?.split(':').next();
    let what = match name.filter(|_| before.ends_with('=')) {
        Some("ABRT" | "ILL") => reason_for_abort(&lines[..first]),
        // A crash outside the program is the sanitizer's own trouble.
        Some("SEGV") => is_in_program.then_some("invalid memory access")?,
        Some("FPE") => "division by zero",
        name => name.unwrap_or(what),
    };
    let what = printable(what.as_bytes(), 160);
    Some(
        place.map_or(format!("{what} (its line is not known)"), |place| {
            format!("{place}: {what}")
        }),
    )
}

/// `file:line`, if the text ends with a place in the source or in a file beside it.
fn place(recipe: &Recipe, text: &str) -> Option<String> {
    let (_, rest) = text.rsplit_once(&*recipe.folder.join("").to_string_lossy())?;
    let path = rest.trim_end_matches(|c: char| c.is_ascii_digit() || c == ':');
    let line = rest[path.len()..].split(':').nth(1)?;
    let is_beside = !path.contains(path::is_separator) && recipe.folder.join(path).is_file();
    is_beside.then(|| format!("{}:{line}", recipe.given.with_file_name(path).display()))
}

/// A failed assertion or an uncaught exception says so just before it aborts.
fn reason_for_abort<'a>(before: &[&'a str]) -> &'a str {
    const OPENINGS: [&str; 3] = ["Assertion", "assertion", "terminate called"];
    let reason = |line: &&'a str| {
        OPENINGS
            .iter()
            .find_map(|word| line.get(line.find(word)?..))
    };
    before
        .iter()
        .rev()
        .take(5)
        .find_map(reason)
        .unwrap_or("abort")
}
