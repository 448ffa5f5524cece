//! `gallop check`: verdicts, and the case they name.

use std::io::{self, Read, Write};
use std::process::Command;

use crate::common::inputs::{self, MAZE_SAMPLE_WALK as WALK, utf16};
use crate::common::{GALLOP, Random, Run, assert_has, gallop, library, scratch, spawn, write};

const KNIGHT: &str = "3\na1 h8\na1 c2\nh8 c3\n";
const MAZE: &str = "(1,1) (1,3)\n(1,1) (1,2)\n";
const MAZE_OUTPUT: &str = "(1,1), (2,2), (1,3)\n\nfail\n";

fn checker(test: &str, input: &str) -> impl Fn(&[u8]) -> Run + use<> {
    let input = write(&scratch(&format!("check-{test}")), "input", input);
    move |output| gallop(&["check", &input], output)
}

fn rejected(report: &str) -> Run {
    Run {
        status: 1,
        ..Run::success(report)
    }
}

#[test]
fn line_ends_and_encodings_are_forgiven() {
    for (input, output) in [
        (KNIGHT, "6\n1\n4\n"),
        ("1 1 5 6", "2\n"),
        (MAZE, MAZE_OUTPUT),
    ] {
        let (check, crlf) = (checker("encodings", input), output.replace('\n', "\r\n"));
        for output in [
            output.into(),
            format!("\u{FEFF}{crlf}").into_bytes(),
            utf16(&crlf, u16::to_le_bytes),
            utf16(output, u16::to_be_bytes),
            format!("{crlf}\x1a").into_bytes(),
        ] {
            assert!(check(&output).answers().starts_with("accepted: "));
        }
    }
}

#[test]
fn knight_compares_tokens() {
    let check = checker("tokens", KNIGHT);
    assert_eq!(
        check(b"\n 6\x0b1\t\n\n4\x1a"),
        Run::success("accepted: 3 cases\n")
    );
    for (output, report) in [
        (
            &b"6\n2\n5\n"[..],
            "case 2: a1 c2: expected 1, got 2\nwrong: 2 of 3 cases\n\
            pattern: one move: 1 of 1 wrong; you print 2, the answer is 1\n\
            pattern: longer routes: 1 of 2 wrong; you print 5, the answer is 4\n",
        ),
        (
            b"6\n1\n",
            "case 3: h8 c3: expected 4, got nothing\nanswers: 2 given, 3 due\n",
        ),
        (
            b"614",
            "case 1: a1 h8: expected 6, got 614\nhint: the answers run together; each needs a line end after it\n",
        ),
        // As many characters as are due, but not those.
        (
            b"6 -1",
            "case 2: a1 c2: expected 1, got -1\nanswers: 2 given, 3 due\n",
        ),
        (
            b"6 1 4\0\xFF",
            "case 3: h8 c3: expected 4, got 4\\x00\\xff\nwrong: 1 of 3 cases\n\
            pattern: longer routes: 1 of 2 wrong; you print 4\\x00\\xff, the answer is 4\n",
        ),
        (
            b"6 1\x1a 4",
            "case 2: a1 c2: expected 1, got 1\\x1a\nwrong: 1 of 3 cases\n\
            pattern: one move: 1 of 1 wrong; you print 1\\x1a, the answer is 1\n",
        ),
        (
            b"6 1 4 0",
            "after the last case: expected nothing, got 0\nanswers: 4 given, 3 due\n",
        ),
        (
            b"6 1 4 done",
            "after the last case: expected nothing, got done\n\
            hint: the output holds text that is no answer; a judge takes no prompt, label or debug text\n",
        ),
    ] {
        assert_eq!(check(output), rejected(&format!("wrong answer\n{report}")));
    }
}

#[test]
fn a_fault_in_a_large_output_is_named_by_number_and_content() {
    let input = inputs::knight(&inputs::all_pairs(8));
    let mut output = gallop(&[], &input).answers().into_bytes();
    output[2 * 462] = b'2';
    let report = "wrong answer\ncase 463: a8 b7: expected 4, got 2\nwrong: 1 of 4096 cases\n\
                  pattern: a corner and its diagonal neighbour: 1 of 8 wrong; you print 2, the answer is 4\n";
    assert_eq!(checker("large", &input)(&output), rejected(report));
}

