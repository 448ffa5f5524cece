//! The verdict of `gallop stress`, and the cause that its report gives.

use std::fs;

use crate::common::{assert_has, assert_lacks, at_once, gallop, scratch, write};
use crate::contestant::{Contestant, PATIENT, read_as_far_as, shell, shell_args};

#[test]
fn right_programs_pass_with_their_time_and_memory() {
    for (problem, covered, time, memory) in [
        (
            "knight",
            "4096 cases in 3 runs, covering every pair",
            "(SPOJ allows 1 s)",
            "(SPOJ allows 1536 MB)",
        ),
        (
            "ryuma",
            "474 cases in 474 runs, covering both sides",
            "(AtCoder allows 2 s)",
            "(AtCoder allows 1024 MB)",
        ),
        (
            "maze",
            "6561 cases in 84 runs, covering every pair",
            "(UVa is assumed to allow 3 s)",
            "allow 1536 MB)",
        ),
    ] {
        let report = Contestant::new(problem, "right")
            .stress("", PATIENT)
            .accepted();
        assert_has(&report, covered);
        assert_has(&report, time);
        assert_has(
            &report,
            if cfg!(target_os = "linux") {
                memory
            } else {
                "memory was not checked"
            },
        );
        assert_lacks(&report, "hint");
    }
}

#[test]
fn a_fault_on_every_input_tried_is_told_so() {
    let rows = [
        (
            "status-1",
            PATIENT,
            "runtime error",
            "but a judge needs exit status 0",
        ),
        (
            "wait-for-key",
            "0.2",
            "time limit exceeded",
            "every input tried.\n",
        ),
        (
            "flush+wait-for-key",
            "0.2",
            "time limit exceeded",
            "On the one below, the answer is right, but the program does not end in time.\n",
        ),
    ];
    at_once(rows, |(fault, timeout, verdict, cause)| {
        let knight = Contestant::new("knight", fault);
        let report = knight.stress(fault, timeout).rejected(verdict);
        assert_has(&report, "The program fails on every input tried.");
        assert_has(&report, cause);
        assert_has(&report, "input:\n  1\n");
    });
    let report = shell("echo 'no such script' >&2; exit 2", PATIENT).rejected("runtime error");
    assert!(
        report.starts_with("runtime error\nstderr:\n  no such script\n"),
        "{report}"
    );
    assert_has(
        &shell("true", PATIENT).rejected("wrong answer"),
        "it printed nothing; ",
    );
}

#[test]
fn an_answer_that_is_right_by_chance_is_called_right_only_for_its_input() {
    let args = shell_args("ryuma", "echo 0; exit 1", PATIENT, "");
    assert_has(
        &gallop(&args, "").rejected("runtime error"),
        "tried. On the one below, the answer is right, but a judge needs exit status 0.\n\
         input:\n  2 1\n  2 1\n",
    );
}

#[test]
fn a_fault_in_the_first_corner_is_shown_beside_a_far_case_that_passes() {
    // The first cases of each kind all have a square in that corner.
    let rows = [
        (
            "knight",
            "a?\\ *) exit 1",
            PATIENT,
            "runtime error",
            "h8 h8",
        ),
        (
            "knight",
            "a?\\ *) exec sleep 600",
            "0.5",
            "time limit exceeded",
            "h8 h8",
        ),
        (
            "maze",
            "*1,1*) exit 1",
            PATIENT,
            "runtime error",
            "(9,9) (9,9)",
        ),
    ];
    at_once(rows, |(problem, fault, timeout, verdict, far)| {
        let script =
            format!("cases=$(tail -n +2); case $cases in {fault}; esac; echo \"$cases\" | \"$0\"");
        let report = gallop(&shell_args(problem, &script, timeout, ""), "").rejected(verdict);
        assert_lacks(&report, "every input");
        assert_has(&report, &format!("\n  {far}: passed after "));
        assert_eq!(report.matches(&format!(": {verdict} after ")).count(), 4);
    });
}

#[test]
fn a_fault_that_spares_one_kind_says_which() {
    // The first answer is right, so shrinking begins at the second case, and meets no pass.
    let script = "cases=$(tail -n +2); [ \"$cases\" = 'a1 a1' ] && echo 0 && exit; echo 0; exit 1";
    let report = shell(script, PATIENT).rejected("runtime error");
    assert_lacks(&report, "every input");
    assert_has(&report, "\nsome cases, each run alone, ");
    assert_has(&report, "\n  a1 a1: passed after ");
    for case in ["a1 a2", "a1 b2", "a1 b3"] {
        assert_has(&report, &format!("\n  {case}: runtime error after "));
    }
}

