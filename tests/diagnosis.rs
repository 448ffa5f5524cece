//! The lines `wrong:`, `pattern:` and `hint:`: each feature with a program that has its mistake,
//! and none for errors at random.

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

/// Each row has faults, part of the first pattern, and part of the first hint or "" for none.
fn assert_named(problem: &'static str, rows: &[(&str, &str, &str)]) {
    let contestant = Contestant::new(problem, "named");
    for &(faults, pattern, hint) in rows {
        let lines = checked(&contestant, faults);
        let first = |label| {
            lines
                .lines()
                .find(|line| line.starts_with(label))
                .unwrap_or_default()
        };
        assert!(first("pattern:").contains(pattern), "{faults}: {lines}");
        assert!(first("hint:").contains(hint), "{faults}: {lines}");
        assert_eq!(
            (first("pattern:").is_empty(), first("hint:").is_empty()),
            (pattern.is_empty(), hint.is_empty()),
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
             pattern: a corner and its diagonal neighbour: all 8 such cases are wrong, and no others; you print 2, the answer is 4\n\
             hint: the two-move routes leave the board\n",
        ),
        (
            "ryuma",
            "no-c-plus-c",
            "wrong: 10 of 474 cases\npattern: only C + C gives the answer: all 10 such",
        ),
        ("maze", "swapped-directions", "wrong: 2361 of 6561 cases\n"),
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
            (
                "run-together",
                "run together, 4096 of them in 1 word",
                "line end",
            ),
            ("prompt", "with other text among them", "no prompt"),
            ("debug", "with other text among them", "debug text"),
            ("silent", "no output", "standard output"),
            ("constant", "you print 3 for all 4096", "does not depend"),
            (
                "same-square",
                "same square: all 64 such cases are wrong, and no others",
                "no move is needed",
            ),
            (
                "same-square+no-edge",
                "same square: all 64 such cases are wrong;",
                "no move is needed",
            ),
            (
                "missed-corner",
                "the goal is in a corner: all 4",
                "leave the board",
            ),
            (
                "no-file-h",
                "the goal is on file h: 504 of 512",
                "bounds at file h",
            ),
            (
                "no-rank-1",
                "the goal is on rank 1: 504 of 512",
                "bounds at rank 1",
            ),
            ("no-edges", "the goal is on an edge", "bounds at the edges"),
            (
                "missing-move",
                "(file +2, rank -1): all 662",
                "(+2, -1) is never made",
            ),
            ("at-most-five", "the answer is 6: all 4", ""),
            (
                "counts-squares",
                "4096 of 4096 answers are 1 too high",
                "starts from the wrong value",
            ),
            ("depth-first", "your answer is too high", ""),
            ("debug+constant", "", ""),
            ("scattered", "", ""),
            ("noise", "", ""),
            ("", "", ""),
        ],
    );
}

#[test]
fn ryuma_mistakes() {
    assert_named(
        "ryuma",
        &[
            ("no-same-square", "the same square", "no move is needed"),
            ("no-a", "only A gives", "row + column stays"),
            ("no-b", "only B gives", "row - column stays"),
            ("no-c", "only C gives", "one jump"),
            ("no-colour", "only A + B gives", "two diagonal moves"),
            ("no-c-plus-c", "only C + C gives", "two jumps"),
            ("no-a-plus-c", "only A + C gives", "row + column stays"),
            ("no-b-plus-c", "only B + C gives", "row - column stays"),
            (
                "no-a-plus-c+no-b-plus-c",
                "only A + C or B + C gives",
                "either diagonal",
            ),
            ("any-colour", "no two moves", "take 3 moves"),
            ("jump-2", "distance is exactly 3", "a jump (C) covers 3"),
            ("jump-4", "distance is exactly 4", "a jump (C) covers 3"),
            (
                "square-jump",
                "each differ by at most 3",
                "a jump (C) covers 3",
            ),
            ("two-jumps-7", "distance is exactly 7", "cover 6"),
            (
                "jump-after-2",
                "a jump of exactly 3",
                "after a diagonal move covers 3",
            ),
            (
                "jump-after-5",
                "exactly 5 off",
                "after a diagonal move covers 3",
            ),
            (
                "remainder-sign",
                "row + column is the smaller",
                "% of a negative",
            ),
            ("no-abs", "row - column is the smaller", "abs"),
            ("remainder-of-start", "opposite signs", "% of a negative"),
            (
                "mirrored-diagonal",
                "opposite signs at the two squares: 20 of 38",
                "",
            ),
            (
                "both-even",
                "both change by an odd number",
                "parity of row + column",
            ),
            ("float", "30000", "only large numbers"),
            ("32-bit-product", "30000", "only large numbers"),
            ("32-bit-sum", "2^31", "only large numbers"),
            ("no-c-plus-c+no-a", "only A gives", "row + column stays"),
            (
                "no-c-plus-c+no-colour+no-a-plus-c+no-b-plus-c",
                "only A + C or B + C",
                "either diagonal",
            ),
            ("scattered", "", ""),
            ("", "", ""),
        ],
    );
    assert_has(
        &checked(&Contestant::new("ryuma", "second"), "no-colour+two-jumps-5"),
        "pattern: the distance is exactly 6",
    );
}

