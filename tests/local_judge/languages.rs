//! Python, Java, Rust, Ruby, JavaScript and Go, each with its real tools.

use std::fs;
use std::process::Command;

use crate::common::{GALLOP, assert_has, assert_lacks, gallop, run};
use crate::home::{Home, make_executable};

#[test]
#[ignore = "needs Python"]
fn pythons_verdict_and_message_are_its_own() {
    let right = format!("\nimport os\nos.execv('{GALLOP}', ['gallop'])");
    let home = Home::with("python-itself", &[]);
    let stress = |opening: &[u8], variables| {
        fs::write(
            home.folder.join("a.py"),
            [opening, right.as_bytes()].concat(),
        )
        .unwrap();
        home.stress("knight", "a.py", variables)
    };
    for (opening, verdict) in [
        (&b"# \x8cj\x94n in Shift-JIS"[..], "compile error"),
        (b"queue = []\nqueue.apend(1)", "runtime error"),
    ] {
        let report = stress(opening, &[]).rejected(verdict);
        let mut python = Command::new("python3");
        let own = run(python.arg(home.folder.join("a.py")), "").stderr;
        let own = own.replace(&format!("{}/", home.folder.display()), "");
        assert_has(&own, "Error: ");
        let indented: String = own.lines().map(|line| format!("  {line}\n")).collect();
        assert_has(&report, &indented);
    }
    stress(b"# coding: shift_jis\n# \x8cj\x94n", &[]).accepted();
    stress(b"", &[("PYTHON", "python3 -I")]).accepted();
    stress(b"", &[("PYTHON", "env python3")]).accepted();

    // The user's own path stays, and so does a hook in it.
    let hook = crate::common::write(&home.folder, "lib/sitecustomize.py", "MINE = 1");
    let folder = hook.strip_suffix("/sitecustomize.py").unwrap();
    let paths = [folder, "lib", "absent:./lib"].map(|path| [("PYTHONPATH", path)]);
    for variables in &paths {
        stress(b"from sitecustomize import MINE", variables).accepted();
    }
}

#[test]
#[ignore = "needs Python"]
fn python_finds_its_library_then_its_modules_and_writes_no_cache() {
    let board = "from functools import cache
@cache
def search(start):
    found = {start: 0}
    for here in (queue := [start]):
        for to in (f + r for f in 'abcdefgh' for r in '12345678'):
            if to not in found and abs((ord(to[0]) - ord(here[0])) * (int(to[1]) - int(here[1]))) == 2:
                found[to] = found[here] + 1
                queue.append(to)
    return found";
    let main = "from heapq import heappush\nfrom board import search\nassert open(__file__) and 'sys' not in dir()\nfor _ in range(int(input())):\n    a, b = input().split()\n    print(search(a)[b])";
    Home::with(
        "python",
        &[
            ("board.py", board),
            ("main.py", main),
            ("heapq.py", "an old try"),
        ],
    )
    .stress("knight", "main.py", &[])
    .accepted();
}

