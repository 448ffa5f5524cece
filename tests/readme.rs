//! The README's examples print what it says they print.

#![cfg(unix)]

mod common;

use std::os::unix::fs::symlink;
use std::process::Command;

use common::{GALLOP, run, scratch};

#[test]
#[ignore = "needs C++ and sanitizers"]
fn console_examples_are_true() {
    let folder = scratch("readme");
    symlink(GALLOP, folder.join("gallop")).unwrap();
    symlink(
        concat!(env!("CARGO_MANIFEST_DIR"), "/tests"),
        folder.join("tests"),
    )
    .unwrap();

    let blocks = include_str!("../README.md").split("```console").skip(1);
    let examples: Vec<_> = blocks
        .flat_map(|block| block.split("```").next().unwrap().split("\n$ ").skip(1))
        .collect();
    assert!(examples.len() >= 4);
    for example in examples {
        let (command, output) = example.split_once('\n').unwrap_or((example, ""));
        let script = format!("PATH=$PWD:$PATH; {command}");
        let run = run(
            Command::new("sh")
                .args(["-c", &script])
                .current_dir(&folder),
            "",
        );
        assert_eq!(run.stdout.trim_end(), output.trim_end(), "{command}");
        assert_eq!(run.stderr, "", "{command}");
    }
}

#[test]
fn the_first_block_is_a_sample_and_the_tests() {
    let block = include_str!("../README.md").split("```").nth(1).unwrap();
    let [sample, "cargo test"] = block.lines().skip(1).collect::<Vec<_>>()[..] else {
        panic!("{block}");
    };
    let script = sample.replace("cargo run -q", "\"$0\"");
    let run = run(Command::new("sh").args(["-c", &script, GALLOP]), "");
    assert_eq!(run.answers(), "6\n1\n4\n");
}
