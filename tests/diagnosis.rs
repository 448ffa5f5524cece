//! The lines `wrong:`, `pattern:` and `hint:`: each mistake is named, and errors at random are
//! not. tests/recount.rs checks the figures.

#![cfg(unix)]

mod common;

use std::process::Command;

use common::contestant::{Contestant, PATIENT};
use common::{Random, assert_has, assert_lacks, gallop, library, run, scratch, write};

fn diagnosis(report: &str) -> String {
    let is_wanted = |line: &&str| {
        ["wrong:", "pattern:", "hint:"]
            .iter()
            .any(|label| line.starts_with(label))
    };
    report.split_inclusive('\n').filter(is_wanted).collect()
}

/// What `check` says of the program's answers to every case.
fn checked(contestant: &Contestant, faults: &str) -> String {
    let input = gallop(&["generate", contestant.problem, "--all"], "").answers();
    let output = run(
        Command::new(&contestant.program).args(faults.split('+')),
        &input,
    )
    .stdout;
    diagnosis(
        &gallop(
            &["check", &write(&contestant.folder, "input", input)],
            output,
        )
        .stdout,
    )
}

/// Each row has faults, part of a pattern, and part of the only hint or "" for none.
fn assert_named(problem: &'static str, rows: &[(&str, &str, &str)]) {
    let contestant = Contestant::new(problem, "named");
    assert_eq!(checked(&contestant, ""), "", "a right program");
    for &(faults, pattern, hint) in rows {
        let lines = checked(&contestant, faults);
        let hints: Vec<_> = lines
            .lines()
            .filter(|line| line.starts_with("hint:"))
            .collect();
        assert!(
            lines.contains(pattern) && hints.concat().contains(hint),
            "{faults}: {lines}"
        );
        assert_eq!(
            hints.len(),
            usize::from(!hint.is_empty()),
            "{faults}: {lines}"
        );
    }
}

#[test]
fn stress_and_check_print_the_same_counted_lines() {
    for (problem, fault, expected) in [
        (
            "knight",
            "no-edge",
            "wrong: 8 of 4096 cases\n\
             pattern: a corner and its diagonal neighbour: 8 of 8 wrong; you print 2, the answer is 4\n\
             hint: the two-move routes leave the board\n",
        ),
        (
            "ryuma",
            "no-c-plus-c",
            "wrong: 10 of 474 cases\npattern: two jumps (C + C): 10 of 10 wrong",
        ),
        ("maze", "swapped-directions", "wrong: 2361 of 6561 cases\n"),
        // An empty answer keeps its place.
        ("maze", "no-start", "wrong: 3210 of 6561 cases\n"),
    ] {
        let contestant = Contestant::new(problem, "same");
        let lines = diagnosis(&contestant.stress(fault, PATIENT).rejected("wrong answer"));
        assert_has(&lines, expected);
        assert_eq!(lines, checked(&contestant, fault));
    }
}

#[test]
fn knight_mistakes() {
    assert_named(
        "knight",
        &[
            ("constant", "2152 of 3688", "you print 3 for all 4096"),
            ("same-square", "square: 64 of 64", "no move is needed"),
            ("missed-corner", "4 of 8", "leave the board"),
            ("no-file-h", "goal is on file h: 476 of 476", "on file h"),
            ("no-rank-1", "goal is on rank 1: 476 of 476", "on rank 1"),
            ("no-edges", "the goal is on an edge", "on an edge"),
            ("missing-move", "rank -1): 620 of 620", "(file +2, rank -1)"),
            ("at-most-five", "the answer is 6: 4 of 4", ""),
            ("counts-squares", "", "4096 of 4096 answers are 1 too many"),
            ("counts-squares+no-edge", "", "4088 of 4096 answers"),
            ("depth-first", "too high", ""),
            ("scattered", "", ""),
            ("noise", "", ""),
        ],
    );
}