#[test]
#[ignore = "needs a JDK"]
fn java_may_have_any_names_and_finds_its_library_then_its_classes() {
    let source = |package: &str, class: &str, zero: &str| {
        format!(
            "\u{FEFF}{package} import java.util.*;
            class Helper {{ static int deep(int n) {{ return n == 0 ? {zero} : 1 + deep(n - 1); }} }}
            public class {class} {{
                public static void main(String[] args) {{
                    if (!Boolean.getBoolean(\"ONLINE_JUDGE\") || Helper.deep(500000) == 0) return;
                    int[][] moves = new int[64][64];
                    for (int i = 0; i < 64; i++) for (int j = 0; j < 64; j++)
                        moves[i][j] = i == j ? 0 : Math.abs((i / 8 - j / 8) * (i % 8 - j % 8)) == 2 ? 1 : 9;
                    for (int k = 0; k < 64; k++) for (int[] from : moves) for (int j = 0; j < 64; j++)
                        from[j] = Math.min(from[j], from[k] + moves[k][j]);
                    Scanner in = new Scanner(System.in);
                    for (int count = in.nextInt(); count > 0; count--) System.out.println(moves[square(in.next())][square(in.next())]);
                }}
                static int square(String name) {{ return (name.charAt(0) - 'a') * 8 + name.charAt(1) - '1'; }}
            }}"
        )
    };
    let home = Home::with(
        "java",
        &[
            ("a.java", &source("", "Main", "Beside.ZERO")),
            (
                "Beside.java",
                "class Beside { static int ZERO = new Further().zero; }",
            ),
            ("Further.java", "class Further { int zero; }"),
            ("Scanner.java", "class Scanner {}"),
            (
                "packed/Main.java",
                &source("import own.Zero;", "Main", "Zero.ZERO"),
            ),
            (
                "packed/own/Zero.java",
                "package own; public class Zero { public static int ZERO; }",
            ),
            ("my try.java", &source("package b.c;", "Horse", "0")),
        ],
    );
    assert_lacks(
        &home.stress("knight", "a.java", &[]).accepted(),
        "note: the judge",
    );
    home.stress("knight", "packed/Main.java", &[]).accepted();
    assert_has(
        &home.stress("knight", "my try.java", &[]).accepted(),
        "needs the class to be Main, in no package, and it is b.c.Horse",
    );
}

#[test]
#[ignore = "needs a JDK"]
fn spoj_needs_main_only_as_the_name_of_a_public_class() {
    let has_note = |problem, opening| {
        let source = format!(
            "{opening} class Horse {{ public static void main(String[] a) {{ System.exit(1); }} }}"
        );
        let home = Home::with("java-public", &[("a.java", &source)]);
        let report = home
            .stress(problem, "a.java", &[])
            .rejected("runtime error");
        report.contains("note: the judge needs the class to be Main")
    };
    assert!(!has_note("knight", ""));
    assert!(has_note("knight", "public"));
    assert!(has_note("ryuma", ""));
    assert!(has_note("maze", ""));
}

#[test]
#[ignore = "needs a JDK"]
fn a_java_writer_that_is_never_flushed_gets_a_hint_that_names_flushing() {
    let source = "class Main { public static void main(String[] a) {
        new java.io.PrintWriter(System.out).println(0); } }";
    let run = Home::with("unflushed", &[("a.java", source)]).stress("knight", "a.java", &[]);
    assert_has(
        &run.rejected("wrong answer"),
        "\nhint: it printed nothing; check the values that it reads, that the line that prints is \
         reached, that it flushes its output",
    );
}

#[test]
#[ignore = "needs Java 25, whose javac is named by NEW_JAVAC"]
fn java_25_needs_no_class() {
    let javac = std::env::var("NEW_JAVAC").expect("NEW_JAVAC names a compiler");
    let source = format!(
        "void main() throws Exception {{ new ProcessBuilder(\"{GALLOP}\").inheritIO().start().waitFor(); }}"
    );
    let home = Home::with("java-25", &[("my-try.java", &source)]);
    let report = home.stress("knight", "my-try.java", &[("JAVAC", &javac)]);
    assert_lacks(&report.accepted(), "note");
}

#[test]
fn rust_finds_its_modules() {
    let source = gallop(&["submission", "knight"], "").answers() + "mod beside;";
    Home::with("rust", &[("my-try.v2.rs", &source), ("beside.rs", "")])
        .stress("knight", "my-try.v2.rs", &[])
        .accepted();
}

