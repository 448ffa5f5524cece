//! The user's colours and locale change no verdict and no report.

use std::process::Command;

use crate::common::{GALLOP, assert_has, assert_lacks, run, scratch};
use crate::compilers::Compiler;
use crate::contestant::{PATIENT, shell_args};
use crate::home::Home;

#[test]
fn a_command_gets_neither_but_keeps_the_other_variables() {
    let script = r#"[ "$LANG,$LANGUAGE,$MINE" = C.UTF-8,en,1 ] &&
        [ -z "$LC_ALL$LC_NUMERIC$FORCE_COLOR$CLICOLOR_FORCE$PYTHON_COLORS" ] && exec "$0""#;
    let locale = ["LANG", "LANGUAGE", "LC_ALL", "LC_NUMERIC"].map(|name| (name, "POSIX"));
    let others = ["FORCE_COLOR", "CLICOLOR_FORCE", "PYTHON_COLORS", "MINE"].map(|name| (name, "1"));
    let mut command = Command::new(GALLOP);
    command.args(shell_args("knight", script, PATIENT, ""));
    run(command.envs(locale).envs(others), "").accepted();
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
#[ignore = "needs a JDK, localedef and its sources"]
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
