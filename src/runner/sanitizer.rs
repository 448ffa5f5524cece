//! What a C or C++ compiler can tell of a program's undefined behaviour: through a second build
//! that stops at it, and through its warnings.

use std::path;

use super::{Built, Program, Recipe};
use crate::text::{distinct, escaped, printable};

const SANITIZER_FLAGS: &[&str] = &[
    "-w",
    "-Wfatal-errors",
    // Without optimisation, a C99 `inline` function does not link.
    "-O1",
    // Only the lines, which is quicker.
    "-g1",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
    "-fno-omit-frame-pointer",
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG",
];
const ASAN_OPTIONS: &str =
    "detect_leaks=0:handle_abort=1:handle_sigill=1:allocator_may_return_null=1:color=never";
const UBSAN_OPTIONS: &str = "print_stacktrace=1:color=never";
const WARNING_FLAGS: &[&str] = &["-c", "-Wreturn-type", "-Wuninitialized", "-Wno-error"];

const MOST_WARNINGS: usize = 2;
const MESSAGE_WIDTH: usize = 160;

/// How the program was built, if it is C or C++.
pub fn suited<'a>(built: &'a Built) -> Option<&'a Recipe<'a>> {
    let recipe = built.recipe.as_ref();
    recipe.filter(|recipe| recipe.language.family.has_gccs_options())
}

/// Gives none if the compiler has no sanitizers.
pub fn build(recipe: &Recipe) -> Option<Program> {
    if !recipe.language.family.has_gccs_options() {
        return None;
    }
    let variant = recipe.variant(SANITIZER_FLAGS);
    let run = variant.compile().ok()?;
    run.succeeded().then(|| Program {
        environment: vec![
            ("ASAN_OPTIONS", ASAN_OPTIONS.into()),
            ("UBSAN_OPTIONS", UBSAN_OPTIONS.into()),
        ],
        ..variant.program(variant.language.run)
    })
}

/// The compiler's warnings of a missing return or an uninitialised variable, as `file:line: what`.
pub fn warnings(recipe: &Recipe) -> Vec<String> {
    let Ok(run) = recipe.variant(WARNING_FLAGS).compile() else {
        return Vec::new();
    };
    let stderr = String::from_utf8_lossy(&run.stderr);
    let warnings = stderr.lines().filter_map(|line| warning(recipe, line));
    distinct(warnings.take(MOST_WARNINGS))
}

/// Reads `a.c:9:1: warning: control reaches end of non-void function [-Wreturn-type]`.
fn warning(recipe: &Recipe, line: &str) -> Option<String> {
    let (before, message) = line.split_once(": warning: ")?;
    if !message.contains("non-void") && !message.contains("uninitialized") {
        return None;
    }
    let what = printable(message.split(" [-W").next()?.as_bytes(), MESSAGE_WIDTH);
    Some(format!("{}: {what}", location(recipe, before)?))
}

/// The line that opens a sanitizer's report.
enum Heading<'a> {
    /// `a.c:9:5: runtime error: signed integer overflow: ...`
    Undefined { before: &'a str, message: &'a str },
    /// `==71==ERROR: AddressSanitizer: SEGV on unknown address ...`
    Address { fault: &'a str },
}

impl<'a> Heading<'a> {
    fn of(line: &'a str) -> Option<Self> {
        if let Some((before, message)) = line.split_once(": runtime error: ") {
            return Some(Self::Undefined { before, message });
        }
        let (_, message) = line.split_once("ERROR: AddressSanitizer: ")?;
        // What follows the name of the fault is addresses, which differ from run to run.
        let fault = message.split(" on ").next()?.split(':').next()?;
        Some(Self::Address { fault })
    }
}

/// The first report in a sanitized run's `stderr`, with its `file:line` if that is known.
pub fn finding(recipe: &Recipe, stderr: &[u8]) -> Option<String> {
    let stderr = String::from_utf8_lossy(stderr);
    let lines: Vec<_> = stderr.lines().collect();
    let start = lines.iter().position(|line| Heading::of(line).is_some())?;
    let (earlier, report) = lines.split_at(start);
    let frames: Vec<_> = report
        .iter()
        .filter(|line| line.trim_start().starts_with('#'))
        .collect();

    let mut found_at = frames.iter().find_map(|frame| location(recipe, frame));
    let workspace = recipe.workspace.folder().to_string_lossy();
    let is_in_program = found_at.is_some() || frames.iter().any(|it| it.contains(&*workspace));
    let what = match Heading::of(report[0])? {
        Heading::Undefined { before, message } => {
            found_at = location(recipe, before).or(found_at);
            message
        }
        Heading::Address { fault } => match fault {
            "ABRT" | "ILL" => reason_for_abort(earlier),
            "SEGV" if is_in_program => "invalid memory access",
            // A crash outside the program is the sanitizer's own trouble.
            "SEGV" => return None,
            "FPE" => "division by zero",
            other => other,
        },
    };
    let what = printable(what.as_bytes(), MESSAGE_WIDTH);
    Some(match found_at {
        Some(location) => format!("{location}: {what}"),
        None => format!("{what} (its line is not known)"),
    })
}

/// `file:line`, if the text ends with a line of the source or of a file beside it.
fn location(recipe: &Recipe, text: &str) -> Option<String> {
    let (_, rest) = text.rsplit_once(&*recipe.folder.join("").to_string_lossy())?;
    let path = rest.trim_end_matches(|c: char| c.is_ascii_digit() || c == ':');
    let line = rest[path.len()..].split(':').nth(1)?;
    let is_beside = !path.contains(path::is_separator) && recipe.folder.join(path).is_file();
    let file = escaped(recipe.given.with_file_name(path).as_os_str());
    is_beside.then(|| format!("{file}:{line}"))
}

/// A failed assertion or an uncaught exception says so just before it aborts.
fn reason_for_abort<'a>(earlier: &[&'a str]) -> &'a str {
    const OPENINGS: [&str; 3] = ["Assertion", "assertion", "terminate called"];
    const LINES_SEARCHED: usize = 5;
    for line in earlier.iter().rev().take(LINES_SEARCHED) {
        if let Some(start) = OPENINGS.iter().find_map(|opening| line.find(opening)) {
            return &line[start..];
        }
    }
    "abort"
}