#[test]
fn rust_that_needs_a_crate_is_built_by_its_cargo_project() {
    let manifest = |more: &str| {
        format!(
            "[package]\nname = \"abc184\"\nversion = \"0.1.0\"\nedition = \"2021\"\n[workspace]
            [[bin]]\nname = \"abc184-c\"\npath = \"src/bin/c.rs\"
            [dependencies]\nhelper = {{ path = \"helper\" }}
            proconio = {{ path = \"proconio\" }}\n{more}"
        )
    };
    let right = gallop(&["submission", "knight"], "").answers() + "extern crate helper;";
    let home = Home::with(
        "cargo",
        &[
            ("my abc/Cargo.toml", &manifest("")),
            (
                "my abc/helper/Cargo.toml",
                "[package]\nname = \"helper\"\nversion = \"0.1.0\"",
            ),
            ("my abc/helper/src/lib.rs", ""),
            (
                "my abc/proconio/Cargo.toml",
                "[package]\nname = \"proconio\"\nversion = \"0.1.0\"",
            ),
            ("my abc/proconio/src/lib.rs", "pub mod marker {}"),
            (
                "my abc/src/bin/f.rs",
                "extern crate proconio; use proconio::marker::Usize; fn main() {}",
            ),
            (
                "my abc/src/bin/g.rs",
                "extern crate proconio; fn main() { proconio::markr::read() }",
            ),
            ("my abc/src/bin/c.rs", &right),
            (
                "my abc/src/bin/d.rs",
                "extern crate helper; fn main() { unfinished }",
            ),
            (
                "my abc/src/bin/e.rs",
                "extern crate itertools; fn main() {}",
            ),
        ],
    );
    let colours = [("CARGO_TERM_COLOR", "always")];
    let stress = |name| home.stress("knight", &format!("my abc/src/bin/{name}.rs"), &colours);
    stress("c").accepted();
    assert_has(&stress("d").rejected("compile error"), "`unfinished`");
    stress("e").assert_refused("lacks itertools");
    assert_has(
        &stress("f").rejected("compile error"),
        "no `Usize` in `marker`",
    );
    assert_has(
        &stress("g").rejected("compile error"),
        "`markr` in `proconio`",
    );
    // Its metadata is then larger than the part of an output that is read of a program.
    let large = manifest(&format!(
        "[package.metadata]\nfiller = '{}'",
        "x".repeat(3 << 20)
    ));
    fs::write(home.folder.join("my abc/Cargo.toml"), large).unwrap();
    stress("c").accepted();
    let broken = manifest("gone = { path = \"gone\" }");
    fs::write(home.folder.join("my abc/Cargo.toml"), broken).unwrap();
    stress("c").assert_refused("Cargo cannot build the project (error: ");
}

#[test]
#[ignore = "needs Ruby, Node and Go"]
fn ruby_javascript_and_go_are_built_and_run() {
    let ruby = "require_relative 'gallop'\ndef deep(n) n > 0 && deep(n - 1) end\ndeep(200000)\nexec GALLOP";
    let javascript = format!(
        "const deep = n => n && 1 + deep(n - 1); deep(200000);
        require('child_process').execFileSync('{GALLOP}', {{ stdio: 'inherit' }});"
    );
    let go = format!(
        "package main\nimport \"syscall\"\nfunc main() {{ syscall.Exec(\"{GALLOP}\", []string{{\"\"}}, nil) }}"
    );
    let beside = format!("GALLOP = '{GALLOP}'");
    let files = [
        ("a.rb", ruby),
        ("a.js", &javascript),
        ("a.go", &go),
        ("gallop.rb", &beside),
    ];
    let home = Home::with("others", &files);
    for (file, _) in &files[..3] {
        home.stress("knight", file, &[]).accepted();
    }
}

#[test]
#[ignore = "needs Go"]
fn a_go_module_is_found_from_the_files_folder() {
    let main = "package main\nimport \"mine/solver\"\nfunc main() { solver.Solve() }";
    let solver = format!(
        "package solver\nimport \"syscall\"\nfunc Solve() {{ syscall.Exec(\"{GALLOP}\", []string{{\"\"}}, nil) }}"
    );
    let files = [
        ("contest/go.mod", "module mine\ngo 1.16\n"),
        ("contest/c/main.go", main),
        ("contest/solver/solver.go", &solver),
    ];
    let home = Home::with("go-module", &files);
    home.stress("knight", "contest/c/main.go", &[]).accepted();
}

#[test]
fn a_variable_names_each_languages_tool() {
    // It stands in for any tool: it builds a program that is gallop, and as an interpreter it is.
    let tool = format!(
        "for word; do [ \"$last\" = -o ] && exec ln -s '{GALLOP}' \"$word\"; last=$word; done
        case \"$*\" in '-c '* | --check*) ;; *) exec '{GALLOP}'; esac"
    );
    let home = Home::with("variables", &[("my tool", &format!("#!/bin/sh\n{tool}"))]);
    make_executable(home.folder.join("my tool"));
    for (file, variable) in [
        ("a.c", "CC"),
        ("a.cpp", "CXX"),
        ("a.py", "PYTHON"),
        ("a.rs", "RUSTC"),
        ("a.rb", "RUBY"),
        ("a.js", "NODE"),
        ("a.go", "GO"),
    ] {
        fs::write(home.folder.join(file), "").unwrap();
        home.stress("knight", file, &[(variable, "./my tool")])
            .accepted();
        let run = home.stress("knight", file, &[(variable, "absent-tool")]);
        run.assert_refused(&format!("install it, name another with {variable}"));
    }
}