#[test]
fn maze_mistakes() {
    assert_named(
        "maze",
        &[
            (
                "swapped-directions",
                "another direction first: all 2361",
                "order of directions",
            ),
            (
                "no-step-back",
                "does not print a step back",
                "counted and printed",
            ),
            ("only-path", "only the final path", "dead ends"),
            (
                "bare-start",
                "onto a stone",
                "never steps forward onto a stone",
            ),
            ("row-0", "off the board", "from 1 to 9"),
            ("no-row-9", "avoids an outer row", "both included"),
            (
                "knight-moves",
                "real knight's move",
                "one square diagonally",
            ),
            ("never-picked-up", "has been on before", "picked up"),
            ("no-start", "leaves out the start", "begins with the start"),
            ("no-goal", "leaves out the goal", "ends with the goal"),
            ("past-goal", "past the goal", "first arrival"),
            ("no-fail", "differ in colour: all 3280", "print fail"),
            ("no-cap", "more than 50000 steps: ", "stop at the cap"),
            ("small-cap", "from 8619 to 50000 steps", "too soon"),
            ("large-cap", "from 50001 to 55693 steps", "too late"),
            ("no-commas", "other punctuation", "joined by a comma"),
            (
                "no-blank-line",
                "but for its whitespace",
                "blank line only between",
            ),
            ("swapped-directions+never-picked-up", "", ""),
            ("stones-left", "", ""),
            ("scattered-fail", "", ""),
            ("scattered-square", "", ""),
            ("", "", ""),
        ],
    );
}

#[test]
fn leftover_state_is_named_by_running_cases_alone() {
    for (problem, fault) in [("knight", "bad-cache"), ("maze", "stones-left")] {
        let report = Contestant::new(problem, "state")
            .stress(fault, PATIENT)
            .rejected("wrong answer");
        assert_has(
            &report,
            "pattern: right alone but wrong after other cases: 8 of the 8 tried alone\nhint: ",
        );
    }
}

#[test]
fn a_format_error_gets_no_board() {
    let knight = Contestant::new("knight", "format");
    for fault in ["run-together", "prompt", "debug", "silent"] {
        let report = knight.stress(fault, PATIENT).rejected("wrong answer");
        assert_has(&report, "\nhint: print ");
        assert_lacks(&report, "route");
    }
}

#[test]
fn errors_at_random_get_no_pattern() {
    let (folder, mut random) = (scratch("diagnosis-random"), Random(11));
    for (problem, rounds) in [("knight", 40), ("ryuma", 200)] {
        let input = gallop(&["generate", problem, "--all"], "").answers();
        let (answers, input) = (
            gallop(&[], &input).answers(),
            write(&folder, "input", input),
        );
        for round in 0..rounds {
            let per_thousand = random.pick(&[2, 20, 100, 300, 600, 900]);
            let spoil = |answer: &str| {
                let answer: usize = answer.parse().unwrap();
                let wrong = [answer + 1, 2, random.below(7), answer ^ 1][round % 4];
                format!(
                    "{}\n",
                    if random.below(1000) < per_thousand {
                        wrong
                    } else {
                        answer
                    }
                )
            };
            let output: String = answers.lines().map(spoil).collect();
            assert_lacks(
                &library(&["check", &input], output.as_bytes()).stdout,
                "pattern",
            );
        }
    }
}

#[test]
fn cases_that_two_mistakes_explain_equally_get_no_hint() {
    // Each case that only a jump decides is at distance 3, so the jump may be missing or short.
    let cases = |offset: fn(usize) -> String| {
        (1..=30)
            .map(move |row| format!("{row} 1 {}\n", offset(row)))
            .collect::<String>()
    };
    let input = cases(|row| format!("{row} 4")) + &cases(|row| format!("{row} 1"));
    let input = write(&scratch("diagnosis-ambiguous"), "input", input);
    let report =
        gallop(&["check", &input], "2\n".repeat(30) + &"0\n".repeat(30)).rejected("wrong answer");
    assert_has(&report, "pattern: ");
    assert_lacks(&report, "hint");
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
        assert_eq!(
            diagnosis(&gallop(&["check", &write(&folder, "input", input)], output).stdout),
            expected
        );
    }
}
