//! `gallop stress PROBLEM FILE`: each language with its real compiler, run as the judge runs it.

#![cfg(unix)]

mod common;

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::Command;

use common::contestant::PATIENT;
use common::{GALLOP, Run, assert_has, assert_lacks, compile, gallop, run, scratch, write};

/// A contestant's folder.
struct Home {
    folder: PathBuf,
    temporary: PathBuf,
}

impl Home {
    fn with(test: &str, files: &[(&str, &str)]) -> Self {
        let folder = scratch(&format!("source-{test}"));
        files
            .iter()
            .for_each(|(name, text)| _ = write(&folder, name, text));
        let temporary = scratch(&format!("source-{test}-temporary"));
        Self { folder, temporary }
    }

    /// Runs `stress`, which must leave no file behind, here or elsewhere.
    fn stress(&self, problem: &str, file: &str, variables: &[(&str, &str)]) -> Run {
        let count = |folder| fs::read_dir(folder).unwrap().count();
        let before = count(&self.folder);
        let mut command = Command::new(GALLOP);
        command
            .args(["stress", problem, "--timeout", PATIENT, file])
            .current_dir(&self.folder);
        let run = run(
            command
                .env("TMPDIR", &self.temporary)
                .envs(variables.iter().copied()),
            "",
        );
        assert_eq!((count(&self.folder), count(&self.temporary)), (before, 0));
        run
    }
}

/// A knight solution in C and C++, with `first` on line 5 and `each` on line 9.
fn knight(first: &str, each: &str) -> String {
    format!(
        "#include <stdio.h>
        #include <stdlib.h>
        #include <moves.h>
        int main(void) {{
            {first}
            int count; char a[3], b[3];
            if (scanf(\"%d\", &count) == 1) while (count-- && scanf(\"%2s %2s\", a, b) == 2) {{
                int answer = moves(a, b);
                {each}
                printf(\"%d\\n\", answer);
            }}
        }}"
    )
}

const MOVES: (&str, &str) = (
    "moves.h",
    "static int moves(const char *a, const char *b) {
        unsigned long long seen = 1ULL << ((a[0] - 'a') * 8 + a[1] - '1'), next;
        int count = 0;
        for (; !(seen >> ((b[0] - 'a') * 8 + b[1] - '1') & 1); seen = next, count++) {
            next = seen;
            for (int i = 0; i < 64; i++)
                for (int j = 0; j < 64 && seen >> i & 1; j++)
                    if (abs((i / 8 - j / 8) * (i % 8 - j % 8)) == 2) next |= 1ULL << j;
        }
        return count;
    }",
);

fn stress_c(test: &str, name: &str, source: &str) -> Run {
    Home::with(test, &[MOVES, (name, source)]).stress("knight", name, &[])
}

#[test]
#[ignore = "needs C++ and sanitizers"]
fn c_and_cpp_are_built_as_the_judge_does() {
    let first = "\n#if !defined ONLINE_JUDGE || !defined __OPTIMIZE__ || !defined MINE\nreturn 1;\n#endif\n";
    for (name, flags) in [
        ("a b.c", "CFLAGS"),
        ("a.cpp", "CXXFLAGS"),
        ("a.cc", "CXXFLAGS"),
        ("a.cxx", "CXXFLAGS"),
    ] {
        let home = Home::with("native", &[MOVES, (name, &knight(first, ""))]);
        let run = home.stress("knight", name, &[(flags, "-DMINE -Wall")]);
        assert_has(&run.stderr, " -O2 -w -DONLINE_JUDGE ");
        let report = run.accepted();
        assert_lacks(&report, "undefined");
        assert_lacks(&report, "note");
    }
}

#[test]
#[ignore = "needs C++ and sanitizers"]
fn an_old_or_lenient_standard_is_found_and_named() {
    // `register` is gone from C++17, and `requires` is a keyword of C++20.
    stress_c("old", "a.cpp", &knight("register int requires = 0;", "")).accepted();
    let source = gallop(&["submission", "maze"], "").answers();
    let home = Home::with(
        "ansi",
        &[
            ("strict.c", &source),
            ("loose.c", &format!("// C99\n{source}")),
        ],
    );
    assert_lacks(&home.stress("maze", "strict.c", &[]).accepted(), "note");
    assert_has(
        &home.stress("maze", "loose.c", &[]).accepted(),
        "not with the judge's -ansi",
    );
}

