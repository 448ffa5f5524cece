//! The time and memory that `gallop stress` allows a run, which it reads from Linux's `/proc`.

use std::process::Command;

use crate::common::{GALLOP, Run, assert_has, assert_lacks, gallop, run, write};
use crate::contestant::{Contestant, PATIENT, read_as_far_as, seconds_after, shell_args};
use crate::home::{Home, knight, make_executable, stress_c};

/// Reads only the verdict on a limit, so that no more memory or time is spent on shrinking.
fn up_to_limit(args: &[&str]) -> Run {
    read_as_far_as("exceeded\n", args)
}

#[test]
fn a_run_that_ends_with_the_right_answer_is_still_held_to_the_limits() {
    let program = Contestant::new("ryuma", "finished").program;
    let args = shell_args("ryuma", "exec \"$1\" just-over-memory", PATIENT, &program);
    let run = read_as_far_as(" MB", &args);
    assert_has(&run.rejected("memory limit exceeded"), "more than 1024 MB");
    // Taking memory delays the moment at which a program is stopped, but not its limit.
    let args = shell_args("ryuma", "exec \"$1\" late-with-memory", "0.2", &program);
    up_to_limit(&args).rejected("time limit exceeded");
}

#[test]
fn an_answer_that_comes_in_overtime_is_shown_with_its_time() {
    let program = Contestant::new("ryuma", "overtime").program;
    // It takes 600 MB and at least 0.3 s, and then answers and ends.
    let script = "echo 1 1 1 1 | \"$1\" late-with-memory >/dev/null; exec \"$0\"";
    let run = gallop(&shell_args("knight", script, "0.1", &program), "");
    let report = run.rejected("time limit exceeded");
    assert_has(&report, "\nstill running after 0.1 s\n");
    assert_has(&report, " but the program does not end in time.\n");
    let seconds = seconds_after(&report, "\nexpected:\n  0\nactual, after ");
    assert!(seconds >= 0.2, "{report}");
    assert_has(&report, " s:\n  0\n");
}

#[test]
fn the_memory_of_a_child_counts() {
    let ryuma = Contestant::new("ryuma", "child");
    let script = format!("'{}' just-over-memory; exit", ryuma.program);
    let args = shell_args("ryuma", &script, PATIENT, "");
    up_to_limit(&args).rejected("memory limit exceeded");
}

#[test]
#[cfg(target_env = "gnu")]
fn a_system_that_tells_less_of_memory_is_not_taken_to_say_none() {
    let knight = Contestant::new("knight", "sandbox");
    let source = write(
        &knight.folder,
        "shim.c",
        include_str!("../programs/bare_proc.c"),
    );
    let shim = crate::common::compile("cc", &["-shared", "-fPIC"], &source);
    let stress = |hidden, name| {
        let mut command = Command::new(GALLOP);
        command.args(["stress", "knight", "--timeout", PATIENT, "--"]);
        command.args([&linked(&knight, name), "busy"]);
        run(command.env("LD_PRELOAD", &shim).env("HIDDEN", hidden), "").accepted()
    };
    let report = stress("VmHWM", "a");
    assert_has(&report, "peak memory: ");
    assert_lacks(&report, "peak memory: 0");
    for (hidden, name, clock_notes) in [("Vm", "b", 0), ("no line", "secret", 1)] {
        let report = stress(hidden, name);
        assert_has(&report, "note: memory was not checked");
        assert_lacks(&report, "peak memory");
        assert_eq!(report.matches("wall clock").count(), clock_notes);
    }
}

/// The path of the contestant's program under another `name`.
fn linked(contestant: &Contestant, name: &str) -> String {
    let link = contestant.folder.join(name);
    std::fs::hard_link(&contestant.program, &link).unwrap();
    link.to_str().unwrap().into()
}

