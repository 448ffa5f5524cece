//! `gallop stress` on right programs, planted faults and unruly programs.

#![cfg(unix)]

mod common;

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use common::{GALLOP, Run, compile, gallop, run, scratch, spawn, write};

/// No run that ends by itself comes near it.
const PATIENT: &str = "60";

struct Contestant {
    problem: &'static str,
    folder: PathBuf,
    program: String,
}

impl Contestant {
    fn new(problem: &'static str, test: &str) -> Self {
        let folder = scratch(&format!("stress-{problem}-{test}"));
        let source = fs::read(format!("tests/programs/{problem}.c")).unwrap();
        let program = compile("cc", &["-O2", "-Wall"], &write(&folder, "main.c", source));
        Self {
            problem,
            folder,
            program,
        }
    }

    /// The report, and the input that was saved.
    fn caught(&self, fault: &str, timeout: &str, verdict: &str) -> (String, String) {
        let saved = write(&self.folder, "saved", "");
        let options = ["--timeout", timeout, "--save", &saved];
        let run = gallop(
            &[
                &["stress", self.problem],
                &options[..],
                &["--", &self.program, fault],
            ]
            .concat(),
            "",
        );
        assert_verdict(&run, verdict);
        (run.stdout, fs::read_to_string(saved).unwrap())
    }
}

#[track_caller]
fn assert_verdict(run: &Run, verdict: &str) {
    assert_eq!(
        (run.status, run.stdout.lines().next(), &*run.stderr),
        (1, Some(verdict), ""),
        "{run:?}"
    );
    assert!(run.stdout.len() < 10_000);
}

/// A knight solution in shell, to which `$0` is gallop and `$1` is `file`.
fn shell_args<'a>(script: &'a str, timeout: &'a str, file: &'a str) -> [&'a str; 10] {
    [
        "stress",
        "knight",
        "--timeout",
        timeout,
        "--",
        "sh",
        "-c",
        script,
        GALLOP,
        file,
    ]
}

fn shell(script: &str, timeout: &str) -> Run {
    gallop(&shell_args(script, timeout, ""), "")
}

#[test]
fn right_programs_pass() {
    for (problem, covered) in [
        (
            "knight",
            "accepted: 4096 cases in 1 run, covering every pair",
        ),
        (
            "ryuma",
            "accepted: 474 cases in 474 runs, covering both sides",
        ),
        (
            "maze",
            "accepted: 6561 cases in 66 runs, covering every pair",
        ),
    ] {
        let program = Contestant::new(problem, "right").program;
        let report = gallop(
            &["stress", problem, "--timeout", PATIENT, "--", &program],
            "",
        )
        .answers();
        assert!(report.starts_with(covered), "{report}");
    }
}

#[test]
fn knight_faults_shrink_to_the_fewest_cases() {
    let knight = Contestant::new("knight", "faults");
    let (report, input) = knight.caught("missed-corner", PATIENT, "wrong answer");
    assert_eq!(input, "1\nb2 a1\n");
    assert!(report.contains("expected 4, got 2") && report.contains("route: b2 -> "));

    let (report, input) = knight.caught("crash", PATIENT, "runtime error");
    assert_eq!(input, "1\na1 h8\n");
    assert!(report.contains("SIGABRT") && report.contains("  queue overflow\n"));

    assert!(
        knight
            .caught("small-array", PATIENT, "wrong answer")
            .1
            .starts_with("31\n")
    );
}

