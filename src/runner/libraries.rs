//! Recognises a failure for want of a library that judges have, which is no fault of the program.

use super::{INSTEAD, Run};
use crate::error::Error;

const HEADER: &[&str] = &["fatal error: "];
/// rustc's errors about a crate or a module that it cannot find.
pub const UNRESOLVED: &[&str] = &["error[E0432]", "error[E0433]", "error[E0463]"];

/// What a tool says before the name that it lacks, the names that a judge may have, and what
/// helps. A path stands for its whole first folder.
const LIBRARIES: [(&[&str], &str, &str); 8] = [
    (
        HEADER,
        "bits/stdc++.h ext/pb_ds/assoc_container.hpp",
        "set CXX to GCC's g++, which has it",
    ),
    (
        HEADER,
        "atcoder/all boost/version.hpp Eigen/Dense absl/base/config.h gmp.h gmpxx.h",
        "fetch it and name its folder with CXXFLAGS=-I/its/folder (for C, CFLAGS)",
    ),
    (
        HEADER,
        "bit compare concepts coroutine expected flat_map flat_set format generator mdspan numbers \
        print ranges source_location span spanstream stacktrace stdfloat version",
        "set CXX to a newer compiler",
    ),
    (
        UNRESOLVED,
        "proconio itertools num num_traits num_integer num_bigint superslice petgraph rand regex \
        ac_library text_io whiteread lazy_static once_cell maplit rustc_hash",
        "a crate needs a Cargo project that depends on it: make the file a binary of one",
    ),
    (
        &["No module named "],
        "numpy scipy numba networkx sympy pandas sklearn sortedcontainers more_itertools \
        bitarray mpmath atcoder pypyjit __pypy__",
        "install it, or set PYTHON to an interpreter that has it",
    ),
    (
        &["cannot load such file -- "],
        "ac-library-rb/all numo/narray matrix prime rbtree sorted_set",
        "install its gem",
    ),
    (
        &["Cannot find module "],
        "ac-library-js lodash mathjs tstl",
        "install it with npm",
    ),
    (
        &[": package ", "provides package ", "cannot find package "],
        "cmp maps slices github.com/ golang.org/ gonum.org/",
        "add its module, or set GO to a newer Go",
    ),
];

/// A library that this machine seems to lack.
pub struct Lack {
    name: String,
    /// A header that its library is sure to have. If that is here, `name` is only misspelt.
    pub usual_header: Option<&'static str>,
    remedy: &'static str,
}

impl Lack {
    pub fn shown_by(run: &Run) -> Option<Self> {
        let stderr = String::from_utf8_lossy(if run.succeeded() { b"" } else { &run.stderr });
        let lack_in = |line: &str, &(complaints, known, remedy): &(&[&str], &'static str, _)| {
            let (_, message) = complaints.iter().find_map(|start| line.split_once(start))?;
            let is_header = complaints == HEADER;
            if is_header && !message.contains("No such file") && !message.contains("not found") {
                return None;
            }
            // A path, or a name "in" another, is a slip inside a crate that is there.
            if complaints == UNRESOLVED && (message.contains("::") || message.contains("` in `")) {
                return None;
            }
            let words = message.split([' ', '\'', '"', '`']);
            words
                .flat_map(|word| word.split([':', ';']).next())
                .find_map(|name| {
                    let usual = known.split(' ').find(|known| root(known) == root(name))?;
                    let (name, usual_header) = (name.into(), is_header.then_some(usual));
                    Some(Self {
                        name,
                        usual_header,
                        remedy,
                    })
                })
        };
        let mut lines = stderr.lines();
        lines.find_map(|line| LIBRARIES.iter().find_map(|row| lack_in(line, row)))
    }

    pub fn error(self) -> Error {
        let Self { name, remedy, .. } = self;
        Error::Other(format!(
            "this machine lacks {name}, which judges may have, so the program is not judged; {remedy}, or {INSTEAD}"
        ))
    }
}

/// The first folder with its slash, or else the whole name.
fn root(path: &str) -> Option<&str> {
    path.split_inclusive('/').next()
}
