//! What cannot start gets no verdict, unless it is a script that can be judged as source. What can
//! start keeps its verdict.

use std::env;
use std::process::Command;

use crate::common::{GALLOP, Run, assert_has, assert_lacks, fnv1a, gallop, run, scratch, write};
use crate::contestant::{PATIENT, shell, shell_args};
use crate::home::{Home, knight, make_executable, stress_c};

/// How a message on a missing command ends.
const STATUS_127: &str = " (it ended with exit status: 127, and nothing on stdout)";

fn home_with_script(name: &str, text: &str) -> Home {
    let home = Home::with(&format!("script-{:x}", fnv1a(text)), &[(name, text)]);
    make_executable(home.folder.join(name));
    home
}

fn stress(name: &str, text: &str) -> Run {
    home_with_script(name, text).stress("knight", name, &[])
}

#[test]
fn a_missing_interpreter_is_no_verdict() {
    for line in [
        "/usr/bin/absent-tool",
        "/usr/bin/env absent-tool",
        " /usr/bin/env  absent-tool -u ",
    ] {
        stress("mine", &format!("#!{line}\n")).assert_refused("cannot run \"");
    }
    stress("a.rb", "#!/usr/bin/env absent-ruby\n").assert_refused("absent-ruby");
}

#[test]
fn an_execute_bit_makes_no_executable_of_a_text() {
    let shell_text = format!("exec '{GALLOP}'\n");
    for (name, text) in [
        ("a.pl", "use strict;\nprint 0;\n"),
        ("a.kt", "fun main() {}\n"),
        ("a.sh", &shell_text),
        ("empty", ""),
    ] {
        let home = Home::with("execute-bit", &[(name, text)]);
        let without_bit = home.stress("knight", name, &[]);
        without_bit.assert_refused("nor an executable that has machine code or a #! line; ");
        without_bit.assert_refused("`gallop stress knight -- perl solution.pl`");
        make_executable(home.folder.join(name));
        assert_eq!(home.stress("knight", name, &[]), without_bit);
    }
    stress("a.sh", &format!("#!/bin/sh\n{shell_text}")).accepted();
    gallop(&["stress", "knight", GALLOP], "").accepted();
    let command = home_with_script("a.sh", &shell_text).folder.join("a.sh");
    gallop(&["stress", "knight", "--", command.to_str().unwrap()], "").accepted();
}

#[test]
fn a_command_in_the_path_may_miss_its_interpreter_too() {
    let home = home_with_script("mine", "#!/usr/bin/env absent-node\n");
    let path = format!("{}:{}", home.folder.display(), env::var("PATH").unwrap());
    let mut command = Command::new(GALLOP);
    command
        .args(["stress", "knight", "--", "mine"])
        .env("PATH", path);
    run(&mut command, "").assert_refused("absent-node");
}

#[test]
fn a_command_that_is_missed_on_every_input_is_no_verdict() {
    for body in [
        "absent-tool",
        "exec /usr/bin/env absent-tool",
        // The message comes after much debug text, or before much advice.
        "while read case; do echo \"$case\" >&2; done; absent-tool",
        "echo 'no absent-tool' >&2; cat >&2; printf '%0400d' 0 >&2; exit 127",
    ] {
        let run = stress("mine", &format!("#!/usr/bin/env sh\n{body}\n"));
        run.assert_refused("absent-tool");
        run.assert_refused(STATUS_127);
        assert_eq!(run.stdout, "");
    }
    let command = ["stress", "ryuma", "--", "env", "A=1", "absent-node", "a.js"];
    gallop(&command, "").assert_refused("absent-node");
}

#[test]
fn a_command_that_is_missed_on_some_inputs_is_a_runtime_error() {
    for (problem, script, answer) in [
        // Earlier runs pass.
        (
            "ryuma",
            "a=$(\"$0\"); case $a in 3) absent-tool ;; *) echo $a; esac",
            3,
        ),
        // The very first run misses it.
        (
            "ryuma",
            "a=$(\"$0\"); case $a in 0) absent-tool ;; *) echo $a; esac",
            0,
        ),
        (
            "knight",
            "a=$(\"$0\"); case $a in *6*) absent-tool ;; *) echo $a; esac",
            6,
        ),
        // Only a smaller input gets no output.
        (
            "knight",
            "\"$0\" | while read a; do [ $a != 6 ] || absent-tool || exit; echo $a; done",
            6,
        ),
        (
            "knight",
            "set -e; read count; while read a b; do [ $a = $b ] || absent-tool; echo 0; done",
            3,
        ),
    ] {
        let saved = write(&scratch("missed-on-some"), "saved", "");
        let mut args = shell_args(problem, script, PATIENT, "").to_vec();
        args.splice(2..2, ["--save", &saved]);
        let report = gallop(&args, "").rejected("runtime error");
        assert_has(&report, "exit status: 127\ninput:\n");
        assert_has(report.split_once("\nstderr:\n").unwrap().1, "absent-tool");
        assert_eq!(gallop(&[&saved], "").answers(), format!("{answer}\n"));
    }
}