#[test]
fn maze_whitespace_is_a_presentation_error() {
    let check = checker("whitespace", MAZE);
    for (output, detail) in [
        (
            format!("{MAZE_OUTPUT}\n"),
            "expected nothing, got a blank line",
        ),
        (format!("\n{MAZE_OUTPUT}"), "expected 0 blank lines before"),
        (
            MAZE_OUTPUT.trim_end().into(),
            "case 2: (1,1) (1,2): expected a line end",
        ),
        (
            MAZE_OUTPUT.replace("\n\n", "\n"),
            "expected 1 blank line before",
        ),
        (
            MAZE_OUTPUT.replace("\n\n", " "),
            "case 1: (1,1) (1,3): column 20",
        ),
        (
            MAZE_OUTPUT.replace("fail", "fail "),
            "expected \"fail\\n\", got \"fail \\n\"",
        ),
        (MAZE_OUTPUT.replace(", ", ","), "column 7"),
        (MAZE_OUTPUT.replace(", ", ",\n"), "column 7"),
        (MAZE_OUTPUT.replace("\n\n", "\n \n"), "case 2"),
    ] {
        let run = check(output.as_bytes());
        assert!(
            run.status == 1 && run.stdout.starts_with("presentation error\n"),
            "{run:?}"
        );
        assert!(run.stdout.contains(detail), "{run:?}");
    }
}

#[test]
fn a_wrong_maze_answer_outranks_whitespace() {
    let check = checker("outranks", MAZE);
    for (output, detail) in [
        (
            "\n(1,1),(2,2),(1,3)\nFail",
            "case 2: (1,1) (1,2): expected fail, got Fail",
        ),
        ("(1,1), (2,2), (1,3)\n", "expected fail, got nothing"),
        (
            "(1,1), (2,2), (1,3)\n\nfail\n\nfail\n",
            "expected nothing, got fail",
        ),
    ] {
        let run = check(output.as_bytes());
        assert!(
            run.stdout.starts_with("wrong answer\n") && run.stdout.contains(detail),
            "{run:?}"
        );
    }
}

#[test]
fn a_maze_answer_in_words_is_no_prompt_or_label() {
    let check = checker("worded", MAZE);
    let report = |output: &str| check(output.as_bytes()).rejected("wrong answer");
    for surplus in ["fail", "more than 50000 steps", "(1,1)"] {
        // At the top, it also pushes `fail` out of its place.
        for output in [
            format!("{MAZE_OUTPUT}\n{surplus}\n"),
            format!("{surplus}\n\n{MAZE_OUTPUT}"),
        ] {
            assert_has(&report(&output), "\nanswers: 3 given, 2 due\n");
        }
        let on_one_line = report(&format!("{surplus}{MAZE_OUTPUT}"));
        assert_has(&on_one_line, "\nwrong: 1 of 2 cases\n");
    }
    for text in ["Case 1:\n", "Case 1: ", "failed\n", "2 steps\n"] {
        let output = format!("{text}{MAZE_OUTPUT}");
        assert_has(&report(&output), "text that is no answer");
    }
}

#[test]
fn a_count_says_how_many_answers_are_empty() {
    let output = "\n\n\nfail\n\n(1,1), (2,2), (1,3)\n";
    let report = checker("empty-answers", MAZE)(output.as_bytes()).rejected("wrong answer");
    assert_has(&report, "\nanswers: 3 given (1 of them empty), 2 due\n");
}

#[test]
fn a_line_after_many_empty_answers_is_read_whole_to_its_last_byte() {
    // The output is too long for one read.
    let input = "(1,1) (1,1)\n".repeat(50_000);
    let check = checker("late-line", &input);
    let output = "\n".repeat(100_000) + &"(1,1)".repeat(50_000);
    check(output.as_bytes()).rejected("presentation error");
    let report = check(&output.as_bytes()[..output.len() - 1]).rejected("wrong answer");
    assert_has(&report, "answers: 50001 given (50000 of them empty), ");
}

