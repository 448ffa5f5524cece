//! Each submission is emitted, compiled, and held to gallop's own output.

use std::env;
use std::process::Command;

use crate::common::inputs::{self, SAMPLES, grid};
use crate::common::{Run, assert_lacks, at_once, compile, gallop, run, scratch, write};

const PROBLEMS: [&str; 3] = ["knight", "ryuma", "maze"];

fn source(problem: &str, language: &str) -> String {
    gallop(&["submission", problem, "--lang", language], "").answers()
}

/// Every pair; for ryuma, a file for each side of each boundary.
fn thorough_inputs(problem: &str) -> Vec<String> {
    match problem {
        "knight" => vec![inputs::knight(&inputs::all_pairs(8))],
        "maze" => vec![inputs::maze(&inputs::all_pairs(9))],
        _ => {
            let near = grid(-7, 7).filter(|(r, c)| r.abs() + c.abs() <= 7);
            let mut pairs: Vec<_> = near.map(|(r, c)| ((8, 9), (8 + r, 9 + c))).collect();
            for far in [10_i64.pow(9), 10_i64.pow(18)] {
                for gap in 0..=5 {
                    pairs.extend([((1, 1), (far, far - gap)), ((1, far), (far - gap, 1))]);
                    pairs.extend([((far, far), (1, 1 + gap)), ((far, -far), (gap - far, far))]);
                }
            }
            pairs
                .into_iter()
                .map(|pair| inputs::ryuma(&[pair]))
                .collect()
        }
    }
}

fn examine(problem: &str, program: &str) {
    let answer = |input: &str| {
        let output = run(&mut Command::new(program), input).answers();
        // C ends its lines as the system does.
        if cfg!(windows) {
            output.replace("\r\n", "\n")
        } else {
            output
        }
    };
    for input in thorough_inputs(problem) {
        assert!(
            answer(&input) == gallop(&[problem], &input).answers(),
            "{program}: {input:.60}"
        );
    }
    for (_, input, output) in SAMPLES.into_iter().filter(|sample| sample.0 == problem) {
        for sloppy in [
            input.into(),
            input.trim_end().into(),
            input.replace('\n', "\r\n"),
            input.replace('\n', " "),
            format!("\n {}", input.replace('\n', " \t\n\n").replace(',', " , ")),
            format!("{input}{input}the end\x1a"),
        ] {
            assert_eq!(answer(&sloppy), output, "{program}: {sloppy:?}");
        }
        for end in 0..input.len() {
            // Ryuma's last number, cut short, is another case.
            let partial = answer(&input[..end]);
            assert!(
                problem == "ryuma" || output.starts_with(&partial),
                "{program}: {end}"
            );
        }
    }
    let short = match problem {
        "knight" => ("3\na1 h8\na1", "6\n"),
        "ryuma" => ("1 1\n5", ""),
        _ => ("3\n\n(1,1)\n(1,2)\n\n(1,1)\n", "fail\n"),
    };
    assert_eq!(answer(short.0), short.1, "{program}");
}

fn examine_rust<const N: usize>(rustc: &str, name: &str, editions: [&str; N]) {
    at_once(editions, |edition| {
        let folder = scratch(&format!("submission-{name}-{edition}"));
        for problem in PROBLEMS {
            let file = write(&folder, &format!("{problem}.rs"), source(problem, "rust"));
            examine(
                problem,
                &compile(rustc, &["-O", "-Dwarnings", "--edition", edition], &file),
            );
        }
    });
}

#[test]
fn rust_on_the_current_compiler() {
    examine_rust("rustc", "current", ["2015", "2018", "2021", "2024"]);
}

#[test]
#[ignore = "needs OLD_RUSTC, the path of Rust 1.31's rustc; .ci/run provides it"]
fn rust_on_an_old_compiler() {
    let rustc = env::var("OLD_RUSTC").expect("OLD_RUSTC names a compiler");
    examine_rust(&rustc, "old", ["2015", "2018"]);
}

#[test]
fn ansi_c() {
    let file = write(&scratch("submission-c"), "maze.c", source("maze", "c"));
    examine(
        "maze",
        &compile(
            "cc",
            &["-O2", "-ansi", "-pedantic", "-Wall", "-Werror"],
            &file,
        ),
    );
}

#[test]
fn each_file_is_small_ascii_and_opens_with_where_it_goes() {
    for (problem, language, judge, choice) in [
        ("knight", "rust", "// SPOJ NAKANJ", "pick: Rust"),
        ("ryuma", "rust", "// AtCoder ABC184 C", "pick: Rust"),
        ("maze", "rust", "// UVa 676", "pick: Rust"),
        ("maze", "c", "/* UVa 676", "pick: ANSI C"),
    ] {
        let text = source(problem, language);
        assert!(
            text.is_ascii() && text.len() < 10_000,
            "{problem}: {}",
            text.len()
        );
        assert!(text.starts_with(judge) && text.lines().next().unwrap().contains(choice));
    }
}

#[test]
#[ignore = "needs rustfmt"]
fn rustfmt_changes_nothing() {
    for problem in PROBLEMS {
        let file = write(
            &scratch("submission-format"),
            "main.rs",
            source(problem, "rust"),
        );
        for edition in ["2015", "2018", "2021", "2024"] {
            let mut rustfmt = Command::new("rustfmt");
            rustfmt.args(["--check", "--edition", edition, &file]);
            assert_eq!(run(&mut rustfmt, ""), Run::success(""), "{problem}");
        }
    }
}

/// With these gone, the compiler's warnings show anything that a file does not use.
#[test]
fn rust_files_hide_nothing_from_the_compiler() {
    for problem in PROBLEMS {
        for hiding in ["allow(", "mod ", "Display"] {
            assert_lacks(&source(problem, "rust"), hiding);
        }
    }
}

#[test]
fn rust_files_hold_the_solver_verbatim() {
    for problem in PROBLEMS {
        let solver = std::fs::read_to_string(format!("src/problems/{problem}/rules.rs")).unwrap();
        assert!(source(problem, "rust").contains(&solver), "{problem}");
    }
}

#[test]
fn the_default_language_is_the_judges() {
    for (problem, language) in [("knight", "rust"), ("ryuma", "rust"), ("maze", "c")] {
        assert_eq!(
            gallop(&["submission", problem], ""),
            Run::success(&source(problem, language))
        );
    }
}

#[test]
fn other_languages_are_refused() {
    gallop(&["submission", "knight", "--lang=c"], "").assert_refused("knight has no C");
    gallop(&["submission", "maze", "--lang", "go"], "").assert_refused("takes rust or c");
    gallop(&["submission", "maze", "--lang"], "").assert_refused("found nothing");
    gallop(&["submission"], "").assert_refused("knight, ryuma or maze");
}