#[test]
fn ryuma_mistakes() {
    assert_named(
        "ryuma",
        &[
            ("no-same-square", "same square", "no move is needed"),
            ("no-a", "(A): 22 of 22", "same row + column"),
            ("no-b", "(B): 24 of 24", "same row - column"),
            ("no-c", "(C): 48 of 48", "up to 3"),
            ("no-colour", "(A + B): 80 of 80", "two diagonal moves"),
            ("no-brackets", "row changes: 72 of 72", "two diagonal"),
            ("no-jumps-up", "(C + C): 3 of 10", "two jumps"),
            ("no-a-plus-c", "(A + C): 48 of 48", "row + column"),
            ("no-b-plus-c", "(B + C): 52 of 52", "row - column"),
            ("any-colour", "three moves: 68 of 68", "takes three"),
            ("jump-2", "distance is 3", "(C) covers up to 3"),
            ("jump-4", "distance is 4", "(C) covers up to 3"),
            ("square-jump", "each change by up", "covers up to 3"),
            ("two-jumps-7", "distance is 7", "cover up to 6"),
            ("jump-after-2", "3 off a diagonal", "up to 3 off"),
            ("jump-after-5", "5 off a diagonal", "up to 3 off"),
            ("remainder-sign", "row + column falls", "a sign"),
            ("no-abs", "row - column falls", "a sign"),
            ("remainder-of-start", "odd at both", "a sign"),
            ("mirrored-diagonal", "one square: 20 of 38", "a sign"),
            ("both-even", "an odd number", "not of each alone"),
            ("float", "one 32-bit float", "floating point"),
            ("32-bit-product", "square in 32 bits", "overflow"),
            ("32-bit-sum", "2^31", "overflow"),
            ("scattered", "", ""),
        ],
    );
}

#[test]
fn maze_mistakes() {
    assert_named(
        "maze",
        &[
            ("swapped-directions", "2361 of them", "order of"),
            ("three-directions", "direction untried", "all four"),
            ("no-step-back", "back is not printed", "each step back"),
            ("only-path", "a bare path", "dead ends"),
            ("only-path+no-goal+row-0", "a bare path", "dead ends"),
            ("bare-start", "onto a stone", "never steps forward"),
            ("row-0", "leaves the board", "from 1 to 9"),
            ("no-row-9", "avoids an outer row", "both included"),
            ("knight-moves", "knight's move", "diagonally"),
            ("never-picked-up", "been on before", "picked up"),
            ("no-goal", "goal is left out", "ends with the goal"),
            ("past-goal", "past the goal", "first arrival"),
            ("no-fail", "3280 of 3280", "test the colours first"),
            ("no-cap", "cap: 71 of 71", "stop at the cap"),
            ("large-cap", "cap: 18 of 71", "stop at the cap"),
            ("small-cap", "8619 steps or more", "the cap is 50000"),
            ("no-commas", "punctuation", "a comma and a space"),
            ("trailing-comma", "punctuation", "a comma and a space"),
            ("no-blank-line", "", "blank line only between"),
            ("stones-left", "", ""),
            ("scattered-fail", "", ""),
            ("scattered-square", "", ""),
        ],
    );
}

#[test]
fn several_mistakes_are_each_named_and_the_case_shown_comes_first() {
    for (problem, faults, first, hints) in [
        (
            "knight",
            "same-square+no-edge+missing-move",
            "the same square",
            ["no move", "leave the board", "eight moves"],
        ),
        (
            "knight",
            "missing-move+another-missing-move+no-file-h",
            "longer routes",
            ["(file +2, rank -1) is", "(file -1, rank +2) is", "bounds"],
        ),
        (
            "ryuma",
            "no-brackets+no-a-plus-c+no-c",
            "one jump (C)",
            [
                "two diagonal moves reach",
                "row + column changes",
                "(C) covers",
            ],
        ),
        (
            "ryuma",
            "colour-first",
            "one jump (C)",
            ["same row + column", "same row - column", "(C) covers"],
        ),
        (
            "maze",
            "swapped-directions+no-step-back+no-fail",
            "different colours (fail)",
            ["each step back", "order of directions", "colours first"],
        ),
        (
            "maze",
            "trailing-comma+swapped-directions+no-fail",
            "the same square",
            ["a comma and", "order of directions", "colours first"],
        ),
    ] {
        let contestant = Contestant::new(problem, "several");
        let report = contestant.stress(faults, PATIENT).rejected("wrong answer");
        assert_has(&report, &format!(" cases\npattern: {first}: "));
        hints
            .iter()
            .for_each(|hint| assert_has(&diagnosis(&report), hint));
        assert_lacks(&report, "not of each alone");
    }
}

