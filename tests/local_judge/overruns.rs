//! What a report says of a program that is slow, hangs, or prints without end.

use crate::common::{Run, assert_has, assert_lacks, at_once, gallop, scratch, write};
use crate::contestant::{Contestant, seconds_after, shell, shell_args};

const HANG: &str = "exec sleep 600";
const FLOOD: &str = "sleep 0.2; exec yes";
const FLOODS_INSTEAD: &str = "The smaller input meets another limit: more than 48 MB of output.\n";
const HANGS_INSTEAD: &str = "The smaller input meets another limit: still running after 0.6 s";

/// The whole line on a timeout that is not traced to its cases.
fn slow_or_hangs(cases: usize) -> String {
    format!(
        "\nThe program is too slow for {cases} cases in one run, or hangs partway through them.\n"
    )
}

#[test]
fn a_slow_program_is_told_so() {
    let [knight, maze] = at_once(
        [("knight", "slow"), ("maze", "slow-fail")],
        |(problem, fault)| {
            let run = Contestant::new(problem, "slow").stress(fault, "1");
            run.rejected("time limit exceeded")
        },
    );
    assert_has(&knight, &slow_or_hangs(4096));
    assert_has(&maze, &(slow_or_hangs(100) + "input:\n  100\n"));
    assert_has(&maze, "the slowest first:\n  (1,1) (1,2): passed after ");
    assert_has(&maze, " s (start and goal on different colours)\n");
}

#[test]
fn a_program_is_told_it_is_slow_though_its_parts_add_up_to_less_than_the_limit() {
    // Only `SHARE_OF_SLOW_WORK` catches the first, and only `SHARE_OF_SLOW_START` the second.
    let rows = [("quadratic", 4096), ("slow-case", 16)];
    at_once(rows, |(fault, cases)| {
        let run = Contestant::new("knight", fault).stress(fault, "1");
        let shown = format!("{}input:\n  {cases}\n", slow_or_hangs(cases));
        assert_has(&run.rejected("time limit exceeded"), &shown);
    });
}

#[test]
fn a_hang_that_looks_like_slowness_is_not_ruled_out() {
    // The first needs a little time. The second builds a table when a case first needs it.
    let rows = [
        format!("[ $count -gt 1000 ] && {HANG}; [ $count = 1 ] || sleep 0.02"),
        format!("[ $count = 1 ] || sleep 0.2; case $cases in *'g5 c2'*) {HANG}; esac"),
    ];
    at_once(rows, |fault| {
        let script = format!("read count; cases=$(cat); {fault}; echo \"$cases\" | \"$0\"");
        let report = shell(&script, "0.6").rejected("time limit exceeded");
        assert_has(&report, &slow_or_hangs(4096));
    });
}

#[test]
fn an_error_after_the_last_answer_hides_no_slowness() {
    let endings = [
        "\"$0\"; exit 1",
        "\"$0\"; kill -KILL $$",
        "\"$0\" | tr 0-6 1-7; exit 1",
        "printf %s \"$(\"$0\")\"; exit 1",
    ];
    at_once(endings, |ending| {
        let script =
            format!("read count; case $count in 4096) {HANG};; 1) ;; *) sleep 0.2; esac; {ending}");
        let report = shell(&script, "1").rejected("time limit exceeded");
        assert_has(&report, "too slow for 4096 cases");
        assert_has(&report, "\n  a1 a1: runtime error after ");
    });
}

/// Judges a program that is right but for `case`. That ends it with the fault `long` in an input of
/// more than `most` cases, and else with `short`. Any several cases take a little time.
fn by_length(case: &str, most: usize, long: &str, short: &str) -> Run {
    let script = format!(
        "read count; cases=$(cat); [ $count = 1 ] || sleep 0.01
        case $cases in *'{case}'*) if [ $count -gt {most} ]; then {long}; else {short}; fi; esac
        echo \"$cases\" | \"$0\""
    );
    shell(&script, "0.6")
}

#[test]
fn a_part_that_meets_another_limit_is_no_sign_of_slowness() {
    let rows = [
        ("h8 h7", 1000, "h8 h7"),
        ("g5 c2", 100, "g5 c2"),
        ("a1 a1", 1000, "a1 a1"),
        ("a1 b", 1000, "a1 b1"),
    ];
    at_once(rows, |(case, most, shown)| {
        let report = by_length(case, most, HANG, FLOOD).rejected("time limit exceeded");
        let opening = format!("after 0.6 s\n{FLOODS_INSTEAD}input:\n  1\n  {shown}\n");
        assert_has(&report, &opening);
        // Two kinds begin at a1 and end in file b.
        let lists_kinds = report.contains("\n  a1 b2: output limit exceeded after ");
        assert_eq!(lists_kinds, case == "a1 b", "{report}");
    });
}

#[test]
fn a_part_that_meets_another_limit_after_its_last_answer_is_no_sign_of_slowness() {
    let late_flood = "echo \"$cases\" | \"$0\"; sleep 0.2; exec yes ''";
    let report = by_length("h8 h7", 1000, HANG, late_flood).rejected("time limit exceeded");
    assert_has(&report, "input:\n  1\n  h8 h7\n");
}

#[test]
fn a_part_that_crashes_is_no_sign_of_slowness() {
    // The part has 256 cases.
    let outputs = [
        ":",
        "yes 0 | head -255",
        "yes 0 | head -255; printf 1",
        "yes debug | head -300",
    ];
    at_once(outputs, |output| {
        let crash = format!("sleep 0.2; {output}; exit 1");
        let report = by_length("h8 h7", 1000, HANG, &crash).rejected("time limit exceeded");
        assert_lacks(&report, "too slow");
        assert_lacks(&report, "ended with");
    });
}

