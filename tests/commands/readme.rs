//! The examples in the README and the help do what they say, whatever lies in the folder.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;
use std::process::Command;

use crate::common::{GALLOP, Run, gallop, run, scratch, write};

const README: &str = include_str!("../../README.md");
/// Files whose names are also words of the examples.
const STRAYS: [&str; 5] = ["1", "5", "a1", "solve", "knight"];

/// Returns a function that runs a shell command in a new folder, with `gallop` in its path.
fn shell_in(test: &str, files: &[(&str, &str)]) -> impl Fn(&str) -> Run + use<> {
    let folder = scratch(&format!("readme-{test}"));
    for (name, text) in files {
        write(&folder, name, text);
    }
    fs::create_dir(folder.join("bin")).unwrap();
    symlink(GALLOP, folder.join("bin/gallop")).unwrap();
    let tests = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests");
    symlink(tests, folder.join("tests")).unwrap();
    move |command| {
        let script = format!("PATH=$PWD/bin:$PATH; {command}");
        run(
            Command::new("sh")
                .args(["-c", &script])
                .current_dir(&folder),
            "",
        )
    }
}

fn strays() -> Vec<(&'static str, &'static str)> {
    STRAYS.map(|name| (name, "b2 b2\n")).into()
}

/// Runs those of the README's console examples that need C++, or else all the others.
fn assert_examples_are_true(need_cpp: bool, at_least: usize) {
    let shell = shell_in(&format!("cpp-{need_cpp}"), &strays());
    let blocks = README.split("```console").skip(1);
    let examples: Vec<_> = blocks
        .flat_map(|block| block.split("```").next().unwrap().split("\n$ ").skip(1))
        .map(|example| example.split_once('\n').unwrap_or((example, "")))
        .filter(|(command, _)| command.contains(".cpp") == need_cpp)
        .collect();
    assert!(examples.len() >= at_least);
    for (command, output) in examples {
        let run = shell(command);
        assert_eq!(run.stdout.trim_end(), output.trim_end(), "{command}");
        assert_eq!(run.stderr, "", "{command}");
    }
}

#[test]
fn console_examples_are_true() {
    assert_examples_are_true(false, 5);
}

#[test]
#[ignore = "needs C++ and sanitizers"]
fn the_console_example_in_cpp_is_true() {
    assert_examples_are_true(true, 1);
}

#[test]
fn the_first_block_is_a_sample_and_the_tests() {
    let block = README.split("```").nth(1).unwrap();
    let [sample, "cargo test"] = block.lines().skip(1).collect::<Vec<_>>()[..] else {
        panic!("{block}");
    };
    let run = shell_in("first", &[])(&sample.replace("cargo run -q", "gallop"));
    assert_eq!(run.answers(), "6\n1\n4\n");
}

#[test]
fn stray_files_change_no_example_in_the_help() {
    let files = [
        ("676.in", "1\n\n(1,1)\n(1,3)\n"),
        ("a.in", "1\na1 h8\n"),
        ("b.in", "1\na1 c2\n"),
        ("failing.in", "1\na1 b2\n"),
        ("k.in", "1\na1 h8\n"),
        ("k.out", "6\n"),
    ];
    let tidy = shell_in("tidy", &files);
    let littered = shell_in("littered", &[&files[..], &strays()].concat());
    let mut tried = 0;
    for page in [
        "help",
        "solve",
        "explain",
        "check",
        "generate",
        "submission",
    ] {
        let page = gallop(&["help", page], "").answers();
        let (_, examples) = page.split_once("Examples:\n").unwrap();
        for example in examples.lines().take_while(|line| !line.is_empty()) {
            // These need a program of the user's.
            if ["stress", "oj ", "a.out"]
                .iter()
                .any(|word| example.contains(word))
            {
                continue;
            }
            assert_eq!(
                littered(example).answers(),
                tidy(example).answers(),
                "{example}"
            );
            tried += 1;
        }
    }
    assert!(tried >= 15, "{tried}");
}