#[test]
fn leftover_state_is_named_by_running_cases_alone() {
    for (problem, faults, other_hint) in [
        ("knight", "bad-cache", None),
        ("knight", "marks-kept", None),
        // No case is right even alone.
        ("knight", "marks-kept+counts-squares", None),
        (
            "knight",
            "marks-kept+same-square",
            Some("no move is needed"),
        ),
        ("maze", "stones-left", None),
        (
            "maze",
            "stones-left+no-fail",
            Some("test the colours first"),
        ),
    ] {
        let contestant = Contestant::new(problem, "state");
        let lines = diagnosis(&contestant.stress(faults, PATIENT).rejected("wrong answer"));
        assert_has(&lines, "hint: state is carried over");
        assert_has(&lines, other_hint.unwrap_or_default());
        assert_eq!(
            lines.matches("hint:").count(),
            1 + other_hint.iter().len(),
            "{lines}"
        );
    }
}

#[test]
fn an_output_that_is_not_one_answer_for_each_case_gets_no_count_and_no_board() {
    let knight = Contestant::new("knight", "format");
    for (faults, hint) in [
        ("run-together", "run together"),
        ("run-together+no-edge", "run together"),
        ("prompt", "text that is no answer"),
        ("prompt+missing-move", "text that is no answer"),
        ("debug", "text that is no answer"),
        ("label", "text that is no answer"),
        ("silent", "the input comes on stdin"),
    ] {
        let report = knight.stress(faults, PATIENT).rejected("wrong answer");
        assert_has(&report, hint);
        for untrue in ["route", "wrong:", "pattern:", " due"] {
            assert_lacks(&report, untrue);
        }
    }
}

#[test]
fn all_that_a_run_of_one_case_prints_is_its_answer() {
    let run = Contestant::new("ryuma", "twice").stress("no-else", PATIENT);
    assert_has(
        &run.stdout,
        "the same square: 3 of 3 wrong; you print 0\\n0, the answer is 0",
    );
}

#[test]
fn a_crash_ends_the_count_and_nothing_is_claimed_of_the_rest() {
    let maze = Contestant::new("maze", "cut");
    let report = maze
        .stress("small-cap+swapped-directions+crash-at-5", PATIENT)
        .rejected("wrong answer");
    assert_has(
        &report,
        " of 2900 cases tried, before a run got another verdict: runtime error\n",
    );
    assert_lacks(&report, "where");
}

#[test]
fn errors_at_random_get_no_condition_and_no_hint() {
    let (folder, mut random) = (scratch("diagnosis-random"), Random(11));
    for (problem, rounds) in [("knight", 100), ("ryuma", 300)] {
        let input = gallop(&["generate", problem, "--all"], "").answers();
        let answers = gallop(&[], &input).answers();
        let input = write(&folder, "input", input);
        for round in 0..rounds {
            let per_thousand = random.pick(&[2, 20, 100, 300, 600, 900]);
            let spoil = |answer: &str| {
                let answer: usize = answer.parse().unwrap();
                let wrong = [answer + 1, 2, random.below(7), answer ^ 1][round % 4];
                let is_wrong = random.below(1000) < per_thousand;
                format!("{}\n", if is_wrong { wrong } else { answer })
            };
            let output: String = answers.lines().map(spoil).collect();
            let report = library(&["check", &input], output.as_bytes()).stdout;
            assert_lacks(&report, "hint");
            assert_lacks(&report, "where");
        }
    }
}

#[test]
fn a_large_file_counts_distinct_cases_or_says_that_it_sampled() {
    let folder = scratch("diagnosis-large");
    for (problem, first_wrong, expected) in [
        ("knight", 0, "wrong: 1 of 4096 cases\n"),
        (
            "knight",
            150_000,
            "wrong: 1 of 4096 cases in a sample; in the whole file, 1 of 200000 answers\n",
        ),
        (
            "ryuma",
            0,
            "wrong: 1 of 50000 cases in a sample; in the whole file, 1 of 200000 answers\n",
        ),
    ] {
        let input = gallop(&["generate", problem, "--count=200000", "--seed=1"], "").answers();
        let mut output = gallop(&[], &input).answers().into_bytes();
        output[2 * first_wrong] = b'9';
        let run = gallop(&["check", &write(&folder, "input", input)], output);
        assert_has(&run.stdout, expected);
    }
}
