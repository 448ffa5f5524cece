//! The `#!` line with which a script names its interpreter.

use std::ffi::OsStr;

use super::paths::{find_in_path, is_bare, read_opening};

/// No system reads more of the line.
const LINE_LIMIT: usize = 512;

/// What follows `#!` in a script's first line.
pub struct Shebang(String);

impl Shebang {
    pub fn of(content: &[u8]) -> Option<Self> {
        let opening = &content[..content.len().min(LINE_LIMIT)];
        let text = String::from_utf8_lossy(opening.strip_prefix(b"#!")?);
        Some(Self(text.split('\n').next()?.into()))
    }

    /// A bare name is looked for in `PATH`.
    pub fn of_command(name: &OsStr) -> Option<Self> {
        let path = if is_bare(name) {
            find_in_path(name)?
        } else {
            name.into()
        };
        // A named pipe would block.
        if !path.is_file() {
            return None;
        }
        Self::of(&read_opening(&path, LINE_LIMIT as u64).ok()?)
    }

    /// The system takes the CR for a part of the line's last word.
    pub fn ends_in_crlf(&self) -> bool {
        self.0.ends_with('\r')
    }
}
