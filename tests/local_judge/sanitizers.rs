//! What the compiler and its sanitizers add to a verdict on C or C++.

use crate::common::{assert_has, assert_lacks};
use crate::home::{Home, MOVES, knight, stress_c};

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
        // The reason is the last thing that it says.
        (
            "a.c",
            "#include <assert.h>",
            "fputs(\"assertion ahead\\n1\\n2\\n3\\n4\\n\", stderr); assert(answer < 6);",
            "sanitizer: a.c:10: Assertion `answer < 6' failed.\n",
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
#[ignore = "needs GCC's sanitizers"]
fn a_failing_status_with_the_sanitizers_is_told_as_such() {
    // As a `void main` does, which ends with whatever a register holds.
    let each = "\n#ifdef __SANITIZE_ADDRESS__\nif (!count) return 54;\n#endif\n";
    assert_has(
        &stress_c("status", "a.c", &knight("", each)).accepted(),
        "note: the sanitizers found nothing, but with them 3 of 3 runs ended with a status that \
         a judge fails, the first with exit status: 54\n",
    );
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

#[test]
fn a_sanitized_build_that_cannot_start_takes_no_verdict_away() {
    let compiler = r#"case "$*" in *-fsanitize*) ;; *) exec cc "$@"; esac
        while [ "$1" != -o ]; do shift; done
        echo 'echo "libasan.so.8: cannot open" >&2; exit 127' >"$2"; chmod +x "$2""#;
    let (right, wrong) = (knight("", ""), knight("", "answer++;"));
    let files = [
        MOVES,
        ("right.c", &right),
        ("wrong.c", &wrong),
        ("my-cc", compiler),
    ];
    let home = Home::with("no-libasan", &files);
    let stress = |file| home.stress("knight", file, &[("CC", "sh my-cc")]);
    assert_has(
        &stress("right.c").accepted(),
        "\nnote: the check with sanitizers stopped: cannot run the built program: libasan.so.8",
    );
    assert_has(
        &stress("wrong.c").rejected("wrong answer"),
        "\nwrong: 4096 of ",
    );
}

#[test]
#[ignore = "needs C++ and sanitizers"]
fn a_finding_has_the_programs_own_line_or_none() {
    // The sanitizer's own files have names that end in `s.cpp`.
    let source = "#include <cstring>\nchar small[4], large[] = \"far too long\";\nint main() {\nstrcpy(small, large); }";
    let home = Home::with("strcpy", &[("s.cpp", source)]);
    for (flags, finding) in [
        ("", "sanitizer: s.cpp:4: global-buffer-overflow\n"),
        (
            "-s",
            "sanitizer: global-buffer-overflow (its line is not known)\n",
        ),
    ] {
        let flags = format!("-U_FORTIFY_SOURCE {flags}");
        assert_has(
            &home
                .stress("knight", "s.cpp", &[("CXXFLAGS", &flags)])
                .stdout,
            finding,
        );
    }
}

#[test]
fn a_rejection_shows_a_missing_return_and_an_uninitialised_variable() {
    let helper = "int twice(int n) { if (n < 9) return 2 * n; }";
    let wrong = format!(
        "{helper}\n{}",
        knight(
            "int unset;",
            "answer = twice(answer) + unset % 1000 + 7000;"
        )
    );
    let report = stress_c("warnings", "a.c", &wrong).stdout;
    assert_has(&report, "\nwarning: a.c:1: ");
    assert_has(&report, "non-void");
    assert_has(&report, "uninitialized");
    let right = format!("{helper}\n{}", knight("", ""));
    assert_lacks(&stress_c("warnings", "a.c", &right).accepted(), "warning");
}

#[test]
#[ignore = "needs sanitizers"]
fn a_finding_comes_before_the_patterns_and_replaces_only_the_advice_on_state() {
    let report = |name, more| {
        let each = format!("static int cases; if (cases++) answer = 9; {more}");
        stress_c(name, "a.c", &knight("", &each)).rejected("wrong answer")
    };
    assert_has(&report("state", ""), "; look for state that is not reset");
    let report = report(
        "no-state",
        "static volatile int one[1]; (void)one[cases > 1];",
    );
    let (_, after) = report.split_once("\nsanitizer: a.c:9: index 1 ").unwrap();
    assert_has(after, "\npattern: ");
    assert_has(
        after,
        "\nhint: of 16 wrong cases tried alone, 16 came out right\n",
    );
}

#[test]
#[ignore = "needs sanitizers"]
fn a_second_crash_gets_its_line_too() {
    // Only the mixed cases are out of order.
    let each = "static char last;
        if (a[0] < last) abort(); else last = a[0];
        if (!answer) answer = 2;";
    let report = stress_c("second", "a.c", &knight("", each)).rejected("wrong answer");
    let (_, second) = report
        .split_once("\nanother fault: runtime error\n")
        .unwrap();
    assert_has(second, "input:\n  2\n");
    assert_has(second, "\nsanitizer: a.c:10: abort\n");
}
