//! Builds a Rust file that needs crates, as a binary of the Cargo project that it lies in.

use std::path::Path;

use super::messages::reason;
use super::recipe::{cannot_prepare, run_build};
use super::{Built, INSTEAD, Lack, Program, Run, Tool, WorkingFolder, Workspace};
use crate::error::{Error, Result};

/// Messages for a program go to stdout, and those for a person to stderr.
const JSON: &str = "--message-format=json-render-diagnostics";

/// Gives none unless the file is a binary of a project.
pub fn build<'a>(source: &Path, workspace: &Workspace) -> Result<Option<Built<'a>>> {
    let source = source.canonicalize().map_err(cannot_prepare)?;
    let is_project = |folder: &&Path| folder.join("Cargo.toml").is_file();
    let Some(project) = source.ancestors().find(is_project) else {
        return Ok(None);
    };
    let cargo = |words: &[&str]| Program::new(words, WorkingFolder::At(project.into()));
    let listing = cargo(&["cargo", "metadata", "--no-deps", "--format-version=1"]);
    let listing = run_build(&listing, &source, workspace)?;
    if !listing.succeeded() {
        return Err(broken_project(&listing));
    }
    let Some(name) = binary_name(&printed(&listing)?, &source) else {
        return Ok(None);
    };
    let command = cargo(&["cargo", "build", "--release", "-q", JSON, "--bin", &name]);
    let run = run_build(&command, &source, workspace)?;
    let executable = field(&printed(&run)?, "executable");
    let program = match (executable, Lack::shown_by(&run)) {
        (Some(path), _) => Ok(Program::new([path], WorkingFolder::Empty)),
        (_, Some(lack)) => return Err(lack.error()),
        _ if errors(&run).contains(&format!("(bin \"{name}\")")) => Err(errors(&run)),
        _ => return Err(broken_project(&run)),
    };
    let tool = Tool {
        command: command.to_string(),
        version: cargo(&["cargo", "--version"]),
        variable: None,
    };
    Ok(Some(Built {
        tool: Some(tool),
        ..Built::new(program)
    }))
}

/// A binary need not be named as its file is.
fn binary_name(metadata: &str, source: &Path) -> Option<String> {
    let is_of_source = |binary: &&str| {
        let path = field(binary, "src_path").unwrap_or_default();
        Path::new(&path)
            .canonicalize()
            .is_ok_and(|path| path == source)
    };
    let mut binaries = metadata.split(r#""kind":["bin"]"#).skip(1);
    field(binaries.find(is_of_source)?, "name")
}

/// Leaves out the warnings, which come first.
fn errors(run: &Run) -> String {
    let stderr = String::from_utf8_lossy(&run.stderr);
    let lines: Vec<_> = stderr.split_inclusive('\n').collect();
    let first = lines.iter().position(|line| line.starts_with("error"));
    lines[first.unwrap_or(0)..].concat()
}

fn broken_project(run: &Run) -> Error {
    let reason = reason(errors(run).as_bytes(), run.end);
    Error::Other(format!(
        "Cargo cannot build the project ({reason}); mend it, or {INSTEAD}"
    ))
}

fn printed(run: &Run) -> Result<String> {
    Ok(String::from_utf8_lossy(&run.stdout_up_to(run.stdout_bytes)?).into())
}

/// The first string that has this key, in Cargo's compact JSON.
fn field(json: &str, key: &str) -> Option<String> {
    let (_, rest) = json.split_once(&format!("\"{key}\":\""))?;
    let (value, _) = rest.split_once("\",\"")?;
    Some(value.replace("\\\"", "\"").replace("\\\\", "\\"))
}
