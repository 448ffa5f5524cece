//! Each part of a report goes out once it is known, and none is worked out for nobody.

use std::fs;
use std::io::{self, BufRead, BufReader};
use std::process::{Child, ChildStdout, Command};

use crate::common::{GALLOP, assert_has, finish, gallop, in_time, scratch, spawn, write};
use crate::contestant::{Contestant, PATIENT, read_as_far_as, shell, shell_args};

/// So many lines of a report, and the pipe that the rest will come through.
fn first_lines(gallop: &mut Child, count: usize) -> (String, BufReader<ChildStdout>) {
    let mut pipe = BufReader::new(gallop.stdout.take().unwrap());
    in_time(gallop, move || {
        let mut lines = String::new();
        (0..count).for_each(|_| _ = pipe.read_line(&mut lines).unwrap());
        (lines, pipe)
    })
}

#[test]
fn the_failing_case_is_printed_before_the_count() {
    let ryuma = Contestant::new("ryuma", "early");
    let gate = ryuma.folder.join("gate");
    // Far cases come late in the suite, and wait until the opening has been read.
    let script = format!(
        "input=$(cat)
        case $input in *9999*) until [ -e \"$1\" ]; do sleep 0.01; done; esac
        echo \"$input\" | '{}' no-colour",
        ryuma.program
    );
    let args = shell_args("ryuma", &script, PATIENT, gate.to_str().unwrap());
    let mut gallop = spawn(Command::new(GALLOP).args(args));
    let (opening, rest) = first_lines(&mut gallop, 5);
    assert!(opening.starts_with("wrong answer\n"), "{opening}");
    assert_has(&opening, "\ninput:\n");
    fs::write(&gate, "").unwrap();
    // Had the opening waited for the count, a timeout would have cut that short.
    let rest = in_time(&mut gallop, || io::read_to_string(rest).unwrap());
    assert_has(&rest, "wrong: 80 of 474 cases\n");
    assert_eq!(finish(gallop).status, 1);
}

#[test]
fn a_reader_that_leaves_after_the_verdict_stops_the_count() {
    let folder = scratch("stress-head");
    let (gate, saved) = (folder.join("gate"), folder.join("saved"));
    // Each run but the first waits until the reader has gone.
    let script = "[ -e \"$1.runs\" ] && until [ -e \"$1\" ]; do sleep 0.01; done
        echo >>\"$1.runs\"; echo 9";
    let args = shell_args("ryuma", script, PATIENT, gate.to_str().unwrap());
    let mut command = Command::new(GALLOP);
    let mut gallop = spawn(command.arg("--save").arg(&saved).args(args));
    assert_eq!(first_lines(&mut gallop, 1).0, "wrong answer\n");
    fs::write(&gate, "").unwrap();
    assert_eq!(finish(gallop).status, 1);
    assert_eq!(fs::read_to_string(saved).unwrap(), "2 1\n2 1\n");
    // The failure, and at most twenty repeats of it.
    let runs = fs::read(gate.with_extension("runs")).unwrap().len();
    assert!(runs <= 21, "{runs}");
}

#[test]
fn with_no_reader_a_hang_is_shrunk_only_to_be_saved() {
    let folder = scratch("stress-nobody");
    let runs = |options: &[&str]| {
        let log = write(&folder, "log", "");
        let args = shell_args("knight", "echo >>\"$1\"; exec sleep 600", "0.2", &log);
        read_as_far_as("still running", &[options, &args].concat()).rejected("time limit exceeded");
        fs::read(log).unwrap().len()
    };
    assert_eq!(runs(&[]), 1);
    let saved = write(&folder, "saved", "");
    assert!(runs(&["--save", &saved]) > 1);
    assert_eq!(fs::read_to_string(saved).unwrap(), "1\na1 a1\n");
}

#[test]
fn once_a_verdict_is_printed_the_status_is_1() {
    let lack = "echo \"No module named 'numba'\" >&2; exit 1";
    // The library is missed while the rest is counted, or while the input is shrunk.
    let script = format!("case $(cat) in *9999*) {lack}; esac; echo 9");
    let run = gallop(&shell_args("ryuma", &script, PATIENT, ""), "");
    assert_has(
        &run.stderr,
        "the report stops here: this machine lacks numba",
    );
    assert_has(&run.rejected("wrong answer"), "input:\n  2 1\n  2 1\n");
    let script = format!("read count; [ $count = 1 ] && {{ {lack}; }}; echo 9");
    let report = shell(&script, PATIENT).rejected("wrong answer");
    assert_has(&report, "stopped early, at 4096 cases");

    #[cfg(target_os = "linux")]
    {
        let run = gallop(
            &["stress", "knight", "--save", "/dev/full", "--", "true"],
            "",
        );
        assert_has(&run.stderr, "cannot write \"/dev/full\"");
        run.rejected("wrong answer");
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs script(1)"]
fn progress_shows_on_a_terminal() {
    use crate::common::run;

    let mut script = Command::new("script");
    script.args([
        "-qec",
        "\"$GALLOP\" stress maze --timeout 60 -- \"$GALLOP\"",
        "/dev/null",
    ]);
    let screen = run(script.env("GALLOP", GALLOP), "").answers();
    assert_has(&screen, "1 of 84 runs done");
    assert_has(&screen, "\x1b[Kaccepted");
}