#[test]
fn a_first_case_that_crashes_unanswered_is_no_slow_start() {
    let run = by_length("a1 a1", 1000, HANG, "[ $count = 1 ] && sleep 0.2 && exit 1");
    assert_lacks(&run.rejected("time limit exceeded"), "too slow");
}

#[test]
fn a_hang_is_traced_to_its_case_though_every_other_run_ends_in_an_error() {
    let script = format!(
        "read count; cases=$(cat); case $cases in *'g5 c2'*) {HANG}; esac
        echo \"$cases\" | \"$0\"; exit 1"
    );
    let report = shell(&script, "0.6").rejected("time limit exceeded");
    assert_has(&report, "after 0.6 s\ninput:\n  1\n  g5 c2\n");
}

#[test]
fn a_flood_is_traced_to_its_case_though_that_alone_times_out() {
    let run = by_length("a1 b2", 1, "exec yes", HANG);
    let report = run.rejected("output limit exceeded");
    assert_has(&report, &format!("MB of output\n{HANGS_INSTEAD}"));
    assert_has(&report, ".\ninput:\n  1\n  a1 b2\n");
}

#[test]
fn a_silent_hang_under_a_flood_of_debug_text_is_given_its_own_limit() {
    // `dd` leaves a hole in the output, which no machine takes long to write.
    let script = format!(
        "read count; cases=$(cat); [ $count = 4096 ] && echo debug | dd bs=1 seek=60000000
        case $cases in *'a1 a1'*) {HANG}; esac; echo \"$cases\" | \"$0\""
    );
    let report = shell(&script, "0.6").rejected("output limit exceeded");
    assert_has(&report, &format!("MB of output\n{HANGS_INSTEAD}"));
    assert_has(&report, ".\ninput:\n  1\n  a1 a1\n");
}

#[test]
fn a_second_fault_is_given_both_limits_too() {
    // Only the first run opens with a1 a1, so it has only wrong answers.
    let script = format!(
        "read count; cases=$(cat)
        case $cases in 'a1 a1'*) ;; *'g5 c'*) [ $count = 4096 ] && {HANG}; {FLOOD}; esac
        echo \"$cases\" | \"$0\" | tr 6 5"
    );
    let report = shell(&script, "0.6").rejected("wrong answer");
    assert_has(&report, "another verdict: time limit exceeded\n");
    assert_has(&report, "\nanother fault: time limit exceeded\n");
    assert_has(&report, &format!("{FLOODS_INSTEAD}input:\n  1\n"));
}

/// Judges a script to which `$runs` is the number of the run, counted from 1.
fn by_run(test: &str, problem: &str, script: &str) -> Run {
    let log = write(&scratch(test), "log", "");
    let script = format!("echo >>\"$1\"; runs=$(($(wc -l <\"$1\"))); {script}");
    gallop(&shell_args(problem, &script, "2", &log), "")
}

#[test]
fn a_run_that_times_out_only_once_is_given_the_time_that_was_seen() {
    let knight = "read count; case $count in 4096) sleep 0.4;; 1) ;; *) sleep 0.02; esac";
    let rows = [
        ("knight", knight, "input:\n  4096\n"),
        ("ryuma", "sleep 0.4", "input:\n"),
    ];
    at_once(rows, |(problem, work, input)| {
        let script = format!("[ $runs = 1 ] && {HANG}; {work}; \"$0\"");
        let run = by_run(&format!("once-{problem}"), problem, &script);
        let report = run.rejected("time limit exceeded");
        let seconds = seconds_after(&report, "\nRun again, the input below ended after ");
        assert!((0.1..=2.0).contains(&seconds), "{report}");
        assert_has(&report, &format!(" s.\n{input}"));
        assert_lacks(&report, "another result");
        assert_lacks(&report, "too slow");
    });
}

#[test]
fn a_wrong_answer_that_times_out_when_run_again_is_given_the_time_that_was_seen() {
    let script = format!("[ $runs = 2 ] && {HANG}; sleep 0.4; echo 9");
    let report = by_run("timed-out-again", "ryuma", &script).rejected("wrong answer");
    let seconds = seconds_after(&report, "\nThat run took ");
    assert!((0.1..=2.0).contains(&seconds), "{report}");
    assert_has(&report, "Run again, the input below met the time limit.\n");
    assert_lacks(&report, "another result");
}

/// Judges a program that times out on more than 16 cases, and on the first 16 that it is given. On
/// any other input it does `work`.
fn near_the_limit_at_16(test: &str, work: &str) -> String {
    let log = write(&scratch(&format!("near-{test}")), "log", "");
    let script = format!(
        "read count; [ $count -gt 16 ] && {HANG}
        [ $count = 16 ] && [ ! -s \"$1\" ] && echo >\"$1\" && {HANG}; {work}; \"$0\""
    );
    gallop(&shell_args("knight", &script, "0.6", &log), "").rejected("time limit exceeded")
}

#[test]
fn a_part_near_the_limit_makes_no_near_miss_of_the_whole() {
    // Each row ends shrinking in another way.
    let rows = [
        ("slow", "sleep 0.15", 16),
        ("capacity", &*format!("[ $count = 16 ] && {HANG}"), 4096),
        ("stopped", "[ $count = 1 ] || sleep 0.4", 4096),
    ];
    at_once(rows, |(test, work, cases)| {
        let report = near_the_limit_at_16(test, work);
        assert_has(&report, &slow_or_hangs(cases));
        assert_lacks(&report, "Run again");
    });
}

#[test]
fn cases_that_would_get_the_blame_are_still_run_again() {
    let report = near_the_limit_at_16("blamed", ":");
    let rerun = slow_or_hangs(4096) + "Run again, the input below ended after ";
    assert_has(&report, &rerun);
}
