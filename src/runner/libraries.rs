//! Recognises a failure for want of a library that judges have, which is no fault of the program.

use super::{INSTEAD, Run};
use crate::error::Error;
use crate::text::escaped;

/// rustc's errors about a crate or a module that it cannot find.
const RUSTC_UNRESOLVED: &[&str] = &["error[E0432]", "error[E0433]", "error[E0463]"];

const FETCH_HEADER: &str =
    "fetch it and name its folder with CXXFLAGS=-I/its/folder (for C, CFLAGS)";

/// A sort of library, which its tool misses in its own words.
#[derive(Clone, Copy, PartialEq)]
enum Sort {
    CHeader,
    CppHeader,
    Crate,
    PythonModule,
    Gem,
    NodeModule,
    GoPackage,
}

/// Libraries that a judge may have, and what helps if one is missing here.
struct Libraries {
    sort: Sort,
    /// A path stands for its whole first folder.
    names: &'static [&'static str],
    remedy: &'static str,
}

const KNOWN: [Libraries; 9] = [
    Libraries {
        sort: Sort::CppHeader,
        names: &["bits/stdc++.h", "ext/pb_ds/assoc_container.hpp"],
        remedy: "set CXX to GCC's g++, which has it",
    },
    Libraries {
        sort: Sort::CppHeader,
        names: &[
            "atcoder/all",
            "boost/version.hpp",
            "Eigen/Dense",
            "absl/base/config.h",
            "gmpxx.h",
        ],
        remedy: FETCH_HEADER,
    },
    Libraries {
        sort: Sort::CHeader,
        names: &["gmp.h"],
        remedy: FETCH_HEADER,
    },
    Libraries {
        sort: Sort::CppHeader,
        names: &[
            "bit",
            "compare",
            "concepts",
            "coroutine",
            "expected",
            "flat_map",
            "flat_set",
            "format",
            "generator",
            "mdspan",
            "numbers",
            "print",
            "ranges",
            "source_location",
            "span",
            "spanstream",
            "stacktrace",
            "stdfloat",
            "version",
        ],
        remedy: "set CXX to a newer compiler",
    },
    Libraries {
        sort: Sort::Crate,
        names: &[
            "proconio",
            "itertools",
            "num",
            "num_traits",
            "num_integer",
            "num_bigint",
            "superslice",
            "petgraph",
            "rand",
            "regex",
            "ac_library",
            "text_io",
            "whiteread",
            "lazy_static",
            "once_cell",
            "maplit",
            "rustc_hash",
        ],
        remedy: "a crate needs a Cargo project that depends on it: make the file a binary of one",
    },
    Libraries {
        sort: Sort::PythonModule,
        names: &[
            "numpy",
            "scipy",
            "numba",
            "networkx",
            "sympy",
            "pandas",
            "sklearn",
            "sortedcontainers",
            "more_itertools",
            "bitarray",
            "mpmath",
            "atcoder",
            "pypyjit",
            "__pypy__",
        ],
        remedy: "install it, or set PYTHON to an interpreter that has it",
    },
    Libraries {
        sort: Sort::Gem,
        names: &[
            "ac-library-rb/all",
            "numo/narray",
            "matrix",
            "prime",
            "rbtree",
            "sorted_set",
        ],
        remedy: "install its gem",
    },
    Libraries {
        sort: Sort::NodeModule,
        names: &[
            "ac-library-js",
            "data-structure-typed",
            "immutable",
            "lodash",
            "mathjs",
            "tstl",
        ],
        remedy: "install it with npm",
    },
    Libraries {
        sort: Sort::GoPackage,
        names: &[
            "cmp",
            "maps",
            "slices",
            "github.com/",
            "golang.org/",
            "gonum.org/",
        ],
        remedy: "add its module, or set GO to a newer Go",
    },
];

impl Sort {
    /// The rest of the line, if it says that a library of this sort is missing.
    fn complaint(self, line: &str) -> Option<&str> {
        let openings: &[&str] = match self {
            Self::CHeader | Self::CppHeader => &["fatal error: "],
            Self::Crate => RUSTC_UNRESOLVED,
            Self::PythonModule => &["No module named "],
            Self::Gem => &["cannot load such file -- "],
            Self::NodeModule => &["Cannot find module ", "Cannot find package "],
            Self::GoPackage => &[": package ", "provides package ", "cannot find package "],
        };
        let (_, rest) = openings
            .iter()
            .find_map(|opening| line.split_once(opening))?;
        let is_missing = match self {
            Self::CHeader | Self::CppHeader => {
                rest.contains("No such file") || rest.contains("not found")
            }
            // A path, or a name "in" another, is a slip inside a crate that is there.
            Self::Crate => !rest.contains("::") && !rest.contains("` in `"),
            _ => true,
        };
        is_missing.then_some(rest)
    }

    /// The part of a path that names its library.
    fn root(self, path: &str) -> Option<&str> {
        match self {
            Self::NodeModule => path.split('/').next(),
            // The slash tells the header `bit` from the slip `bit/stdc++.h`.
            _ => path.split_inclusive('/').next(),
        }
    }
}

impl Libraries {
    fn lack_in(&self, line: &str) -> Option<Lack> {
        for word in self.sort.complaint(line)?.split([' ', '\'', '"', '`']) {
            let name = word.split([':', ';']).next()?;
            let root = self.sort.root(name);
            if let Some(&known) = self.names.iter().find(|it| self.sort.root(it) == root) {
                return Some(Lack {
                    name: escaped(name.as_ref()),
                    usual_header: matches!(self.sort, Sort::CHeader | Sort::CppHeader)
                        .then_some(known),
                    needs_cpp: self.sort == Sort::CppHeader,
                    remedy: self.remedy,
                });
            }
        }
        None
    }
}

/// A library that this machine seems to lack.
pub struct Lack {
    pub name: String,
    /// A header that its library is sure to have. If that is here, `name` is only misspelt.
    pub usual_header: Option<&'static str>,
    pub needs_cpp: bool,
    remedy: &'static str,
}

impl Lack {
    pub fn shown_by(run: &Run) -> Option<Self> {
        if run.succeeded() {
            return None;
        }
        let lack_in = |line| KNOWN.iter().find_map(|libraries| libraries.lack_in(line));
        let stderr = String::from_utf8_lossy(&run.stderr);
        stderr.lines().find_map(lack_in)
    }

    pub fn error(self) -> Error {
        let Self { name, remedy, .. } = self;
        Error::Other(format!(
            "this machine lacks {name}, which judges may have, so what needs it cannot be tested; \
             {remedy}, or {INSTEAD}"
        ))
    }
}

/// Whether rustc's `errors` are about a name that a crate could supply.
pub fn misses_a_name(errors: &str) -> bool {
    RUSTC_UNRESOLVED.iter().any(|code| errors.contains(code))
}
