//! What a running program finds around it: its folder, variables, stack and stdin.

use std::fs;
use std::process::Command;

use crate::common::{GALLOP, assert_has, assert_lacks, compile, gallop, run};
use crate::contestant::{PATIENT, shell_args};
use crate::home::{Home, MOVES, knight, make_executable, stress_c};

#[test]
fn only_atcoder_sets_its_variable() {
    let script = "[ \"$ATCODER\" = 1 ] && exec \"$0\"";
    let stress = |problem| {
        let args = shell_args(problem, script, PATIENT, "");
        run(Command::new(GALLOP).args(args).env_remove("ATCODER"), "")
    };
    stress("ryuma").accepted();
    stress("knight").rejected("runtime error");
}

#[test]
#[ignore = "needs Node"]
fn only_atcoder_gives_node_its_arguments() {
    let source = format!(
        "#!/usr/bin/env node
        if (process.argv.slice(2).join() != 'ONLINE_JUDGE,ATCODER') process.exit(1)
        require('child_process').spawnSync('{GALLOP}', {{ stdio: 'inherit' }})"
    );
    let home = Home::with(
        "node-arguments",
        &[("a.js", &source), ("script.js", &source)],
    );
    make_executable(home.folder.join("script.js"));
    for file in ["a.js", "script.js"] {
        home.stress("ryuma", file, &[]).accepted();
        home.stress("knight", file, &[]).rejected("runtime error");
    }
}

#[test]
#[ignore = "needs Node"]
fn the_command_that_is_shown_has_the_judges_arguments() {
    let source = "require('fs').readFileSync(process.argv[2] || 0); process.exit(1)";
    let home = Home::with("shown-arguments", &[("a.js", source)]);
    let run = home.stress("ryuma", "a.js", &[]);
    assert_has(&run.stderr, " node a.js ONLINE_JUDGE ATCODER (v");
    assert_has(&run.rejected("runtime error"), "ENOENT");
    assert_has(&home.stress("knight", "a.js", &[]).stderr, " node a.js (v");
    let help = gallop(&["help", "stress"], "").answers();
    assert_has(&help, " ONLINE_JUDGE ATCODER");
}

#[test]
fn files_that_a_program_opens_are_not_the_users() {
    let redirect = "freopen(\"output.txt\", \"w\", stdout);";
    let guarded = knight(&format!("\n#ifndef ONLINE_JUDGE\n{redirect}\n#endif\n"), "");
    let home = Home::with(
        "files",
        &[
            MOVES,
            ("output.txt", "mine"),
            ("guarded.c", &guarded),
            ("always.c", &knight(redirect, "")),
        ],
    );
    home.stress("knight", "guarded.c", &[]).accepted();
    assert_has(
        &home
            .stress("knight", "always.c", &[])
            .rejected("wrong answer"),
        "but wrote \"output.txt\"",
    );
    let folder = home.folder.to_str().unwrap();
    compile("cc", &["-w", "-I", folder], &format!("{folder}/always.c"));
    assert_has(
        &home
            .stress("knight", "always.c.exe", &[])
            .rejected("wrong answer"),
        "but wrote \"output.txt\"",
    );
    assert_eq!(
        fs::read_to_string(home.folder.join("output.txt")).unwrap(),
        "mine"
    );
}

#[test]
fn a_script_runs_in_the_users_folder_with_or_without_dashes() {
    let home = Home::with(
        "script",
        &[
            ("mine", "#!/bin/sh\n. ./rest"),
            ("mine.js", "#!/bin/sh\n. ./rest"),
            ("rest", &format!("'{GALLOP}'")),
        ],
    );
    for name in ["mine", "mine.js"] {
        make_executable(home.folder.join(name));
        home.stress("knight", name, &[]).accepted();
    }
    run(
        Command::new(GALLOP)
            .args(["stress", "knight", "--timeout", PATIENT, "--", "mine"])
            .current_dir(&home.folder),
        "",
    )
    .accepted();
}

#[test]
#[ignore = "needs sanitizers"]
fn the_stack_is_large_and_stdin_is_a_file() {
    let first = "volatile char big[16 << 20]; for (int i = 0; i < 16 << 20; i += 4096) big[i] = 1; \
                 struct stat file; if (fstat(0, &file) || mmap(0, file.st_size, PROT_READ, MAP_PRIVATE, 0, 0) == MAP_FAILED) return 1;";
    let source = format!(
        "#include <sys/mman.h>\n#include <sys/stat.h>\n{}",
        knight(first, "")
    );
    assert_lacks(&stress_c("stack", "a.c", &source).accepted(), "undefined");
}