#[test]
fn a_missed_command_does_not_cut_the_report_of_a_wrong_answer_short() {
    let script = "a=$(\"$0\"); case $a in 1) echo 2 ;; 3) absent-tool ;; *) echo $a; esac";
    let run = gallop(&shell_args("ryuma", script, PATIENT, ""), "");
    assert_eq!(run.stderr, "");
    let report = run.rejected("wrong answer");
    assert_has(&report, "\nanother fault: runtime error\n");

    let script = "a=$(\"$0\"); case $a in 6) absent-tool ;; *) echo \"$a\" | tr 6 5; esac";
    let report = shell(script, PATIENT).rejected("wrong answer");
    assert_has(&report, "\ninput:\n  2\n");
}

#[test]
#[ignore = "needs sanitizers"]
fn a_programs_own_status_127_is_not_blamed_on_the_sanitizers() {
    let each = "if (answer == 6) { fputs(\"too far\", stderr); return 127; }";
    let report = stress_c("own-127", "a.c", &knight("", each)).rejected("runtime error");
    assert_has(&report, "\n  a1 h8\n");
    assert_lacks(&report, "cannot run");
}

#[test]
fn a_compiler_that_misses_a_command_is_no_verdict() {
    let home = Home::with("shim", &[("a.c", ""), ("shim", "absent-cc")]);
    let run = home.stress("knight", "a.c", &[("CC", "sh shim")]);
    run.assert_refused("absent-cc");
    run.assert_refused(&format!("{STATUS_127}; install it, name another with CC"));
}

#[test]
fn a_short_message_is_shown_whole_and_without_repeats() {
    let script = r"printf 'not found\nnot found\n\nIt is in:\n  3.9\nSee the help\n' >&2; exit 127";
    let message = format!("run \"sh\": not found It is in: 3.9 See the help{STATUS_127}\n");
    shell(script, PATIENT).assert_refused(&message);
}

#[test]
fn any_other_failing_status_is_a_runtime_error() {
    for (script, status) in [
        ("exit 127", 127),
        ("echo >&2; exit 127", 127),
        ("echo 0; absent-tool", 127),
        ("absent-tool; exit 126", 126),
        ("absent-tool; exit 1", 1),
        // Only the first run counts, and not the smaller one that is shown.
        (
            "read count; [ $count = 1 ] && exec absent-tool; exit 3",
            127,
        ),
    ] {
        let report = shell(script, PATIENT).rejected("runtime error");
        assert_has(&report, &format!("exit status: {status}\n"));
    }
}

#[test]
fn a_library_that_the_loader_finds_too_old_is_no_verdict() {
    const LINE: &str = "libstdc++.so.6: version `GLIBCXX_3.4.29' not found (required by ";
    let stress = |line: &str, then: &str| {
        let source = format!(
            r#"#include <stdio.h>
            int main(int count, char **words) {{
                fprintf(stderr, "%s: {line}%s)\n", words[0], words[0]);
                {then}
            }}"#
        );
        stress_c("loader", "a.c", &source)
    };
    for status in [1, 127] {
        let run = stress(LINE, &format!("return {status};"));
        run.assert_refused(&format!(
            "the built program: {LINE}the built program) (it ended with exit status: {status}, "
        ));
        assert_lacks(&run.stderr, "/");
    }
    stress(LINE, "puts(\"0\"); return 1;").rejected("runtime error");
    // The loader only warns of this, and the program starts.
    stress(&LINE.replace("version", "weak version"), "return 1;").rejected("runtime error");
}

#[test]
fn crlf_is_named_where_a_script_is_no_known_source() {
    for line in ["/bin/sh", "/usr/bin/env sh"] {
        stress("a.sh", &format!("#!{line}\r\n")).assert_refused("its #! line ends in CRLF");
    }
}

#[test]
#[ignore = "needs Ruby and Node"]
fn an_executable_source_that_was_saved_with_crlf_is_judged_as_source() {
    let ruby = format!("#!/usr/bin/env ruby\r\nexec(['{GALLOP}', 'gallop'])\r\n");
    stress("a.rb", &ruby).accepted();
    let node = format!(
        "#!/usr/bin/env node\r\n\
         require('child_process').spawnSync('{GALLOP}', {{ stdio: 'inherit' }})\r\n"
    );
    stress("a.js", &node).accepted();
}
