//! The README's examples print what it says they print.

#![cfg(unix)]

mod common;

use std::os::unix::fs::symlink;
use std::process::Command;

use common::{GALLOP, run, scratch};

#[test]
fn console_examples_are_true() {
    let folder = scratch("readme");
    symlink(GALLOP, folder.join("gallop")).unwrap();
    symlink(
        concat!(env!("CARGO_MANIFEST_DIR"), "/tests"),
        folder.join("tests"),
    )
    .unwrap();

    let examples: Vec<_> = include_str!("../README.md")
        .split("```console\n$ ")
        .skip(1)
        .collect();
    assert!(!examples.is_empty());
    for example in examples {
        let (command, output) = example
            .split_once("```")
            .unwrap()
            .0
            .split_once('\n')
            .unwrap();
        // Cargo has already built what `cargo run` would.
        let script = format!(
            "PATH=$PWD:$PATH; {}",
            command.replace("cargo run -q", "gallop")
        );
        let run = run(
            Command::new("sh")
                .args(["-c", &script])
                .current_dir(&folder),
            "",
        );
        assert_eq!((&*run.stdout, &*run.stderr), (output, ""), "{command}");
    }
}
