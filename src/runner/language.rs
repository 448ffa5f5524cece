//! The languages whose source files can be built or checked, one row each.

use std::path::Path;

use crate::contract::{Standard, Standards};
use Argument::*;

/// What a language needs beyond the commands in its row.
#[derive(Clone, Copy, PartialEq)]
pub enum Family {
    Ordinary,
    C,
    Cpp,
    Java,
    Python,
    Rust,
}

impl Family {
    /// Such a compiler has sanitizers too.
    pub fn has_gccs_options(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }

    pub fn among(self, standards: &Standards) -> &'static [Standard] {
        match self {
            Self::C => standards.c,
            Self::Cpp => standards.cpp,
            Self::Rust => standards.rust,
            _ => &[],
        }
    }
}

/// One part of a command. A `Recipe` fills it in, with any number of words.
#[derive(Clone, Copy, PartialEq)]
pub enum Argument {
    Word(&'static str),
    /// The compiler or the interpreter.
    Tool,
    Source,
    /// The folder of the user's own headers and modules.
    Folder,
    /// What the build makes.
    Target,
    StandardFlags,
    JudgesFlags,
    JudgesLibraries,
    NodeArguments,
    /// Where the linker fixes the size of the stack, the flag for that.
    StackSize,
    UsersFlags,
    /// Gallop's flags for warnings or sanitizers. They follow the user's, so that they win.
    OwnFlags,
    /// The messages are read, and colours would hide their words. These follow the user's too.
    ColourFlags,
}

/// One row of the table.
pub struct Language {
    pub extensions: &'static [&'static str],
    pub family: Family,
    /// The environment variable that names the tool, and else its usual names, in turn.
    pub tool_variable: &'static str,
    pub tools: &'static [&'static str],
    pub flags_variable: Option<&'static str>,
    /// Then `build` makes nothing, and only checks.
    pub is_interpreted: bool,
    pub build: &'static [Argument],
    pub builds_beside_source: bool,
    pub run: &'static [Argument],
    pub environment: &'static [(&'static str, &'static str)],
    pub version: &'static [Argument],
    /// Tried in turn after the judge's, since each takes some programs that the others refuse.
    pub standards: &'static [Standard],
    /// If even this does not build or run, the fault is the machine's.
    pub empty_program: &'static str,
}

/// What a row has unless it says otherwise.
const USUAL: Language = Language {
    extensions: &[],
    family: Family::Ordinary,
    tool_variable: "",
    tools: &[],
    flags_variable: None,
    is_interpreted: false,
    build: &[],
    builds_beside_source: false,
    run: &[Target],
    environment: &[],
    version: &[Tool, Word("--version")],
    standards: &[],
    empty_program: "",
};

const GCC_BUILD: &[Argument] = &[
    Tool,
    StandardFlags,
    Word("-O2"),
    JudgesFlags,
    // Unlike `-I`, this does not let a file named `queue` hide the standard header.
    Word("-idirafter"),
    Folder,
    Source,
    Word("-o"),
    Target,
    StackSize,
    UsersFlags,
    OwnFlags,
    ColourFlags,
    JudgesLibraries,
    Word("-lm"),
];

/// Older compilers know it only by its draft's name.
const CPP20: Standard = Standard::of(&["-std=gnu++2a"]).known_as("-std=gnu++20");

