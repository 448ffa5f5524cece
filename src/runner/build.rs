//! Builds a source file as a judge does, and tells the program's faults from the machine's.

use std::fs;
use std::io;
use std::path::{self, Path};

use super::language::{INSTEAD, Kind, Language};
use super::{Program, Recipe, Run, Workspace, java};
use crate::error::{Error, Result};
use crate::text::{printable, quote_argument};

/// How a judge builds a program.
#[derive(Clone, Copy)]
pub struct Settings {
    pub defines: &'static [&'static str],
    /// The standards of C and C++ that it is known to offer, as flags. Empty if none is known.
    pub standards: &'static [&'static str],
    pub memory_mb: u64,
}

/// The outcome of a build.
pub struct Built {
    /// The program, or the compiler's errors.
    pub program: std::result::Result<Program, Vec<u8>>,
    /// How it was built, if it is a source file.
    pub recipe: Option<Recipe>,
    /// What must change before the judge takes the file.
    pub note: Option<String>,
}

impl From<Program> for Built {
    fn from(program: Program) -> Self {
        Self {
            program: Ok(program),
            recipe: None,
            note: None,
        }
    }
}

pub fn build(
    language: &'static Language,
    source: &Path,
    content: &[u8],
    settings: Settings,
    workspace: &Workspace,
) -> Result<Built> {
    let beside = source.parent().filter(|folder| *folder != Path::new(""));
    let mut recipe = Recipe {
        language,
        source: source.into(),
        beside: beside.unwrap_or(Path::new(".")).into(),
        defines: settings.defines,
        standard: None,
        extra: &[],
        target: Recipe::new_target(workspace),
    };
    let run = match language.kind {
        Kind::Javac => java::compile(&mut recipe, content, workspace)?,
        Kind::Python => recipe.compile(workspace)?,
        Kind::Gcc | Kind::Rustc => compile_in_any_standard(&mut recipe, settings, workspace)?,
    };
    let (program, note) = match language.kind {
        _ if !run.succeeded() => {
            refuse_broken_compiler(&recipe, workspace)?;
            (Err(run.stderr), None)
        }
        Kind::Gcc => (Ok(recipe.executable()), note_on_standard(&recipe, settings)),
        Kind::Rustc => (Ok(recipe.executable()), None),
        Kind::Python => (
            Ok(python(&recipe, &run.stdout_opening()?).map_err(cannot_prepare)?),
            None,
        ),
        Kind::Javac => match java::main_class(&recipe) {
            Some(class) => (
                Ok(java::program(&recipe, &class, settings.memory_mb)),
                java::note_on_class(&class),
            ),
            None => (
                Err("no class has `public static void main(String[] args)`".into()),
                None,
            ),
        },
    };
    Ok(Built {
        program,
        recipe: Some(recipe),
        note,
    })
}

/// Tries the judge's standards, then the others. If none works, it settles on the earliest in the
/// language's list that the compiler knows, whose errors are the likeliest to be the real ones.
fn compile_in_any_standard(
    recipe: &mut Recipe,
    settings: Settings,
    workspace: &Workspace,
) -> Result<Run> {
    let mut standards: Vec<_> = (0..).zip(recipe.language.standards).collect();
    standards.sort_by_key(|(_, standard)| !settings.standards.contains(standard));
    let mut failures = Vec::new();
    for (place, &standard) in standards {
        recipe.standard = Some(standard);
        let run = recipe.compile(workspace)?;
        if run.succeeded() {
            return Ok(run);
        }
        let is_unknown = first_line(&run.stderr).contains(standard);
        failures.push(((is_unknown, place), standard, run));
    }
    failures.sort_by_key(|failure| failure.0);
    let (_, standard, run) = failures.swap_remove(0);
    recipe.standard = Some(standard);
    Ok(run)
}

fn note_on_standard(recipe: &Recipe, settings: Settings) -> Option<String> {
    let mut offered = recipe.language.standards.to_vec();
    offered.retain(|standard| settings.standards.contains(standard));
    let used = recipe
        .standard
        .filter(|used| !offered.is_empty() && !offered.contains(used))?;
    Some(format!(
        "it builds with {used}, but not with the judge's {}",
        offered.join(" or ")
    ))
}

/// A failed build is the program's fault only if an empty program does build.
fn refuse_broken_compiler(recipe: &Recipe, workspace: &Workspace) -> Result<()> {
    let (mut probe, language) = (recipe.clone(), recipe.language);
    probe.source = workspace
        .new_path("empty")
        .with_extension(language.extensions[0]);
    fs::write(&probe.source, language.empty_program).map_err(cannot_prepare)?;
    let run = probe.compile(workspace)?;
    if run.succeeded() {
        return Ok(());
    }
    let (compiler, reason) = (
        quote_argument(&probe.command_line()[0]),
        first_line(&run.stderr),
    );
    Err(Error::Other(format!(
        "{compiler} cannot build even an empty program ({reason}); mend it, or {INSTEAD}"
    )))
}

/// `check` has printed the interpreter's path. `-B` keeps its cache out of the user's folder.
fn python(recipe: &Recipe, printed: &[u8]) -> io::Result<Program> {
    let interpreter = String::from_utf8_lossy(printed);
    let found = Some(interpreter.trim()).filter(|path| Path::new(path).is_file());
    Ok(Program {
        name: found.unwrap_or(recipe.language.compiler).into(),
        arguments: vec!["-B".into(), path::absolute(&recipe.source)?.into()],
        ..recipe.executable()
    })
}

fn first_line(text: &[u8]) -> String {
    printable(
        text.split(|&byte| byte == b'\n').next().unwrap_or(text),
        200,
    )
}

pub fn cannot_prepare(cause: io::Error) -> Error {
    Error::io("prepare", "the build", cause)
}
