//! Under Clang, a program gets the verdict and the note that it gets under the judges' GCC, as far
//! as flags can see to that. A refusal is said to be Clang's.

use crate::common::{assert_has, assert_lacks, at_once};
use crate::compilers::{Compiler, NOT_C23, builds, note_of};
use crate::home::{Home, right_after};

const BOTH: [Compiler; 2] = [Compiler::OwnGcc, Compiler::Clang];
const NOT_ANSI: &str = "note: it builds with -std=gnu11, but not with the judge's -ansi";

/// A right program with this `code` before it.
fn right_with(code: &str) -> String {
    format!("{code}\n{}", right_after(""))
}

#[track_caller]
fn assert_note(problem: &str, name: &str, source: &str, note: Option<&str>) {
    let notes = at_once(BOTH, |it| note_of(it.stress(problem, name, source)));
    assert_eq!(
        notes.each_ref().map(Option::as_deref),
        [note; 2],
        "{source}"
    );
}

#[test]
#[ignore = "needs GCC, and Clang in the folder NEW_CLANG"]
fn old_c_is_taken_by_spoj_and_uva() {
    let comparator = "#include <stdlib.h>
        int order(int *a, int *b) { return *a - *b; }
        void sort(int *two) { qsort(two, 2, sizeof *two, order); }";
    for source in [
        right_after("labs(0);"),
        right_after("").replace("int main(void)", "main()"),
        right_with("char *pointer = 1;"),
        right_with(comparator),
    ] {
        assert_note("knight", "a.c", &source, None);
        assert_note("maze", "a.c", &source, None);
        assert_note("ryuma", "a.c", &source, Some(NOT_C23));
    }
    assert_note("knight", "a.c", &right_with("int f() { return; }"), None);
}

#[test]
#[ignore = "needs GCC, and Clang in the folder NEW_CLANG"]
fn only_a_constant_may_not_be_narrowed() {
    let variables = "#include <string>
        #include <vector>
        void f(long long a, long long b) { std::vector<int> v = {a, b}; }
        void g(char c, char d) { std::string s = {c + 1, d}; }";
    for problem in ["knight", "ryuma", "maze"] {
        assert_note(problem, "a.cpp", &right_with(variables), None);
    }
    for (before, constant) in [("", "1e9"), (variables, "1e9"), (variables, "1LL << 40")] {
        let source = right_with(&format!("{before}\nint best[] = {{{constant}}};"));
        at_once(BOTH, |compiler| {
            let run = compiler.stress("knight", "a.cpp", &source);
            assert_has(&run.rejected("compile error"), "narrow");
        });
    }
}

#[test]
#[ignore = "needs GCC, and Clang in the folder NEW_CLANG"]
fn ansi_c_has_no_line_comment_and_no_declaration_in_a_for() {
    for (code, note) in [
        ("// a comment", Some(NOT_ANSI)),
        (
            "void f(void) { for (int i = 0; i < 2; i++) {} }",
            Some(NOT_ANSI),
        ),
        ("/* a /* inside a comment */", None),
    ] {
        assert_note("maze", "a.c", &right_with(code), note);
    }
}

#[test]
#[ignore = "needs GCC, and Clang in the folder NEW_CLANG"]
fn what_gcc_takes_gets_no_note() {
    for (problem, name, code) in [
        ("ryuma", "a.c", "void f(const void *p) { int *a = p; }"),
        (
            "maze",
            "a.cpp",
            "struct Q { int u, v; }; Q q = {.u = 1, .v = 2};",
        ),
        ("maze", "a.cpp", "[[nodiscard]] int f();"),
        ("ryuma", "a.cpp", "void f() { register int i = 0; }"),
        (
            "knight",
            "a.cpp",
            "#define D \"d\"\nconst char *format = \"%\"D;",
        ),
    ] {
        assert_note(problem, name, &right_with(code), None);
    }
    // The flag for a dropped `const` lets no other pointer through.
    let both = right_with("void f(const void *p, long *q) { int *a = p, *b = q; }");
    assert_note("ryuma", "a.c", &both, Some(NOT_C23));
}