#[test]
#[ignore = "needs Python"]
fn python_finds_its_modules_and_writes_no_cache() {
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
    let main = "from board import search\nfor _ in range(int(input())):\n    a, b = input().split()\n    print(search(a)[b])";
    Home::with("python", &[("board.py", board), ("main.py", main)])
        .stress("knight", "main.py", &[])
        .accepted();
}

#[test]
#[ignore = "needs a JDK"]
fn java_may_have_any_names() {
    let source = |package: &str, class: &str| {
        format!(
            "\u{FEFF}{package} import java.util.*;
            class Helper {{ static int deep(int n) {{ return n == 0 ? 0 : 1 + deep(n - 1); }} }}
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
            ("a.java", &source("", "Main")),
            ("my try.java", &source("package b.c;", "Horse")),
        ],
    );
    assert_lacks(
        &home.stress("knight", "a.java", &[]).accepted(),
        "note: the judge",
    );
    assert_has(
        &home.stress("knight", "my try.java", &[]).accepted(),
        "needs the class to be Main, in no package, and it is b.c.Horse",
    );
}

#[test]
fn rust_finds_its_modules() {
    let source = gallop(&["submission", "knight"], "").answers() + "mod beside;";
    Home::with("rust", &[("my-try.v2.rs", &source), ("beside.rs", "")])
        .stress("knight", "my-try.v2.rs", &[])
        .accepted();
}

#[test]
#[ignore = "needs C++, Python and a JDK"]
fn a_compile_error_is_a_verdict() {
    for (name, source, error) in [
        ("a.c", "// fine\nint main() { return x; }", "a.c:2:"),
        ("a.cpp", "#include <conio.h>", "conio.h"),
        ("a.py", "\nprint(", "line 2"),
        (
            "a.java",
            "class Main {\nint x = y; }",
            "\n  a.java:2: error",
        ),
        (
            "b.java",
            "class Main {}",
            "no class has `public static void main",
        ),
        ("a.rs", "fn main() {\nx }", "a.rs:2:"),
    ] {
        let report = Home::with("broken", &[(name, source)])
            .stress("maze", name, &[])
            .rejected("compile error");
        assert_has(&report, error);
    }
}

#[test]
#[ignore = "needs C++ and Python"]
fn what_this_machine_lacks_is_not_the_programs_fault() {
    let files = [
        ("a.cpp", "#include <atcoder/all>"),
        ("a.py", "import pypyjit"),
        ("a.rs", "use proconio::input;\nfn main() {}"),
        ("a.c", "int main() {}"),
        ("a.go", ""),
    ];
    let home = Home::with("lacking", &files);
    for (file, variables, cause) in [
        (
            "a.cpp",
            &[("CXXFLAGS", "-nostdinc")][..],
            "lacks atcoder/all",
        ),
        ("a.py", &[], "lacks pypyjit"),
        ("a.rs", &[], "lacks proconio"),
        (
            "a.c",
            &[("CC", "absent-cc")],
            "install it, set CC to another compiler",
        ),
        (
            "a.cpp",
            &[("CXX", "false")],
            "cannot build even an empty program",
        ),
        (
            "a.go",
            &[],
            "known kind of source (.c, .cpp, .cc, .cxx, .py, .java, .rs)",
        ),
        ("absent.c", &[], "cannot read \"absent.c\""),
    ] {
        let run = home.stress("ryuma", file, variables);
        assert_eq!((run.status, &*run.stdout), (2, ""), "{run:?}");
        assert_has(&run.stderr, cause);
    }
}

#[test]
fn files_that_a_program_opens_are_not_the_users() {
    let redirect = "freopen(\"output.txt\", \"w\", stdout);";
    let guarded = knight(&format!("\n#ifndef ONLINE_JUDGE\n{redirect}\n#endif\n"), "");
    let home = Home::with(
        "files",
        &[
            MOVES,
            ("output.txt", "mine"),
            ("guarded.c", &guarded),
            ("always.c", &knight(redirect, "")),
        ],
    );
    home.stress("knight", "guarded.c", &[]).accepted();
    assert_has(
        &home
            .stress("knight", "always.c", &[])
            .rejected("wrong answer"),
        "but wrote \"output.txt\"",
    );
    let folder = home.folder.to_str().unwrap();
    compile("cc", &["-w", "-I", folder], &format!("{folder}/always.c"));
    assert_has(
        &home
            .stress("knight", "always.c.exe", &[])
            .rejected("wrong answer"),
        "but wrote \"output.txt\"",
    );
    assert_eq!(
        fs::read_to_string(home.folder.join("output.txt")).unwrap(),
        "mine"
    );
}

