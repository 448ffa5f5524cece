//! The compiler or interpreter that was used, as it is shown when it may be the one at fault.

use std::time::Duration;

use super::recipe::BUILD_LIMITS;
use super::{Limits, Program, Workspace};
use crate::text::{first_line, has_digit};

const VERSION_LIMITS: Limits = Limits {
    time: Duration::from_secs(10),
    ..BUILD_LIMITS
};

/// How a source file was built, or how a script is run.
pub struct Tool {
    /// With the user's files named as the user named them.
    pub command: String,
    /// Prints the tool's version. It is run only to show that, or to tell Clang after a refusal.
    pub version: Program,
    /// The environment variable that names another tool.
    pub variable: Option<&'static str>,
}

impl Tool {
    /// `python3 a.py (Python 3.11.7; PYTHON names another tool)`
    pub fn describe(&self, workspace: &Workspace) -> String {
        let other = self.variable.map(|it| format!("{it} names another tool"));
        let remarks: Vec<_> = self.version(workspace).into_iter().chain(other).collect();
        format!("{} ({})", self.command, remarks.join("; "))
    }

    pub fn version(&self, workspace: &Workspace) -> Option<String> {
        let run = self.version.run(workspace, b"", VERSION_LIMITS).ok()?;
        // Python 2 and Java 8 print it to stderr.
        let line = first_line(&[&run.stdout_opening().ok()?[..], &run.stderr].concat());
        (run.succeeded() && has_digit(line.as_bytes())).then_some(line)
    }
}
