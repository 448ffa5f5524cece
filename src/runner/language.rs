//! The languages whose source files can be built or checked, one row each.

use std::path::Path;

/// What a language needs beyond the commands in its row.
#[derive(Clone, Copy, PartialEq)]
pub enum Family {
    Ordinary,
    /// A compiler with GCC's options, which has sanitizers and warnings too.
    Gcc,
    Java,
    Python,
    Rust,
}

/// One row of the table. Its lists and commands are words between spaces; `Recipe::program` says
/// what the words in capitals stand for.
pub struct Language {
    pub extensions: &'static str,
    pub family: Family,
    /// The environment variable that names the tool, and else the usual names, in turn.
    pub variable: &'static str,
    pub tools: &'static str,
    /// Builds the source, or only checks its syntax.
    pub build: &'static str,
    pub builds_beside_source: bool,
    pub run: &'static str,
    pub environment: &'static [(&'static str, &'static str)],
    pub version: &'static str,
    /// Tried in turn, since each takes some programs that the others refuse.
    pub standards: &'static str,
    /// If even this does not build, the fault is the machine's.
    pub empty_program: &'static str,
}

const COMPILED: Language = Language {
    extensions: "",
    family: Family::Ordinary,
    variable: "",
    tools: "",
    build: "",
    builds_beside_source: false,
    run: "TARGET",
    environment: &[],
    version: "TOOL --version",
    standards: "",
    empty_program: "",
};

// Unlike `-I`, `-idirafter` does not let a file named `queue` hide the standard header.
static LANGUAGES: [Language; 8] = [
    Language {
        extensions: "cpp cc cxx C",
        family: Family::Gcc,
        variable: "CXX",
        tools: "c++ g++",
        build: "TOOL STANDARD -O2 DEFINES -idirafter FOLDER SOURCE -o TARGET STACK $CXXFLAGS EXTRA LIBRARIES -lm",
        standards: "-std=gnu++20 -std=gnu++2b -std=gnu++17 -std=gnu++14 -std=gnu++11 -std=c++11 -std=gnu++98",
        empty_program: "#include <vector>\nint main() {}",
        ..COMPILED
    },
    Language {
        extensions: "c",
        family: Family::Gcc,
        variable: "CC",
        tools: "cc gcc",
        build: "TOOL STANDARD -O2 DEFINES -idirafter FOLDER SOURCE -o TARGET STACK $CFLAGS EXTRA LIBRARIES -lm",
        standards: "-std=gnu11 -std=gnu2x -std=gnu89 -ansi",
        empty_program: "int main(void) { return 0; }",
        ..COMPILED
    },
    Language {
        extensions: "py",
        family: Family::Python,
        variable: "PYTHON",
        tools: if cfg!(windows) {
            "python py"
        } else {
            "python3 python"
        },
        build: "TOOL -B -c LAUNCH.PY check SOURCE",
        run: "TOOL -B -c LAUNCH.PY run SOURCE",
        ..COMPILED
    },
    // The small first heap keeps garbage from counting as memory in use. No larger stack is taken.
    Language {
        extensions: "java",
        family: Family::Java,
        variable: "JAVAC",
        tools: "javac",
        build: "TOOL -J-Duser.language=en -encoding UTF-8 -nowarn -sourcepath FOLDER -cp TARGET -d TARGET SOURCE",
        run: "java -Xms64m -Xss1024m -XX:+UseSerialGC -XX:-UsePerfData -DONLINE_JUDGE=true -cp TARGET",
        version: "TOOL -version",
        ..COMPILED
    },
    Language {
        extensions: "rs",
        family: Family::Rust,
        variable: "RUSTC",
        tools: "rustc",
        build: "TOOL STANDARD -O -Awarnings --crate-name=main SOURCE -o TARGET",
        standards: "--edition=2021 --edition=2024 --edition=2018 --edition=2015",
        empty_program: "fn main() {}",
        ..COMPILED
    },
    Language {
        extensions: "rb",
        variable: "RUBY",
        tools: "ruby",
        build: "TOOL -c SOURCE",
        run: "TOOL SOURCE",
        environment: &[("RUBY_THREAD_VM_STACK_SIZE", "1000000000")],
        ..COMPILED
    },
    // The stack is in kB, and just under the least that a judge gives.
    Language {
        extensions: "js mjs cjs",
        variable: "NODE",
        tools: "node nodejs",
        build: "TOOL --check SOURCE",
        run: "TOOL --stack-size=1000000 SOURCE",
        ..COMPILED
    },
    Language {
        extensions: "go",
        variable: "GO",
        tools: "go",
        build: "TOOL build -buildmode=exe -o TARGET SOURCE",
        // Go looks for the module from its working folder.
        builds_beside_source: true,
        version: "TOOL version",
        empty_program: "package main\nfunc main() {}",
        ..COMPILED
    },
];

impl Language {
    /// Letter case does not matter, except that `.C` is C++.
    pub fn of(source: &Path) -> Option<&'static Self> {
        let extension = source.extension()?.to_str()?;
        let fits = |own: &str| own == extension || own == extension.to_ascii_lowercase();
        let mut languages = LANGUAGES.iter();
        languages.find(|language| language.extensions.split(' ').any(fits))
    }

    /// For messages: `.cpp, .cc, ...`.
    pub fn all_extensions() -> String {
        let all = LANGUAGES.each_ref().map(|language| language.extensions);
        format!(".{}", all.join(" ").replace(' ', ", ."))
    }
}
