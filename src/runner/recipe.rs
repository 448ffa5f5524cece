//! Fills in a language's commands for one source file, and runs them.

use std::ffi::{OsStr, OsString};
use std::path::{self, Path, PathBuf};
use std::time::Duration;
use std::{env, fs, io};

use super::language::Language;
use super::{INSTEAD, Limits, Program, Run, WorkingFolder, Workspace};
use crate::contract::OnlineJudge;
use crate::error::{Error, Result};

/// What a build may use. Cargo may have many crates to fetch and compile.
pub const BUILD_LIMITS: Limits = Limits {
    time: Duration::from_secs(300),
    memory_mb: 8192,
    stack_mb: 64,
    output_bytes: 2 << 20,
};

/// All that goes into the commands that build and run a source file.
#[derive(Clone)]
pub struct Recipe<'a> {
    pub language: &'static Language,
    pub judge: &'static OnlineJudge,
    pub workspace: &'a Workspace,
    /// The file as the user named it.
    pub given: &'a Path,
    /// The whole path of that file, or of a copy.
    pub source: PathBuf,
    /// Where the user's own headers and modules are.
    pub folder: PathBuf,
    /// The executable to make, or Java's folder of classes.
    pub target: PathBuf,
    pub standard: &'static str,
    pub libraries: &'static str,
    /// Flags that come after the user's, so that they win.
    pub extra: &'static str,
}

impl<'a> Recipe<'a> {
    pub fn new(
        language: &'static Language,
        given: &'a Path,
        judge: &'static OnlineJudge,
        workspace: &'a Workspace,
    ) -> Result<Self> {
        let source = path::absolute(given).map_err(cannot_prepare)?;
        Ok(Self {
            language,
            judge,
            workspace,
            given,
            folder: source.parent().unwrap_or(&source).into(),
            source,
            target: workspace.new_executable(),
            standard: "",
            libraries: "",
            extra: "-w",
        })
    }

    /// The same source with other flags, and a target of its own.
    pub fn variant(&self, extra: &'static str) -> Self {
        let target = self.workspace.new_executable();
        Self {
            extra,
            target,
            ..self.clone()
        }
    }

    /// Makes the source a new file, alone in a folder as it is at a judge.
    pub fn use_copy(&mut self, name: &str, content: &[u8]) -> Result<()> {
        let folder = self.workspace.new_path("source");
        self.source = folder.join(name);
        let written = fs::create_dir(folder).and_then(|()| fs::write(&self.source, content));
        written.map_err(cannot_prepare)
    }

    /// One of the language's commands, to be run in an empty folder.
    pub fn program(&self, command: &str) -> Program {
        let split = |text: &str| text.split_whitespace().map(Into::into).collect();
        let expand = |word| match word {
            "TOOL" => self.tool(),
            "SOURCE" => vec![self.source.clone().into()],
            "FOLDER" => vec![self.folder.clone().into()],
            "TARGET" => vec![self.target.clone().into()],
            "STANDARD" => split(self.standard),
            "DEFINES" => split(self.judge.defines),
            "LIBRARIES" => split(self.libraries),
            "EXTRA" => split(self.extra),
            // Windows fixes the size of the stack when it links.
            "STACK" if cfg!(windows) => {
                split(&format!("-Wl,--stack,{}", self.judge.memory_mb << 20))
            }
            "STACK" => Vec::new(),
            "LAUNCH.PY" => vec![include_str!("launch.py").into()],
            _ => match word.strip_prefix('$') {
                Some(variable) => split(&env::var(variable).unwrap_or_default()),
                None => vec![word.into()],
            },
        };
        let mut program = Program::new(command.split(' ').flat_map(expand), WorkingFolder::Empty);
        for &(name, value) in self.language.environment {
            program.environment.push((name, value.into()));
        }
        program
    }

    /// One of the language's commands, to be run where the user would run it.
    pub fn tool_call(&self, command: &str) -> Program {
        Program {
            // Its own temporary files then go with the workspace, and its messages are in English.
            environment: vec![
                ("TMPDIR", self.workspace.folder().into()),
                ("LANGUAGE", "en".into()),
            ],
            folder: if self.language.builds_beside_source {
                WorkingFolder::At(self.folder.clone())
            } else {
                WorkingFolder::Users
            },
            ..self.program(command)
        }
    }

    /// The variable holds a path, or else a command with arguments such as `ccache gcc`.
    pub fn tool(&self) -> Vec<OsString> {
        let named = env::var(self.language.variable).unwrap_or_default();
        if named.contains(path::is_separator) && Path::new(&named).is_file() {
            return vec![path::absolute(&named).unwrap_or(named.into()).into()];
        }
        if !named.trim().is_empty() {
            return named.split_whitespace().map(Into::into).collect();
        }
        let usual = || self.language.tools.split(' ');
        let found = usual().find(|tool| is_in_path(tool.as_ref()));
        vec![found.or(usual().next()).unwrap_or_default().into()]
    }

    pub fn compile(&self) -> Result<Run> {
        let compiler = self.tool_call(self.language.build);
        let run = compiler.run(self.workspace, b"", BUILD_LIMITS);
        let variable = self.language.variable;
        run.map_err(|error| {
            Error::Other(format!(
                "{error}; install it, name another with {variable}, or {INSTEAD}"
            ))
        })
    }

    /// Compiles a small program in place of the user's, to learn what this machine can build.
    pub fn probe(&self, opening: &str) -> Result<Run> {
        let extension = self.language.extensions.split(' ').next();
        let name = format!("empty.{}", extension.unwrap_or_default());
        let content = format!("{opening}\n{}", self.language.empty_program);
        let mut probe = self.clone();
        probe.use_copy(&name, content.as_bytes())?;
        probe.compile()
    }

    /// A tool's message, with the user's files named as the user would name them.
    pub fn with_given_names(&self, message: &[u8]) -> String {
        let text = |path: &Path| path.to_string_lossy().into_owned();
        let message =
            String::from_utf8_lossy(message).replace(&text(&self.source), &text(self.given));
        match self.folder.parent() {
            Some(_) => message.replace(
                &text(&self.folder.join("")),
                &text(&self.given.with_file_name("")),
            ),
            None => message,
        }
    }
}

pub fn is_in_path(name: &OsStr) -> bool {
    let file = [name, env::consts::EXE_SUFFIX.as_ref()].join(OsStr::new(""));
    let folders = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&folders).any(|folder| folder.join(&file).is_file())
}

pub fn cannot_prepare(cause: io::Error) -> Error {
    Error::io("prepare", "the build", cause)
}
