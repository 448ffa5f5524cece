//! A command line, started as a judge does it: stdin is a file, and the stack is large.

use std::ffi::OsString;
use std::fmt;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

use super::environment::make_plain;
use super::messages::{in_one_line, missing_dependency};
use super::process::{Limits, Run, supervise};
use super::script::Shebang;
use super::workspace::{Workspace, cannot_write, shell};
use crate::error::{Error, Result};
use crate::text::{first_line, quote_argument, shell_word};

/// Announces itself to the watchdog before the program starts, sets the stack to `$1` kB or as
/// near as it may, and becomes the program, with the file `$2` as stdin.
const LAUNCHER: &str = r#"
echo "start $$" >&0
{ ulimit -c 0; ulimit -s "$1" || ulimit -s "$(ulimit -H -s)"; } 2>/dev/null
exec <"$2"
shift 2
exec "$@"
"#;
const LAUNCHER_NAME: &str = "gallop-launcher";
/// A disk needs a free block for this much.
const BLOCK: [u8; 4096] = [b'.'; 4096];

/// A command line to run.
pub struct Program {
    /// The program's name, and then its arguments.
    pub words: Vec<OsString>,
    pub environment: Vec<(&'static str, OsString)>,
    pub folder: WorkingFolder,
    /// What helps if it cannot be started.
    pub remedy: Option<String>,
}

/// Where a program runs.
#[derive(PartialEq)]
pub enum WorkingFolder {
    Users,
    /// A new one for each run, so that runs share no files.
    Empty,
    At(PathBuf),
}

impl Program {
    pub fn new(
        words: impl IntoIterator<Item = impl Into<OsString>>,
        folder: WorkingFolder,
    ) -> Self {
        Self {
            words: words.into_iter().map(Into::into).collect(),
            environment: Vec::new(),
            folder,
            remedy: None,
        }
    }

    pub fn run(&self, workspace: &Workspace, input: &[u8], limits: Limits) -> Result<Run> {
        let files = Files::new(workspace);
        let mut input_file = File::create_new(&files.input).map_err(cannot_write)?;
        input_file.write_all(input).map_err(cannot_write)?;
        let run = self.run_with(&files, workspace, limits);
        // A disk that fills cuts the output short, and few programs notice. One more write does.
        input_file.write_all(&BLOCK).map_err(cannot_write)?;
        let run = run.map_err(|cause| self.cannot_start(&cause.to_string()))?;
        if let Some(reason) = launchers_complaint(&run.stderr) {
            return Err(self.cannot_start(&reason));
        }
        Ok(run)
    }

    fn run_with(&self, files: &Files, workspace: &Workspace, limits: Limits) -> io::Result<Run> {
        let mut command = self.launcher(workspace, &files.input, limits)?;
        make_plain(&mut command, workspace.locale);
        command.envs(workspace.environment.iter().copied());
        command.envs(self.environment.iter().cloned());
        match &self.folder {
            WorkingFolder::Users => {}
            WorkingFolder::Empty => {
                fs::create_dir(&files.folder)?;
                command.current_dir(&files.folder);
            }
            WorkingFolder::At(folder) => {
                command.current_dir(folder);
            }
        }
        let mut run = supervise(command, workspace, &files.output, limits)?;
        let entries = fs::read_dir(&files.folder).into_iter().flatten().flatten();
        run.file = entries.map(|entry| entry.file_name()).min();
        Ok(run)
    }

    /// The refusal, if its `run` looks like one that missed a command or a library. A program's own
    /// fault can look the same, so the caller must rule that out.
    pub fn failure_to_start(&self, run: &Run, workspace: &Workspace) -> Option<Error> {
        const BUILT: &str = "the built program";
        let (message, status) = missing_dependency(run)?;
        let reason = |message: &str| {
            let message = in_one_line(message);
            format!("{message} (it ended with {status}, and nothing on stdout)")
        };
        let path = Path::new(&self.words[0]);
        if !path.starts_with(workspace.folder()) {
            return Some(self.cannot_start(&reason(&message)));
        }
        // An executable in the workspace is gone when the user reads this, so its path is left out.
        let path = path.to_string_lossy();
        let message = message.replace(&format!("{path}: "), "");
        let reason = reason(&message.replace(&*path, BUILT));
        Some(Error::Other(format!("cannot run {BUILT}: {reason}")))
    }

    fn cannot_start(&self, reason: &str) -> Error {
        let name = &self.words[0];
        let mut text = format!("cannot run {}: {reason}", quote_argument(name));
        if Shebang::of_command(name).is_some_and(|line| line.ends_in_crlf()) {
            text += "; its #! line ends in CRLF, so save it with LF line ends";
        } else if let Some(remedy) = &self.remedy {
            text += &format!("; {remedy}");
        }
        Error::Other(text)
    }

    /// Where there is no shell, it is the program itself.
    fn launcher(&self, workspace: &Workspace, input: &Path, limits: Limits) -> io::Result<Command> {
        let mut command;
        if let Some(watchdog) = workspace.watchdog() {
            let stack_kb = (limits.stack_mb * 1024).to_string();
            command = shell(LAUNCHER, LAUNCHER_NAME);
            command.arg(stack_kb).arg(input).args(&self.words);
            command.stdin(watchdog.try_clone()?);
        } else {
            command = Command::new(&self.words[0]);
            command.args(&self.words[1..]).stdin(File::open(input)?);
        }
        Ok(command)
    }
}

/// The command line, as a shell would take it.
impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let words: Vec<_> = self.words.iter().map(|word| shell_word(word)).collect();
        f.write_str(&words.join(" "))
    }
}

/// The paths that one run uses. They are removed when it is over.
struct Files {
    input: PathBuf,
    output: PathBuf,
    folder: PathBuf,
}

impl Files {
    fn new(workspace: &Workspace) -> Self {
        let folder = workspace.new_path("run");
        Self {
            input: folder.with_extension("in"),
            output: folder.with_extension("out"),
            folder,
        }
    }
}

impl Drop for Files {
    fn drop(&mut self) {
        // What cannot be removed now goes with the workspace.
        let _ = fs::remove_file(&self.input);
        let _ = fs::remove_file(&self.output);
        let _ = fs::remove_dir_all(&self.folder);
    }
}

/// Why the program could not be started: the end of `gallop-launcher: 6: exec: ./a: not found`.
fn launchers_complaint(stderr: &[u8]) -> Option<String> {
    let message = stderr.strip_prefix(LAUNCHER_NAME.as_bytes())?;
    let reason = message.rsplit(|&byte| byte == b':').next()?;
    Some(first_line(reason.trim_ascii()))
}

/// The stack that a program really gets when it is allowed `limits`, if that is less.
pub fn smaller_stack_mb(workspace: &Workspace, limits: Limits) -> Option<u64> {
    let question = Program::new(["/bin/sh", "-c", "ulimit -s"], WorkingFolder::Users);
    let run = question.run(workspace, b"", limits).ok()?;
    let answer = run.stdout_opening().ok()?;
    let kb: u64 = String::from_utf8_lossy(&answer).trim().parse().ok()?;
    Some(kb / 1024).filter(|&mb| mb < limits.stack_mb)
}
