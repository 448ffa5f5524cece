//! Tries a build under the judge's standard, and then under at most two others.

use std::thread;

use super::language::Family;
use super::{Program, Recipe, Run, clang, sanitizer};
use crate::contract::Standard;
use crate::error::Result;

/// Every compile error costs this many builds.
const MOST_STANDARDS: usize = 3;

/// One try at a build.
pub struct Attempt {
    pub run: Run,
    pub sanitized: Option<Program>,
}

/// If no standard works, it gives the errors of the first that the compiler knows.
pub fn each_standard(recipe: &mut Recipe, notes: &mut Vec<String>) -> Result<Attempt> {
    let judges = recipe.language.family.among(&recipe.judge.standards);
    let is_judges = |standard: &Standard| judges.iter().any(|it| it.flags[0] == standard.flags[0]);
    let others = recipe.language.standards.iter().filter(|it| !is_judges(it));

    let mut first_failure = None;
    let mut refusing = Vec::new();
    for standard in judges.iter().chain(others).take(MOST_STANDARDS) {
        let compile = match first_failure {
            None => with_sanitizers_beside,
            Some(_) => with_sanitizers_after,
        };
        let Some(attempt) = under(standard, recipe, compile)? else {
            continue;
        };
        // No other standard would mend a program that compiles and does not link.
        if attempt.run.succeeded() || fails_to_link(&attempt.run) {
            let attempt = with_libraries_if_needed(attempt, recipe)?;
            if attempt.run.succeeded() && !is_judges(standard) && !refusing.is_empty() {
                let (name, refusing) = (standard.name, refusing.join(" or "));
                notes.push(format!(
                    "it builds with {name}, but not with the judge's {refusing}"
                ));
            }
            return Ok(attempt);
        }
        if is_judges(standard) {
            refusing.push(standard.name);
        }
        first_failure.get_or_insert((recipe.flags.clone(), attempt));
    }

    let Some((flags, attempt)) = first_failure else {
        recipe.flags.clear();
        return with_sanitizers_beside(recipe);
    };
    if let Some(&Standard { name, .. }) = judges.first()
        && !knows(recipe, &[name])
    {
        notes.push(format!("this compiler lacks the judge's {name}"));
    }
    recipe.flags = flags;
    Ok(attempt)
}

/// Does without each flag that the compiler does not know, and gives none if that is the standard.
/// Clang's messages may call for more builds.
fn under(
    standard: &Standard,
    recipe: &mut Recipe,
    compile: fn(&Recipe) -> Result<Attempt>,
) -> Result<Option<Attempt>> {
    recipe.flags = standard.all_flags();
    if recipe.language.family == Family::Cpp {
        recipe.flags.extend(recipe.judge.cpp_flags);
    }
    let mut attempt = compile(recipe)?;
    if !attempt.run.succeeded() && !knows(recipe, &recipe.flags) {
        drop_unknown_colour_flags(recipe);
        let mut known = recipe.flags.clone();
        known.retain(|&flag| knows(recipe, &[flag]));
        if !known.contains(&standard.flags[0]) {
            return Ok(None);
        }
        recipe.flags = known;
        attempt = compile(recipe)?;
    }
    for rows in clang::ROUNDS {
        let for_clang = clang::flags_after(&attempt.run, rows);
        if !for_clang.is_empty() {
            recipe.flags.extend(for_clang);
            attempt = compile(recipe)?;
        }
    }
    Ok(Some(attempt))
}

/// GCC before 4.9 lacks them. Every build has them, so no other flag can be tried until they go.
fn drop_unknown_colour_flags(recipe: &mut Recipe) {
    let mut without = recipe.clone();
    without.colour_flags = &[];
    if !knows(recipe, &[]) && knows(&without, &[]) {
        *recipe = without;
    }
}

/// Each compiler refuses a flag in its own words, so an empty program settles it.
fn knows(recipe: &Recipe, flags: &[&'static str]) -> bool {
    let mut recipe = recipe.clone();
    recipe.flags = flags.to_vec();
    let run = recipe.probe("").and_then(|probe| probe.compile());
    run.is_ok_and(|run| run.succeeded())
}

/// The build with sanitizers is the slower, so a right program's verdict would wait for it.
fn with_sanitizers_beside(recipe: &Recipe) -> Result<Attempt> {
    thread::scope(|scope| {
        let other = thread::Builder::new().spawn_scoped(scope, || sanitizer::build(recipe));
        let run = recipe.compile()?;
        let sanitized = other.ok().and_then(|thread| thread.join().ok()?);
        Ok(Attempt { run, sanitized })
    })
}

fn with_sanitizers_after(recipe: &Recipe) -> Result<Attempt> {
    let run = recipe.compile()?;
    let sanitized = run.succeeded().then(|| sanitizer::build(recipe)).flatten();
    Ok(Attempt { run, sanitized })
}

fn fails_to_link(run: &Run) -> bool {
    let errors = String::from_utf8_lossy(&run.stderr).to_lowercase();
    errors.contains("undefined reference") || errors.contains("undefined symbol")
}

/// The judge's libraries are added only to a program that needs them, since few machines have all.
fn with_libraries_if_needed(first: Attempt, recipe: &mut Recipe) -> Result<Attempt> {
    if !first.run.succeeded() {
        recipe.libraries = recipe.judge.libraries;
        let second = with_sanitizers_after(recipe)?;
        if second.run.succeeded() {
            return Ok(second);
        }
        recipe.libraries = &[];
    }
    Ok(first)
}
