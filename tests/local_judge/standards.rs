//! Which standards a source file is built under, and what is said where the judge would differ.

use crate::common::{GALLOP, assert_has, assert_lacks, gallop};
use crate::compilers::{Compiler, NOT_C23, builds, note_of};
use crate::home::{Home, knight, right_after, stress_c};

fn note_on_standard(problem: &str, name: &str, source: &str) -> Option<String> {
    let home = Home::with(&format!("standard-{problem}-{name}"), &[(name, source)]);
    note_of(home.stress(problem, name, &[]))
}

#[test]
#[ignore = "needs C++ and sanitizers"]
fn an_old_or_lenient_standard_is_found_and_named() {
    // `register` is gone from C++17, and `requires` is a keyword of C++20.
    stress_c("old", "a.cpp", &knight("register int requires = 0;", "")).accepted();
    let source = gallop(&["submission", "maze"], "").answers();
    let loose = format!("// C99\n{source}");
    let home = Home::with("ansi", &[("strict.c", &source), ("loose.c", &loose)]);
    assert_lacks(&home.stress("maze", "strict.c", &[]).accepted(), "note");
    assert_has(
        &home.stress("maze", "loose.c", &[]).accepted(),
        "not with the judge's -ansi",
    );
}

#[test]
#[ignore = "needs GCC 12 or later"]
fn atcoders_c_is_c23() {
    let note = |first| note_on_standard("ryuma", "a.c", &right_after(first));
    assert_eq!(
        note("bool is = true; typeof(is) large = 1'000'000'000;"),
        None
    );
    for older in ["int bool = 0;", "asm(\"\");", "abs(0);", "char *p = 1;"] {
        assert_eq!(note(older).as_deref(), Some(NOT_C23));
    }
}

#[test]
fn atcoders_rust_is_of_edition_2024() {
    let right = gallop(&["submission", "ryuma"], "").answers();
    let note = |more| note_on_standard("ryuma", "a.rs", &format!("{right}{more}"));
    assert_eq!(
        note("fn chain() { if let Some(_) = Some(1) && true {} }"),
        None
    );
    assert_eq!(
        note("fn gen() {}").as_deref(),
        Some("note: it builds with --edition=2021, but not with the judge's --edition=2024")
    );
}

#[test]
#[ignore = "needs C++20"]
fn spojs_cpp_is_cpp14() {
    let note = |first| {
        let source = format!("#include <set>\n{}", right_after(first));
        note_on_standard("knight", "a.cpp", &source)
    };
    assert_eq!(note("[](auto one) { return one; }(1);"), None);
    for (first, standard) in [
        ("std::set<int>().contains(1);", "gnu++20"),
        (
            "int one = 1; std::make_pair<int, int>(one, one);",
            "gnu++98",
        ),
    ] {
        let due =
            format!("note: it builds with -std={standard}, but not with the judge's -std=gnu++14");
        assert_eq!(note(first), Some(due));
    }
}

#[test]
#[ignore = "needs C++23"]
fn atcoders_cpp_is_cpp23() {
    let note = |first| note_on_standard("ryuma", "a.cpp", &right_after(first));
    assert_eq!(
        note("if consteval { return 1; } static_assert(__cplusplus > 202002);"),
        None
    );
    assert_eq!(
        note("auto requires = [] {};").as_deref(),
        Some("note: it builds with -std=gnu++17, but not with the judge's -std=gnu++23")
    );
}

#[test]
#[ignore = "needs GCC 12 or later, and GCC 9 and 15 in the folders OLD_GCC and NEW_GCC"]
fn uva_has_no_cpp17_syntax() {
    let source = right_after("int two[2] = {}; auto [a, b] = two;");
    for gcc in [Compiler::OwnGcc, Compiler::Gcc15] {
        assert_eq!(
            note_of(gcc.stress("maze", "a.cpp", &source)).as_deref(),
            Some(
                "note: it builds with -std=gnu++20, but not with the judge's -std=c++11 or -std=gnu++98"
            )
        );
    }
    // It has no flag that would refuse it.
    assert_eq!(
        note_of(Compiler::Gcc9.stress("maze", "a.cpp", &source)),
        None
    );
}

