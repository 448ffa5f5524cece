//! A machine that runs out of memory or disk gives no verdict.

use std::process::Command;

use crate::common::{GALLOP, Run, fnv1a, run};
use crate::contestant::{PATIENT, shell_args};
use crate::home::{Home, right_after, stress_c};

/// Tests a right program, with a compiler that does `failure` for it but builds an empty one.
fn stress_with_compiler(failure: &str) -> Run {
    let compiler = format!("case $* in *right.c*) {failure}; esac; exec cc \"$@\"");
    let files = [("right.c", &*right_after("")), ("my-cc", &compiler)];
    let home = Home::with(&format!("machine-{:x}", fnv1a(failure)), &files);
    home.stress("knight", "right.c", &[("CC", "sh my-cc")])
}

#[test]
fn a_compiler_that_is_ended_by_a_signal_is_no_verdict() {
    stress_with_compiler(":").accepted();
    stress_with_compiler("kill -9 $$")
        .assert_refused("did not finish the build (signal: 9 (SIGKILL))");
    stress_with_compiler("exit 137").assert_refused("did not finish the build (exit status: 137)");
}

#[test]
fn a_compiler_that_tells_of_a_signal_or_of_no_room_is_no_verdict() {
    let complain = |words: &str| stress_with_compiler(&format!("echo '{words}' >&2; exit 1"));
    for words in [
        "cc: fatal error: Killed signal terminated program cc1",
        "g++: internal compiler error: Killed (program cc1plus)",
        "LLVM ERROR: out of memory",
        "collect2: fatal error: ld terminated with signal 9 [Killed]",
        "cc1: out of memory allocating 65536 bytes after a total of 8192 bytes",
        "virtual memory exhausted: Cannot allocate memory",
        "clang: error: unable to execute command: Killed",
        "command-line-arguments: compile: signal: killed",
        "link: mapping output file failed: no space left on device",
        "error: linking with `cc` failed: signal: 9 (SIGKILL)",
        "right.c:3:1: fatal error: error writing to cc.s: No space left on device",
    ] {
        complain(words).assert_refused(words);
    }
    complain("right.c:1:1: error: signal undeclared").rejected("compile error");
}

#[test]
fn a_phrase_that_the_source_holds_shows_nothing_of_the_machine() {
    let slip = "int main(void) { puts(\"No space left on device\") }";
    stress_c("phrase", "a.c", slip).rejected("compile error");
    let killed = "echo 'Killed (program cc1)' >&2; exit 1";
    let home = Home::with("other-phrase", &[("a.c", slip), ("my-cc", killed)]);
    home.stress("knight", "a.c", &[("CC", "sh my-cc")])
        .assert_refused("did not finish the build (Killed (program cc1))");
}

#[test]
#[ignore = "needs prlimit(1)"]
fn a_temporary_folder_that_fills_during_a_run_is_no_verdict() {
    // Only root can make a small disk, so the program takes the room from gallop and from itself.
    let script = "prlimit --fsize=9 --pid $PPID; prlimit --fsize=9 \"$0\"; true";
    let mut command = Command::new("sh");
    command.args(["-c", "trap '' XFSZ; exec \"$0\" \"$@\"", GALLOP]);
    let run = run(command.args(shell_args("maze", script, PATIENT, "")), "");
    run.assert_refused("cannot write to the temporary folder ");
    run.assert_refused("File too large");
    assert_eq!(run.stdout, "");
}