static LANGUAGES: [Language; 8] = [
    Language {
        extensions: &["cpp", "cc", "cxx", "C"],
        family: Family::Cpp,
        tool_variable: "CXX",
        tools: &["c++", "g++"],
        flags_variable: Some("CXXFLAGS"),
        build: GCC_BUILD,
        standards: &[
            CPP20,
            // It is tried for the sake of old programs, not to let a narrowing in braces pass.
            Standard::of(&["-std=gnu++98", "-Werror=narrowing"]),
            Standard::of(&["-std=gnu++17"]),
        ],
        empty_program: "#include <cstddef>\nint main() {}",
        ..USUAL
    },
    Language {
        extensions: &["c"],
        family: Family::C,
        tool_variable: "CC",
        tools: &["cc", "gcc"],
        flags_variable: Some("CFLAGS"),
        build: GCC_BUILD,
        // `-fpermissive` makes GCC 14 and later only warn of what older ones did. C89 is left out,
        // since a `main` with no `return` then ends with any status.
        standards: &[
            Standard::of(&["-std=gnu11", "-fpermissive"]).with_old_c(),
            Standard::of(&["-std=gnu2x", "-fpermissive"]).with_old_c(),
        ],
        empty_program: "#include <stdio.h>\nint main(void) { return 0; }",
        ..USUAL
    },
    Language {
        extensions: &["py"],
        family: Family::Python,
        tool_variable: "PYTHON",
        tools: if cfg!(windows) {
            &["python", "py"]
        } else {
            &["python3", "python"]
        },
        is_interpreted: true,
        // `python.rs` checks the syntax, with the interpreter that this names.
        build: &[
            Tool,
            Word("-c"),
            Word("import sys; sys.stdout.write(sys.executable)"),
        ],
        run: &[Tool, Word("-B"), Source],
        ..USUAL
    },
    Language {
        extensions: &["java"],
        family: Family::Java,
        tool_variable: "JAVAC",
        tools: &["javac"],
        build: &[
            Tool,
            Word("-J-Duser.language=en"),
            Word("-encoding"),
            Word("UTF-8"),
            Word("-nowarn"),
            Word("-sourcepath"),
            Folder,
            Word("-cp"),
            Target,
            Word("-d"),
            Target,
            Source,
        ],
        run: &[
            Word("java"),
            // A small first heap keeps garbage from counting as memory in use.
            Word("-Xms64m"),
            // Java takes no larger stack.
            Word("-Xss1024m"),
            Word("-XX:+UseSerialGC"),
            Word("-XX:-UsePerfData"),
            // Outside Linux, Java takes its locale from the system's settings.
            Word("-Duser.language=en"),
            Word("-Duser.country=US"),
            Word("-DONLINE_JUDGE=true"),
            Word("-cp"),
            Target,
        ],
        version: &[Tool, Word("-version")],
        empty_program: "class Main { public static void main(String[] words) {} }",
        ..USUAL
    },
    Language {
        extensions: &["rs"],
        family: Family::Rust,
        tool_variable: "RUSTC",
        tools: &["rustc"],
        build: &[
            Tool,
            StandardFlags,
            Word("-O"),
            Word("-Awarnings"),
            Word("--crate-name=main"),
            Source,
            Word("-o"),
            Target,
        ],
        standards: &[
            Standard::of(&["--edition=2021"]),
            Standard::of(&["--edition=2018"]),
            Standard::of(&["--edition=2015"]),
        ],
        empty_program: "fn main() {}",
        ..USUAL
    },
    Language {
        extensions: &["rb"],
        tool_variable: "RUBY",
        tools: &["ruby"],
        is_interpreted: true,
        build: &[Tool, Word("-c"), Source],
        run: &[Tool, Source],
        // In bytes, and just under the least that a judge gives.
        environment: &[("RUBY_THREAD_VM_STACK_SIZE", "1000000000")],
        ..USUAL
    },
    Language {
        extensions: &["js", "mjs", "cjs"],
        tool_variable: "NODE",
        tools: &["node", "nodejs"],
        is_interpreted: true,
        build: &[Tool, Word("--check"), Source],
        // The same in kB.
        run: &[Tool, Word("--stack-size=1000000"), Source, NodeArguments],
        ..USUAL
    },
    Language {
        extensions: &["go"],
        tool_variable: "GO",
        tools: &["go"],
        build: &[
            Tool,
            Word("build"),
            Word("-buildmode=exe"),
            Word("-o"),
            Target,
            Source,
        ],
        // Go looks for the module from its working folder.
        builds_beside_source: true,
        version: &[Tool, Word("version")],
        empty_program: "package main\nfunc main() {}",
        ..USUAL
    },
];

impl Language {
    /// Letter case does not matter, except that `.C` is C++.
    pub fn of(source: &Path) -> Option<&'static Self> {
        let extension = source.extension()?.to_str()?;
        let fits = |&own: &&str| own == extension || own == extension.to_ascii_lowercase();
        LANGUAGES
            .iter()
            .find(|language| language.extensions.iter().any(fits))
    }

    /// For messages: `.cpp, .cc, ...`.
    pub fn all_extensions() -> String {
        let all = LANGUAGES.each_ref().map(|language| language.extensions);
        format!(".{}", all.concat().join(", ."))
    }
}
