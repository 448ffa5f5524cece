//! Tries a build with one set of flags after another, until it works.

use std::thread;

use super::{Program, Recipe, Run, sanitizer};
use crate::contract::Standard;
use crate::error::Result;

/// One try at a build.
pub struct Attempt {
    pub run: Run,
    pub sanitized: Option<Program>,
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
/// One that only the judge has comes before the list.
pub fn each_standard(recipe: &mut Recipe, notes: &mut Vec<String>) -> Result<Attempt> {
    let listed = recipe.language.standards;
    let judges = recipe.language.family.among(&recipe.judge.standards);
    let others = listed.iter().filter(|it| place(it, judges).is_none());

    let mut failures = Vec::new();
    for standard in judges.iter().chain(others) {
        recipe.standard = Some(*standard);
        let attempt = with_libraries_if_needed(recipe)?;
        if attempt.run.succeeded() {
            if place(standard, judges).is_none()
                && let Some(refusing) = known_names(judges, recipe)
            {
                let name = standard.name;
                notes.push(format!(
                    "it builds with {name}, but not with the judge's {refusing}"
                ));
            }
            return Ok(attempt);
        }
        failures.push((standard, attempt));
    }

    if let Some(first) = judges.first()
        && known_names(judges, recipe).is_none()
    {
        notes.push(format!("this compiler lacks the judge's {}", first.name));
    }
    failures.sort_by_key(|(standard, _)| place(standard, listed));
    let first_known = failures.iter().position(|(it, _)| is_known(it, recipe));
    let (standard, attempt) = failures.swap_remove(first_known.unwrap_or(0));
    recipe.standard = Some(*standard);
    Ok(attempt)
}

fn place(standard: &Standard, list: &[Standard]) -> Option<usize> {
    list.iter().position(|other| other.name == standard.name)
}

/// Those of the `standards` that the compiler knows, if it knows any.
fn known_names(standards: &[Standard], recipe: &Recipe) -> Option<String> {
    let known = standards.iter().filter(|it| is_known(it, recipe));
    let names: Vec<_> = known.map(|standard| standard.name).collect();
    (!names.is_empty()).then(|| names.join(" or "))
}

/// Each compiler refuses a flag in its own words, so an empty program settles it.
fn is_known(standard: &Standard, recipe: &Recipe) -> bool {
    let mut recipe = recipe.clone();
    recipe.standard = Some(*standard);
    let run = recipe.probe("").and_then(|probe| probe.compile());
    run.is_ok_and(|run| run.succeeded())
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
