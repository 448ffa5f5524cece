//! Runs a Python file as `python3 FILE` does, since nothing else reads a file or words an error
//! in the same way. `sitecustomize.py` makes the two changes that gallop needs.

use std::path::Path;
use std::{env, fs, io};

use super::recipe::{cannot_prepare, run_build};
use super::{Made, Program, Recipe, Run, WorkingFolder};
use crate::error::Result;

const HOOK: &str = include_str!("sitecustomize.py");

/// Gives the program, or its syntax error. The `question` has printed the interpreter's path.
pub fn program(recipe: &Recipe, question: &Run) -> Result<Made> {
    let mut program = recipe.program(recipe.language.run);
    add_hook(&mut program, &recipe.target).map_err(cannot_prepare)?;
    let interpreter = String::from_utf8_lossy(&question.stdout_opening()?).into_owned();
    if !Path::new(&interpreter).is_file() {
        return Ok(Ok(program));
    }
    // The check has none of the user's flags, such as `-I`, which would let the program start.
    let mut check = Program::new([&interpreter, "-B"], WorkingFolder::Empty);
    check
        .words
        .extend([recipe.source.clone().into(), "--only-check".into()]);
    check.environment = program.environment.clone();
    let run = run_build(&check, &recipe.source, recipe.workspace)?;
    if !run.succeeded() {
        return Ok(Err(recipe.with_given_names(&run.stderr)));
    }
    if recipe.tool().len() == 1 {
        // No run then waits for a version manager.
        program.words[0] = interpreter.into();
    }
    Ok(Ok(program))
}

fn add_hook(program: &mut Program, folder: &Path) -> io::Result<()> {
    fs::create_dir(folder)?;
    fs::write(folder.join("sitecustomize.py"), HOOK)?;
    let users = env::var_os("PYTHONPATH").filter(|folders| !folders.is_empty());
    let mut folders = vec![folder.to_owned()];
    // The program runs elsewhere, so a relative path must be made whole.
    for users_folder in users.iter().flat_map(env::split_paths) {
        folders.push(env::current_dir()?.join(users_folder));
    }
    let folders = env::join_paths(folders).map_err(io::Error::other)?;
    program.environment.push(("PYTHONPATH", folders));
    Ok(())
}
