//! Why a program or an output is not accepted.

use std::fmt::{self, Display};

/// The ways in which a judge says no.
#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    WrongAnswer,
    PresentationError,
    TimeLimit,
    MemoryLimit,
    OutputLimit,
    RuntimeError,
    CompileError,
}

impl Verdict {
    /// Whether the run passed a limit. It was stopped there, or had just ended by itself.
    pub fn is_limit(self) -> bool {
        matches!(
            self,
            Self::TimeLimit | Self::MemoryLimit | Self::OutputLimit
        )
    }
}

impl Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::WrongAnswer => "wrong answer",
            Self::PresentationError => "presentation error",
            Self::TimeLimit => "time limit exceeded",
            Self::MemoryLimit => "memory limit exceeded",
            Self::CompileError => "compile error",
            Self::OutputLimit => "output limit exceeded",
            Self::RuntimeError => "runtime error",
        })
    }
}

/// Why an output is not accepted.
#[derive(Clone, PartialEq)]
pub struct Rejection {
    pub verdict: Verdict,
    /// The first case at fault, from 1, if one can be named.
    pub case: Option<u64>,
    pub detail: String,
}

impl Display for Rejection {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}\n{}", self.verdict, self.detail)
    }
}

impl Rejection {
    /// A fault in the answer to `case`, whose `number` counts from 1.
    pub fn of_case(verdict: Verdict, number: u64, case: impl Display, difference: &str) -> Self {
        Self {
            verdict,
            case: Some(number),
            detail: format!("case {number}: {case}: {difference}"),
        }
    }

    /// A fault after the last answer.
    pub fn at_end(verdict: Verdict, detail: String) -> Self {
        Self {
            verdict,
            case: None,
            detail,
        }
    }
}
