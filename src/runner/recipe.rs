//! One command that compiles one source file.

use std::env;
use std::ffi::{OsStr, OsString};
use std::fmt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::language::{INSTEAD, Kind, Language, missing_library};
use super::{Limits, Program, Run, Workspace};
use crate::error::{Error, Result};
use crate::text::printable;

const LIMITS: Limits = Limits {
    time: Duration::from_secs(120),
    memory_mb: 8192,
    stack_mb: 64,
    output_bytes: 1 << 20,
};

/// All that goes into a compiler's command line.
#[derive(Clone)]
pub struct Recipe {
    pub language: &'static Language,
    pub source: PathBuf,
    /// The folder of the user's file, where its headers and modules are.
    pub beside: PathBuf,
    pub defines: &'static [&'static str],
    pub standard: Option<&'static str>,
    /// Flags that come last, so that they win.
    pub extra: &'static [&'static str],
    /// The executable to make, or Java's folder of classes.
    pub target: PathBuf,
}

impl Recipe {
    pub fn new_target(workspace: &Workspace) -> PathBuf {
        workspace
            .new_path("main")
            .with_extension(env::consts::EXE_EXTENSION)
    }

    /// Runs the compiler. A compiler or a library that this machine lacks is an error.
    pub fn compile(&self, workspace: &Workspace) -> Result<Run> {
        let mut arguments = self.command_line();
        let compiler = Program {
            name: arguments.remove(0),
            arguments,
            // Its own temporary files then go with the workspace, and its messages are in English.
            environment: vec![
                ("TMPDIR", workspace.folder().into()),
                ("LANGUAGE", "en".into()),
            ],
            is_isolated: false,
        };
        let absent = |error| match self.language.variables {
            Some((name, _)) => {
                format!("{error}; install it, set {name} to another compiler, or {INSTEAD}")
            }
            None => format!("{error}; install it, or {INSTEAD}"),
        };
        let run = compiler.run(workspace, b"", LIMITS);
        let run = run.map_err(|error| Error::Other(absent(error)))?;
        missing_library(&run).map_or(Ok(run), Err)
    }

    /// The target as a program, which runs in an empty folder.
    pub fn executable(&self) -> Program {
        Program {
            name: self.target.clone().into(),
            is_isolated: true,
            ..Program::default()
        }
    }

    /// The compiler, and then its arguments.
    pub fn command_line(&self) -> Vec<OsString> {
        let variable = |name| env::var(name).ok().filter(|value| !value.trim().is_empty());
        let (compiler, flags) = self.language.variables.unzip();
        let compiler = compiler
            .and_then(variable)
            .unwrap_or(self.language.compiler.into());
        let flags = flags.and_then(variable).unwrap_or_default();
        let mut line = Vec::new();
        let mut add = |words: &[&dyn AsRef<OsStr>]| {
            line.extend(words.iter().map(|word| word.as_ref().to_owned()))
        };
        // `CC` is a path, or else a command with arguments such as `ccache gcc`.
        let is_path = Path::new(&compiler).is_file();
        let words = compiler
            .split(|c: char| c.is_whitespace() && !is_path)
            .filter(|word| !word.is_empty());
        words.chain(self.standard).for_each(|word| add(&[&word]));
        self.language.flags.iter().for_each(|flag| add(&[flag]));
        let Self {
            source,
            beside,
            target,
            ..
        } = self;
        match self.language.kind {
            Kind::Gcc => {
                self.defines
                    .iter()
                    .for_each(|name| add(&[&format!("-D{name}")]));
                // Unlike `-I`, this does not let a file named `queue` hide the standard header.
                add(&[&"-idirafter", beside, source, &"-o", target]);
                flags.split_whitespace().for_each(|flag| add(&[&flag]));
                self.extra
                    .iter()
                    .chain(&["-lm"])
                    .for_each(|flag| add(&[flag]));
            }
            Kind::Rustc => add(&[source, &"-o", target]),
            Kind::Javac => add(&[
                &"-sourcepath",
                beside,
                &"-cp",
                target,
                &"-d",
                target,
                source,
            ]),
            Kind::Python => add(&[source]),
        }
        line
    }
}

/// The build command, as a shell would take it.
impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut words = self.command_line();
        if self.language.kind == Kind::Python {
            // The check of the syntax is of no interest; how it will run is.
            words.splice(1..words.len() - 1, ["-B".into()]);
        }
        let shown = |word: &OsString| match printable(word.as_encoded_bytes(), usize::MAX) {
            word if word.contains(' ') => format!("'{word}'"),
            word => word,
        };
        f.write_str(&words.iter().map(shown).collect::<Vec<_>>().join(" "))
    }
}
