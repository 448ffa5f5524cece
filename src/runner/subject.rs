//! Turns what the user names into a program to run.

use std::env;
use std::ffi::{OsStr, OsString};
use std::fs::{File, Metadata};
use std::io::Read;
use std::path::{self, Path, PathBuf};

use super::build::{Built, Settings, build};
use super::language::{INSTEAD, Language};
use super::{Program, Workspace};
use crate::error::{Error, Result};
use crate::text::quote_argument;

/// More than any judge takes as source, and enough to tell a script from a binary.
const SOURCE_LIMIT: u64 = 16 << 20;

/// What the user asks to have tested.
pub enum Subject {
    /// A source file or an executable.
    File(PathBuf),
    Command(OsString, Vec<OsString>),
}

pub fn prepare(subject: &Subject, settings: Settings, workspace: &Workspace) -> Result<Built> {
    let path = match subject {
        Subject::File(path) => path,
        Subject::Command(name, arguments) => {
            let (name, arguments) = (found_here_or_in_path(name), arguments.clone());
            return Ok(Built::from(Program {
                name,
                arguments,
                ..Program::default()
            }));
        }
    };
    let unreadable = |cause| {
        let error = Error::io("read", &quote_argument(path.as_os_str()), cause);
        Error::Other(format!(
            "{error}; name a source file or an executable, or give `-- COMMAND`"
        ))
    };
    let mut content = Vec::new();
    let read = File::open(path).and_then(|file| file.take(SOURCE_LIMIT).read_to_end(&mut content));
    let whole_path = read
        .and_then(|_| path::absolute(path))
        .map_err(unreadable)?;
    if let Some(language) = Language::of(path) {
        return build(language, path, &content, settings, workspace);
    }
    refuse_unless_executable(path)?;
    // A script may well call files beside it.
    let is_isolated = !content.starts_with(b"#!");
    Ok(Built::from(Program {
        name: whole_path.into(),
        is_isolated,
        ..Program::default()
    }))
}

fn found_here_or_in_path(name: &OsStr) -> OsString {
    let is_bare = Path::new(name).file_name() == Some(name);
    let folders = env::var_os("PATH").unwrap_or_default();
    let is_in_path = env::split_paths(&folders).any(|folder| folder.join(name).is_file());
    if is_bare && !is_in_path && Path::new(name).is_file() {
        return Path::new(".").join(name).into();
    }
    name.into()
}

pub fn is_executable(path: &Path) -> bool {
    #[cfg(unix)]
    let may_run = |file: &Metadata| std::os::unix::fs::MetadataExt::mode(file) & 0o111 != 0;
    #[cfg(not(unix))]
    let may_run = |_: &Metadata| {
        path.extension()
            .is_some_and(|end| end.eq_ignore_ascii_case("exe"))
    };
    path.metadata()
        .is_ok_and(|file| file.is_file() && may_run(&file))
}

fn refuse_unless_executable(path: &Path) -> Result<()> {
    if is_executable(path) {
        return Ok(());
    }
    let (name, known) = (quote_argument(path.as_os_str()), Language::all_extensions());
    Err(Error::Other(format!(
        "{name} is neither an executable nor a known kind of source ({known}); {INSTEAD}"
    )))
}
