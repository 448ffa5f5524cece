//! Builds and runs someone's program, in bounded time and memory, whatever it does.
//!
//! `subject.rs` finds the file's row in `language.rs`, `recipe.rs` fills in that row's commands,
//! `build.rs` makes a program with them, `program.rs` starts that, and `process.rs` watches it.

mod attempt;
mod build;
mod cargo;
mod clang;
mod environment;
mod java;
mod language;
mod libraries;
mod messages;
mod paths;
mod process;
mod program;
mod python;
mod recipe;
pub mod sanitizer;
mod script;
mod stderr;
mod subject;
mod tool;
mod usage;
mod workspace;

pub use build::blame_machine_for_crash;
pub use libraries::Lack;
pub use process::{End, Limits, Run};
pub use program::{Program, WorkingFolder, smaller_stack_mb};
pub use recipe::Recipe;
pub use subject::{Subject, is_source, prepare};
use tool::Tool;
pub use usage::Clock;
pub use workspace::Workspace;

/// The way out of every build that cannot be done here.
const INSTEAD: &str = "build the program your own way and give `-- COMMAND`";

/// The program, or the compiler's errors.
type Made = Result<Program, String>;

/// What the user named, made ready to run.
pub struct Built<'a> {
    pub program: Made,
    /// The same with sanitizers, if it is C or C++ and they are installed.
    pub sanitized: Option<Program>,
    /// How it was made from a source file.
    pub recipe: Option<Recipe<'a>>,
    pub tool: Option<Tool>,
    /// Where the judge may treat the file differently.
    pub notes: Vec<String>,
}

impl Built<'_> {
    fn new(program: Made) -> Self {
        Self {
            program,
            sanitized: None,
            recipe: None,
            tool: None,
            notes: Vec::new(),
        }
    }
}
