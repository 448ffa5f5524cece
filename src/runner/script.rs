//! The `#!` line with which a script names its interpreter.

use std::ffi::OsStr;

use super::messages::reason;
use super::paths::{find_in_path, is_bare, read_opening};
use super::{End, Limits, Program, Run, WorkingFolder, Workspace};

/// No system reads more of the line.
const LINE_LIMIT: usize = 512;
/// The status with which `env` or a shell says that it found no such command.
const NOT_FOUND: i32 = 127;

/// What follows `#!` in a script's first line.
pub struct Shebang(String);

impl Shebang {
    pub fn of(content: &[u8]) -> Option<Self> {
        let opening = &content[..content.len().min(LINE_LIMIT)];
        let text = String::from_utf8_lossy(opening.strip_prefix(b"#!")?);
        Some(Self(text.split('\n').next()?.into()))
    }

    /// A bare name is looked for in `PATH`.
    pub fn of_command(name: &OsStr) -> Option<Self> {
        let path = if is_bare(name) {
            find_in_path(name)?
        } else {
            name.into()
        };
        // A named pipe would block.
        if !path.is_file() {
            return None;
        }
        Self::of(&read_opening(&path, LINE_LIMIT as u64).ok()?)
    }

    /// The system takes the CR for a part of the line's last word.
    pub fn ends_in_crlf(&self) -> bool {
        self.0.ends_with('\r')
    }

    /// The command that would run an empty script with this line. As on Linux, all that follows the
    /// interpreter is one argument.
    fn empty_script(&self) -> Vec<&str> {
        const BLANKS: [char; 2] = [' ', '\t'];
        let words = self.0.trim_matches(BLANKS).splitn(2, BLANKS);
        let words = words.map(|word| word.trim_matches(BLANKS));
        words.chain(["/dev/null"]).collect()
    }
}

/// What `env` says, if the `run` of a script failed because `#!/usr/bin/env NAME` found no NAME.
/// The script's own commands may give the same status, so an empty script settles it.
pub fn probe_interpreter(
    script: &OsStr,
    run: &Run,
    workspace: &Workspace,
    limits: Limits,
) -> Option<String> {
    if !is_not_found(run.end) {
        return None;
    }
    let shebang = Shebang::of_command(script)?;
    let empty = Program::new(shebang.empty_script(), WorkingFolder::Users);
    let run = empty.run(workspace, b"", limits).ok()?;
    is_not_found(run.end).then(|| reason(&run.stderr, run.end))
}

fn is_not_found(end: End) -> bool {
    matches!(end, End::Exited(status) if status.code() == Some(NOT_FOUND))
}
