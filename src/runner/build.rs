//! Builds a source file as a judge does, and tells the program's faults from the machine's.

use std::path::Path;

use super::attempt::{self, Attempt};
use super::language::{Argument, Family};
use super::libraries::misses_a_name;
use super::{Built, INSTEAD, Lack, Program, Recipe, Run, Tool, cargo, java};
use crate::error::{Error, Result};
use crate::text::{first_line, quote_argument};

const NO_MAIN: &str = "no class has `public static void main(String[] args)`";

pub fn build<'a>(mut recipe: Recipe<'a>, content: &[u8]) -> Result<Built<'a>> {
    let language = recipe.language;
    let mut notes = Vec::new();
    let Attempt { run, sanitized } = match language.family {
        Family::Java => Attempt {
            run: java::compile(&mut recipe, content)?,
            sanitized: None,
        },
        _ if language.standards.is_empty() => attempt::once(&recipe)?,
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
        _ if !run.succeeded() => {
            blame_machine(&recipe, &run)?;
            Err(messages)
        }
        Family::Python => Ok(python(&recipe, &run.stdout_opening()?)),
        Family::Java => java::program(&recipe, &mut notes).ok_or_else(|| NO_MAIN.into()),
        _ => Ok(recipe.program(language.run)),
    };
    Ok(Built {
        program,
        sanitized,
        tool: Some(tool(&recipe)),
        notes,
        recipe: Some(recipe),
    })
}

/// Gives an error unless a failed build is the program's fault.
fn blame_machine(recipe: &Recipe, failed: &Run) -> Result<()> {
    if let Some(lack) = Lack::shown_by(failed) {
        let is_misspelt = match lack.usual_header {
            Some(header) => recipe.probe(&format!("#include <{header}>"))?.succeeded(),
            None => false,
        };
        if !is_misspelt {
            return Err(lack.error());
        }
    }
    let run = recipe.probe("")?;
    if run.succeeded() {
        return Ok(());
    }
    let tool = quote_argument(&recipe.tool()[0]);
    let reason = first_line(&run.stderr);
    Err(Error::Other(format!(
        "{tool} cannot build even an empty program ({reason}); mend it, or {INSTEAD}"
    )))
}

/// The check has printed the interpreter's path. With it, no run waits for a version manager.
fn python(recipe: &Recipe, printed: &[u8]) -> Program {
    let interpreter = String::from_utf8_lossy(printed);
    let mut program = recipe.program(recipe.language.run);
    if Path::new(&*interpreter).is_file() {
        program.words[0] = interpreter.into_owned().into();
    }
    program
}

fn tool(recipe: &Recipe) -> Tool {
    let language = recipe.language;
    let shown = if language.is_interpreted {
        recipe.program(&[Argument::Tool, Argument::Source])
    } else {
        recipe.program(language.build)
    };
    Tool {
        command: recipe.with_given_names(shown.to_string().as_bytes()),
        version: recipe.tool_call(language.version),
        variable: Some(language.tool_variable),
    }
}
