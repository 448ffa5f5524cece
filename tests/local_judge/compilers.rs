//! The C and C++ compilers that `stress` is tested with, and how often it calls them.

use std::{env, fs};

use crate::common::{Run, fnv1a};
use crate::home::{Home, MOVES};

pub const NOT_C23: &str = "note: it builds with -std=gnu11, but not with the judge's -std=c23";

/// The machine's own GCC, or a compiler in the folder that a variable names.
#[derive(Clone, Copy, Debug)]
pub enum Compiler {
    Gcc9,
    OwnGcc,
    Gcc15,
    Clang,
}

impl Compiler {
    /// Its commands for C and for C++.
    pub fn commands(self) -> [String; 2] {
        let named = |variable| env::var(variable).expect("the variable names a folder") + "/";
        let (folder, names) = match self {
            Self::Gcc9 => (named("OLD_GCC"), ["gcc", "g++"]),
            Self::OwnGcc => (String::new(), ["gcc", "g++"]),
            Self::Gcc15 => (named("NEW_GCC"), ["gcc", "g++"]),
            Self::Clang => (named("NEW_CLANG"), ["clang", "clang++"]),
        };
        names.map(|name| format!("{folder}{name}"))
    }

    pub fn stress(self, problem: &str, name: &str, source: &str) -> Run {
        let [cc, cxx] = self.commands();
        let test = format!("standard-{self:?}-{problem}-{:x}", fnv1a(source));
        let home = Home::with(&test, &[(name, source)]);
        home.stress(problem, name, &[("CC", &cc), ("CXX", &cxx)])
    }
}

/// What an accepted program is told of the judge's standard.
pub fn note_of(run: Run) -> Option<String> {
    let report = run.accepted();
    let note = report.lines().find(|line| line.contains("the judge's"));
    note.map(str::to_owned)
}

/// How often `file` is given to a `compiler` in shell, without sanitizers and with them.
pub fn builds(problem: &str, file: (&str, &str), compiler: &str) -> (usize, usize) {
    let compiler = format!("echo \"$*\" >>log; {compiler}");
    let files = [MOVES, file, ("logging", &compiler), ("log", "")];
    let home = Home::with(&format!("builds-{:x}", fnv1a(&compiler)), &files);
    let variables = [("CC", "sh logging"), ("CXX", "sh logging")];
    home.stress(problem, file.0, &variables);
    let log = fs::read_to_string(home.folder.join("log")).unwrap();
    // With `-c`, it is only asked for warnings.
    let calls = log
        .lines()
        .filter(|call| call.contains(file.0) && !call.contains(" -c "));
    let (sanitized, plain): (Vec<_>, _) = calls.partition(|call| call.contains("-fsanitize"));
    (plain.len(), sanitized.len())
}