#[test]
fn a_script_runs_in_the_users_folder_with_or_without_dashes() {
    let home = Home::with(
        "script",
        &[
            ("mine", "#!/bin/sh\n. ./rest"),
            ("rest", &format!("'{GALLOP}'")),
        ],
    );
    fs::set_permissions(home.folder.join("mine"), PermissionsExt::from_mode(0o755)).unwrap();
    home.stress("knight", "mine", &[]).accepted();
    run(
        Command::new(GALLOP)
            .args(["stress", "knight", "--timeout", PATIENT, "--", "mine"])
            .current_dir(&home.folder),
        "",
    )
    .accepted();
}

#[test]
#[ignore = "needs sanitizers"]
fn the_stack_is_large_and_stdin_is_a_file() {
    let first = "volatile char big[16 << 20]; for (int i = 0; i < 16 << 20; i += 4096) big[i] = 1; \
                 struct stat file; if (fstat(0, &file) || mmap(0, file.st_size, PROT_READ, MAP_PRIVATE, 0, 0) == MAP_FAILED) return 1;";
    let source = format!(
        "#include <sys/mman.h>\n#include <sys/stat.h>\n{}",
        knight(first, "")
    );
    assert_lacks(&stress_c("stack", "a.c", &source).accepted(), "undefined");
}

#[test]
#[cfg(target_os = "linux")]
fn memory_is_measured_and_limited() {
    let touch = |megabytes| {
        format!(
            "volatile char *p = malloc({megabytes}L << 20); for (long i = 0; i < {megabytes}L << 20; i += 4096) p[i] = 1;"
        )
    };
    let report = stress_c(
        "memory",
        "a.c",
        &knight(&(touch(100) + "usleep(300000);"), ""),
    )
    .accepted();
    assert_has(&report, "peak memory: 10");
    let home = Home::with(
        "memory",
        &[(
            "a.c",
            &format!("#include <stdlib.h>\nint main() {{ {} }}", touch(2000)),
        )],
    );
    assert_has(
        &home
            .stress("ryuma", "a.c", &[])
            .rejected("memory limit exceeded"),
        "more than 1024 MB",
    );
}

#[test]
#[ignore = "needs C++ and sanitizers"]
fn a_crash_gets_its_line() {
    for (name, includes, each, finding) in [
        (
            "a.c",
            "",
            "if (answer == 6) *(volatile int *)0 = 1;",
            "sanitizer: a.c:10: ",
        ),
        (
            "a.cpp",
            "#include <vector>",
            "std::vector<int>(6).at(answer)++;",
            "sanitizer: a.cpp:10: terminate called",
        ),
    ] {
        let report = stress_c("crash", name, &format!("{includes}\n{}", knight("", each)))
            .rejected("runtime error");
        assert_has(&report, finding);
        assert_has(&report, "  a1 h8\n");
    }
}

#[test]
#[ignore = "needs C++ and sanitizers"]
fn undefined_behaviour_in_a_pass_is_a_warning_but_a_leak_is_not() {
    for (name, includes, each, finding) in [
        (
            "a.c",
            "",
            "static volatile int seen[6]; (void)seen[answer];",
            "a.c:10: index 6 out of bounds",
        ),
        (
            "a.c",
            "",
            "volatile char *p = malloc(1); free((void *)p); (void)*p;",
            "a.c:10: heap-use-after-free",
        ),
        (
            "a.cpp",
            "#include <vector>",
            "std::vector<int> v(7); v.pop_back(); v[answer]++;",
            "a.cpp:10: Assertion",
        ),
    ] {
        let report = stress_c(
            "undefined",
            name,
            &format!("{includes}\n{}", knight("", each)),
        )
        .accepted();
        assert_has(
            &report,
            &format!("warning: undefined behaviour, which may fail at the judge: {finding}"),
        );
    }
    let leak = knight("", "static void *volatile lost; lost = malloc(9);");
    let report = stress_c("leak", "a.c", &leak).accepted();
    assert_lacks(&report, "undefined");
    assert_lacks(&report, "sanitizers");
}

#[test]
fn missing_sanitizers_cost_one_line() {
    let compiler = "case \"$*\" in *-fsanitize*) exit 1; esac; exec cc \"$@\"";
    let home = Home::with(
        "unsanitized",
        &[MOVES, ("a.c", &knight("", "")), ("old-cc", compiler)],
    );
    assert_has(
        &home
            .stress("knight", "a.c", &[("CC", "sh old-cc")])
            .accepted(),
        "the sanitizers are not installed",
    );
}
