//! Builds a source file as a judge does, and tells the program's faults from the machine's.

use std::path::Path;
use std::thread;

use super::language::Family;
use super::libraries::UNRESOLVED;
use super::{Built, INSTEAD, Lack, Program, Recipe, Run, Tool, cargo, java, sanitizer};
use crate::error::{Error, Result};
use crate::text::{first_line, quote_argument};

/// One try at a build.
struct Attempt {
    run: Run,
    sanitized: Option<Program>,
}

pub fn build<'a>(mut recipe: Recipe<'a>, content: &[u8]) -> Result<Built<'a>> {
    let (language, mut notes) = (recipe.language, Vec::new());
    let Attempt { run, sanitized } = match language.family {
        Family::Java => Attempt {
            run: java::compile(&mut recipe, content)?,
            sanitized: None,
        },
        _ if language.standards.is_empty() => attempt(&recipe)?,
        _ => attempt_each_standard(&mut recipe, &mut notes)?,
    };
    let messages = recipe.with_given_names(&run.stderr);
    if language.family == Family::Rust
        && UNRESOLVED.iter().any(|code| messages.contains(code))
        && let Some(built) = cargo::build(&recipe.source, recipe.workspace)?
    {
        return Ok(built);
    }
    let program = match language.family {
        _ if !run.succeeded() => Err(blame_machine(&recipe, &run).map(|()| messages)?),
        Family::Python => Ok(python(&recipe, &run.stdout_opening()?)),
        Family::Java => match java::program(&recipe) {
            Some((program, class)) => {
                let note = format!(
                    "the judge needs the class to be Main, in no package, and it is {class}"
                );
                notes.extend((class != "Main").then_some(note));
                Ok(program)
            }
            None => Err("no class has `public static void main(String[] args)`".into()),
        },
        _ => Ok(recipe.program(language.run)),
    };
    // Of a script, only the interpreter is of interest.
    let is_script = language.run.contains("SOURCE");
    let command = if is_script {
        "TOOL SOURCE"
    } else {
        language.build
    };
    let command = recipe.with_given_names(recipe.program(command).to_string().as_bytes());
    let tool = Some(Tool {
        command,
        version: recipe.tool_call(language.version),
        variable: Some(language.variable),
    });
    Ok(Built {
        program,
        sanitized,
        tool,
        notes,
        recipe: Some(recipe),
    })
}

/// The build with sanitizers goes on at the same time, since it is the slower.
fn attempt(recipe: &Recipe) -> Result<Attempt> {
    thread::scope(|scope| {
        let other = thread::Builder::new().spawn_scoped(scope, || sanitizer::build(recipe));
        let run = recipe.compile()?;
        let sanitized = other.ok().and_then(|other| other.join().ok()?);
        Ok(Attempt { run, sanitized })
    })
}

/// The judge's libraries are added only to a program that needs them, since few machines have all.
fn attempt_to_link(recipe: &mut Recipe) -> Result<Attempt> {
    let first = attempt(recipe)?;
    let errors = String::from_utf8_lossy(&first.run.stderr).to_lowercase();
    if errors.contains("undefined reference") || errors.contains("undefined symbol") {
        recipe.libraries = recipe.judge.libraries;
        let second = attempt(recipe)?;
        if second.run.succeeded() {
            return Ok(second);
        }
        recipe.libraries = "";
    }
    Ok(first)
}

/// Tries the judge's standards, then the others. If none works, it settles on the earliest in the
/// language's list that the compiler knows, whose errors are the likeliest to be the real ones.
fn attempt_each_standard(recipe: &mut Recipe, notes: &mut Vec<String>) -> Result<Attempt> {
    let is_judges = |standard: &str| recipe.judge.standards.contains(&standard);
    let mut standards: Vec<_> = (0..).zip(recipe.language.standards.split(' ')).collect();
    standards.sort_by_key(|(_, standard)| !is_judges(standard));
    let (mut refusing, mut failures) = (Vec::new(), Vec::new());
    for (place, standard) in standards {
        recipe.standard = standard;
        let attempt = attempt_to_link(recipe)?;
        if attempt.run.succeeded() {
            if !is_judges(standard) && !refusing.is_empty() {
                let refusing = refusing.join(" or ");
                notes.push(format!(
                    "it builds with {standard}, but not with the judge's {refusing}"
                ));
            }
            return Ok(attempt);
        }
        let complaint = first_line(&attempt.run.stderr);
        let mut words = complaint.split(|c: char| !c.is_alphanumeric() && !"+-=".contains(c));
        let is_unknown = words.any(|word| word == standard);
        refusing.extend((is_judges(standard) && !is_unknown).then_some(standard));
        failures.push(((is_unknown, place), standard, attempt));
    }
    if refusing.is_empty() && is_judges(failures[0].1) {
        notes.push(format!("this compiler lacks the judge's {}", failures[0].1));
    }
    failures.sort_by_key(|failure| failure.0);
    let (_, standard, attempt) = failures.swap_remove(0);
    recipe.standard = standard;
    Ok(attempt)
}

/// Gives an error unless a failed build is the program's fault.
fn blame_machine(recipe: &Recipe, failed: &Run) -> Result<()> {
    if let Some(lack) = Lack::shown_by(failed) {
        let include = lack
            .usual_header
            .map(|header| format!("#include <{header}>"));
        let probe = include.map(|line| recipe.probe(&line)).transpose()?;
        if !probe.is_some_and(|run| run.succeeded()) {
            return Err(lack.error());
        }
    }
    let run = recipe.probe("")?;
    if run.succeeded() {
        return Ok(());
    }
    let (tool, reason) = (quote_argument(&recipe.tool()[0]), first_line(&run.stderr));
    Err(Error::Other(format!(
        "{tool} cannot build even an empty program ({reason}); mend it, or {INSTEAD}"
    )))
}

/// The check has printed the interpreter's path, which spares each run a version manager's start-up.
fn python(recipe: &Recipe, printed: &[u8]) -> Program {
    let interpreter = String::from_utf8_lossy(printed);
    let mut program = recipe.program(recipe.language.run);
    if Path::new(&*interpreter).is_file() {
        program.words[0] = interpreter.into_owned().into();
    }
    program
}
