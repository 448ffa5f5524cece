//! Inputs joined by `cat` give what the same files give one by one.

use crate::common::inputs::{self, MAZE_SAMPLE_WALK as WALK};
use crate::common::{Run, assert_has, assert_lacks, gallop, scratch, solve, write};

#[test]
fn the_three_samples_go_through_one_gallop() {
    let input = "knight\n3\na1 h8\na1 c2\nh8 c3\nryuma\n1\n1 1\n5 6\nmaze\n1\n\n(1,1)\n(9,9)\n";
    assert_eq!(gallop(&[], input).answers(), format!("6\n1\n4\n2\n{WALK}"));
}

#[test]
fn any_two_counted_inputs_print_what_their_files_do() {
    let folder = scratch("joined");
    let texts = [
        &inputs::knight(&inputs::all_pairs(8)[..40]),
        "\u{FEFF}1,\r\na1,c2\r\n,\r\n",
        "2\n1 1\n5 6\n1 1\n1 1\n",
        "RYUMA\n1\n10,200\n30,400\n",
        "2\n\n(1,1)\n(1,3)\n\n(1,1)\n(1,2)\n",
        "0\n",
        "maze\n0\n",
    ];
    for command in ["solve", "explain"] {
        for first in texts {
            for second in texts.into_iter().chain(["knight\na1 h8\n"]) {
                let files = [write(&folder, "a", first), write(&folder, "b", second)];
                let apart = solve(&[command, &files[0], &files[1]], "").answers();
                let joined = solve(&[command], [first, second].concat());
                assert_eq!(joined, Run::success(&apart), "{first}{second}");
            }
        }
    }
}

#[test]
fn anything_else_after_the_announced_cases_is_refused() {
    for (input, cause) in [
        (
            "1\na1 h8 1\na1 c2\n",
            "line 2: expected the end of the input",
        ),
        (
            "1\na1 h8\n1 a1 c2\n",
            "line 3: expected the end of the input",
        ),
        (
            "1\na1 h8\n1 1\n5 6\n",
            "line 3: expected the end of the input",
        ),
        (
            "1\na1 h8\nWeek 2\n1\na1 c2\n",
            "line 3: expected the end of the input",
        ),
        ("1\na1 h8\nknight\n", "line 4: expected a case"),
        ("1\na1 h8\n2\ni9 a1\n", "line 4: expected a square"),
        ("1\na1 h8\n6\n", "case 1 of the 6 announced"),
        ("2\na1 h8\n1\na1 c2\n", "line 3: expected a square"),
        ("a1 h8\n1\na1 c2\n", "line 2: expected a square"),
    ] {
        let run = solve(&[], input);
        run.assert_refused(cause);
        assert_eq!(run.stdout, "6\n", "{input}");
    }
    solve(&[], "2\na1 h8\na1 h8 1\na1 c2\n").assert_refused("line 3: expected the end");
    solve(&[], "1\n1 1 1 1\nryuma\n1,200\n1 1").assert_refused("thousands separator");
    solve(&["knight"], "1\na1 h8\nmaze\n0\n").assert_refused("expected knight input");
}

#[test]
fn a_fault_in_a_later_input_says_where_that_began() {
    for (input, earned, line) in [
        ("3\na1 h8\na1 c2\nh8 c3\n\n6\n1\n4", "6\n1\n4\n", 6),
        ("1\na1 h8\n1\na1 c2\nknight\n", "6\n1\n", 5),
        ("1\n(1,1)\n\n(1,2)\n2\na1 h8\n", "fail\n6\n", 5),
    ] {
        let run = solve(&[], input);
        run.assert_refused(&format!("; a new input began at line {line}, "));
        assert_eq!(run.stdout, earned);
    }
    assert_lacks(&solve(&[], "\n\n2\na1 h8\n").stderr, "began");
}

#[test]
fn check_takes_one_input() {
    let input = write(&scratch("joined-check"), "in", "1\na1 h8\n1\na1 c2\n");
    for output in ["6\n", "6\n1\n"] {
        let run = gallop(&["check", &input], output);
        assert_has(&run.stderr, "line 3: expected the end of the input");
        assert_eq!((run.status, &*run.stdout), (2, ""));
    }
}
