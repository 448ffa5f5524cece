//! A failing input is cut down to the fewest cases that show its fault.

use std::fs;
use std::process::Command;

use crate::common::{assert_has, assert_lacks, gallop, run, write};
use crate::contestant::{Contestant, PATIENT, shell_args};

#[test]
fn knight_faults_shrink_to_the_fewest_cases() {
    let knight = Contestant::new("knight", "faults");
    let report = knight
        .stress("missed-corner", PATIENT)
        .rejected("wrong answer");
    assert_eq!(knight.saved(), "1\nb2 a1\n");
    assert_has(&report, "expected 4, got 2\ninput:\n  1\n  b2 a1\n");
    assert_has(&report, "route: b2 -> ");

    let report = knight.stress("crash", PATIENT).rejected("runtime error");
    assert_eq!(knight.saved(), "1\na1 h8\n");
    assert_has(&report, "SIGABRT");
    assert_has(&report, "  queue overflow\n");
    assert_has(&report, "expected:\n  6\n");
    assert_has(&report, "route: a1 -> ");

    // Only the mixed cases ask for a pair twice.
    assert_has(
        &knight.stress("bad-cache", PATIENT).rejected("wrong answer"),
        "of these 2 cases left out",
    );
    let saved = knight.saved();
    assert_eq!(saved.lines().nth(1), saved.lines().nth(2));
}

#[test]
fn a_case_that_was_needed_goes_once_it_is_not() {
    let knight = Contestant::new("knight", "second-pass");
    let report = knight.stress("masked", PATIENT).rejected("wrong answer");
    assert_has(
        &report,
        "With any one of these 2 cases left out, this verdict goes away.\n",
    );
    assert_eq!(knight.saved(), "2\na1 a2\na1 a4\n");
}

#[test]
fn ryuma_faults_are_shown_by_a_case_that_really_fails() {
    let ryuma = Contestant::new("ryuma", "faults");
    for (fault, is_small) in [
        ("no-c-plus-c", true),
        ("remainder-sign", true),
        ("remainder-of-start", true),
        ("both-even", true),
        ("no-a", true),
        ("no-a-plus-c", true),
        ("extra-abs", true),
        ("float", false),
        ("32-bit-product", false),
        ("32-bit-sum", false),
    ] {
        ryuma.opening(fault).rejected("wrong answer");
        let input = ryuma.saved();
        assert_eq!(
            input.split_whitespace().all(|number| number.len() <= 2),
            is_small,
            "{fault}: {input}"
        );
        assert_ne!(
            run(Command::new(&ryuma.program).arg(fault), &input),
            gallop(&[], &input)
        );
    }
}

#[test]
fn maze_faults_shrink_to_one_case_or_say_why_not_and_keep_their_verdict() {
    let maze = Contestant::new("maze", "faults");
    for (fault, verdict, cases, detail) in [
        (
            "swapped-directions",
            "wrong answer",
            1,
            "(1,1) (3,1): step 18",
        ),
        (
            "swapped-directions+trailing-blank-line",
            "wrong answer",
            1,
            "(1,1) (3,1): step 18",
        ),
        // The first runs are only untidy.
        (
            "small-cap+trailing-blank-line",
            "wrong answer",
            1,
            "got more than",
        ),
        ("no-fail", "wrong answer", 1, "expected fail, got more than"),
        ("stones-left", "wrong answer", 2, "case 2: "),
        // Each case alone is only untidy.
        (
            "stones-left+trailing-blank-line",
            "wrong answer",
            2,
            "case 2: ",
        ),
        (
            "trailing-blank-line",
            "presentation error",
            1,
            "got a blank line",
        ),
        (
            "no-blank-line",
            "presentation error",
            2,
            "expected 1 blank line",
        ),
    ] {
        let report = maze.opening(fault).rejected(verdict);
        assert_has(&report, detail);
        assert!(maze.saved().starts_with(&format!("{cases}\n")), "{report}");
        assert_eq!(report.contains("cases left out"), cases > 1, "{report}");
    }
}

#[test]
fn a_limit_on_the_number_of_cases_is_named() {
    let knight = Contestant::new("knight", "capacity");
    for (fault, verdict, most, saved) in [
        ("one-case", "wrong answer", "at most 1 case,", "2\n"),
        ("small-array", "wrong answer", "at most 30 cases,", "31\n"),
        // The crash comes long after the first wrong answer, and is what the suite meets.
        ("overrun", "runtime error", "at most 100 cases,", "1001\n"),
        (
            "one-short",
            "runtime error",
            "at most 4095 cases,",
            "4096\n",
        ),
    ] {
        let report = knight.stress(fault, PATIENT).rejected(verdict);
        assert_has(&report, most);
        assert_lacks(&report, "hint");
        assert_eq!(
            report.contains(": 1 given, 4096 due\n"),
            fault == "one-case"
        );
        assert_eq!(report.contains("\ninput:\n"), fault == "one-case");
        assert!(knight.saved().starts_with(saved));
    }
}

#[test]
fn a_limit_of_one_case_is_shown_with_two_and_their_blank_lines() {
    let script = "sed -n 3,4p | \"$0\"";
    assert_has(
        &gallop(&shell_args("maze", script, PATIENT, ""), "").rejected("wrong answer"),
        "at most 1 case, and an input may have more.\n\
         input:\n  2\n\n  (1,1)\n  (1,1)\n\n  (1,1)\n  (1,2)\n",
    );
}

#[test]
fn a_limit_on_the_number_of_cases_is_claimed_only_of_the_inputs_tried() {
    let knight = Contestant::new("knight", "queue");
    let report = knight
        .stress("queue-kept", PATIENT)
        .rejected("runtime error");
    assert_has(
        &report,
        "\nOn the random inputs tried, the program handles at most ",
    );
    let short_cases = format!("4096\n{}", "a1 b3\n".repeat(4096));
    assert_eq!(
        knight.answers("queue-kept", &short_cases),
        "1\n".repeat(4096)
    );
}

#[test]
fn a_hang_is_found_with_few_timeouts() {
    let knight = Contestant::new("knight", "hang");
    let log = write(&knight.folder, "log", "");
    // Only the planted hang writes to stderr, so a run that a busy machine slows is not counted.
    let script = format!("exec '{}' late-hang 2>>\"$1\"", knight.program);
    let report =
        gallop(&shell_args("knight", &script, "1", &log), "").rejected("time limit exceeded");
    assert_has(&report, "input:\n  1\n  g5 c2\nexpected:\n  3\n");
    assert_has(&report, "route: g5 -> ");
    assert_eq!(fs::read_to_string(log).unwrap().lines().count(), 5);
}

#[test]
fn shrinking_stops_when_its_time_is_up() {
    // Thousands of runs would pass before it was clear that no case can go.
    let run = Contestant::new("knight", "stubborn").stress("after-2000-in-order", "0.4");
    assert_has(
        &run.rejected("wrong answer"),
        "stopped early, at 2000 cases",
    );
}
