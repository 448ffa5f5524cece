//! Fills in a language's commands for one source file, and runs them.

use std::ffi::{OsStr, OsString};
use std::path::{self, Path, PathBuf};
use std::time::Duration;
use std::{env, fs, io};

use super::language::{Argument, Language};
use super::messages::interruption;
use super::paths::{SOURCE_LIMIT, find_in_path, read_opening};
use super::{INSTEAD, Limits, Program, Run, WorkingFolder, Workspace};
use crate::contract::OnlineJudge;
use crate::error::{Error, Result};
use crate::text::quote_argument;

/// What a build may use. Cargo may have many crates to list, fetch and compile.
pub const BUILD_LIMITS: Limits = Limits {
    time: Duration::from_secs(300),
    memory_mb: 8192,
    stack_mb: 64,
    output_bytes: 256 << 20,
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
    /// Those that ask for a standard.
    pub flags: Vec<&'static str>,
    /// The judge's, once the program is found to need them.
    pub libraries: &'static [&'static str],
    /// Those against colour, unless the compiler lacks them.
    pub colour_flags: &'static [&'static str],
    own_flags: &'static [&'static str],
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
            flags: Vec::new(),
            libraries: &[],
            colour_flags: &["-fdiagnostics-color=never"],
            // Not `-w`, which also silences some errors.
            own_flags: &["-Wno-error"],
        })
    }

    /// The same source with other flags, and a target of its own.
    pub fn variant(&self, own_flags: &'static [&'static str]) -> Self {
        Self {
            own_flags,
            target: self.workspace.new_executable(),
            ..self.clone()
        }
    }

    /// Makes the source a new file, alone in a folder as it is at a judge.
    pub fn use_copy(&mut self, name: &str, content: &[u8]) -> Result<()> {
        let folder = self.workspace.new_path("source");
        self.source = folder.join(name);
        fs::create_dir(folder).map_err(cannot_prepare)?;
        fs::write(&self.source, content).map_err(cannot_prepare)
    }

    /// One of the language's commands, to be run in an empty folder.
    pub fn program(&self, command: &[Argument]) -> Program {
        let words = command.iter().flat_map(|&argument| self.words(argument));
        let mut program = Program::new(words, WorkingFolder::Empty);
        for &(name, value) in self.language.environment {
            program.environment.push((name, value.into()));
        }
        program
    }

    /// One of the language's commands, to be run where the user would run it.
    pub fn tool_call(&self, command: &[Argument]) -> Program {
        Program {
            // Its own temporary files then go with the workspace.
            environment: vec![("TMPDIR", self.workspace.folder().into())],
            folder: if self.language.builds_beside_source {
                WorkingFolder::At(self.folder.clone())
            } else {
                WorkingFolder::Users
            },
            ..self.program(command)
        }
    }

    fn words(&self, argument: Argument) -> Vec<OsString> {
        match argument {
            Argument::Word(word) => owned([word]),
            Argument::Tool => self.tool(),
            Argument::Source => owned([&self.source]),
            Argument::Folder => owned([&self.folder]),
            Argument::Target => owned([&self.target]),
            Argument::StandardFlags => owned(&self.flags),
            Argument::JudgesFlags => owned(self.judge.flags),
            Argument::JudgesLibraries => owned(self.libraries),
            Argument::NodeArguments => owned(self.judge.node_arguments),
            Argument::StackSize if cfg!(windows) => {
                owned([format!("-Wl,--stack,{}", self.judge.memory_mb << 20)])
            }
            Argument::StackSize => Vec::new(),
            Argument::UsersFlags => {
                let flags = self.language.flags_variable.map(value_of);
                owned(flags.unwrap_or_default().split_whitespace())
            }
            Argument::OwnFlags => owned(self.own_flags),
            Argument::ColourFlags => owned(self.colour_flags),
        }
    }

    /// The variable holds a path, or else a command with arguments such as `ccache gcc`.
    pub fn tool(&self) -> Vec<OsString> {
        let named = value_of(self.language.tool_variable);
        if named.contains(path::is_separator) && Path::new(&named).is_file() {
            return owned([path::absolute(&named).unwrap_or(named.into())]);
        }
        if !named.trim().is_empty() {
            return owned(named.split_whitespace());
        }
        let usual = self.language.tools;
        let found = usual
            .iter()
            .find(|tool| find_in_path(tool.as_ref()).is_some());
        owned(found.or(usual.first()))
    }

    pub fn compile(&self) -> Result<Run> {
        let variable = self.language.tool_variable;
        let mut compiler = self.tool_call(self.language.build);
        compiler.remedy = Some(format!(
            "install it, name another with {variable}, or {INSTEAD}"
        ));
        run_build(&compiler, &self.source, self.workspace)
    }

    /// The same for an empty program with this `opening`, to learn what this machine can do.
    pub fn probe(&self, opening: &str) -> Result<Self> {
        let name = format!("empty.{}", self.language.extensions[0]);
        let content = format!("{opening}\n{}", self.language.empty_program);
        let mut probe = self.variant(self.own_flags);
        probe.use_copy(&name, content.as_bytes())?;
        Ok(probe)
    }

    /// A tool's message, with the user's files named as the user would name them.
    pub fn with_given_names(&self, message: &[u8]) -> String {
        let mut message = String::from_utf8_lossy(message).into_owned();
        let mut rename = |whole: &Path, given: &Path| {
            message = message.replace(&*whole.to_string_lossy(), &given.to_string_lossy());
        };
        rename(&self.source, self.given);
        // The root folder is a lone slash, which every path has.
        if self.folder.parent().is_some() {
            rename(&self.folder.join(""), &self.given.with_file_name(""));
        }
        message
    }
}

/// Gives an error if the tool did not start or was cut short, since that says nothing of the source.
pub fn run_build(tool: &Program, source: &Path, workspace: &Workspace) -> Result<Run> {
    let run = tool.run(workspace, b"", BUILD_LIMITS)?;
    if run.succeeded() {
        return Ok(run);
    }
    if let Some(error) = tool.failure_to_start(&run, workspace) {
        return Err(error);
    }
    let text = read_opening(source, SOURCE_LIMIT).map_err(cannot_prepare)?;
    let Some(reason) = interruption(&run, &text) else {
        return Ok(run);
    };
    let name = quote_argument(&tool.words[0]);
    Err(Error::Other(format!(
        "{name} did not finish the build ({reason}); \
         check this machine's free memory and disk, or {INSTEAD}"
    )))
}

fn owned(words: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Vec<OsString> {
    words.into_iter().map(|word| word.as_ref().into()).collect()
}

fn value_of(variable: &str) -> String {
    env::var(variable).unwrap_or_default()
}

pub fn cannot_prepare(cause: io::Error) -> Error {
    Error::io("prepare", "the build", cause)
}
