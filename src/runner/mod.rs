//! Builds and runs someone's program, in bounded time and memory, whatever it does.

mod build;
mod java;
mod language;
mod memory;
mod process;
mod recipe;
mod sanitizer;
mod subject;
mod workspace;

pub use build::Settings;
pub use language::missing_library;
pub use process::{End, Limits, Program, Run};
pub use recipe::Recipe;
pub use sanitizer::Sanitizer;
pub use subject::{Subject, is_executable, prepare};
pub use workspace::Workspace;