#[test]
#[ignore = "needs GCC 9 and 15 in the folders OLD_GCC and NEW_GCC"]
fn what_gcc_14_refuses_is_refused_by_atcoder_alone() {
    // Under C89, this `main` would end with the status 7.
    let source = format!(
        "#include <stdlib.h>
        int order(const long *a, const long *b) {{ return 0; }}
        __attribute__((noinline)) int seven(void) {{ volatile int seven = 7; return seven; }}
        int main(void) {{ long one[1] = {{0}}; qsort(one, 1, 8, order); system(\"'{GALLOP}'\"); seven(); }}"
    );
    for gcc in [Compiler::Gcc9, Compiler::OwnGcc, Compiler::Gcc15] {
        let note = note_of(gcc.stress("ryuma", "a.c", &source));
        assert_eq!(note.as_deref(), Some(NOT_C23), "{gcc:?}");
        for source in [&source, &right_after("abs(0);")] {
            let report = gcc.stress("knight", "a.c", source).accepted();
            assert_lacks(&report, "the judge's");
        }
    }
}

#[test]
#[ignore = "needs GCC 9 and 15 in the folders OLD_GCC and NEW_GCC"]
fn a_compile_error_says_if_the_compiler_is_older_than_the_judges() {
    const OLDER: &str = "note: this compiler lacks the judge's -std=";
    let c23 = right_after("void *none = nullptr;");
    let report = Compiler::Gcc9
        .stress("ryuma", "a.c", &c23)
        .rejected("compile error");
    assert_has(&report, &format!("{OLDER}c23\n"));
    assert_eq!(note_of(Compiler::Gcc15.stress("ryuma", "a.c", &c23)), None);
    let report = Compiler::Gcc15
        .stress("ryuma", "a.c", "slip")
        .rejected("compile error");
    assert_lacks(&report, "this compiler lacks");

    let run = Compiler::Gcc9.stress("ryuma", "a.cpp", "consteval int one();");
    assert_has(&run.rejected("compile error"), &format!("{OLDER}gnu++23\n"));
}

#[test]
#[ignore = "needs GCC 9 in the folder OLD_GCC"]
fn a_compiler_does_without_the_flags_that_it_lacks() {
    let source = format!(
        "#include <optional>\n{}",
        right_after("std::optional<int> one = 1;")
    );
    let report = Compiler::Gcc9.stress("ryuma", "a.cpp", &source).accepted();
    assert_lacks(&report, "the judge's");
}

#[test]
#[ignore = "needs GCC 12 or later, and GCC 15 in the folder NEW_GCC"]
fn atcoder_clears_variables_and_the_warning_of_them_stays() {
    let source = |more| {
        let helpers = "__attribute__((noinline)) void soil() { volatile int a[64]; for (int i = 0; i < 64; i++) a[i] = 1; }
            __attribute__((noipa)) int sum(int *a) { int s = 0; for (int i = 0; i < 64; i++) s |= a[i]; return s; }
            __attribute__((noinline)) int left() { int a[64]; return sum(a); }";
        format!(
            "{helpers}\n{}",
            right_after(&format!("soil(); if (left()) return 1; {more}"))
        )
    };
    for gcc in [Compiler::OwnGcc, Compiler::Gcc15] {
        gcc.stress("ryuma", "a.cpp", &source("")).accepted();
        gcc.stress("knight", "a.cpp", &source(""))
            .rejected("runtime error");
        let run = gcc.stress(
            "ryuma",
            "a.cpp",
            &source("int unset; while (getppid() < 0) unset++; _exit(unset | 1);"),
        );
        assert_has(&run.rejected("runtime error"), " used uninitialized\n");
    }
}

#[test]
fn a_source_is_built_at_most_three_ways() {
    let in_c = |first| builds("maze", ("mine.c", &knight(first, "")), "exec cc \"$@\"");
    assert_eq!(in_c("slip"), (3, 1));
    // The helper is C99, which the judge's `-ansi` refuses.
    assert_eq!(in_c(""), (2, 2));
    assert_eq!(in_c("int absent(void); absent();"), (3, 1));

    // C++ has more standards than are tried. This compiler knows them all, and refuses the file.
    let refusing = "case $* in *mine.cpp*) exit 1;; esac";
    for problem in ["knight", "ryuma", "maze"] {
        assert_eq!(builds(problem, ("mine.cpp", "slip"), refusing), (3, 1));
    }
}
