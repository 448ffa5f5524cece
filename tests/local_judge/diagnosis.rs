//! The lines `wrong:`, `pattern:` and `hint:`: each mistake is named, and errors at random are
//! not. `recount.rs` checks the figures.

use std::fs;

use crate::common::{Random, Run, assert_has, assert_lacks, gallop, library, scratch, write};
use crate::contestant::{Contestant, PATIENT, shell, shell_args};

const COLOURS: &str =
    "like a chessboard (row + column even or odd): a diagonal step keeps its colour";
const SILENT_ALONE: &str = "hint: of 5 cases tried alone, none got an answer; check the values \
                            that it reads, that the loop takes every case, and that the output \
                            is flushed at the end\n";

fn diagnosis(report: &str) -> String {
    let is_wanted = |line: &&str| {
        ["wrong:", "pattern:", "hint:"]
            .iter()
            .any(|label| line.starts_with(label))
    };
    report.split_inclusive('\n').filter(is_wanted).collect()
}

/// What `check` says of the program's answers to every case.
fn check(contestant: &Contestant, faults: &str) -> Run {
    let input = gallop(&["generate", contestant.problem, "--all"], "").answers();
    let output = contestant.answers(faults, &input);
    gallop(
        &["check", &write(&contestant.folder, "input", input)],
        output,
    )
}

/// Each row has faults, part of a pattern, and part of each hint that must be given.
fn assert_named(problem: &'static str, rows: &[(&str, &str, &[&str])]) {
    let contestant = Contestant::new(problem, "named");
    check(&contestant, "").accepted();
    for &(faults, pattern, due_hints) in rows {
        let lines = diagnosis(&check(&contestant, faults).rejected("wrong answer"));
        let labelled = |label| lines.lines().filter(move |line| line.starts_with(label));
        assert!(
            labelled("pattern:").any(|line| line.contains(pattern)),
            "{faults}: {lines}"
        );
        assert!(labelled("pattern:").count() <= 4, "{faults}: {lines}");
        assert_hints(&lines, due_hints, faults);
    }
}

/// The `lines` must be a count, with just these hints.
fn assert_hints(lines: &str, due_hints: &[&str], faults: &str) {
    assert!(lines.starts_with("wrong: "), "{faults}: {lines}");
    let hints: Vec<_> = lines.lines().filter(|it| it.starts_with("hint:")).collect();
    assert_eq!(hints.len(), due_hints.len(), "{faults}: {lines}");
    for (hint, due) in hints.iter().zip(due_hints) {
        assert!(hint.contains(due), "{faults}: {lines}");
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
             hint: the two-move routes leave the board; check that each move you count stays on it\n",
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
        assert_eq!(lines, diagnosis(&check(&contestant, fault).stdout));
    }
}

#[test]
fn knight_mistakes() {
    assert_named(
        "knight",
        &[
            ("constant", "2152 of 3688", &["you print 3 for all 4096"]),
            ("same-square", "square: 64 of 64", &["no move is needed"]),
            ("missed-corner", "4 of 8", &["leave the board"]),
            (
                "no-file-h",
                "goal is on file h: 476 of 476",
                &[
                    "check how a square is read, and the bounds: a route may start, land or end on file h",
                ],
            ),
            ("no-rank-1", "goal is on rank 1: 476 of 476", &["on rank 1"]),
            ("no-edges", "the goal is on an edge", &["on an edge"]),
            (
                "missing-move",
                "rank -1): 620 of 620",
                &["check that your eight moves include (file +2, rank -1)"],
            ),
            ("at-most-five", "the answer is 6: 4 of 4", &[]),
            (
                "counts-squares",
                "3688 of 3688",
                &["you print 1 too many in 4096 of 4096 cases"],
            ),
            (
                "counts-squares+no-edge",
                "8 of 8",
                &["too many in 4088 of 4096"],
            ),
            (
                "depth-first",
                "too high",
                &["check that you visit squares in breadth-first order"],
            ),
            // A true breadth-first search, whose few errors are too high by 2.
            ("folded", "188 of 3688", &[]),
            ("scattered", "you print 1 too many", &[]),
            ("noise", "you print 2 or 4", &[]),
        ],
    );
}

