//! What a report says of a fault beside the first.

use crate::common::{assert_has, assert_lacks, at_once};
use crate::contestant::{Contestant, PATIENT, shell};

#[test]
fn a_timeout_hides_no_wrong_answer_and_gives_no_order() {
    let rows = [
        ("knight", "label+hang-after-40", "0.3"),
        ("knight", "hang-after-40", "0.3"),
        ("maze", "hang-at-cap", "0.5"),
    ];
    let [labelled, right, maze] = at_once(rows, |(problem, faults, timeout)| {
        let run = Contestant::new(problem, faults).stress(faults, timeout);
        run.rejected("time limit exceeded")
    });
    assert_has(
        &labelled,
        "note: what it had printed was wrong too: case 1: ",
    );
    assert_has(&labelled, ", got moves=");
    assert_lacks(&right, "wrong");
    assert!(
        maze.ends_with(
            "(2,2) (1,1): more than 50000 steps\n\
             with no cap: 21913243 steps, 10956622 forward and 10956621 back\n"
        ),
        "{maze}"
    );
}

#[test]
fn a_crash_hides_no_wrong_answer() {
    // The crash loses all that is printed on the shrunk input.
    let report = Contestant::new("knight", "hidden")
        .stress("counts-squares+late-crash", PATIENT)
        .rejected("runtime error");
    assert!(
        report.ends_with(
            "another fault: wrong answer\ncase 1: a1 a1: expected 0, got 1\ninput:\n  1\n  a1 a1\n"
        ),
        "{report}"
    );
}

#[test]
fn a_fault_with_another_verdict_comes_with_its_input() {
    let far = "input:\n  1 2\n  65537 2\n";
    let rows = [
        (
            "no-c-plus-c+crash-when-far",
            PATIENT,
            format!(
                "runtime error\nthe program ended with signal: 6 (SIGABRT)\n{far}stderr:\n  too far\n"
            ),
        ),
        (
            "no-c-plus-c+hang-when-far",
            "0.5",
            format!("time limit exceeded\nstill running after 0.5 s\n{far}"),
        ),
    ];
    at_once(rows, |(faults, timeout, another)| {
        let ryuma = Contestant::new("ryuma", faults);
        let report = ryuma.stress(faults, timeout).rejected("wrong answer");
        let (first, second) = report.split_once("\nanother fault: ").unwrap();
        assert_eq!(second, another);
        assert_has(first, "\nwrong: ");
    });
}

#[test]
fn a_second_wrong_answer_waits_for_the_next_run() {
    for (problem, faults) in [
        ("ryuma", "no-c-plus-c+word-when-far"),
        ("knight", "no-edge+debug-at-h8"),
        ("knight", "silent-if-same"),
        ("knight", "same-square+silent-if-six"),
        ("knight", "same-square+hundred-cases"),
    ] {
        let contestant = Contestant::new(problem, "second-wrong");
        let report = contestant.stress(faults, PATIENT).rejected("wrong answer");
        for unseen in ["another fault", "left out", "text that is no answer"] {
            assert_lacks(&report, unseen);
        }
        // Answers that cannot be matched to their cases are not counted.
        assert_eq!(report.contains("\nwrong: "), problem == "ryuma", "{report}");
    }
}

#[test]
fn a_crash_that_needs_two_cases_does_not_call_them_right_alone() {
    let script = "read count; [ $count = 1 ]";
    let report = shell(script, PATIENT).rejected("runtime error");
    assert_has(
        &report,
        "of these 2 cases left out, this verdict goes away.\n",
    );
    assert_has(&report, "another fault: wrong answer\ncase 1: ");
}
