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
    /// What it gives for C++ alone. A compiler that lacks one of them builds without it.
    pub cpp_flags: &'static [&'static str],
    /// Whether a Java class must be named `Main` even if it is not public.
    pub always_needs_main_class: bool,
    /// What follows the file's name in its command for Node.
    pub node_arguments: &'static [&'static str],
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
pub struct Standard {
    /// The flag that it is known by.
    pub name: &'static str,
    /// The first asks a compiler for it. Of the others, it gets those that it knows.
    pub flags: &'static [&'static str],
    /// Whether it also gets the flags of `OLD_C`.
    takes_old_c: bool,
}

/// What the GCC of SPOJ and UVa only warns of, and a recent Clang refuses whatever `-fpermissive`
/// says. GCC knows these flags too.
const OLD_C: &[&str] = &[
    "-Wno-error=implicit",
    "-Wno-error=incompatible-pointer-types",
    "-Wno-error=int-conversion",
    "-Wno-error=return-type",
];

impl Standard {
    /// One that is known by its first flag.
    pub const fn of(flags: &'static [&'static str]) -> Self {
        Self {
            name: flags[0],
            flags,
            takes_old_c: false,
        }
    }

    pub const fn known_as(self, name: &'static str) -> Self {
        Self { name, ..self }
    }

    pub const fn with_old_c(self) -> Self {
        Self {
            takes_old_c: true,
            ..self
        }
    }

    pub fn all_flags(&self) -> Vec<&'static str> {
        let for_old_c = if self.takes_old_c { OLD_C } else { &[] };
        [self.flags, for_old_c].concat()
    }
}
