//! Turns what the user names into a program to run.

use std::ffi::OsString;
use std::fs::{File, Metadata};
use std::io::Read;
use std::path::{self, Path, PathBuf};

use super::build::build;
use super::language::{Family, Language};
use super::recipe::is_in_path;
use super::{Built, Program, Recipe, WorkingFolder, Workspace};
use crate::contract::OnlineJudge;
use crate::error::{Error, Result};
use crate::text::quote_argument;

/// More than any judge takes as source, and enough to tell a script from a binary.
const SOURCE_LIMIT: u64 = 16 << 20;

/// What the user asks to have tested.
pub enum Subject {
    /// A source file or an executable.
    File(PathBuf),
    /// A program and its arguments.
    Command(Vec<OsString>),
}

/// `problem` is the problem's name, for a message.
pub fn prepare<'a>(
    subject: &'a Subject,
    problem: &str,
    judge: &'static OnlineJudge,
    workspace: &'a Workspace,
) -> Result<Built<'a>> {
    let path = match subject {
        Subject::File(path) => path,
        Subject::Command(words) => {
            let mut program = Program::new(words, WorkingFolder::Users);
            let name = Path::new(&words[0]);
            if name.file_name() == Some(&words[0]) && name.is_file() && !is_in_path(&words[0]) {
                program.words[0] = Path::new(".").join(name).into();
            }
            return Ok(Built::new(Ok(program)));
        }
    };
    let name = quote_argument(path.as_os_str());
    let example = format!(
        "give the command that runs it, as in `gallop stress {problem} -- perl solution.pl`"
    );
    let mut content = Vec::new();
    let read = File::open(path).and_then(|file| file.take(SOURCE_LIMIT).read_to_end(&mut content));
    let whole_path = read.and_then(|_| path::absolute(path)).map_err(|cause| {
        let error = Error::io("read", &name, cause);
        Error::Other(format!(
            "{error}; name a source file or an executable, or {example}"
        ))
    })?;
    let may_run = is_executable(path);
    let is_script = may_run && content.starts_with(b"#!");
    // A script names its own interpreter, which does as well as one that needs nothing special.
    match Language::of(path).filter(|language| !is_script || language.family != Family::Ordinary) {
        Some(language) => build(Recipe::new(language, path, judge, workspace)?, &content),
        None if may_run => {
            // A script may well call files beside it.
            let folder = if is_script {
                WorkingFolder::Users
            } else {
                WorkingFolder::Empty
            };
            Ok(Built::new(Ok(Program::new([whole_path], folder))))
        }
        None => Err(Error::Other(format!(
            "{name} is neither an executable nor a known kind of source ({}); {example}",
            Language::all_extensions()
        ))),
    }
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
