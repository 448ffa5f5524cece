//! Tries a build with one set of flags after another, until it works.

use std::thread;

use super::{Program, Recipe, Run, sanitizer};
use crate::error::Result;
use crate::text::first_line;

/// One try at a build.
pub struct Attempt {
    pub run: Run,
    pub sanitized: Option<Program>,
}

/// A standard with which the program does not build.
struct Failure {
    standard: &'static str,
    /// False if the compiler refused the flag, and never looked at the program.
    is_known: bool,
    attempt: Attempt,
}

/// The build with sanitizers goes on at the same time, since it is the slower.
pub fn once(recipe: &Recipe) -> Result<Attempt> {
    thread::scope(|scope| {
        let other = thread::Builder::new().spawn_scoped(scope, || sanitizer::build(recipe));
        let run = recipe.compile()?;
        let sanitized = match other {
            Ok(thread) => thread.join().unwrap_or(None),
            Err(_) => None,
        };
        Ok(Attempt { run, sanitized })
    })
}

/// Tries the judge's standards, then the others. If none works, it settles on the earliest in the
/// language's list that the compiler knows, whose errors are the likeliest to be the real ones.
pub fn each_standard(recipe: &mut Recipe, notes: &mut Vec<String>) -> Result<Attempt> {
    let listed = recipe.language.standards;
    let judges = recipe.judge.standards;
    let mut in_turn = listed.to_vec();
    in_turn.sort_by_key(|standard| !judges.contains(standard));

    let mut failures = Vec::new();
    // The judge's standards that the compiler knows, and that refuse the program.
    let mut refusing = Vec::new();
    for &standard in &in_turn {
        recipe.standard = Some(standard);
        let attempt = with_libraries_if_needed(recipe)?;
        let is_judges = judges.contains(&standard);
        if attempt.run.succeeded() {
            if !is_judges && !refusing.is_empty() {
                let refusing = refusing.join(" or ");
                notes.push(format!(
                    "it builds with {standard}, but not with the judge's {refusing}"
                ));
            }
            return Ok(attempt);
        }
        let is_known = !complains_of(standard, &attempt.run);
        if is_judges && is_known {
            refusing.push(standard);
        }
        failures.push(Failure {
            standard,
            is_known,
            attempt,
        });
    }

    if refusing.is_empty() && judges.contains(&in_turn[0]) {
        notes.push(format!("this compiler lacks the judge's {}", in_turn[0]));
    }
    failures.sort_by_key(|failure| listed.iter().position(|&other| other == failure.standard));
    let first_known = failures.iter().position(|failure| failure.is_known);
    let chosen = failures.swap_remove(first_known.unwrap_or(0));
    recipe.standard = Some(chosen.standard);
    Ok(chosen.attempt)
}

/// Whether the compiler's first line names the `flag`.
fn complains_of(flag: &str, run: &Run) -> bool {
    let is_in_flag = |character: char| character.is_alphanumeric() || "+-=".contains(character);
    let complaint = first_line(&run.stderr);
    complaint
        .split(|character| !is_in_flag(character))
        .any(|word| word == flag)
}

/// The judge's libraries are added only to a program that needs them, since few machines have all.
fn with_libraries_if_needed(recipe: &mut Recipe) -> Result<Attempt> {
    let first = once(recipe)?;
    let errors = String::from_utf8_lossy(&first.run.stderr).to_lowercase();
    if errors.contains("undefined reference") || errors.contains("undefined symbol") {
        recipe.libraries = recipe.judge.libraries;
        let second = once(recipe)?;
        if second.run.succeeded() {
            return Ok(second);
        }
        recipe.libraries = &[];
    }
    Ok(first)
}
