//! C and C++ with their real compilers, and the judge's flags and libraries.

use crate::common::{GALLOP, assert_lacks};
use crate::home::{Home, MOVES, knight, stress_c};

#[test]
#[ignore = "needs C++ and sanitizers"]
fn c_and_cpp_are_built_as_the_judge_does() {
    let first = "\n#if !defined ONLINE_JUDGE || !defined __OPTIMIZE__ || !defined MINE\nreturn 1;\n#endif\n";
    for (name, flags) in [
        ("a b.c", "CFLAGS"),
        ("a.cpp", "CXXFLAGS"),
        ("a.cc", "CXXFLAGS"),
        ("a.cxx", "CXXFLAGS"),
        ("up.C", "CXXFLAGS"),
    ] {
        let home = Home::with("native", &[MOVES, (name, &knight(first, ""))]);
        let run = home.stress("knight", name, &[(flags, "-DMINE -Wall")]);
        assert_eq!(run.stderr, "");
        let report = run.accepted();
        assert_lacks(&report, "undefined");
        assert_lacks(&report, "note");
    }
}

#[test]
#[cfg(target_arch = "x86_64")]
#[ignore = "needs C++, and a processor with SSE4.2"]
fn only_atcoder_builds_for_its_processor() {
    use crate::home::right_after;

    let first = "volatile unsigned sum = 0; sum = _mm_crc32_u32(sum, 1);";
    let source = format!("#include <nmmintrin.h>\n{}", right_after(first));
    let home = Home::with("intrinsics", &[("a.c", &source), ("a.cpp", &source)]);
    for name in ["a.c", "a.cpp"] {
        home.stress("ryuma", name, &[]).accepted();
    }
    home.stress("knight", "a.c", &[]).rejected("compile error");
}

#[test]
fn a_source_may_include_itself_from_another_folder() {
    let source = format!(
        "#ifndef AGAIN\n#define AGAIN\n#include __FILE__\n#else\n{}\n#endif\n",
        knight("", "")
    );
    let files = [
        ("sub/a.c", &*source),
        ("sub/moves.h", MOVES.1),
        ("sub/stdio.h", "an old try"),
    ];
    Home::with("itself", &files)
        .stress("knight", "sub/a.c", &[])
        .accepted();
}

#[test]
#[ignore = "needs C++, GMP and libcrypt"]
fn the_judges_libraries_are_linked_and_its_standard_is_exact() {
    let gmp = format!(
        "#include <gmpxx.h>\n{}",
        knight(
            "",
            "answer = mpz_class(mpz_class(answer * answer) / (answer + !answer)).get_si();"
        )
    );
    stress_c("gmp", "a.cpp", &gmp).accepted();
    let uva = format!(
        "#include <crypt.h>\n#include <unistd.h>\n#ifndef __STRICT_ANSI__\n#error\n#endif
        int main(int count, char **) {{ auto typeof = count > 1 && crypt(\"a\", \"bc\"); execl(\"{GALLOP}\", \"\", nullptr); }}"
    );
    let home = Home::with("uva", &[("a.cpp", &uva)]);
    assert_lacks(&home.stress("maze", "a.cpp", &[]).accepted(), "note");
}
