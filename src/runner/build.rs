//! Turns what the user names into a program to run.

use std::env;
use std::ffi::{OsStr, OsString};
use std::fmt;
use std::fs;
use std::io;
use std::path::{self, Path, PathBuf};
use std::time::Duration;

use super::language::{Kind, Language, missing_library};
use super::{Limits, Program, Run, Workspace, java};
use crate::error::{Error, Result};
use crate::text::{printable, quote_argument};

const BUILD_LIMITS: Limits = Limits {
    time: Duration::from_secs(120),
    memory_mb: 8192,
    stack_mb: 64,
    output_bytes: 1 << 20,
};
const INSTEAD: &str = "build the program your own way and give `-- COMMAND`";

/// What the user asks to have tested.
pub enum Subject {
    /// A source file or an executable.
    File(PathBuf),
    Command(OsString, Vec<OsString>),
}

/// How a judge builds a program.
#[derive(Clone, Copy)]
pub struct Settings {
    pub defines: &'static [&'static str],
    /// The standards of C and C++ that it is known to offer, as flags. Empty if none is known.
    pub standards: &'static [&'static str],
    pub memory_mb: u64,
}

/// A program that is ready to run, or the compiler's errors.
pub struct Built {
    pub program: std::result::Result<Program, Vec<u8>>,
    /// How it was built, if it is a source file.
    pub recipe: Option<Recipe>,
    /// What must change before the judge takes the file.
    pub notes: Vec<String>,
}

/// One way to compile one source file.
#[derive(Clone)]
pub struct Recipe {
    pub language: &'static Language,
    pub source: PathBuf,
    /// The folder of the user's file, where its headers and modules are.
    pub beside: PathBuf,
    defines: &'static [&'static str],
    standard: Option<&'static str>,
    target: PathBuf,
}