#[test]
fn ryuma_mistakes() {
    const MOVED: &str = "right: the same offset from another start";
    const MIRRORED: &str = "right: the same offset, turned or mirrored";
    assert_named(
        "ryuma",
        &[
            ("no-same-square", "same square", &["no move is needed"]),
            ("no-a", "(A): 22 of 22", &["same row + column"]),
            ("no-b", "(B): 24 of 24", &["same row - column"]),
            ("no-c", "(C): 48 of 48", &["up to 3"]),
            ("no-colour", "(A + B): 80 of 80", &["two diagonal moves"]),
            ("no-brackets", "72 of 80", &["two diagonal", MIRRORED]),
            ("no-jumps-up", "(C + C): 3 of 10", &[MIRRORED]),
            ("no-a-plus-c", "(A + C): 48 of 48", &["row + column"]),
            ("no-b-plus-c", "(B + C): 52 of 52", &["row - column"]),
            ("any-colour", "three moves: 68 of 68", &["takes three"]),
            ("jump-2", "distance is 3", &["(C) covers up to 3"]),
            ("jump-4", "distance is 4", &["one move reaches only"]),
            (
                "square-jump",
                "each change by up",
                &["one move reaches only"],
            ),
            (
                "colour-in-one",
                "(A + B): 80 of 80",
                &["one move reaches only"],
            ),
            ("two-jumps-7", "distance is 7", &["over 6 away"]),
            (
                "jump-after-2",
                "3 off a diagonal",
                &["by up to 3", "by up to 3"],
            ),
            ("jump-after-5", "5 off a diagonal", &["over 3 off"]),
            ("remainder-sign", "36 of 68", &["takes three", MIRRORED]),
            ("no-abs", "three moves", &[MIRRORED]),
            ("remainder-of-start", "(A + B)", &[MOVED]),
            (
                "remainder-of-each",
                "12 of 80",
                &["19 18 2 39 wrong, but 1 2 22 19"],
            ),
            (
                "extra-abs",
                "20 of 68",
                &["2 1 3 7 wrong, but 1 3 2 9 right"],
            ),
            ("mirrored-b", "10 of 80", &[MOVED]),
            ("both-even", "24 of 80", &["same parity"]),
            ("float", "same 32-bit float", &["floating point"]),
            ("32-bit-product", "each times itself", &["overflow"]),
            ("32-bit-sum", "2^31", &["overflow", MOVED]),
            (
                "counts-squares+square-jump",
                "8 other kinds",
                &["you print 1 too many in 438 of 474 cases"],
            ),
            ("scattered", "other kinds", &[]),
        ],
    );
}

#[test]
fn maze_mistakes() {
    const OUTER_LINE: &str = "of them, the walk avoids an outer row or column";
    assert_named(
        "maze",
        &[
            ("swapped-directions", "2361 of them", &["order of"]),
            ("three-directions", "direction untried", &["all four"]),
            ("no-step-back", "back is not printed", &["each step back"]),
            ("only-path", "a bare path", &["dead ends"]),
            ("only-path+no-goal+row-0", "a bare path", &["dead ends"]),
            ("bare-start", "onto a stone", &["never steps forward"]),
            ("row-0", "leaves the board", &["from 1 to 9"]),
            ("no-row-9", "avoids an outer row", &["both included"]),
            ("no-top", OUTER_LINE, &["both included"]),
            ("no-bottom", OUTER_LINE, &["both included"]),
            ("no-left", OUTER_LINE, &["both included"]),
            ("no-right", OUTER_LINE, &["both included"]),
            ("knight-moves", "knight's move", &["diagonally"]),
            ("never-picked-up", "been on before", &["picked up"]),
            ("no-goal", "goal is left out", &["ends with the goal"]),
            ("past-goal", "past the goal", &["first arrival"]),
            ("no-fail", "3280 of 3280", &[COLOURS]),
            // Where fail is due, nothing is read into the walk that is printed.
            ("one-square-for-fail", "3280 of 3280", &[COLOURS]),
            ("no-cap", "steps: 71 of 71", &["stop after 50000"]),
            ("large-cap", "steps: 18 of 71", &["stop after 50000"]),
            ("small-cap", "8619 steps or more", &["give up only after"]),
            ("no-commas", "punctuation", &["a comma and a space"]),
            ("trailing-comma", "punctuation", &["a comma and a space"]),
            (
                "backwards",
                "begins at the wrong square",
                &["with the start"],
            ),
            (
                "from-goal",
                "begins at the wrong square",
                &["with the start"],
            ),
            (
                "no-fail+no-spaces",
                "3280 of 3280",
                &[COLOURS, "whitespace is wrong too"],
            ),
            ("stones-left", "the mouse reaches the goal", &[]),
            ("scattered-fail", "you print fail", &[]),
            ("scattered-square", "a different walk", &[]),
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
            [
                "include (file +2, rank -1)",
                "include (file -1, rank +2)",
                "end on file h",
            ],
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
            "one square diagonally",
            ["same row + column", "same row - column", "(C): 10 of 48"],
        ),
        (
            "maze",
            "swapped-directions+no-step-back+no-fail",
            "start and goal on different colours",
            ["each step back", "order of directions", COLOURS],
        ),
        (
            "maze",
            "trailing-comma+swapped-directions+no-fail",
            "the same square",
            ["a comma and", "order of directions", COLOURS],
        ),
    ] {
        let contestant = Contestant::new(problem, "several");
        let report = contestant.stress(faults, PATIENT).rejected("wrong answer");
        assert_has(&report, &format!(" cases\npattern: {first}: "));
        hints
            .iter()
            .for_each(|hint| assert_has(&diagnosis(&report), hint));
    }
}