#[test]
fn no_reading_depends_on_the_programs_name() {
    let ryuma = Contestant::new("ryuma", "names");
    // The kernel keeps 15 bytes of a name, which cuts the first inside a character.
    for name in ["a桂馬の解答です", "VmHWM: 1 kB"] {
        let program = linked(&ryuma, name);
        let args = shell_args("ryuma", "exec \"$1\" just-over-memory", PATIENT, &program);
        up_to_limit(&args).rejected("memory limit exceeded");
    }
    // One that passed for runnable would sleep at no cost, and be accepted.
    let script = format!("#!/bin/sh\nsleep 1; exec '{GALLOP}'");
    let sleeper = write(&ryuma.folder, "a) R b", script);
    make_executable(&sleeper);
    up_to_limit(&["stress", "knight", "--timeout", "0.2", &sleeper])
        .rejected("time limit exceeded");
}

#[test]
fn the_time_of_children_that_have_ended_counts() {
    let program = Contestant::new("knight", "children").program;
    // Each child uses 0.5 s, and at any moment one of them is runnable.
    let script = "for try in 1 2 3 4; do echo 0 | \"$1\" busy; done; exec \"$0\"";
    let args = shell_args("knight", script, "1.5", &program);
    up_to_limit(&args).rejected("time limit exceeded");
}

/// Runs `stress` on one processor, beside three busy loops.
fn stress_under_load(arguments: &str) -> Run {
    let script = format!(
        "for loop in 1 2 3; do while :; do :; done & loops=\"$loops $!\"; done
        \"$0\" stress {arguments}; status=$?; kill $loops; exit $status"
    );
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let (_, allowed) = status.split_once("Cpus_allowed_list:\t").unwrap();
    let first = allowed.split(['-', ',', '\n']).next().unwrap();
    run(
        Command::new("taskset").args(["-c", first, "sh", "-c", &script, GALLOP]),
        "",
    )
}

#[test]
#[ignore = "needs taskset(1)"]
fn time_spent_waiting_for_a_processor_is_left_out() {
    let program = Contestant::new("knight", "busy").program;
    // As a shell's child, too. The wall clock would show about 2 s.
    for command in [
        format!("'{program}' busy"),
        format!("sh -c \"'{program}' busy; exit\""),
    ] {
        let report = stress_under_load(&format!("knight --timeout 1.2 -- {command}"));
        assert_lacks(&report.accepted(), "warning");
    }
    for arguments in [
        format!("0.2 -- '{program}' busy"),
        "0.2 -- sleep 600".into(),
    ] {
        stress_under_load(&format!("knight --timeout {arguments}")).rejected("time limit exceeded");
    }
}

#[test]
fn a_program_that_fills_memory_gets_the_same_verdict_however_slowly_it_does() {
    let run = Contestant::new("ryuma", "endless").stress("endless-memory", "0.1");
    let report = run.rejected("memory limit exceeded");
    assert_has(&report, "the stack counts as memory");
    assert_lacks(&report, "Run again");
}

#[test]
fn an_input_that_only_times_out_is_not_shown_for_the_memory_limit() {
    let program = Contestant::new("ryuma", "leak").program;
    let script =
        "read count; [ $count = 1 ] && exec sleep 600; echo 1 1 1 1 | \"$1\" endless-memory";
    let run = read_as_far_as("\ninput:\n", &shell_args("knight", script, "0.1", &program));
    let report = run.rejected("memory limit exceeded");
    assert_has(&report, "\ninput:\n");
    assert_lacks(&report, "input:\n  1\n");
}

#[test]
fn memory_is_measured_and_limited() {
    let touch = |megabytes| {
        format!(
            "volatile char *p = malloc({megabytes}L << 20); for (long i = 0; i < {megabytes}L << 20; i += 4096) p[i] = 1;"
        )
    };
    // The last run has one case, and so stays small.
    let each = format!("if (count == 4000) {{ {} usleep(300000); }}", touch(100));
    let report = stress_c("memory", "a.c", &knight("", &each)).accepted();
    assert_has(&report, "peak memory: 10");
    let source = format!("#include <stdlib.h>\nint main() {{ {} }}", touch(2000));
    let run = Home::with("memory", &[("a.c", &source)]).stress("ryuma", "a.c", &[]);
    assert_has(&run.rejected("memory limit exceeded"), "more than 1024 MB");
}