pub fn prepare(subject: &Subject, settings: Settings, workspace: &Workspace) -> Result<Built> {
    let program = match subject {
        Subject::Command(name, arguments) => Program {
            name: found_here_or_in_path(name),
            arguments: arguments.clone(),
            ..Program::default()
        },
        Subject::File(path) => {
            let unreadable = |cause| Error::io("read", &quote_argument(path.as_os_str()), cause);
            let content = fs::read(path).map_err(|cause| {
                Error::Other(format!(
                    "{}; name a source file or an executable, or give `-- COMMAND`",
                    unreadable(cause)
                ))
            })?;
            if let Some(language) = Language::of(path) {
                return build(language, path, &content, settings, workspace);
            }
            refuse_unless_executable(path)?;
            Program {
                name: path::absolute(path).map_err(unreadable)?.into(),
                // A script may well call files beside it.
                is_isolated: !content.starts_with(b"#!"),
                ..Program::default()
            }
        }
    };
    Ok(Built {
        program: Ok(program),
        recipe: None,
        notes: Vec::new(),
    })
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

fn refuse_unless_executable(path: &Path) -> Result<()> {
    #[cfg(unix)]
    let is_executable = fs::metadata(path)
        .is_ok_and(|file| std::os::unix::fs::MetadataExt::mode(&file) & 0o111 != 0);
    #[cfg(not(unix))]
    let is_executable = path
        .extension()
        .is_some_and(|end| end.eq_ignore_ascii_case("exe"));
    if is_executable {
        return Ok(());
    }
    let (name, known) = (quote_argument(path.as_os_str()), Language::all_extensions());
    Err(Error::Other(format!(
        "{name} is neither an executable nor a known kind of source ({known}); {INSTEAD}"
    )))
}

fn build(
    language: &'static Language,
    source: &Path,
    content: &[u8],
    settings: Settings,
    workspace: &Workspace,
) -> Result<Built> {
    let beside = source
        .parent()
        .filter(|folder| *folder != Path::new(""))
        .unwrap_or(Path::new("."));
    let mut recipe = Recipe {
        language,
        source: source.into(),
        beside: beside.into(),
        defines: settings.defines,
        standard: None,
        target: workspace
            .new_path("main")
            .with_extension(env::consts::EXE_EXTENSION),
    };
    let run = match language.kind {
        Kind::Javac => recipe.compile_java(content, workspace)?,
        _ => recipe.compile_in_any_standard(settings, workspace)?,
    };
    let mut notes = Vec::new();
    let program = match run.succeeded() {
        true => recipe.program(&run, settings, &mut notes)?,
        false => Err(recipe.errors(run, workspace)?),
    };
    Ok(Built {
        program,
        recipe: Some(recipe),
        notes,
    })
}

impl Recipe {
    /// The compiler's command line. `extra` flags come late, so that they win.
    pub fn command(&self, extra: &[&str]) -> Program {
        let variable = |name| env::var(name).ok().filter(|value| !value.trim().is_empty());
        let (compiler, flags) = self
            .language
            .variables
            .map_or((None, None), |(a, b)| (variable(a), variable(b)));
        let compiler = compiler.unwrap_or(self.language.compiler.into());
        // `CC` is a path, or else a command with arguments such as `ccache gcc`.
        let mut words: Vec<OsString> = match Path::new(&compiler).is_file() {
            true => vec![compiler.into()],
            false => compiler.split_whitespace().map(Into::into).collect(),
        };
        words.extend(
            self.standard
                .iter()
                .chain(self.language.flags)
                .map(Into::into),
        );
        let (source, beside, target) = (
            self.source.as_os_str(),
            self.beside.as_os_str(),
            self.target.as_os_str(),
        );
        let os = OsStr::new;
        match self.language.kind {
            Kind::Gcc => {
                words.extend(self.defines.iter().map(|name| format!("-D{name}").into()));
                // Unlike `-I`, this does not let a file named `queue` hide the standard header.
                words.extend([os("-idirafter"), beside, source].map(Into::into));
                words.extend(
                    flags
                        .iter()
                        .flat_map(|flags| flags.split_whitespace())
                        .chain(extra.iter().copied())
                        .map(Into::into),
                );
                words.extend([os("-o"), target, os("-lm")].map(Into::into));
            }
            Kind::Rustc => words.extend([source, os("-o"), target].map(Into::into)),
            Kind::Javac => words.extend(
                [
                    os("-sourcepath"),
                    beside,
                    os("-cp"),
                    target,
                    os("-d"),
                    target,
                    source,
                ]
                .map(Into::into),
            ),
            Kind::Python => words.push(source.into()),
        }
        Program {
            name: words.remove(0),
            arguments: words,
            ..Program::default()
        }
    }

    /// Builds another executable from the same source, if `extra` flags allow it.
    pub fn variant(&self, extra: &[&str], workspace: &Workspace) -> Result<Option<Program>> {
        let target = workspace
            .new_path("variant")
            .with_extension(env::consts::EXE_EXTENSION);
        let variant = Self {
            target,
            ..self.clone()
        };
        Ok(variant
            .compile(extra, workspace)?
            .succeeded()
            .then(|| variant.executable()))
    }

    fn compile(&self, extra: &[&str], workspace: &Workspace) -> Result<Run> {
        let mut compiler = self.command(extra);
        // Its own temporary files then go with the workspace, and its messages are in English.
        compiler.environment = vec![
            ("TMPDIR", workspace.folder().into()),
            ("LANGUAGE", "en".into()),
        ];
        let run = compiler
            .run(workspace, b"", BUILD_LIMITS)
            .map_err(|error| {
                let variable = self
                    .language
                    .variables
                    .map(|(name, _)| format!(" set {name} to another compiler,"));
                Error::Other(format!(
                    "{error}; install it,{} or {INSTEAD}",
                    variable.unwrap_or_default()
                ))
            })?;
        match missing_library(&run.stderr) {
            Some(advice) if !run.succeeded() => Err(Error::Other(advice)),
            _ => Ok(run),
        }
    }

    /// Tries the judge's standards, then the others. If none works, it settles on the earliest in
    /// the language's list that the compiler knows, whose errors are the likeliest to be the real ones.
    fn compile_in_any_standard(
        &mut self,
        settings: Settings,
        workspace: &Workspace,
    ) -> Result<Run> {
        let mut standards: Vec<_> = self
            .language
            .standards
            .iter()
            .copied()
            .enumerate()
            .collect();
        standards.sort_by_key(|(_, standard)| !settings.standards.contains(standard));
        let mut failures = Vec::new();
        for (rank, standard) in standards {
            self.standard = Some(standard);
            let run = self.compile(&[], workspace)?;
            if run.succeeded() {
                return Ok(run);
            }
            let is_unknown = String::from_utf8_lossy(&run.stderr)
                .lines()
                .next()
                .is_some_and(|line| line.contains(standard));
            failures.push(((is_unknown, rank), standard, run));
        }
        let Some((_, standard, run)) = failures.into_iter().min_by_key(|failure| failure.0) else {
            return self.compile(&[], workspace);
        };
        self.standard = Some(standard);
        Ok(run)
    }

    /// Compiles a copy, which can take the name of the public class and lose a byte-order mark.
    fn compile_java(&mut self, content: &[u8], workspace: &Workspace) -> Result<Run> {
        let (text, folder) = (
            String::from_utf8_lossy(content),
            workspace.new_path("source"),
        );
        fs::create_dir(&folder)
            .and_then(|()| fs::create_dir(&self.target))
            .map_err(cannot_write)?;
        let stem = self
            .source
            .file_stem()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
        let mut compile_as = |name: String| {
            self.source = folder.join(name);
            fs::write(&self.source, text.trim_start_matches('\u{FEFF}')).map_err(cannot_write)?;
            self.compile(&[], workspace)
        };
        let run = compile_as(format!("{stem}.java"))?;
        java::demanded_name(&run.stderr).map_or(Ok(run), compile_as)
    }

    /// The errors of a failed build, once it is certain that they are the program's.
    fn errors(&self, failed: Run, workspace: &Workspace) -> Result<Vec<u8>> {
        let source = workspace
            .new_path("empty")
            .with_extension(self.language.extensions[0]);
        fs::write(&source, self.language.empty_program).map_err(cannot_write)?;
        let probe = Self {
            source,
            ..self.clone()
        }
        .compile(&[], workspace)?;
        if !probe.succeeded() {
            let reason = probe
                .stderr
                .split(|&byte| byte == b'\n')
                .next()
                .unwrap_or_default();
            let (compiler, reason) = (
                quote_argument(&self.command(&[]).name),
                printable(reason, 200),
            );
            return Err(Error::Other(format!(
                "{compiler} cannot build even an empty program ({reason}); mend it, or {INSTEAD}"
            )));
        }
        let copy = self
            .source
            .parent()
            .filter(|_| self.language.kind == Kind::Javac);
        let folder = copy.map(|folder| folder.join("").to_string_lossy().into_owned());
        let errors = String::from_utf8_lossy(&failed.stderr);
        Ok(folder
            .map_or(errors.to_string(), |folder| errors.replace(&folder, ""))
            .into())
    }

    fn executable(&self) -> Program {
        Program {
            name: self.target.clone().into(),
            is_isolated: true,
            ..Program::default()
        }
    }

    /// The command that runs what `build` made.
    fn program(
        &self,
        build: &Run,
        settings: Settings,
        notes: &mut Vec<String>,
    ) -> Result<std::result::Result<Program, Vec<u8>>> {
        let mut program = self.executable();
        match (self.language.kind, self.standard) {
            (Kind::Gcc, Some(standard))
                if !settings.standards.is_empty() && !settings.standards.contains(&standard) =>
            {
                let offered: Vec<_> = self
                    .language
                    .standards
                    .iter()
                    .copied()
                    .filter(|own| settings.standards.contains(own))
                    .collect();
                notes.push(format!(
                    "it builds with {standard}, but not with the judge's {}",
                    offered.join(" or ")
                ));
            }
            (Kind::Gcc | Kind::Rustc, _) => {}
            (Kind::Python, _) => {
                let interpreter = String::from_utf8_lossy(&build.stdout);
                program.name = Some(interpreter.trim())
                    .filter(|path| Path::new(path).is_file())
                    .unwrap_or(self.language.compiler)
                    .into();
                program.arguments = vec![
                    "-B".into(),
                    path::absolute(&self.source).map_err(cannot_write)?.into(),
                ];
            }
            (Kind::Javac, _) => {
                let stem = self
                    .source
                    .file_stem()
                    .unwrap_or_default()
                    .to_string_lossy();
                let Some(class) = java::main_class(&self.target, &stem) else {
                    return Ok(Err(
                        "no class has `public static void main(String[] args)`".into()
                    ));
                };
                if class != "Main" {
                    notes.push(format!(
                        "the judge needs the class to be Main, in no package, and it is {class}"
                    ));
                }
                // Java takes no larger stack. The small first heap keeps garbage from counting as use.
                let stack = format!("-Xss{}m", settings.memory_mb.min(1024));
                let flags = [
                    &stack,
                    "-Xms64m",
                    "-XX:+UseSerialGC",
                    "-XX:-UsePerfData",
                    "-DONLINE_JUDGE=true",
                    "-cp",
                ];
                program.arguments = flags
                    .map(Into::into)
                    .into_iter()
                    .chain([program.name, class.into()])
                    .collect();
                program.name = "java".into();
            }
        }
        Ok(Ok(program))
    }
}

fn cannot_write(cause: io::Error) -> Error {
    Error::io("prepare", "the build", cause)
}

/// The build command, as a shell would take it.
impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Program {
            name,
            mut arguments,
            ..
        } = self.command(&[]);
        if self.language.kind == Kind::Python {
            // The check of the syntax is of no interest; how it will run is.
            arguments = vec!["-B".into(), self.source.clone().into()];
        }
        let shown = |word: &OsString| match printable(word.as_encoded_bytes(), usize::MAX) {
            word if word.contains(' ') => format!("'{word}'"),
            word => word,
        };
        f.write_str(
            &[name]
                .iter()
                .chain(&arguments)
                .map(shown)
                .collect::<Vec<_>>()
                .join(" "),
        )
    }
}