#[test]
fn the_other_cases_are_named_only_if_cases_do_better_alone_and_repeat() {
    const STATE: &str = "came out right; look for state that is not reset between cases, \
                         or for answers that come out of order";
    for (problem, faults, due_hints) in [
        ("knight", "bad-cache", &[STATE][..]),
        ("knight", "marks-kept", &[STATE]),
        (
            "knight",
            "marks-kept+same-square",
            &["no move is needed", STATE],
        ),
        ("maze", "stones-left", &[STATE]),
        ("maze", "stones-left+no-fail", &[COLOURS, STATE]),
        // No case is right even alone.
        ("knight", "marks-kept+counts-squares", &[]),
        ("knight", "random-numbers", &[]),
        // Most cases are right alone, but the others do not repeat.
        ("knight", "marks-kept+random-at-one-move", &[]),
    ] {
        let contestant = Contestant::new(problem, "state");
        let lines = diagnosis(&contestant.stress(faults, PATIENT).rejected("wrong answer"));
        assert_hints(&lines, due_hints, faults);
    }
}

#[test]
fn right_answers_in_another_order_get_a_hint_that_names_their_order() {
    assert_has(
        &shell("\"$0\" | sort", PATIENT).rejected("wrong answer"),
        ", or for answers that come out of order\n",
    );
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
        (
            "silent",
            "hint: it printed nothing; check the values that it reads, that the line that prints \
             is reached, that it flushes its output, and that it reads stdin",
        ),
    ] {
        let report = knight.stress(faults, PATIENT).rejected("wrong answer");
        assert_has(&report, hint);
        for untrue in ["route", "wrong:", "pattern:", " due"] {
            assert_lacks(&report, untrue);
        }
    }
}

#[test]
fn lost_answers_are_counted_on_a_longer_input_and_blame_no_case() {
    for (problem, fault, ending) in [
        ("knight", "skips-last", "4095 given, 4096 due\n"),
        ("knight", "no-flush", "2048 given, 4096 due\n"),
        ("maze", "skips-last", "99 given, 100 due\n"),
    ] {
        let contestant = Contestant::new(problem, "lost");
        let report = contestant.stress(fault, PATIENT).rejected("wrong answer");
        assert_has(&report, ", got nothing\ninput:\n  1\n");
        let ending = format!("\nanswers on a longer input: {ending}{SILENT_ALONE}");
        assert!(report.ends_with(&ending), "{report}");
        assert_lacks(&report, "route");
    }
}

#[test]
fn lost_answers_get_their_hint_after_a_blank_line_or_a_whole_longer_output() {
    for (script, count) in [
        ("\"$0\" | sed '$d'; echo", ": 4095 given, 4096 due\n"),
        // Like an unflushed buffer that the answers to 4096 cases fill exactly.
        (
            "read count; [ $count = 1 ] || \"$0\"",
            "\nwrong: 1 of 4096 cases\n",
        ),
    ] {
        let report = shell(script, PATIENT).rejected("wrong answer");
        assert_has(&report, count);
        assert!(report.ends_with(SILENT_ALONE), "{report}");
    }
}