#[test]
fn an_output_that_falls_far_behind_may_still_have_all_the_right_text() {
    // Its empty answers put it behind by more than the judge looks ahead.
    let input = inputs::maze(&inputs::all_pairs(9));
    let text = gallop(&[], &input).answers().replace('(', "(\n");
    let output = "\n\n".repeat(81 * 81) + &text;
    checker("far-behind", &input)(output.as_bytes()).rejected("presentation error");
}

#[test]
fn the_right_characters_in_another_order_are_a_wrong_answer() {
    let check = checker("order", MAZE);
    check(b"(1,1), (2,2), (3,1)\n\nfail\n").rejected("wrong answer");
    check(b"fail\n\n(1,1), (2,2), (1,3)\n").rejected("wrong answer");
}

#[test]
fn a_walk_is_shown_around_its_first_wrong_step() {
    let check = checker("walk", "(1,1) (9,9)");
    for (output, detail) in [
        (
            WALK.replace("(1,9), (2,8)", "(1,9)"),
            "step 9: expected ..., (2,8), (1,9), [(2,8)], (3,9), (4,8), ..., \
             got ..., (2,8), (1,9), [(3,9)], (4,8), (5,9), ...\n",
        ),
        (
            WALK.replace("(1,1), ", ""),
            "step 0: expected [(1,1)], (2,2), (1,3), ..., got [(2,2)]",
        ),
        (
            WALK.replace(", (9,9)", ""),
            "got ..., (7,9), (8,8) [the end]\n",
        ),
        (
            WALK.replace('\n', ", \n"),
            "step 17: expected ..., (8,8), (9,9) [the end], got",
        ),
    ] {
        let run = check(output.as_bytes());
        assert!(run.status == 1 && run.stdout.contains(detail), "{run:?}");
    }
}

#[test]
fn a_long_line_is_never_printed() {
    let (input, check) = ("(8,4) (9,5)", checker("long", "(8,4) (9,5)"));
    let walk = gallop(&[], input).answers();
    assert!(
        check(walk.replace("(9,5)", "(9,6)").as_bytes())
            .stdout
            .contains("step 29957: ")
    );
    for output in [
        walk.replace("(9,5)", "(9,6)"),
        walk.replace(' ', ""),
        "(".repeat(3 << 20),
        "fail".into(),
    ] {
        let run = check(output.as_bytes());
        assert!(
            run.status == 1 && run.stdout.len() < 500,
            "{:.400}",
            run.stdout
        );
    }
}

#[test]
fn files_come_in_testlibs_order() {
    let folder = scratch("check-files");
    let input = write(&folder, "input", KNIGHT);
    let (right, wrong) = (
        write(&folder, "right", "6 1 4"),
        write(&folder, "wrong", "6 1 5"),
    );
    assert_eq!(gallop(&["check", &input, &right, &right], "").status, 0);
    assert_eq!(gallop(&["check", &input, &wrong, &right], "").status, 1);
    assert_eq!(gallop(&["check", "-", &right], KNIGHT).status, 0);
    let empty = write(&folder, "empty", "");
    assert_eq!(
        gallop(&["check", "knight", &input, &right, &empty], "").status,
        0
    );
    assert_eq!(gallop(&["check", "knight", &input, &wrong], "").status, 1);
    let (exact, untidy) = (
        write(&folder, "exact", MAZE_OUTPUT),
        write(&folder, "untidy", "(1,1),(2,2),(1,3)\nfail"),
    );
    assert_eq!(gallop(&["check", "-", &exact, &untidy], MAZE).status, 0);
    assert_eq!(gallop(&["check", "-", &untidy, &exact], MAZE).status, 1);
    for (args, cause) in [
        (
            &[&*input, &right, &wrong][..],
            "ANSWER file disagrees with gallop: case 3: h8 c3",
        ),
        (&[&input, "absent"], "cannot open \"absent\""),
        (
            &[&right, &right],
            "right\", line 1: expected a square's second",
        ),
        (&["maze", &input, &right], "looks like knight"),
        (&["knigth", &input, &right], "did you mean \"knight\"?"),
        (&["-"], "only one file can be standard input"),
        (&[], "needs an INPUT"),
    ] {
        let run = gallop(&[&["check"], args].concat(), KNIGHT);
        run.assert_refused(cause);
        assert_eq!(run.stdout, "");
    }
}

