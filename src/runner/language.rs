//! The languages whose source files can be built.

use std::ffi::OsStr;
use std::path::Path;

use super::Run;
use crate::error::Error;

/// The way out of every build that cannot be done here.
pub const INSTEAD: &str = "build the program your own way and give `-- COMMAND`";

/// How a language's source becomes a command.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// A compiler with GCC's options, which has sanitizers too.
    Gcc,
    Rustc,
    Javac,
    /// The build only checks the syntax.
    Python,
}

/// One row of the table of languages.
pub struct Language {
    pub extensions: &'static [&'static str],
    pub kind: Kind,
    pub compiler: &'static str,
    /// The environment variables that name another compiler, and more flags.
    pub variables: Option<(&'static str, &'static str)>,
    pub flags: &'static [&'static str],
    /// Tried in turn, since each takes some programs that the others refuse. A compiled language
    /// has at least one.
    pub standards: &'static [&'static str],
    /// If even this does not build, the fault is the machine's.
    pub empty_program: &'static str,
    /// What judges have, and a contestant's machine may lack.
    libraries: &'static str,
}

/// Compiles the file named by its argument, and prints the path of the interpreter. Running
/// that directly spares each run a version manager's start-up.
const PYTHON_CHECK: &str = "import os, sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')
os.write(1, os.fsencode(sys.executable))";

static LANGUAGES: [Language; 5] = [
    Language {
        extensions: &["c"],
        kind: Kind::Gcc,
        compiler: "cc",
        variables: Some(("CC", "CFLAGS")),
        flags: &["-O2", "-w"],
        standards: &["-std=gnu11", "-std=gnu2x", "-std=gnu89", "-ansi"],
        empty_program: "int main(void) { return 0; }",
        libraries: "gmp.h",
    },
    Language {
        extensions: &["cpp", "cc", "cxx"],
        kind: Kind::Gcc,
        compiler: "c++",
        variables: Some(("CXX", "CXXFLAGS")),
        flags: &["-O2", "-w"],
        standards: &[
            "-std=gnu++20",
            "-std=gnu++2b",
            "-std=gnu++14",
            "-std=gnu++11",
            "-std=gnu++98",
        ],
        empty_program: "#include <vector>\nint main() {}",
        libraries: "bits/stdc++.h bits/extc++.h ext atcoder boost Eigen gmp.h gmpxx.h \
                    format print ranges span bit numbers concepts flat_map flat_set generator",
    },
    Language {
        extensions: &["py"],
        kind: Kind::Python,
        compiler: if cfg!(windows) { "python" } else { "python3" },
        variables: None,
        flags: &["-B", "-c", PYTHON_CHECK],
        standards: &[],
        empty_program: "",
        libraries: "numpy scipy numba networkx sympy pandas sklearn sortedcontainers \
                    more_itertools bitarray mpmath atcoder pypyjit __pypy__",
    },
    Language {
        extensions: &["java"],
        kind: Kind::Javac,
        compiler: "javac",
        variables: None,
        flags: &["-J-Duser.language=en", "-encoding", "UTF-8", "-nowarn"],
        standards: &[],
        empty_program: "",
        libraries: "",
    },
    Language {
        extensions: &["rs"],
        kind: Kind::Rustc,
        compiler: "rustc",
        variables: None,
        flags: &["-O", "-Awarnings", "--crate-name=main"],
        standards: &[
            "--edition=2021",
            "--edition=2024",
            "--edition=2018",
            "--edition=2015",
        ],
        empty_program: "fn main() {}",
        libraries: "proconio itertools num num_traits num_integer num_bigint superslice petgraph \
                    rand regex ac_library text_io whiteread lazy_static once_cell maplit rustc_hash",
    },
];

impl Language {
    pub fn of(source: &Path) -> Option<&'static Self> {
        let extension = source
            .extension()
            .and_then(OsStr::to_str)?
            .to_ascii_lowercase();
        LANGUAGES
            .iter()
            .find(|language| language.extensions.contains(&extension.as_str()))
    }

    /// For messages: `.c, .cpp, ...`.
    pub fn all_extensions() -> String {
        let all = LANGUAGES.iter().flat_map(|language| language.extensions);
        all.map(|extension| format!(".{extension}"))
            .collect::<Vec<_>>()
            .join(", ")
    }
}

/// The error to give if a compiler or an interpreter failed for want of a library that judges have.
pub fn missing_library(run: &Run) -> Option<Error> {
    const OPENINGS: [&str; 3] = ["fatal error:", "error[", "ModuleNotFoundError:"];
    const COMPLAINTS: [&str; 6] = [
        "No such file",
        "file not found",
        "No module named",
        "unresolved",
        "undeclared crate",
        "can't find crate",
    ];
    if run.succeeded() {
        return None;
    }
    let is_library = |name: &&str| {
        let folder = name.split('/').next().unwrap_or(name);
        let mut known = LANGUAGES
            .iter()
            .flat_map(|language| language.libraries.split_whitespace());
        known.any(|known| known == *name || known == folder)
    };
    let stderr = String::from_utf8_lossy(&run.stderr);
    let name = stderr
        .lines()
        .filter_map(|line| Some(OPENINGS.iter().find_map(|start| line.split_once(start))?.1))
        .filter(|message| COMPLAINTS.iter().any(|words| message.contains(words)))
        .find_map(|message| message.split([' ', ':', '\'', '`']).find(is_library))?;
    Some(Error::Other(format!(
        "this machine lacks {name}, which judges may have, so the program is not judged: install \
         it, put it beside the source, or {INSTEAD}"
    )))
}
