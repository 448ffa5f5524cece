//! A script whose `#!` line cannot start it is judged as source, or gets no verdict.

use std::env;
use std::process::Command;

use crate::common::{GALLOP, Run, assert_has, fnv1a, run};
use crate::home::{Home, make_executable};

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
fn a_scripts_own_status_127_is_a_runtime_error() {
    for body in ["exit 127", "absent-tool", "exec /usr/bin/env absent-tool"] {
        let run = stress("mine", &format!("#!/usr/bin/env sh\n{body}\n"));
        assert_has(&run.rejected("runtime error"), "exit status: 127");
    }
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
