//! A line on a terminal that rewrites itself, and is gone at the end.

use std::io::{self, IsTerminal, Write};

const ERASE_LINE: &str = "\r\x1B[K";

pub struct Progress<'a>(Option<&'a mut dyn Write>);

impl<'a> Progress<'a> {
    pub fn new(stderr: &'a mut dyn Write) -> Self {
        Self(io::stderr().is_terminal().then_some(stderr))
    }

    pub fn show(&mut self, text: String) {
        if let Some(terminal) = &mut self.0 {
            // The verdict does not depend on it.
            let _ = terminal.write_all((ERASE_LINE.to_owned() + &text).as_bytes());
        }
    }
}

impl Drop for Progress<'_> {
    fn drop(&mut self) {
        self.show(String::new());
    }
}