#[test]
fn a_case_that_crashes_or_hangs_alone_is_not_silent_and_ends_that_test() {
    for (ending, timeout) in [("exit 3", PATIENT), ("exec sleep 600", "2")] {
        let log = write(&scratch("silent-or-worse"), "log", "");
        let script = format!(
            "read count; [ $count = 1 ] || {{ \"$0\" | sed 1d; exit; }}
            read case; [ \"$case\" = 'a1 a1' ] && exit; echo >>\"$1\"; {ending}"
        );
        let run = gallop(&shell_args("knight", &script, timeout, &log), "");
        let report = run.rejected("wrong answer");
        assert_has(&report, "a1 a1: expected 0, got nothing\n");
        assert_lacks(&report, "flushed");
        assert_eq!(fs::read_to_string(&log).unwrap().lines().count(), 1);
    }
}

#[test]
fn a_case_that_gets_no_answer_is_explained_if_another_gets_one_alone() {
    let knight = |fault| Contestant::new("knight", "silent").stress(fault, PATIENT);
    let script = |problem, script| gallop(&shell_args(problem, script, PATIENT, ""), "");
    for (run, count, explanation) in [
        (
            knight("silent-if-six"),
            ": 4092 given, 4096 due\n",
            "\nroute: a1 -> ",
        ),
        (
            knight("silent-if-same"),
            ": 4032 given, 4096 due\n",
            "\na1 a1: 0 moves",
        ),
        (
            script("maze", "\"$0\" | sed /fail/d"),
            ", 100 due\n",
            "never changes colour",
        ),
        // Of the cases that are tried alone, only the far one is answered.
        (
            script("knight", "sed '1d; /^a/d' | \"$0\" 2>&-; true"),
            ": 3584 given, 4096 due\n",
            "\na1 a1: 0 moves",
        ),
        // No case that is tried alone would be answered, but each ryuma case is alone.
        (
            script("ryuma", "\"$0\" | sed '/[012]/d'"),
            " of 474 cases\n",
            "\n2 1 2 1: 0 moves",
        ),
    ] {
        let report = run.rejected("wrong answer");
        assert_has(&report, ", got nothing\ninput:\n");
        assert_has(&report, count);
        assert_has(&report, explanation);
        assert_lacks(&report, "tried alone");
    }
}

#[test]
fn a_count_of_maze_answers_says_how_many_are_empty() {
    // Each `fail` comes at the end, and leaves its blank lines behind.
    let script = "all=$(\"$0\"); echo \"$all\" | sed s/fail//; echo \"$all\" | sed '/fail/!d'";
    let run = gallop(&shell_args("maze", script, PATIENT, ""), "");
    assert_has(
        &run.rejected("wrong answer"),
        "\nanswers: 3 given (1 of them empty), 2 due\n",
    );
}

#[test]
fn a_wrong_answer_keeps_its_route_and_takes_only_a_count_from_a_longer_input() {
    let knight = Contestant::new("knight", "longer");
    for (faults, count) in [
        (
            "no-edge+debug-at-h8",
            "\nanswers on a longer input: 4097 given, 4096 due\n",
        ),
        (
            "no-edge+silent-if-six",
            "\nanswers on a longer input: 4092 given, 4096 due\n",
        ),
        // A label that is joined to its answer leaves each answer with its case.
        ("no-edge+label-at-h8", "\nwrong: 9 of 4096 cases\n"),
    ] {
        let report = knight.stress(faults, PATIENT).rejected("wrong answer");
        assert_has(&report, count);
        assert_has(&report, "\nroute: a1 -> ");
        assert_lacks(&report, "text that is no answer");
    }
}

#[test]
fn several_answers_to_one_case_are_shown_whole_and_not_counted() {
    let ryuma = Contestant::new("ryuma", "surplus");
    assert_eq!(
        ryuma
            .stress("debug-lines", PATIENT)
            .rejected("wrong answer"),
        "wrong answer\ncase 1: 1 2 1 3: expected 1, got 0\\n1\\n1\ninput:\n  1 2\n  1 3\n\
         expected:\n  1\nactual:\n  0\n  1\n  1\nanswers: 3 given, 1 due\n"
    );
    let report = ryuma.stress("no-else", PATIENT).rejected("wrong answer");
    assert_has(&report, "actual:\n  0\n  0\nanswers: 2 given, 1 due\n");

    // After another fault, each such output is one wrong answer in the count.
    let report = ryuma
        .stress("no-same-square+debug-when-far", PATIENT)
        .rejected("wrong answer");
    assert_has(&report, " of 474 cases\npattern: the same square: 3 of 3");
    assert_has(&report, "you print 7\\n");
}

#[test]
fn a_surplus_maze_answer_in_words_is_counted_and_a_label_is_not() {
    for (surplus, line) in [
        ("fail", "\nanswers: 2 given, 1 due\n"),
        ("more than 50000 steps", "\nanswers: 2 given, 1 due\n"),
        ("Case 1:", "text that is no answer"),
    ] {
        let args = shell_args("maze", "echo \"$1\"; \"$0\"", PATIENT, surplus);
        assert_has(&gallop(&args, "").rejected("wrong answer"), line);
    }
}

#[test]
fn a_rule_that_is_wholly_missed_is_named_even_past_the_fourth_pattern() {
    let ryuma = Contestant::new("ryuma", "many");
    let faults = "no-same-square+no-a+no-c-plus-c+no-a-plus-c+no-b-plus-c+no-colour";
    let report = ryuma.stress(faults, PATIENT).rejected("wrong answer");
    assert_eq!(report.matches("pattern:").count(), 4, "{report}");
    for rule in [
        "no move is needed",
        "the same row + column is one move",
        "two jumps (C + C) cover",
        "row + column changes by",
        "row - column changes by",
        "two diagonal moves reach",
    ] {
        assert_has(&report, rule);
    }
}

#[test]
fn wrong_whitespace_is_named_beside_any_verdict() {
    let maze = Contestant::new("maze", "untidy");
    let report = maze
        .stress("no-blank-line", PATIENT)
        .rejected("presentation error");
    assert_has(&report, "hint: only the whitespace is wrong; ");
    for (faults, verdict) in [
        ("no-fail+no-spaces", "wrong answer"),
        ("crash-at-5+no-spaces", "runtime error"),
    ] {
        let report = maze.stress(faults, PATIENT).rejected(verdict);
        assert_has(
            &report,
            "spaces and line ends, on another input: case 3: (1,1) (1,3): column 7",
        );
        assert_has(&report, "hint: the whitespace is wrong too; ");
    }
    let report = |faults| maze.stress(faults, PATIENT).rejected("wrong answer");
    assert_has(
        &report("no-fail+trailing-blank-line"),
        "\nspaces and line ends: after the last case: ",
    );
    assert_lacks(&report("no-fail"), "whitespace");
}

#[test]
fn a_crash_ends_the_count_and_nothing_is_claimed_of_the_rest() {
    let ryuma = Contestant::new("ryuma", "cut");
    let report = |faults| ryuma.stress(faults, PATIENT).rejected("wrong answer");
    assert_has(&report("jump-2"), "; where the distance is 3: 28 of 28\n");
    // The crash comes after every case that the condition rests on.
    let report = report("jump-2+crash-at-the-end");
    assert_has(
        &report,
        " cases tried, before a run got another verdict: runtime error\n",
    );
    assert_has(&report, "one jump (C): 28 of 48 wrong");
    assert_lacks(&report, "where");
}

#[test]
fn a_condition_that_leaves_most_errors_unexplained_is_not_named() {
    let knight = Contestant::new("knight", "few");
    let report = |faults| check(&knight, faults).rejected("wrong answer");
    assert_has(&report("at-most-five"), "where the answer is 6");
    assert_lacks(&report("at-most-five+scattered"), "where");
}

#[test]
fn the_printed_answers_are_listed_in_order_and_once() {
    let input = write(
        &scratch("diagnosis-order"),
        "input",
        "a1 a2\na1 a3\na1 a4\n",
    );
    let report = gallop(&["check", &input], "9 7 9").rejected("wrong answer");
    assert_has(
        &report,
        "\npattern: longer routes: 3 of 3 wrong; you print 7 or 9\n",
    );
}

#[test]
fn an_unknown_fault_cannot_be_planted() {
    for problem in ["knight", "ryuma", "maze"] {
        let run = Contestant::new(problem, "unknown").stress("scatered", PATIENT);
        assert_has(
            &run.rejected("runtime error"),
            "no fault is called scatered",
        );
    }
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
            let run = library(&["check", &input], output.as_bytes());
            if output == answers {
                run.accepted();
                continue;
            }
            let report = run.rejected("wrong answer");
            assert_has(&report, "\npattern: ");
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
            79_999,
            "wrong: 1 of 50000 cases in a sample; in the whole file, 1 of 200000 answers\n",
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
