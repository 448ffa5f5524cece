//! What cannot start gets no verdict, unless it is a script that can be judged as source.

use std::env;
use std::process::Command;

use crate::common::{GALLOP, Run, assert_has, assert_lacks, fnv1a, gallop, run};
use crate::contestant::{PATIENT, shell};
use crate::home::{Home, make_executable, stress_c};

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
fn status_127_with_a_message_and_no_output_is_no_verdict() {
    for body in [
        "absent-tool",
        "exec /usr/bin/env absent-tool",
        // The message comes after much debug text, or before much advice.
        "while read case; do echo \"$case\" >&2; done; absent-tool",
        "echo 'no absent-tool' >&2; cat >&2; printf '%0400d' 0 >&2; exit 127",
        // Only a smaller input shows it.
        "set -e; read count; while read a b; do [ $a = $b ] || absent-tool; echo 0; done",
    ] {
        let run = stress("mine", &format!("#!/usr/bin/env sh\n{body}\n"));
        run.assert_refused("absent-tool");
        assert_eq!(run.stdout, "");
    }
    let command = ["stress", "ryuma", "--", "env", "A=1", "absent-node", "a.js"];
    gallop(&command, "").assert_refused("absent-node");
}

#[test]
fn a_short_message_is_shown_whole_and_without_repeats() {
    let script = r"printf 'not found\nnot found\n\nIt is in:\n  3.9\nSee the help\n' >&2; exit 127";
    shell(script, PATIENT).assert_refused("run \"sh\": not found It is in: 3.9 See the help\n");
}

#[test]
fn any_other_failing_status_is_a_runtime_error() {
    for (script, status) in [
        ("exit 127", 127),
        ("echo >&2; exit 127", 127),
        ("echo 0; absent-tool", 127),
        ("absent-tool; exit 126", 126),
        ("absent-tool; exit 1", 1),
        // A command that a smaller input misses takes nothing from this crash.
        ("read count; [ $count = 1 ] && exec absent-tool; exit 3", 3),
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
    for ending in ["return 1;", "return 127;"] {
        let run = stress(LINE, ending);
        run.assert_refused(&format!("the built program: {LINE}the built program)\n"));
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
