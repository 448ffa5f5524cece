//! Builds a source file as a judge does, and tells the program's faults from the machine's.

use std::fs;

use super::attempt::{self, Attempt};
use super::language::{Argument, Family};
use super::libraries::misses_a_name;
use super::messages::{reason, without_warnings};
use super::recipe::{BUILD_LIMITS, cannot_prepare};
use super::{Built, INSTEAD, Lack, Recipe, Run, Tool, cargo, clang, java, python};
use crate::error::{Error, Result};
use crate::text::quote_argument;

const NO_MAIN: &str = "no class has `public static void main(String[] args)`";

pub fn build<'a>(mut recipe: Recipe<'a>, content: &[u8]) -> Result<Built<'a>> {
    let language = recipe.language;
    let mut notes = Vec::new();
    let Attempt { run, sanitized } = match language.family {
        Family::Java => Attempt {
            run: java::compile(&mut recipe, content)?,
            sanitized: None,
        },
        _ => attempt::each_standard(&mut recipe, &mut notes)?,
    };
    let messages = recipe.with_given_names(&run.stderr);
    if language.family == Family::Rust
        && misses_a_name(&messages)
        && let Some(built) = cargo::build(&recipe.source, recipe.workspace)?
    {
        return Ok(built);
    }
    let program = match language.family {
        family if !run.succeeded() => {
            blame_machine(&recipe, &run, &mut notes)?;
            Err(if family.has_gccs_options() {
                without_warnings(&messages)
            } else {
                messages
            })
        }
        Family::Python => python::program(&recipe, &run)?,
        Family::Java => java::program(&recipe, &mut notes).ok_or_else(|| NO_MAIN.into()),
        _ => Ok(recipe.program(language.run)),
    };
    let tool = tool(&recipe);
    // Each note on a C or C++ program that builds is about a standard that refused it.
    let was_refused = program.is_err() || !notes.is_empty();
    if language.family.has_gccs_options() && was_refused {
        notes.extend(clang::note(&recipe, &tool));
    }
    Ok(Built {
        program,
        sanitized,
        tool: Some(tool),
        notes,
        recipe: Some(recipe),
    })
}

/// Gives an error unless a failed build is the program's fault.
fn blame_machine(recipe: &Recipe, failed: &Run, notes: &mut Vec<String>) -> Result<()> {
    let with_header = |header| recipe.probe(&format!("#include <{header}>"))?.compile();
    if let Some(lack) = Lack::shown_by(failed) {
        match lack.usual_header {
            Some(header) if lack.needs_cpp && recipe.language.family == Family::C => {
                if lack.name == header {
                    notes.push(format!("{header} is a C++ header, and this is a C file"));
                }
            }
            // The library is here, so the name is only misspelt.
            Some(header) if with_header(header)?.succeeded() => {}
            _ => return Err(lack.error()),
        }
    }
    let run = recipe.probe("")?.compile()?;
    if run.succeeded() {
        return Ok(());
    }
    let tool = quote_argument(&recipe.tool()[0]);
    let reason = reason(&run.stderr, run.end);
    Err(Error::Other(format!(
        "{tool} cannot build even an empty program ({reason}); mend it, or {INSTEAD}"
    )))
}

/// Gives an error if an empty program crashes too, as one from a newer `javac` does on `java`.
pub fn blame_machine_for_crash(recipe: &Recipe) -> Result<()> {
    let probe = recipe.probe("")?;
    let content = fs::read(&probe.source).map_err(cannot_prepare)?;
    let Ok(program) = build(probe, &content)?.program else {
        return Ok(());
    };
    let run = program.run(recipe.workspace, b"", BUILD_LIMITS)?;
    if run.succeeded() {
        return Ok(());
    }
    let mut tools = quote_argument(&recipe.tool()[0]);
    if recipe.language.family == Family::Java {
        tools += &format!(" and {}", quote_argument(&program.words[0]));
    }
    let reason = reason(&run.stderr, run.end);
    let variable = recipe.language.tool_variable;
    Err(Error::Other(format!(
        "with {tools}, even an empty program does not run ({reason}); \
         name another tool with {variable}, or {INSTEAD}"
    )))
}

fn tool(recipe: &Recipe) -> Tool {
    let language = recipe.language;
    let mut as_given = recipe.clone();
    as_given.source = recipe.given.into();
    let shown = if language.is_interpreted {
        // Gallop's own flags for the interpreter are left out.
        let mut command = language.run.to_vec();
        command.retain(|argument| !matches!(argument, Argument::Word(_)));
        as_given.program(&command)
    } else {
        as_given.program(language.build)
    };
    Tool {
        command: shown.to_string(),
        version: recipe.tool_call(language.version),
        variable: Some(language.tool_variable),
    }
}
