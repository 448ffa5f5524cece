//! The site that sets a problem.

/// Its limits, and how it builds a program.
pub struct OnlineJudge {
    pub name: &'static str,
    pub seconds: u64,
    pub memory_mb: u64,
    /// False if the limits are a guess for this problem.
    pub are_limits_known: bool,
    /// For C and C++: the flags that it gives, and the libraries that it may link.
    pub flags: &'static [&'static str],
    pub libraries: &'static [&'static str],
    /// The variables that it sets for every compiler and program.
    pub environment: &'static [(&'static str, &'static str)],
    pub standards: Standards,
}

/// The standards that a judge is known to offer. A list is empty if none is known.
pub struct Standards {
    pub c: &'static [Standard],
    pub cpp: &'static [Standard],
    pub rust: &'static [Standard],
}

/// A version of a language.
#[derive(Clone, Copy)]
pub struct Standard {
    /// The flag that it is known by.
    pub name: &'static str,
    /// The words that ask a compiler for it.
    pub flags: &'static str,
}

impl Standard {
    pub const fn of(flag: &'static str) -> Self {
        Self {
            name: flag,
            flags: flag,
        }
    }
}
