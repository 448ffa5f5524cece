//! What Java needs beyond a compiler: the right file name, and the class that has `main`.

use std::fs;
use std::path::Path;

/// The file name that `javac` demands for the source's public class, if its errors demand one.
pub fn demanded_name(errors: &[u8]) -> Option<String> {
    let errors = String::from_utf8_lossy(errors);
    let (_, rest) = errors.split_once("should be declared in a file named ")?;
    Some(rest.lines().next()?.trim().to_owned())
}

/// The full name of the class to run: `Main` if it has a `main`, then the class named as the
/// source file is, then any other.
pub fn main_class(classes: &Path, stem: &str) -> Option<String> {
    let rank = |class: &String| {
        let name = class.rsplit('.').next();
        (name != Some("Main"), name != Some(stem), class.clone())
    };
    classes_with_main(classes, "").into_iter().min_by_key(rank)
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
