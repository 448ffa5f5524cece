//! A fault of the program gets the judge's verdict, and a fault of the machine status 2 and a way out.

use std::fs;
use std::os::unix::fs::symlink;
use std::process::Command;

use crate::common::{GALLOP, Run, assert_has, assert_lacks, run};
use crate::contestant::{PATIENT, shell};
use crate::home::{Home, MOVES, knight, make_executable};

fn stress(name: &str, source: &str, variables: &[(&str, &str)]) -> Run {
    let test = format!(
        "blame-{:x}",
        crate::common::fnv1a(&format!("{name}{source}{variables:?}"))
    );
    Home::with(&test, &[MOVES, (name, source)]).stress("knight", name, variables)
}

/// Each row has a file, its text, and part of the compiler's errors.
fn assert_compile_errors(rows: &[(&str, &str, &str)]) {
    for &(name, source, error) in rows {
        let run = stress(name, source, &[]);
        assert_has(&run.stderr, &format!(" {name} "));
        assert_has(&run.rejected("compile error"), error);
    }
}

#[test]
fn a_slip_in_c_or_rust_is_a_compile_error() {
    assert_compile_errors(&[
        ("a.c", "// fine\nint main() { return x; }", "\n  a.c:2:"),
        (
            "a.c",
            "int absent(void); int main() { return absent(); }",
            "absent",
        ),
        (
            "a.c",
            "#include <bits/stdc++.h>",
            "\nnote: bits/stdc++.h is a C++ header, and this is a C file\n",
        ),
        ("a.c", "#include <atcoder/dsu>", "atcoder/dsu"),
        (
            "a.c",
            "#pragma GCC diagnostic error \"-Wunused-label\"\nint main() { idle: return 0; }",
            "idle",
        ),
        (
            "a.rs",
            "#![deny(warnings)]\nfn main() { let idle = 0; }",
            "idle",
        ),
        ("a.rs", "fn main() {\nnum }", " a.rs:2:"),
        ("a.rs", "use std::num::Wraping; fn main() {}", "Wraping"),
        ("a.rs", "fn main() { io::stdin(); }", "`io`"),
    ]);
}

#[test]
#[ignore = "needs C++, Python, a JDK, Ruby, Node and Go"]
fn a_slip_in_another_language_is_a_compile_error() {
    assert_compile_errors(&[
        (
            "a.cpp",
            "int best[2] = {1e9, 1e9};\nint main() {}",
            "narrow",
        ),
        ("a.cpp", "#include <conio.h>", "conio.h"),
        ("a.cpp", "#include <bit/stdc++.h>", "bit/stdc++.h"),
        ("a.cpp", "#include <bits/stdc+.h>", "bits/stdc+.h"),
        ("a.py", "{signal: 9 \"a\": 1}", "SyntaxError"),
        ("a.py", "\nprint(", "\"a.py\", line 2"),
        (
            "a.java",
            "class Main {\nint x = y; }",
            "\n  a.java:2: error",
        ),
        (
            "a.java",
            "class Main {}",
            "no class has `public static void main",
        ),
        ("a.rb", "\ndef (", "a.rb:2"),
        ("a.js", "\nlet = = 1", "a.js:2"),
        ("a.go", "package main\nfunc main() { x }", "a.go:2"),
        ("a.go", "package main\nimport \"fmtt\"", "fmtt"),
    ]);
}

#[test]
#[ignore = "needs a JDK"]
fn java_that_is_not_utf_8_is_a_compile_error() {
    let home = Home::with("java-bytes", &[]);
    let source = b"// \x8cj\x94n\nclass Main { public static void main(String[] a) {} }";
    fs::write(home.folder.join("a.java"), source).unwrap();
    let report = home
        .stress("knight", "a.java", &[])
        .rejected("compile error");
    assert_has(&report, "a.java:1: error: unmappable character");
}

#[test]
fn warnings_neither_reject_a_program_nor_bury_its_errors() {
    let warned = |name: &str| -> String {
        let function = |number| format!("int {name}{number}(void) {{ return 1 / 0; }}\n");
        (0..40).map(function).collect()
    };
    let (before, after) = (warned("before"), warned("after"));
    let right = format!("{before}{}", knight("", ""));
    stress("a.c", &right, &[("CFLAGS", "-Werror")]).accepted();
    for (slip, error) in [
        ("int main() { return slip; }", "a.c:41:21: error: "),
        ("int slip(void); int main() { return slip(); }", "slip"),
    ] {
        let report =
            stress("a.c", &format!("{before}{slip}\n{after}"), &[]).rejected("compile error");
        assert_has(&report, error);
        for noise in ["warning", "before", "after", "1 / 0"] {
            assert_lacks(&report, noise);
        }
    }
}

