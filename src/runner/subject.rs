//! Turns what the user names into a program to run.

use std::ffi::OsString;
use std::fs::Metadata;
use std::path::{self, Path, PathBuf};

use super::build::build;
use super::language::{Argument, Family, Language};
use super::paths::{SOURCE_LIMIT, find_in_path, is_bare, read_opening};
use super::script::Shebang;
use super::{Built, Program, Recipe, WorkingFolder, Workspace};
use crate::contract::OnlineJudge;
use crate::error::{Error, Result};
use crate::text::quote_argument;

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
        Subject::Command(words) => return Ok(Built::new(Ok(command(words)))),
    };
    let name = quote_argument(path.as_os_str());
    let example = format!(
        "give the command that runs it, as in `gallop stress {problem} -- perl solution.pl`"
    );
    let unreadable = |cause| {
        let error = Error::io("read", &name, cause);
        Error::Other(format!(
            "{error}; name a source file or an executable, or {example}"
        ))
    };
    let content = read_opening(path, SOURCE_LIMIT).map_err(unreadable)?;
    let may_run = is_executable(path);
    let shebang = Shebang::of(&content).filter(|_| may_run);
    let is_script = shebang.is_some();
    let has_sound_shebang = shebang.is_some_and(|line| !line.ends_in_crlf());
    let language = Language::of(path);
    // A script names its own interpreter, which does as well as one that needs nothing special.
    if let Some(language) = language
        && !(has_sound_shebang && language.family == Family::Ordinary)
    {
        return build(Recipe::new(language, path, judge, workspace)?, &content);
    }
    // Some drives mark every file executable, and a shell would run any text as its own commands.
    let is_machine_code = may_run && content.contains(&0);
    if !is_script && !is_machine_code {
        return Err(Error::Other(format!(
            "{name} is neither a known kind of source ({}) \
             nor an executable that has machine code or a #! line; {example}",
            Language::all_extensions()
        )));
    }
    let whole_path = path::absolute(path).map_err(unreadable)?;
    // A script may well call files beside it.
    let folder = if is_script {
        WorkingFolder::Users
    } else {
        WorkingFolder::Empty
    };
    let mut program = Program::new([whole_path], folder);
    // A script that starts Node itself still gets the judge's arguments.
    if language.is_some_and(|language| language.run.contains(&Argument::NodeArguments)) {
        program
            .words
            .extend(judge.node_arguments.iter().map(Into::into));
    }
    Ok(Built::new(Ok(program)))
}

/// A bare name that is not in `PATH` may be a file in the user's folder.
fn command(words: &[OsString]) -> Program {
    let mut program = Program::new(words, WorkingFolder::Users);
    let name = Path::new(&words[0]);
    if is_bare(name) && name.is_file() && find_in_path(&words[0]).is_none() {
        program.words[0] = Path::new(".").join(name).into();
    }
    program
}

fn is_executable(path: &Path) -> bool {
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

/// Goes by the extension alone.
pub fn is_source(path: &Path) -> bool {
    Language::of(path).is_some()
}