#[test]
#[ignore = "needs GCC, and Clang in the folder NEW_CLANG"]
fn errors_after_the_first_twenty_count_too() {
    let registers = "{ register int i = 0; }".repeat(25);
    let after_twenty = |code: &str| right_with(&format!("void f(long a) {{ {registers} {code} }}"));
    assert_note("ryuma", "a.cpp", &after_twenty("int b[] = {a};"), None);
    // A constant that is narrowed is still refused, however many variables come first.
    let variables = "{ int b[] = {a}; }".repeat(25);
    let source = after_twenty(&format!("{variables} int c[] = {{1LL << 40}};"));
    at_once(BOTH, |compiler| {
        let run = compiler.stress("ryuma", "a.cpp", &source);
        run.rejected("compile error");
    });
}

#[test]
fn a_chained_comparison_is_built_again_with_the_flag_that_allows_it() {
    // Clang 22's words, from whatever compiler is here.
    let clang = r#"case "$*" in *-Wno-error=parentheses*) ;; *"/a.c "*)
            echo "a.c:2:36: error: chained comparison 'X <= Y < Z' does not behave the same as a \
                mathematical expression [-Wparentheses]" >&2; exit 1
        esac; exec cc "$@""#;
    let source = right_after("int x = 1; if (0 <= x < 8)");
    let home = Home::with("chained", &[("clang", clang), ("a.c", &source)]);
    let run = home.stress("knight", "a.c", &[("CC", "sh clang")]);
    assert_eq!(note_of(run), None);
}

#[test]
#[ignore = "needs GCC, and Clang in the folder NEW_CLANG"]
fn a_refusal_is_said_to_be_clangs_and_nothing_else_is() {
    const WORD: &str =
        "note: this refusal is Clang's word, and gallop follows the judges' GCC; name a GCC in";
    let slip = right_after("slip");
    let wrong = right_after("return 0;");
    for (name, advice, needs_a_later_standard) in [
        ("a.c", "CC, as in CC=gcc-15", "// a comment"),
        ("a.cpp", "CXX, as in CXX=g++-15", "auto f() { return 0; }"),
    ] {
        let later = right_with(needs_a_later_standard);
        let [gccs, clangs] = at_once(BOTH, |compiler| {
            let stress = |source: &str| compiler.stress("maze", name, source);
            assert_lacks(&stress(&right_after("")).accepted(), "note:");
            assert_lacks(&stress(&wrong).rejected("wrong answer"), "note:");
            let noted = stress(&later).accepted();
            assert_has(&noted, "but not with the judge's");
            [noted, stress(&slip).rejected("compile error")]
        });
        for (gccs, clangs) in gccs.iter().zip(&clangs) {
            assert_lacks(gccs, "Clang");
            assert!(clangs.ends_with(&format!("{WORD} {advice}\n")), "{clangs}");
        }
    }
}

#[test]
#[ignore = "needs GCC 9 and 15 and Clang, in the folders OLD_GCC, NEW_GCC and NEW_CLANG"]
fn a_right_program_is_built_once_and_a_slip_once_a_standard() {
    for compiler in [
        Compiler::Gcc9,
        Compiler::OwnGcc,
        Compiler::Gcc15,
        Compiler::Clang,
    ] {
        let [cc, _] = compiler.commands();
        let count = |problem, first| {
            let script = format!("exec '{cc}' \"$@\"");
            builds(problem, ("mine.c", &right_after(first)), &script)
        };
        assert_eq!(count("knight", "abs(0);"), (1, 1), "{compiler:?}");
        assert_eq!(count("maze", "/* /* */"), (1, 1), "{compiler:?}");
        assert_eq!(count("maze", "slip"), (3, 1), "{compiler:?}");
    }
    // GCC warns of some things in nearly the words with which Clang refuses them.
    let source = right_after("register long a = 1; int b[] = {a}; struct { int u; } q = {.u = 1};");
    assert_eq!(
        builds("ryuma", ("mine.cpp", &source), "exec g++ \"$@\""),
        (1, 1)
    );
}