#[test]
#[ignore = "needs Rust 1.31, whose rustc is named by OLD_RUSTC"]
fn an_old_rustc_gives_its_own_errors() {
    let rustc = std::env::var("OLD_RUSTC").expect("OLD_RUSTC names a compiler");
    let run = stress(
        "a.rs",
        "fn main() { let _: u8 = \"\"; }",
        &[("RUSTC", &rustc)],
    );
    assert_has(&run.rejected("compile error"), "mismatched types");
}

#[test]
#[ignore = "needs an older JDK, and Java 25, whose javac is named by NEW_JAVAC"]
fn a_javac_that_is_newer_than_java_is_no_verdict() {
    let javac = std::env::var("NEW_JAVAC").expect("NEW_JAVAC names a compiler");
    let source = "class Main { public static void main(String[] a) {} }";
    let home = Home::with("new-javac", &[("a.java", source)]);
    symlink(javac, home.folder.join("javac")).unwrap();
    let path = format!(
        "{}:{}",
        home.folder.display(),
        std::env::var("PATH").unwrap()
    );
    let run = home.stress("knight", "a.java", &[("PATH", &path)]);
    run.assert_refused("with \"javac\" and \"java\", even an empty program does not run");
    assert_has(&run.stderr, "UnsupportedClassVersionError");
    assert_eq!(run.stdout, "");
}

#[test]
fn a_tool_whose_programs_never_run_is_no_verdict() {
    let compiler = "for word; do [ \"$last\" = -o ] && echo 'exit 1' >\"$word\" && exec chmod +x \"$word\"; last=$word; done";
    let home = Home::with("never-runs", &[("a.c", ""), ("my-cc", compiler)]);
    let run = home.stress("knight", "a.c", &[("CC", "sh my-cc")]);
    run.assert_refused("even an empty program does not run (no message; exit status: 1)");
}

