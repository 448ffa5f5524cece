//! What Java needs beyond a compiler: the right file name, the user's other classes, and the class
//! that has `main`.

use std::fs;
use std::path::Path;

use super::paths::is_bare;
use super::recipe::cannot_prepare;
use super::{Program, Recipe, Run};
use crate::error::Result;

/// Compiles a copy, which takes the name of the public class and loses a byte-order mark, as a
/// pasted text does. A file beside the source joins it only when javac misses it, so the standard
/// library wins.
pub fn compile(recipe: &mut Recipe, content: &[u8]) -> Result<Run> {
    let mark = "\u{FEFF}".as_bytes();
    let text = content.strip_prefix(mark).unwrap_or(content);
    let home = recipe.folder.clone();
    fs::create_dir(&recipe.target).map_err(cannot_prepare)?;
    let mut run = compile_copy(recipe, "Main.java", text)?;
    if let Some(name) = demanded_name(&String::from_utf8_lossy(&run.stderr)) {
        run = compile_copy(recipe, name, text)?;
    }
    loop {
        let errors = String::from_utf8_lossy(&run.stderr);
        if copy_missing_classes(&errors, &home, &recipe.folder) == 0 {
            if recipe.folder == home || !errors.contains("error: package ") {
                return Ok(run);
            }
            // A package of the user's is a whole folder there.
            recipe.folder = home.clone();
        }
        run = recipe.compile()?;
    }
}

/// Other classes are then looked for beside the copy.
fn compile_copy(recipe: &mut Recipe, name: &str, text: &[u8]) -> Result<Run> {
    recipe.use_copy(name, text)?;
    recipe.folder = recipe.source.clone();
    recipe.folder.pop();
    recipe.compile()
}

/// Copies the file of each class that `errors` miss, if there is one, and returns how many.
fn copy_missing_classes(errors: &str, from: &Path, to: &Path) -> usize {
    let mut copied = 0;
    for line in errors.lines().filter(|line| line.contains("symbol: ")) {
        let class = line.rsplit(' ').next().unwrap_or_default();
        let file = format!("{class}.java");
        let copy = to.join(&file);
        // The errors quote the source, where "symbol: " may be followed by any path.
        if is_bare(&file) && !copy.exists() {
            let is_copied = fs::copy(from.join(&file), copy).is_ok();
            copied += usize::from(is_copied);
        }
    }
    copied
}

/// Gives none if no class has a `main`.
pub fn program(recipe: &Recipe, notes: &mut Vec<String>) -> Option<Program> {
    let class = main_class(recipe)?;
    // Only a public class gives the source its name.
    let is_not_public = recipe.source.ends_with("Main.java") && !class.contains('.');
    if class != "Main" && (recipe.judge.always_needs_main_class || !is_not_public) {
        notes.push(format!(
            "the judge needs the class to be Main, in no package, and it is {class}"
        ));
    }
    let mut program = recipe.program(recipe.language.run);
    // A compiler that is named by its path has its own `java` beside it.
    program.words[0] = Path::new(&recipe.tool()[0]).with_file_name("java").into();
    program.words.push(class.into());
    Some(program)
}

/// `Main` if it has a `main`, then the class named as the file is, then any other.
fn main_class(recipe: &Recipe) -> Option<String> {
    let mut classes = classes_with_main(&recipe.target, "");
    classes.sort();
    let named_as = |file: &Path| {
        let name = file.file_stem()?.to_str();
        classes
            .iter()
            .find(|class| class.rsplit('.').next() == name)
    };
    let files = [Path::new("Main"), &recipe.source, recipe.given];
    files
        .into_iter()
        .find_map(named_as)
        .or(classes.first())
        .cloned()
}

/// The file name that `javac` demands for the source's public class, if its errors demand one.
fn demanded_name(errors: &str) -> Option<&str> {
    let (_, rest) = errors.split_once("should be declared in a file named ")?;
    // The errors quote the source, where these words may be followed by any path.
    Some(rest.lines().next()?.trim()).filter(|name| is_bare(name))
}

fn classes_with_main(folder: &Path, package: &str) -> Vec<String> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = format!("{package}{}", entry.file_name().display());
        match name.strip_suffix(".class") {
            Some(class) if has_main(&entry.path()) => found.push(class.into()),
            Some(_) => {}
            None => found.extend(classes_with_main(&entry.path(), &(name + "."))),
        }
    }
    found
}

/// A class file lists its methods' names as strings, each after its length.
fn has_main(class_file: &Path) -> bool {
    const MAIN: &[u8] = b"\0\x04main";
    let bytes = fs::read(class_file).unwrap_or_default();
    bytes.windows(MAIN.len()).any(|window| window == MAIN)
}
