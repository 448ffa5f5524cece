//! What Java needs beyond a compiler: the right file name, the user's other classes, and the class
//! that has `main`.

use std::fs;
use std::path::Path;

use super::recipe::cannot_prepare;
use super::{Program, Recipe, Run};
use crate::error::Result;

/// Compiles a copy, which can take the name of the public class and lose a byte-order mark.
/// A file beside the source joins it only when javac misses it, so the standard library wins.
pub fn compile(recipe: &mut Recipe, content: &[u8]) -> Result<Run> {
    let text = String::from_utf8_lossy(content);
    let (text, home) = (text.trim_start_matches('\u{FEFF}'), recipe.folder.clone());
    fs::create_dir(&recipe.target).map_err(cannot_prepare)?;
    recipe.use_copy("Main.java", text.as_bytes())?;
    recipe.folder = recipe.source.parent().unwrap_or(&home).into();
    let mut run = recipe.compile()?;
    if let Some(name) = demanded_name(&String::from_utf8_lossy(&run.stderr)) {
        recipe.use_copy(name, text.as_bytes())?;
        recipe.folder = recipe.source.parent().unwrap_or(&home).into();
        run = recipe.compile()?;
    }
    loop {
        let errors = String::from_utf8_lossy(&run.stderr);
        let symbols = errors.lines().filter(|line| line.contains("symbol: "));
        let files = symbols.filter_map(|line| Some(format!("{}.java", line.rsplit(' ').next()?)));
        let bring = |file: &String| {
            let copy = recipe.folder.join(file);
            is_file_name(file) && !copy.exists() && fs::copy(home.join(file), copy).is_ok()
        };
        if files.filter(bring).count() == 0 {
            if recipe.folder == home || !errors.contains("error: package ") {
                return Ok(run);
            }
            // A package of the user's is a whole folder there.
            recipe.folder = home.clone();
        }
        run = recipe.compile()?;
    }
}

/// The program and its class: `Main` if it has a `main`, then the class named as the file is,
/// then any other.
pub fn program(recipe: &Recipe) -> Option<(Program, String)> {
    let files = [Path::new("Main"), &recipe.source, recipe.given];
    let rank = |class: &String| {
        let name = class.rsplit('.').next().map(AsRef::as_ref);
        (files.map(|file| file.file_stem() != name), class.clone())
    };
    let class = classes_with_main(&recipe.target, "")
        .into_iter()
        .min_by_key(rank)?;
    let mut program = recipe.program(recipe.language.run);
    // A compiler that is named by its path has its own `java` beside it.
    program.words[0] = Path::new(&recipe.tool()[0]).with_file_name("java").into();
    program.words.push(class.as_str().into());
    Some((program, class))
}

/// The file name that `javac` demands for the source's public class, if its errors demand one.
fn demanded_name(errors: &str) -> Option<&str> {
    let (_, rest) = errors.split_once("should be declared in a file named ")?;
    Some(rest.lines().next()?.trim()).filter(|name| is_file_name(name))
}

/// The errors quote the source, where the words that are looked for may be followed by any path.
fn is_file_name(name: &str) -> bool {
    Path::new(name).file_name() == Some(name.as_ref())
}

fn classes_with_main(folder: &Path, package: &str) -> Vec<String> {
    // A class file lists its methods' names as strings, each after its length.
    let has_main = |class: Vec<u8>| class.windows(6).any(|bytes| bytes == b"\0\x04main");
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = format!("{package}{}", entry.file_name().display());
        match name.strip_suffix(".class") {
            Some(class) => found.extend(
                fs::read(entry.path())
                    .is_ok_and(has_main)
                    .then(|| class.into()),
            ),
            None => found.extend(classes_with_main(&entry.path(), &(name + "."))),
        }
    }
    found
}