#[test]
#[ignore = "needs Python, a JDK, Ruby, Node and Go"]
fn an_uncaught_error_keeps_its_message_and_the_tool_its_version() {
    // Each prints debug text, and then fails deep in a recursion.
    for (name, source, message, version) in [
        (
            "a.py",
            "import sys\nsys.stderr.write('debug\\n' * 9)\nf = lambda n: f(n - 1) if n else xrange\nf(9)",
            "NameError: name 'xrange'",
            "(Python 3.",
        ),
        (
            "a.js",
            "console.error('debug\\n'.repeat(9))\nconst f = n => n ? f(n - 1) : [][0][0]\nf(9)",
            "TypeError: Cannot read",
            "(v",
        ),
        (
            "a.rb",
            "warn \"debug\\n\" * 9\ndef f(n) n > 0 ? f(n - 1) : 1 / n end\nf(9)",
            "divided by 0 (ZeroDivisionError)",
            "(ruby ",
        ),
        (
            "a.java",
            "class Main { static int f(int n) { return n > 0 ? f(n - 1) : 1 / n; }
            public static void main(String[] a) { System.err.print(\"debug\\n\".repeat(9)); f(9); } }",
            "ArithmeticException: / by zero",
            "(javac ",
        ),
        (
            "a.go",
            "package main\nfunc f(n int) int { if n > 0 { return f(n - 1) }; return 1 / n }
            func main() { for i := 0; i < 9; i++ { println(\"debug\") }; f(9) }",
            "panic: runtime error: integer divide by zero",
            "(go version go1.",
        ),
        (
            "a.rs",
            "fn main() { eprint!(\"{}\", \"debug\\n\".repeat(9)); panic!(\"no square\") }",
            "no square",
            "(rustc 1.",
        ),
    ] {
        let run = stress(name, source, &[("RUST_BACKTRACE", "full")]);
        assert_has(&run.stderr, version);
        assert_has(&run.stdout, message);
        assert_eq!(run.status, 1);
    }
}

#[test]
fn a_compile_error_shows_the_compilers_version() {
    let version = run(Command::new("cc").arg("--version"), "").answers();
    let first_line = version.lines().next().unwrap();
    let stderr = stress("a.c", "slip", &[]).stderr;
    assert_has(&stderr, &format!("({first_line}; CC names another tool)"));
}

#[test]
fn a_missing_tool_crate_or_file_is_no_verdict() {
    let needs_project = "lacks proconio, which judges may have, so what needs it cannot be tested; a crate needs a Cargo project";
    stress("a.rs", "use proconio::input;\nfn main() {}", &[]).assert_refused(needs_project);
    stress("a.rs", "fn main() { proconio::input! {} }", &[]).assert_refused(needs_project);
    stress("a.c", "", &[("CC", "false")])
        .assert_refused("cannot build even an empty program (no message; exit status: 1)");
    stress("a.pl", "", &[]).assert_refused("as in `gallop stress knight -- perl solution.pl`");
    let run = Home::with("absent", &[]).stress("ryuma", "absent.c", &[]);
    run.assert_refused("cannot read \"absent.c\"");
}

#[test]
fn a_c_compiler_without_system_headers_is_no_verdict() {
    let run = stress("a.c", &knight("", ""), &[("CC", "cc -nostdinc")]);
    run.assert_refused("cannot build even an empty program");
    run.assert_refused("stdio.h");
    assert_eq!(run.stdout, "");
}

#[test]
#[ignore = "needs C++, Python, Ruby, Node and Go"]
fn a_missing_library_is_no_verdict_and_the_way_out_is_named() {
    for (header, remedy) in [
        ("atcoder/all", "CXXFLAGS=-I"),
        ("absl/container/flat_hash_map.h", "CXXFLAGS=-I"),
        ("bits/stdc++.h", "set CXX to GCC"),
        ("mdspan", "set CXX to a newer"),
    ] {
        let run = stress(
            "a.cpp",
            &format!("#include <{header}>"),
            &[("CXXFLAGS", "-nostdinc")],
        );
        run.assert_refused(&format!("lacks {header},"));
        assert_has(&run.stderr, remedy);
    }
    for (name, source, library) in [
        ("a.py", "import pypyjit", "pypyjit"),
        ("a.rb", "require 'ac-library-rb/dsu'", "ac-library-rb/dsu"),
        ("a.js", "require('ac-library-js')", "ac-library-js"),
        ("a.js", "import('ac-library-js')", "ac-library-js"),
        ("a.mjs", "import 'ac-library-js'", "ac-library-js"),
        (
            "a.go",
            "package main\nimport _ \"gonum.org/v1/gonum\"",
            "gonum.org/v1/gonum",
        ),
    ] {
        stress(name, source, &[("GOPROXY", "off")]).assert_refused(&format!("lacks {library},"));
    }
}

#[test]
fn node_misses_a_library_in_several_words() {
    let complain = |words: &str| shell(&format!("echo \"{words}\" >&2; exit 1"), PATIENT);
    for name in [
        "lodash",
        "lodash/range",
        "immutable",
        "data-structure-typed",
        "mathjs/number",
        "tstl/container/Queue",
    ] {
        complain(&format!("Cannot find module '{name}'")).assert_refused(&format!("lacks {name},"));
    }
    complain("Cannot find module './lodash'").rejected("runtime error");
    complain("Cannot find package 'lodash' imported from /a.mjs").assert_refused("lacks lodash,");
    complain("Cannot find package 'lodahs' imported from /lodash/a.mjs").rejected("runtime error");
}

#[test]
fn a_programs_own_words_are_not_a_missing_library() {
    let source = knight(
        "fputs(\"fatal error: expected a version\", stderr); return 1;",
        "",
    );
    let run = stress("a.c", &source, &[]);
    // Every input crashes, so the tool may be the clue.
    assert_has(&run.stderr, " -O2 -DONLINE_JUDGE ");
    run.rejected("runtime error");
    assert_eq!(
        stress("a.c", &knight("", "if (answer == 6) return 1;"), &[]).stderr,
        ""
    );
}

#[test]
fn gcc_stands_in_for_cc() {
    let gcc = format!(
        "#!/bin/sh\nPATH='{}' exec cc \"$@\"",
        std::env::var("PATH").unwrap()
    );
    let home = Home::with(
        "mingw",
        &[MOVES, ("a.c", &knight("", "")), ("bin/gcc", &gcc)],
    );
    let folder = home.folder.join("bin");
    make_executable(folder.join("gcc"));
    home.stress("knight", "a.c", &[("PATH", folder.to_str().unwrap())])
        .accepted();
}

#[test]
fn a_crash_on_a_capped_stack_says_so() {
    let deep = "int deep(int n) { volatile char room[1000]; room[0] = 0; return n ? deep(n - 1) + room[0] : 0; }";
    let source = format!("{deep}\n{}", knight("deep(20000);", ""));
    let home = Home::with("capped", &[MOVES, ("a.c", &source)]);
    symlink(GALLOP, home.folder.join("gallop")).unwrap();
    // A user who may raise a hard limit would undo this cap, and the test would fail.
    let mut capped = Command::new("sh");
    capped.args(["-c", "ulimit -s 8192; ./gallop stress knight a.c"]);
    let report = run(capped.current_dir(&home.folder), "").rejected("runtime error");
    assert_has(
        &report,
        "note: the stack here is 8 MB, smaller than the judge's",
    );
    home.stress("knight", "a.c", &[]).accepted();
}
