//! Programs that flood, hang, disturb each other or leave children behind.

use std::fs;
use std::io::{self, Write};
use std::process::Command;
use std::thread;
use std::time::Duration;

use crate::common::{GALLOP, at_once, gallop, in_time, run, scratch, spawn};
use crate::contestant::{PATIENT, shell, shell_args};

#[test]
fn runs_that_disturb_each_other_go_one_at_a_time() {
    let lock = scratch("stress-lock").join("lock");
    let script = "mkdir \"$1\" || exit 1; \"$0\"; sleep 0.005; rmdir \"$1\"";
    let run = gallop(
        &shell_args("maze", script, PATIENT, lock.to_str().unwrap()),
        "",
    );
    let has_cores = thread::available_parallelism().unwrap().get() > 1;
    if !has_cores {
        // Unlike `eprintln!`, this shows when the test passes.
        let note = b"NOT CHECKED: runs need two cores to disturb each other\n";
        io::stderr().write_all(note).unwrap();
    }
    assert_eq!(run.stderr.contains("one at a time"), has_cores, "{run:?}");
    run.accepted();
}

#[test]
fn unruly_programs_get_a_verdict() {
    let rows = [
        ("yes", PATIENT, "output limit exceeded"),
        ("cat /dev/zero", PATIENT, "output limit exceeded"),
        ("yes >&2", "0.2", "time limit exceeded"),
        ("exec sleep 600 <&- >&- 2>&-", "0.2", "time limit exceeded"),
        ("kill -s STOP $$", "0.2", "time limit exceeded"),
        ("\"$0\"; exit 3", PATIENT, "runtime error"),
    ];
    at_once(rows, |(script, timeout, verdict)| {
        shell(script, timeout).rejected(verdict);
    });
}

#[test]
#[cfg(target_os = "linux")]
fn gallop_stays_small_whatever_a_program_prints() {
    let rows = [
        ("knight", "yes 0"),
        ("knight", "yes 0 | head -c 40000000"),
        ("knight", "yes | head -c 300000000 >&2; exit 1"),
        ("maze", "yes '(1,1),' | tr -d '\\n'"),
        (
            "maze",
            "printf '('; yes ')' | tr -d '\\n' | head -c 4000000",
        ),
    ];
    at_once(rows, |(problem, flood)| {
        let mut capped = Command::new("sh");
        capped.args(["-c", "ulimit -d 190000; exec \"$@\"", "sh", GALLOP]);
        // Runs that end normally are counted, so only the first of them floods.
        let script = format!("case $(cat) in *'a1 a1'* | *'(1,1)'?'(1,1)'*) {flood}; esac");
        let run = run(capped.args(shell_args(problem, &script, PATIENT, "")), "");
        assert_eq!((run.status, &*run.stderr), (1, ""), "{flood}");
    });
}

#[test]
fn debug_output_and_a_child_holding_the_pipe_are_no_fault() {
    shell("head -c 9000000 /dev/zero >&2; \"$0\"", PATIENT).accepted();
    shell("sleep 600 & \"$0\"", PATIENT).accepted();
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs setsid(1)"]
fn a_child_that_leaves_the_process_group_is_no_fault() {
    // It holds stderr until gallop has gone, and then dies writing to it. The substitution
    // returns only once it has left the group.
    let script = ": $(setsid sh -c 'exec >&-; while echo >&2; do sleep 0.05; done' &); \"$0\"";
    shell(script, PATIENT).accepted();
}

#[test]
fn a_runs_children_end_with_it_and_all_ends_with_gallop() {
    for is_killed in [false, true] {
        let (fifo, temporary) = (
            scratch("stress-fifo").join("fifo"),
            scratch("stress-temporary"),
        );
        assert!(
            Command::new("mkfifo")
                .arg(&fifo)
                .status()
                .unwrap()
                .success()
        );
        // The first run leaves a child on the pipe, and the next one hangs.
        let script = match is_killed {
            false => {
                "[ -e \"$1.used\" ] && sleep 600; : >\"$1.used\"; exec 3>\"$1\"; (sleep 50; echo alive >&3) & \"$0\""
            }
            true => "exec 3>\"$1\"; (sleep 50; echo alive >&3) & wait",
        };
        let args = shell_args("knight", script, PATIENT, fifo.to_str().unwrap());
        let mut gallop = spawn(Command::new(GALLOP).args(args).env("TMPDIR", &temporary));
        let held = in_time(&mut gallop, || fs::File::open(fifo).unwrap());
        if is_killed {
            gallop.kill().unwrap();
        }
        assert_eq!(
            in_time(&mut gallop, || io::read_to_string(held).unwrap()),
            ""
        );
        gallop.kill().unwrap();
        gallop.wait().unwrap();
        // The wait only turns a folder that is never removed into a failure.
        let is_empty = |_| {
            thread::sleep(Duration::from_millis(10));
            fs::read_dir(&temporary).unwrap().count() == 0
        };
        assert!((0..6000).any(is_empty));
    }
}

#[test]
fn no_other_user_can_enter_the_temporary_folder() {
    let listing = scratch("stress-listing").join("listing");
    let script = "ls -ld \"$TMPDIR\"/gallop-* >>\"$1\"; exec \"$0\"";
    let args = shell_args("knight", script, PATIENT, listing.to_str().unwrap());
    let temporary = scratch("stress-private");
    run(Command::new(GALLOP).args(args).env("TMPDIR", temporary), "").accepted();
    assert_eq!(&fs::read_to_string(listing).unwrap()[..10], "drwx------");
}
