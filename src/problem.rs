//! The three problems, and the names they answer to.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Problem {
    Knight,
    Ryuma,
    Maze,
}

impl Problem {
    /// For messages.
    pub const LIST: &str = "knight, ryuma or maze";

    pub fn named(name: &[u8]) -> Option<Self> {
        match name.to_ascii_lowercase().as_slice() {
            b"knight" | b"nakanj" => Some(Self::Knight),
            b"ryuma" | b"abc184c" | b"abc184_c" => Some(Self::Ryuma),
            b"maze" | b"uva676" => Some(Self::Maze),
            _ => None,
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Knight => "knight",
            Self::Ryuma => "ryuma",
            Self::Maze => "maze",
        })
    }
}
