//! A second build of a C or C++ source that stops at undefined behaviour, and says where.

use std::path::Path;

use super::language::Kind;
use super::{Program, Recipe, Workspace};
use crate::error::Result;
use crate::text::printable;

/// `-O1`, because without optimisation a C99 `inline` function does not link.
const FLAGS: [&str; 7] = [
    "-O1",
    "-g",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
    "-fno-omit-frame-pointer",
    "-D_GLIBCXX_ASSERTIONS",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG",
];
const ASAN_OPTIONS: &str =
    "detect_leaks=0:handle_abort=1:handle_sigill=1:allocator_may_return_null=1:color=never";
const UBSAN_OPTIONS: &str = "print_stacktrace=1:color=never";

/// The sanitized build of one source file.
pub struct Sanitizer<'a> {
    pub program: Program,
    recipe: &'a Recipe,
}

impl<'a> Sanitizer<'a> {
    pub fn suits(recipe: &Recipe) -> bool {
        recipe.language.kind == Kind::Gcc
    }

    /// Gives none if the compiler has no sanitizers.
    pub fn build(recipe: &'a Recipe, workspace: &Workspace) -> Result<Option<Self>> {
        let variant = Recipe {
            extra: &FLAGS,
            target: Recipe::new_target(workspace),
            ..recipe.clone()
        };
        let environment = vec![
            ("ASAN_OPTIONS", ASAN_OPTIONS.into()),
            ("UBSAN_OPTIONS", UBSAN_OPTIONS.into()),
        ];
        let program = Program {
            environment,
            ..variant.executable()
        };
        Ok(variant
            .compile(workspace)?
            .succeeded()
            .then_some(Self { program, recipe }))
    }

    /// The first report in `stderr`, as `file:line: what`. A report with no line of the user's in
    /// it is the sanitizer's own trouble, and does not count.
    pub fn finding(&self, stderr: &[u8]) -> Option<String> {
        let stderr = String::from_utf8_lossy(stderr);
        let lines: Vec<_> = stderr.lines().collect();
        let (first, (before, what)) = lines.iter().enumerate().find_map(|(index, line)| {
            let undefined = line.split_once(": runtime error: ");
            Some((
                index,
                undefined.or_else(|| line.split_once("ERROR: AddressSanitizer: "))?,
            ))
        })?;
        let frames = lines[first..]
            .iter()
            .filter(|line| line.trim_start().starts_with('#'));
        let place = [&before]
            .into_iter()
            .chain(frames)
            .find_map(|line| self.place(line))?;
        let what = match what.split(" on ").next().filter(|_| before.ends_with('=')) {
            Some("ABRT" | "ILL") => reason_for_abort(&lines[..first]),
            Some("SEGV") => "invalid memory access",
            Some("FPE") => "division by zero",
            kind => kind.unwrap_or(what),
        };
        Some(format!("{place}: {}", printable(what.as_bytes(), 160)))
    }

    /// `file:line`, if the text ends with a place in the source or in a file beside it.
    fn place(&self, text: &str) -> Option<String> {
        let path = text.trim_end_matches(|c: char| c.is_ascii_digit() || c == ':');
        let line = text[path.len()..]
            .split(':')
            .nth(1)
            .filter(|line| !line.is_empty())?;
        let source = &self.recipe.source;
        if path.ends_with(&*source.file_name()?.to_string_lossy()) {
            return Some(format!("{}:{line}", source.display()));
        }
        let name = Path::new(path.rsplit(' ').next()?).file_name()?;
        let is_beside = self.recipe.beside.join(name).is_file() && !path.contains(" /usr/");
        is_beside.then(|| format!("{}:{line}", source.with_file_name(name).display()))
    }
}

/// A failed assertion or an uncaught exception says so just before it aborts.
fn reason_for_abort<'a>(before: &[&'a str]) -> &'a str {
    let start = |line: &'a str| {
        ["Assertion", "assertion", "terminate called"]
            .iter()
            .find_map(|word| Some(&line[line.find(word)?..]))
    };
    before
        .iter()
        .rev()
        .take(5)
        .find_map(|line| start(line))
        .unwrap_or("abort")
}
