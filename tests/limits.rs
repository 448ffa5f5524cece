//! The time and memory that `gallop stress` allows a run, which it reads from Linux's `/proc`.

#![cfg(target_os = "linux")]

mod common;

use common::contestant::{Contestant, PATIENT};
use common::{assert_has, gallop};

#[test]
fn a_run_that_ends_with_the_right_answer_is_still_held_to_the_limits() {
    let ryuma = Contestant::new("ryuma", "finished");
    let run = ryuma.stress("just-over-memory", PATIENT);
    assert_has(&run.rejected("memory limit exceeded"), "more than 1024 MB");
    // Taking memory delays the moment at which a program is stopped, but not its limit.
    let run = ryuma.stress("late-with-memory", "0.2");
    run.rejected("time limit exceeded");
}

#[test]
fn the_memory_of_a_child_counts() {
    let ryuma = Contestant::new("ryuma", "child");
    let script = format!("'{}' just-over-memory; exit", ryuma.program);
    let args = [
        "stress",
        "ryuma",
        "--timeout",
        PATIENT,
        "--",
        "sh",
        "-c",
        &script,
    ];
    gallop(&args, "").rejected("memory limit exceeded");
}