#[test]
fn ryuma_faults_are_shown_by_a_case_that_really_fails() {
    let ryuma = Contestant::new("ryuma", "faults");
    for (fault, is_small) in [
        ("no-c-plus-c", true),
        ("remainder-sign", true),
        ("remainder-of-start", true),
        ("both-even", true),
        ("one-diagonal", true),
        ("one-diagonal-then-c", true),
        ("mirrored-diagonal", true),
        ("float", false),
        ("32-bit-product", false),
        ("32-bit-sum", false),
    ] {
        let (_, input) = ryuma.caught(fault, PATIENT, "wrong answer");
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
fn maze_faults_shrink_to_one_case_or_say_why_not() {
    let maze = Contestant::new("maze", "faults");
    for (fault, verdict, cases, detail) in [
        (
            "swapped-directions",
            "wrong answer",
            1,
            "(1,1) (3,1): step 18",
        ),
        ("no-fail", "wrong answer", 1, "expected fail, got more than"),
        ("stones-left", "wrong answer", 2, "case 2: "),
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
        let (report, input) = maze.caught(fault, PATIENT, verdict);
        assert!(
            report.contains(detail) && input.starts_with(&format!("{cases}\n")),
            "{report}"
        );
        assert_eq!(report.contains("fail only together"), cases > 1, "{report}");
    }
}

#[test]
fn a_hang_is_found_with_few_timeouts() {
    let knight = Contestant::new("knight", "hang");
    let log = write(&knight.folder, "log", "");
    // Only the planted hang writes to stderr, so a run that a busy machine slows is not counted.
    let script = format!("exec '{}' late-hang 2>>\"$1\"", knight.program);
    let run = gallop(&shell_args(&script, "5", &log), "");
    assert_verdict(&run, "time limit exceeded");
    assert!(run.stdout.contains("input:\n  1\n  g5 c2\n"), "{run:?}");
    assert_eq!(fs::read_to_string(log).unwrap().lines().count(), 4);
}

#[test]
fn the_default_timeout_is_two_seconds() {
    let run = gallop(&["stress", "ryuma", "--", "sleep", "600"], "");
    assert_verdict(&run, "time limit exceeded");
    assert!(run.stdout.contains("after 2 s\n"), "{run:?}");
}

#[test]
fn shrinking_stops_when_its_time_is_up() {
    // Wrong only if both ends of the suite are there, so thousands of runs pass.
    let script =
        "sleep 0.1; awk 'NR > 1 { print } END { if (NR > 4000) print \"a1 a1\" }' | \"$0\"";
    let run = shell(script, "1");
    assert!(run.stdout.contains("ran out of time"), "{run:?}");
}

#[test]
fn the_report_explains_the_case_that_failed_and_ends_as_stderr_does() {
    let maze = Contestant::new("maze", "explained");
    let (report, input) = maze.caught("stones-left", PATIENT, "wrong answer");
    let last: Vec<_> = input.split_whitespace().skip(3).collect();
    assert!(
        report.contains(&format!("\n\n{}: ", last.join(" "))),
        "{report}"
    );
    let run = shell("seq 100000 >&2; exit 1", PATIENT);
    assert!(run.stdout.contains("  99999\n  100000\n"), "{run:?}");
}

#[test]
fn unruly_programs_get_a_verdict() {
    for (script, timeout, verdict) in [
        ("yes", PATIENT, "output limit exceeded"),
        ("cat /dev/zero", PATIENT, "output limit exceeded"),
        ("yes >&2", "0.2", "time limit exceeded"),
        ("exec sleep 600 <&- >&- 2>&-", "0.2", "time limit exceeded"),
        ("kill -s STOP $$", "0.2", "time limit exceeded"),
        ("true", PATIENT, "wrong answer"),
        ("\"$0\"; exit 3", PATIENT, "runtime error"),
    ] {
        assert_verdict(&shell(script, timeout), verdict);
    }
}

#[test]
fn debug_output_and_a_child_holding_the_pipe_are_no_fault() {
    for script in [
        "head -c 9000000 /dev/zero >&2; \"$0\"",
        "sleep 600 & \"$0\"",
    ] {
        assert!(shell(script, PATIENT).answers().starts_with("accepted"));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn nor_is_a_child_that_leaves_the_process_group() {
    // It holds stderr until gallop has gone, and then dies writing to it.
    // The substitution returns only once the child has left the group.
    let script = ": $(setsid sh -c 'exec >&-; while echo >&2; do sleep 0.05; done' &); \"$0\"";
    assert!(shell(script, PATIENT).answers().starts_with("accepted"));
}

#[test]
fn killing_gallop_ends_the_program_and_its_children() {
    use std::io::Read;
    let fifo = scratch("stress-orphan").join("fifo");
    assert!(
        Command::new("mkfifo")
            .arg(&fifo)
            .status()
            .unwrap()
            .success()
    );
    let script = "exec 3>\"$1\"; (sleep 60; echo survived >&3) & wait";
    let args = shell_args(script, PATIENT, fifo.to_str().unwrap());
    let mut gallop = spawn(Command::new(GALLOP).args(args));
    let mut held = fs::File::open(&fifo).unwrap();
    gallop.kill().unwrap();
    gallop.wait().unwrap();
    assert_eq!(held.read(&mut [0; 16]).unwrap(), 0);
}

#[test]
#[cfg(target_os = "linux")]
fn progress_shows_on_a_terminal() {
    let mut script = Command::new("script");
    script.args([
        "-qec",
        "\"$GALLOP\" stress maze -- \"$GALLOP\"",
        "/dev/null",
    ]);
    let screen = run(script.env("GALLOP", GALLOP), "").answers();
    assert!(screen.contains("100 of 6561 cases passed") && screen.contains("\x1b[Kaccepted"));
}

#[test]
fn trouble_is_status_2() {
    for (args, cause) in [
        (&["knight", "--", "./absent"][..], "cannot run \"./absent\""),
        (&["knight", "true"], "needs `-- COMMAND`"),
        (&["--", "true"], "name a problem"),
        (
            &["knight", "--timeout", "0", "--", "true"],
            "seconds above 0",
        ),
        (
            &["knight", "--timeout=nan", "--", "true"],
            "seconds above 0",
        ),
        (
            &["knight", "--timeout=1e99", "--", "true"],
            "seconds above 0",
        ),
        (
            &["knight", "--save", "absent/case", "--", "true"],
            "cannot write \"absent/case\"",
        ),
    ] {
        gallop(&[&["stress"], args].concat(), "").assert_refused(cause);
    }
}
