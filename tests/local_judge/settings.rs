//! The user's colours and locale change no verdict and no report.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::common::{GALLOP, assert_has, assert_lacks, run, scratch, write};
use crate::compilers::Compiler;
use crate::contestant::{PATIENT, shell_args};
use crate::home::{Home, make_executable, right_after};

/// Runs a program that is right only if it gets no colours, and these `locales` in `LANG`, `LC_ALL`
/// and `LC_NUMERIC`. `path` has all the tools that gallop finds.
fn assert_gets(locales: &str, path: &Path) {
    let script = format!(
        r#"[ "$LANG,$LC_ALL,$LC_NUMERIC,$LANGUAGE,$MINE" = {locales},en,1 ] &&
        [ -z "$FORCE_COLOR$CLICOLOR_FORCE$PYTHON_COLORS" ] && exec "$0""#
    );
    symlink("/bin/sh", path.join("sh")).unwrap();
    let locale = ["LANG", "LANGUAGE", "LC_ALL", "LC_NUMERIC"].map(|name| (name, "POSIX"));
    let others = ["FORCE_COLOR", "CLICOLOR_FORCE", "PYTHON_COLORS", "MINE"].map(|name| (name, "1"));
    let mut command = Command::new(GALLOP);
    command.args(shell_args("knight", &script, PATIENT, ""));
    run(command.env("PATH", path).envs(locale).envs(others), "").accepted();
}

/// A folder with a `locale` that gives this answer, and logs its questions in `locale.log`.
fn with_locale_that_says(charmap: &str) -> PathBuf {
    let folder = scratch(&format!("locale-{charmap}"));
    let script = format!("#!/bin/sh\necho \"$LC_ALL $*\" >>\"$0.log\"; echo {charmap}");
    let locale = write(&folder, "locale", script);
    make_executable(locale);
    folder
}

#[test]
fn a_command_loses_the_users_colours_and_locale_but_keeps_the_other_variables() {
    let path = with_locale_that_says("UTF-8");
    assert_gets("C.UTF-8,,", &path);
    let questions = fs::read_to_string(path.join("locale.log")).unwrap();
    assert_eq!(questions, "C.UTF-8 charmap\n");
}

#[test]
fn the_users_locale_stays_where_the_plain_one_is_not_known_to_load() {
    assert_gets("POSIX,POSIX,POSIX", &with_locale_that_says("US-ASCII"));
    assert_gets("POSIX,POSIX,POSIX", &scratch("locale-absent"));
}

#[test]
fn a_compiler_that_lacks_the_flag_against_colour_builds_without_it() {
    // As GCC 4.8, it lacks the later standards too.
    let old = r#"for flag; do case $flag in -fdiagnostics-color* | -std=*2?)
            echo "cc: error: unrecognized command line option '$flag'" >&2; exit 1
        esac; done; exec cc "$@""#;
    let (right, slip) = (right_after(""), right_after("slip"));
    let home = Home::with(
        "no-colour-flag",
        &[("old", old), ("a.c", &right), ("slip.c", &slip)],
    );
    for problem in ["knight", "ryuma", "maze"] {
        let stress = |file| home.stress(problem, file, &[("CC", "sh old")]);
        assert_lacks(&stress("a.c").accepted(), "the judge's");
        assert_lacks(&stress("slip.c").rejected("compile error"), "color");
    }
}

#[test]
#[ignore = "needs Node"]
fn node_prints_numbers_without_colour() {
    let source = format!(
        "const answers = require('child_process').execFileSync('{GALLOP}', {{stdio: [0]}});
        for (const answer of String(answers).trim().split('\\n')) console.log(Number(answer));"
    );
    let home = Home::with("node-colour", &[("a.js", &source)]);
    let colour = [("FORCE_COLOR", "1")];
    let mut node = Command::new("node");
    node.arg(home.folder.join("a.js")).envs(colour);
    let own = run(&mut node, "a1 h8");
    assert_has(&own.stdout, "\x1b[");
    home.stress("knight", "a.js", &colour).accepted();
}

#[test]
#[ignore = "needs a JDK, C.UTF-8, localedef and its sources"]
fn java_prints_ascii_digits() {
    let source = format!(
        r#"class Main {{ public static void main(String[] words) throws Exception {{
            Process gallop = new ProcessBuilder("{GALLOP}").redirectInput(ProcessBuilder.Redirect.INHERIT).start();
            java.util.Scanner answers = new java.util.Scanner(gallop.getInputStream());
            while (answers.hasNext()) System.out.printf("%d%n", Integer.parseInt(answers.next()));
        }} }}"#
    );
    // Only a locale with UTF-8 lets javac read this folder's name.
    let home = Home::with("java-locale-واجب", &[("Main.java", &source)]);
    let locales = scratch("locales");
    let mut localedef = Command::new("localedef");
    localedef.args(["-i", "ar_EG", "-f", "UTF-8"]);
    run(localedef.arg(locales.join("ar_EG.UTF-8")), "").answers();

    let found = ("LOCPATH", locales.to_str().unwrap());
    let arabic = ("LC_ALL", "ar_EG.UTF-8");
    // As the system's settings do outside Linux, this passes the locale's variables by.
    let options = ("JAVA_TOOL_OPTIONS", "-Duser.language=ar -Duser.country=EG");
    for variables in [&[found, arabic][..], &[found, arabic, options]] {
        let mut java = Command::new("java");
        java.arg("Main.java").current_dir(&home.folder);
        let own = run(java.envs(variables.iter().copied()), "a1 h8");
        assert_eq!(own.stdout, "٦\n");
        home.stress("knight", "Main.java", variables).accepted();
    }
}

#[test]
#[ignore = "needs GCC, and Clang in the folder NEW_CLANG"]
fn a_compilers_messages_are_as_without_colour() {
    let files = [
        ("slip.cpp", "int main() { int unused; int *p = 1; }"),
        ("library.cpp", "#include <atcoder/all>"),
    ];
    let home = Home::with("compiler-colour", &files);
    for (compiler, colour) in [
        (Compiler::OwnGcc, "-fdiagnostics-color=always"),
        (Compiler::OwnGcc, "-fdiagnostics-urls=always"),
        (Compiler::Clang, "-fdiagnostics-color=always"),
        (Compiler::Clang, "-fcolor-diagnostics"),
    ] {
        let [_, cxx] = compiler.commands();
        let stress = |file, flags: &str| {
            let flags = format!("-Wall {flags}");
            home.stress("ryuma", file, &[("CXX", &cxx), ("CXXFLAGS", &flags)])
        };
        let report = stress("slip.cpp", colour).rejected("compile error");
        assert_eq!(report, stress("slip.cpp", "").rejected("compile error"));
        assert_lacks(&report, "unused variable");
        stress("library.cpp", colour).assert_refused("lacks atcoder/all,");
    }
}