#[test]
fn a_fault_of_the_first_case_is_blamed_on_it() {
    let report = shell(
        "input=$(cat); case $input in *'a1 a1'*) exit 1; esac; echo \"$input\" | \"$0\"",
        PATIENT,
    )
    .rejected("runtime error");
    assert_has(&report, "input:\n  1\n  a1 a1\n");
    assert!(report.ends_with("\n\na1 a1: 0 moves, since the start is the goal\n"));
}

#[test]
fn a_random_fault_is_given_its_second_result() {
    let report = Contestant::new("knight", "random")
        .stress("random", PATIENT)
        .rejected("wrong answer");
    assert_has(&report, "Run again, the input below gave another result.\n");
    assert_lacks(&report, "pattern");
}

#[test]
fn a_byte_order_mark_utf_16_and_crlf_are_the_programs_own() {
    let knight = Contestant::new("knight", "encoding");
    for (fault, cause) in [
        ("byte-order-mark", "byte-order mark"),
        ("utf-16", "begins as UTF-16 does"),
    ] {
        let report = knight.stress(fault, PATIENT).rejected("wrong answer");
        assert_has(&report, cause);
        assert_lacks(&report, "route");
        assert_lacks(&report, "wrong:");
    }
    let crlf = "\"$0\" | while read -r line; do printf '%s\\r\\n' \"$line\"; done";
    shell(crlf, PATIENT).accepted();
    gallop(
        &shell_args(
            "maze",
            "\"$0\" | awk '{ printf \"%s\\r\\n\", $0 }'",
            PATIENT,
            "",
        ),
        "",
    )
    .rejected("presentation error");
}

#[test]
fn a_run_past_the_judges_time_gets_a_warning() {
    // The slow run is the first of three.
    let script = "read count; [ $count = 4096 ] && sleep 1.1; \"$0\" knight";
    assert_has(&shell(script, PATIENT).accepted(), "warning: a run took ");
}

#[test]
fn a_hang_gets_no_guess_at_its_cause() {
    let rows = ["while :; do echo 0; sleep 0.01; done", "exec sleep 600"];
    at_once(rows, |script| {
        let report = shell(script, "0.2").rejected("time limit exceeded");
        assert_has(&report, "fails on every input tried.\ninput:\n");
        assert_lacks(&report, "hint");
    });
}

#[test]
fn the_default_timeout_is_two_seconds_or_the_judges() {
    let rows = [("knight", "after 2 s"), ("maze", "after 3 s")];
    at_once(rows, |(problem, limit)| {
        let run = read_as_far_as("still running", &["stress", problem, "--", "sleep", "600"]);
        assert_has(&run.rejected("time limit exceeded"), limit);
    });
}

#[test]
fn the_smallest_ryuma_case_of_each_kind_is_run_first() {
    let log = write(&scratch("stress-order"), "log", "");
    // Three moves are needed only after some 200 smaller cases. The crash ends the suite.
    let script = "echo >>\"$1\"; answer=$(\"$0\"); [ $answer != 3 ] && echo $answer";
    let report = gallop(&shell_args("ryuma", script, PATIENT, &log), "").rejected("runtime error");
    assert_has(&report, "input:\n  1 2\n  1 9\n");
    // Eleven kinds, twenty repeats, and at most two runs ahead in each of 32 lanes.
    assert!(fs::read(log).unwrap().len() < 100);
}

#[test]
fn both_ends_of_a_long_stderr_are_kept() {
    let report = shell("seq 1000000 >&2; exit 1", PATIENT).rejected("runtime error");
    assert_has(
        &report,
        "  1\n  2\n  3\n  ...\n  999998\n  999999\n  1000000\n",
    );
}

#[test]
fn the_report_explains_the_case_that_failed() {
    let maze = Contestant::new("maze", "explained");
    let report = maze.stress("stones-left", PATIENT).rejected("wrong answer");
    let saved = maze.saved();
    let last: Vec<_> = saved.split_whitespace().skip(3).collect();
    assert_has(&report, &format!("\n\n{}: ", last.join(" ")));
}

#[test]
fn the_maze_is_drawn_where_the_walks_part() {
    let maze = Contestant::new("maze", "drawn");
    assert_has(
        &maze.stress("swapped-directions", PATIENT).stdout,
        "
1  0  .  2  .  4  .  6  .  .    1. up-right (7,9): has a stone
2  .  1  .  3  .  5  .  7  .    2. down-right (9,9): tried already
3  G  .  .  .  .  .  .  .  8    3. down-left (9,7): free: the mouse goes here
4  .  .  .  .  .  .  .  9  .    4. up-left (7,7): free, but its turn comes later
5  .  .  .  .  .  .  .  . 10    you go to (7,7)
6  .  .  .  .  .  .  . 11  .
7  .  .  .  .  .  .  .  . 12
8  .  .  .  .  .  .  .  M  .
",
    );
    let report = maze.stress("no-step-back", PATIENT).stdout;
    assert_has(&report, "1. up-right (0,10): off the board");
    assert_has(&report, "steps back to (2,8)\n");
}
