//! Why a command stopped. Every error prints as one line.

use std::{fmt, io};

/// A value, or the error that stops the command.
pub type Result<T> = std::result::Result<T, Error>;

/// Anything that makes gallop exit with status 2, or stop early.
#[derive(Debug)]
pub enum Error {
    Usage(String),
    /// An input with no data. The text says what was skipped, if anything.
    NoInput(String),
    Input {
        line: u64,
        message: String,
    },
    /// An input or a row that stops inside a case. Whoever counts the cases says which.
    CutShort {
        line: u64,
        message: String,
    },
    Io {
        action: String,
        cause: io::Error,
    },
    /// Any other refusal, already worded in full.
    Other(String),
    /// Whoever reads our output has seen enough, which is no failure.
    ClosedPipe,
}

impl Error {
    pub fn expected(line: u64, wanted: impl fmt::Display, found: impl fmt::Display) -> Self {
        let message = format!("expected {wanted}, found {found}");
        Self::Input { line, message }
    }

    pub fn cut_short(line: u64, wanted: &str, found: impl fmt::Display) -> Self {
        let message = format!("expected {wanted}, found {found}");
        Self::CutShort { line, message }
    }

    pub fn io(verb: &str, name: &str, cause: io::Error) -> Self {
        let action = format!("{verb} {name}");
        Self::Io { action, cause }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Usage(question) if question.ends_with('?') => f.write_str(question),
            Self::Usage(message) => write!(f, "{message}; see `gallop --help`"),
            Self::Input { line, message } | Self::CutShort { line, message } => {
                write!(f, "line {line}: {message}")
            }
            Self::NoInput(note) => write!(f, "there is no input{note}; see `gallop --help`"),
            Self::Io { action, cause } => write!(f, "cannot {action}: {cause}"),
            Self::Other(message) => f.write_str(message),
            Self::ClosedPipe => f.write_str("standard output is closed"),
        }
    }
}
