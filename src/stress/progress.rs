//! A line on a terminal that rewrites itself, and is gone at the end.

use std::io::{self, IsTerminal, Write};

const ERASE_LINE: &str = "\r\x1B[K";

/// Draws on the process's own terminal, never in a stream given to `gallop::run`.
pub struct Progress;

impl Progress {
    pub fn show(&self, text: &str) {
        if io::stderr().is_terminal() {
            // The verdict does not depend on it.
            let _ = io::stderr().write_all((ERASE_LINE.to_owned() + text).as_bytes());
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.show("");
    }
}
