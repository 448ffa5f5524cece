//! Builds and runs someone's program, in bounded time and memory, whatever it does.

mod build;
mod java;
mod language;
mod memory;
mod process;
mod sanitizer;
mod workspace;

pub use build::{Built, Recipe, Settings, Subject, prepare};
pub use language::missing_library;
pub use process::{End, Limits, Program, Run};
pub use sanitizer::Sanitizer;
pub use workspace::Workspace;