#[test]
fn a_closed_pipe_does_not_turn_a_fault_into_success() {
    let input = write(&scratch("check-closed"), "input", KNIGHT);
    let mut child = spawn(Command::new(GALLOP).args(["check", &input]));
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(b"0 0 0").unwrap();
    assert_eq!(crate::common::finish(child).status, 1);
}

#[test]
#[cfg(target_os = "linux")]
fn memory_does_not_grow_with_an_answer() {
    let input = write(&scratch("check-memory"), "input", KNIGHT);
    let script = "ulimit -v 60000; head -c 100000000 /dev/zero | \"$0\" check \"$1\"";
    let run = crate::common::run(Command::new("sh").args(["-c", script, GALLOP, &input]), "");
    assert_eq!((run.status, &*run.stderr), (1, ""));
}

#[test]
fn an_endless_output_gets_a_verdict() {
    let folder = scratch("check-endless");
    for (input, opening, filler, verdict) in [
        (KNIGHT, "", b'6', "wrong answer"),
        (KNIGHT, "6", b'\n', "output limit exceeded"),
        (KNIGHT, "6 1 4", b'\n', "output limit exceeded"),
        (KNIGHT, "6 1 4 ", 0x1A, "wrong answer"),
        (MAZE, "(1,1), ", b'(', "wrong answer"),
        (MAZE, MAZE_OUTPUT, b'\n', "output limit exceeded"),
        (MAZE, "(1,1), (2,2), (1,3)", b' ', "output limit exceeded"),
    ] {
        let mut output = opening.as_bytes().chain(io::repeat(filler)).take(1 << 30);
        let run = library(&["check", &write(&folder, "input", input)], &mut output);
        assert!(
            run.status == 1 && run.stdout.starts_with(verdict),
            "{opening}: {run:?}"
        );
        assert!(output.limit() > (1 << 30) - (1 << 25));
    }
}

#[test]
fn answers_without_end_are_counted_as_far_as_they_are_read() {
    let report =
        checker("surplus", KNIGHT)("6\n".repeat(3 << 20).as_bytes()).rejected("wrong answer");
    let (_, count) = report.split_once("\nanswers: at least ").unwrap();
    let given = count.strip_suffix(" given, 3 due\n").unwrap();
    assert!(
        (2 << 20..3 << 20).contains(&given.parse().unwrap()),
        "{report}"
    );
}

#[test]
fn every_walk_on_one_line_is_still_a_presentation_error() {
    let input = inputs::maze(&inputs::all_pairs(9));
    let output = gallop(&[], &input).answers().replace('\n', " ");
    assert!(
        checker("one-line", &input)(output.as_bytes())
            .stdout
            .starts_with("presentation error\n")
    );
}

#[test]
fn mutated_outputs_always_get_a_verdict() {
    const PIECES: [&str; 12] = [
        "",
        "(",
        ")",
        ", ",
        "\n",
        "-",
        "0",
        "(9,9)",
        "fail",
        "\x1a",
        "é",
        "9223372036854775807",
    ];
    let (folder, mut random) = (scratch("check-mutated"), Random(5));
    let far = "-1000000000000000000 1000000000000000000 1000000000000000000 -1000000000000000000\n";
    for text in [
        KNIGHT.into(),
        far.repeat(3),
        "(1,1) (3,1) (5,5) (5,5) (1,1) (1,2)".into(),
    ] {
        let (input, right) = (write(&folder, "input", &text), gallop(&[], &text).answers());
        for _ in 0..1000 {
            let at = random.below(right.len());
            let end = right.len().min(at + random.below(9));
            let output = [&right[..at], random.pick(&PIECES), &right[end..]].concat();
            let run = library(&["check", &input], output.as_bytes());
            assert!(run.status < 2 && run.stderr.is_empty(), "{output}: {run:?}");
            let squeezed = |text: &str| {
                text.trim_end_matches(['\x1a', '\n'])
                    .replace([' ', '\n'], "")
            };
            assert!(
                run.status == 1 || squeezed(&output) == squeezed(&right),
                "{output}"
            );
        }
    }
}
