//! What Java needs beyond a compiler: the right file name, and the class that has `main`.

use std::ffi::OsString;
use std::fs;
use std::path::Path;

use super::build::cannot_prepare;
use super::{Program, Recipe, Run, Workspace};
use crate::error::Result;

/// The small first heap keeps garbage from counting as memory in use.
const FLAGS: [&str; 4] = [
    "-Xms64m",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-DONLINE_JUDGE=true",
];
/// Java takes no larger stack.
const MOST_STACK_MB: u64 = 1024;

/// Compiles a copy, which can take the name of the public class and lose a byte-order mark.
pub fn compile(recipe: &mut Recipe, content: &[u8], workspace: &Workspace) -> Result<Run> {
    let (text, folder) = (
        String::from_utf8_lossy(content),
        workspace.new_path("source"),
    );
    fs::create_dir(&folder).map_err(cannot_prepare)?;
    fs::create_dir(&recipe.target).map_err(cannot_prepare)?;
    let own_name = format!("{}.java", stem(recipe));
    let mut compile_as = |name: String| {
        recipe.source = folder.join(name);
        fs::write(&recipe.source, text.trim_start_matches('\u{FEFF}')).map_err(cannot_prepare)?;
        recipe.compile(workspace)
    };
    let first = compile_as(own_name)?;
    let mut run = demanded_name(&first.stderr).map_or(Ok(first), compile_as)?;
    // The errors should not name the temporary folder.
    let errors = String::from_utf8_lossy(&run.stderr);
    run.stderr = errors
        .replace(&*folder.join("").to_string_lossy(), "")
        .into();
    Ok(run)
}

/// The full name of the class to run: `Main` if it has a `main`, then the class named as the
/// source file is, then any other.
pub fn main_class(recipe: &Recipe) -> Option<String> {
    let rank = |class: &String| {
        let name = class.rsplit('.').next().unwrap_or(class);
        (name != "Main", name != stem(recipe), class.clone())
    };
    classes_with_main(&recipe.target, "")
        .into_iter()
        .min_by_key(rank)
}

pub fn program(recipe: &Recipe, class: &str, stack_mb: u64) -> Program {
    let stack = format!("-Xss{}m", stack_mb.min(MOST_STACK_MB));
    let mut arguments = Vec::from(FLAGS.map(OsString::from));
    arguments.extend([
        stack.into(),
        "-cp".into(),
        recipe.target.clone().into(),
        class.into(),
    ]);
    Program {
        name: "java".into(),
        arguments,
        ..recipe.executable()
    }
}

pub fn note_on_class(class: &str) -> Option<String> {
    (class != "Main")
        .then(|| format!("the judge needs the class to be Main, in no package, and it is {class}"))
}

fn stem(recipe: &Recipe) -> String {
    let stem = recipe.source.file_stem().unwrap_or_default();
    stem.to_string_lossy().into_owned()
}

/// The file name that `javac` demands for the source's public class, if its errors demand one.
fn demanded_name(errors: &[u8]) -> Option<String> {
    let errors = String::from_utf8_lossy(errors);
    let (_, rest) = errors.split_once("should be declared in a file named ")?;
    let name = rest.lines().next()?.trim();
    // The errors quote the source, where this sentence may be followed by any path.
    (Path::new(name).file_name()? == name).then(|| name.into())
}

fn classes_with_main(folder: &Path, package: &str) -> Vec<String> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let (path, name) = (
            entry.path(),
            entry.file_name().to_string_lossy().into_owned(),
        );
        match name.strip_suffix(".class") {
            Some(class) if fs::read(&path).is_ok_and(|bytes| has_main(&bytes)) => {
                found.push(format!("{package}{class}"))
            }
            Some(_) => {}
            None => found.extend(classes_with_main(&path, &format!("{package}{name}."))),
        }
    }
    found
}

/// A class file lists its methods' names and types as strings, each after its length.
fn has_main(class: &[u8]) -> bool {
    let holds = |text: &[u8]| class.windows(text.len()).any(|window| window == text);
    holds(b"\0\x04main") && holds(b"([Ljava/lang/String;)V")
}
