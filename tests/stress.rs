//! `gallop stress -- COMMAND`: verdicts, their causes, shrinking, and unruly programs.

#![cfg(unix)]

mod common;

use std::fs;
use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command};
use std::thread;
use std::time::Duration;

use common::contestant::{Contestant, PATIENT, shell_args};
use common::{
    GALLOP, Run, assert_has, assert_lacks, finish, gallop, in_time, run, scratch, spawn, write,
};

fn shell(script: &str, timeout: &str) -> Run {
    gallop(&shell_args("knight", script, timeout, ""), "")
}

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
fn knight_faults_shrink_to_the_fewest_cases() {
    let knight = Contestant::new("knight", "faults");
    let report = knight
        .stress("missed-corner", PATIENT)
        .rejected("wrong answer");
    assert_eq!(knight.saved(), "1\nb2 a1\n");
    assert_has(&report, "expected 4, got 2\ninput:\n  1\n  b2 a1\n");
    assert_has(&report, "route: b2 -> ");

    let report = knight.stress("crash", PATIENT).rejected("runtime error");
    assert_eq!(knight.saved(), "1\na1 h8\n");
    assert_has(&report, "SIGABRT");
    assert_has(&report, "  queue overflow\n");
    assert_has(&report, "expected:\n  6\n");
    assert_has(&report, "route: a1 -> ");

    // Only the mixed cases ask for a pair twice.
    assert_has(
        &knight.stress("bad-cache", PATIENT).rejected("wrong answer"),
        "of these 2 cases left out",
    );
    let saved = knight.saved();
    assert_eq!(saved.lines().nth(1), saved.lines().nth(2));
}

#[test]
fn a_case_that_was_needed_goes_once_it_is_not() {
    let knight = Contestant::new("knight", "second-pass");
    let report = knight.stress("masked", PATIENT).rejected("wrong answer");
    assert_has(
        &report,
        "With any one of these 2 cases left out, this verdict goes away.\n",
    );
    assert_eq!(knight.saved(), "2\na1 a2\na1 a4\n");
}

#[test]
fn ryuma_faults_are_shown_by_a_case_that_really_fails() {
    let ryuma = Contestant::new("ryuma", "faults");
    for (fault, is_small) in [
        ("no-c-plus-c", true),
        ("remainder-sign", true),
        ("remainder-of-start", true),
        ("both-even", true),
        ("no-a", true),
        ("no-a-plus-c", true),
        ("extra-abs", true),
        ("float", false),
        ("32-bit-product", false),
        ("32-bit-sum", false),
    ] {
        ryuma.stress(fault, PATIENT).rejected("wrong answer");
        let input = ryuma.saved();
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
fn maze_faults_shrink_to_one_case_or_say_why_not_and_keep_their_verdict() {
    let maze = Contestant::new("maze", "faults");
    for (fault, verdict, cases, detail) in [
        (
            "swapped-directions",
            "wrong answer",
            1,
            "(1,1) (3,1): step 18",
        ),
        (
            "swapped-directions+trailing-blank-line",
            "wrong answer",
            1,
            "(1,1) (3,1): step 18",
        ),
        // The first runs are only untidy.
        (
            "small-cap+trailing-blank-line",
            "wrong answer",
            1,
            "got more than",
        ),
        ("no-fail", "wrong answer", 1, "expected fail, got more than"),
        ("stones-left", "wrong answer", 2, "case 2: "),
        // Each case alone is only untidy.
        (
            "stones-left+trailing-blank-line",
            "wrong answer",
            2,
            "case 2: ",
        ),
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
        let report = maze.stress(fault, PATIENT).rejected(verdict);
        assert_has(&report, detail);
        assert!(maze.saved().starts_with(&format!("{cases}\n")), "{report}");
        assert_eq!(report.contains("cases left out"), cases > 1, "{report}");
    }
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

#[test]
fn a_limit_on_the_number_of_cases_is_named() {
    let knight = Contestant::new("knight", "capacity");
    for (fault, verdict, most, saved) in [
        ("one-case", "wrong answer", "at most 1 case,", "2\n"),
        ("small-array", "wrong answer", "at most 30 cases,", "31\n"),
        // The crash comes long after the first wrong answer, and is what the suite meets.
        ("overrun", "runtime error", "at most 100 cases,", "1001\n"),
        (
            "one-short",
            "runtime error",
            "at most 4095 cases,",
            "4096\n",
        ),
    ] {
        let report = knight.stress(fault, PATIENT).rejected(verdict);
        assert_has(&report, most);
        assert_lacks(&report, "hint");
        assert!(knight.saved().starts_with(saved));
    }
}

#[test]
fn a_fault_of_no_case_blames_none() {
    let knight = Contestant::new("knight", "no-case");
    for (fault, timeout, verdict, cause) in [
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
            "The answer is right, but the program does not end.\n",
        ),
    ] {
        let report = knight.stress(fault, timeout).rejected(verdict);
        assert_has(&report, "No case is to blame");
        assert_has(&report, cause);
        assert_has(&report, "input:\n  1\n");
    }
    let report = shell("echo 'no such script' >&2; exit 2", PATIENT).rejected("runtime error");
    assert!(
        report.starts_with("runtime error\nstderr:\n  no such script\n"),
        "{report}"
    );
    assert_has(
        &shell("true", PATIENT).rejected("wrong answer"),
        "it printed nothing at all",
    );
}

#[test]
fn a_fault_that_spares_one_kind_says_which() {
    // The first answer is right, so shrinking begins at the second case, and meets no pass.
    let script = "cases=$(tail -n +2); [ \"$cases\" = 'a1 a1' ] && echo 0 && exit; echo 0; exit 1";
    let report = shell(script, PATIENT).rejected("runtime error");
    assert_lacks(&report, "every input");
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
fn a_random_fault_is_not_repeatable() {
    let report = Contestant::new("knight", "random")
        .stress("random", PATIENT)
        .rejected("wrong answer");
    assert_has(&report, "not repeatable");
    assert_lacks(&report, "pattern");
}

#[test]
fn a_byte_order_mark_utf_16_and_crlf_are_the_programs_own() {
    let knight = Contestant::new("knight", "encoding");
    for (fault, cause) in [
        ("byte-order-mark", "byte-order mark"),
        ("utf-16", "is UTF-16"),
    ] {
        let report = knight.stress(fault, PATIENT).rejected("wrong answer");
        assert_has(&report, cause);
        assert_lacks(&report, "route");
        assert_lacks(&report, "wrong:");
    }
    let crlf = "\"$0\" | while read -r line; do printf '%s\\r\\n' \"$line\"; done";
    shell(crlf, PATIENT).accepted();
    gallop(&shell_args("maze", crlf, PATIENT, ""), "").rejected("presentation error");
}

#[test]
fn a_slow_program_is_told_so_or_warned() {
    let report = Contestant::new("knight", "slow")
        .stress("slow", "2")
        .rejected("time limit exceeded");
    assert_has(&report, "too slow for 4096 cases");
    let report = Contestant::new("maze", "slow")
        .stress("slow-fail", "2")
        .rejected("time limit exceeded");
    assert_has(
        &report,
        "too slow for 100 cases in one run.\ninput:\n  100\n",
    );
    assert_has(&report, "the slowest first:\n  (1,1) (1,2): passed after ");
    assert_has(&report, " s (start and goal on different colours)\n");
    // The slow run is the first of three.
    let script = "read count; [ $count = 4096 ] && sleep 1.1; \"$0\" knight";
    assert_has(&shell(script, PATIENT).accepted(), "warning: a run took ");
}

#[test]
fn a_hang_is_found_with_few_timeouts() {
    let knight = Contestant::new("knight", "hang");
    let log = write(&knight.folder, "log", "");
    // Only the planted hang writes to stderr, so a run that a busy machine slows is not counted.
    let script = format!("exec '{}' late-hang 2>>\"$1\"", knight.program);
    let report =
        gallop(&shell_args("knight", &script, "4", &log), "").rejected("time limit exceeded");
    assert_has(&report, "input:\n  1\n  g5 c2\nexpected:\n  3\n");
    assert_has(&report, "route: g5 -> ");
    assert_eq!(fs::read_to_string(log).unwrap().lines().count(), 5);
}

#[test]
fn a_timeout_hides_no_wrong_answer_and_gives_no_order() {
    let knight = Contestant::new("knight", "hidden");
    let report = knight
        .stress("label+hang-after-40", "0.3")
        .rejected("time limit exceeded");
    assert_has(
        &report,
        "note: the output before that was wrong too: case 1: ",
    );
    assert_has(&report, ", got moves=");
    let report = knight
        .stress("hang-after-40", "0.3")
        .rejected("time limit exceeded");
    assert_lacks(&report, "wrong");

    // The crash loses all that is printed on the shrunk input.
    let report = knight
        .stress("counts-squares+late-crash", PATIENT)
        .rejected("runtime error");
    assert!(
        report.ends_with(
            "another fault: wrong answer\ncase 1: a1 a1: expected 0, got 1\ninput:\n  1\n  a1 a1\n"
        ),
        "{report}"
    );

    let maze = Contestant::new("maze", "hidden");
    let report = maze
        .stress("hang-at-cap", "1")
        .rejected("time limit exceeded");
    assert!(
        report.ends_with(
            "(2,2) (1,1): more than 50000 steps\n\
             with no cap: 21913243 steps, 10956622 forward and 10956621 back\n"
        ),
        "{report}"
    );
}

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
    /// Takes one write, as `head -1` does.
    struct Head(bool);
    impl Write for Head {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            if std::mem::replace(&mut self.0, true) {
                return Err(io::ErrorKind::BrokenPipe.into());
            }
            Ok(bytes.len())
        }
        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
    let folder = scratch("stress-nobody");
    let runs = |options: &[&str]| {
        let log = write(&folder, "log", "");
        let args = shell_args("knight", "echo >>\"$1\"; exec sleep 600", "0.2", &log);
        let status = gallop::run(
            [options, &args].concat(),
            io::empty(),
            Head(false),
            io::sink(),
        );
        assert_eq!(status, 1);
        fs::read(log).unwrap().len()
    };
    assert_eq!(runs(&[]), 1);
    let saved = write(&folder, "saved", "");
    assert!(runs(&["--save", &saved]) > 1);
    assert_eq!(fs::read_to_string(saved).unwrap(), "1\na1 a1\n");
}

#[test]
fn a_fault_with_another_verdict_comes_with_its_input() {
    let ryuma = Contestant::new("ryuma", "second");
    let far = "input:\n  1 2\n  65537 2\n";
    for (faults, timeout, another) in [
        (
            "no-c-plus-c+crash-when-far",
            PATIENT,
            format!(
                "runtime error\nthe program ended with signal: 6 (SIGABRT)\n{far}stderr:\n  too far\n"
            ),
        ),
        (
            "no-c-plus-c+hang-when-far",
            "1",
            format!("time limit exceeded\nstill running after 1 s\n{far}"),
        ),
    ] {
        let report = ryuma.stress(faults, timeout).rejected("wrong answer");
        let (first, second) = report.split_once("\nanother fault: ").unwrap();
        assert_eq!(second, another);
        assert_has(first, "\nwrong: ");
    }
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

#[test]
fn a_hang_gets_no_guess_at_its_cause() {
    for script in ["while :; do echo 0; sleep 0.01; done", "exec sleep 600"] {
        let report = shell(script, "0.2").rejected("time limit exceeded");
        assert_has(&report, "this happens on every input tried.\ninput:\n");
        assert_lacks(&report, "hint");
    }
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
fn the_default_timeout_is_two_seconds_or_the_judges() {
    for (problem, limit) in [("knight", "after 2 s"), ("maze", "after 3 s")] {
        let run = gallop(&["stress", problem, "--", "sleep", "600"], "");
        assert_has(&run.rejected("time limit exceeded"), limit);
    }
}

#[test]
fn shrinking_stops_when_its_time_is_up() {
    // Thousands of runs would pass before it was clear that no case can go.
    let run = Contestant::new("knight", "stubborn").stress("after-2000-in-order", "2");
    assert_has(
        &run.rejected("wrong answer"),
        "stopped early, at 2000 cases",
    );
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
fn runs_that_disturb_each_other_go_one_at_a_time() {
    let lock = scratch("stress-lock").join("lock");
    let script = "mkdir \"$1\" || exit 1; \"$0\"; sleep 0.005; rmdir \"$1\"";
    let run = gallop(
        &shell_args("ryuma", script, PATIENT, lock.to_str().unwrap()),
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
    for (script, timeout, verdict) in [
        ("yes", PATIENT, "output limit exceeded"),
        ("cat /dev/zero", PATIENT, "output limit exceeded"),
        ("yes >&2", "0.2", "time limit exceeded"),
        ("exec sleep 600 <&- >&- 2>&-", "0.2", "time limit exceeded"),
        ("kill -s STOP $$", "0.2", "time limit exceeded"),
        ("\"$0\"; exit 3", PATIENT, "runtime error"),
    ] {
        shell(script, timeout).rejected(verdict);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn gallop_stays_small_whatever_a_program_prints() {
    for (problem, flood) in [
        ("knight", "yes 0"),
        ("knight", "yes 0 | head -c 40000000"),
        ("knight", "yes | head -c 300000000 >&2; exit 1"),
        ("maze", "yes '(1,1),' | tr -d '\\n'"),
        (
            "maze",
            "printf '('; yes ')' | tr -d '\\n' | head -c 4000000",
        ),
    ] {
        let mut capped = Command::new("sh");
        capped.args(["-c", "ulimit -d 190000; exec \"$@\"", "sh", GALLOP]);
        // Runs that end normally are counted, so only the first of them floods.
        let script = format!("case $(cat) in *'a1 a1'* | *'(1,1)'?'(1,1)'*) {flood}; esac");
        let run = run(capped.args(shell_args(problem, &script, PATIENT, "")), "");
        assert_eq!((run.status, &*run.stderr), (1, ""), "{flood}");
    }
}

#[test]
fn debug_output_and_a_child_holding_the_pipe_are_no_fault() {
    shell("head -c 9000000 /dev/zero >&2; \"$0\"", PATIENT).accepted();
    shell("sleep 600 & \"$0\"", PATIENT).accepted();
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs setsid(1)"]
fn nor_is_a_child_that_leaves_the_process_group() {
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

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs script(1)"]
fn progress_shows_on_a_terminal() {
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

#[test]
fn save_replaces_nothing_but_what_it_could_have_written() {
    let folder = scratch("stress-save");
    let (mark, path) = (folder.join("ran"), folder.join("mine"));
    let save_over = |problem, text: &str| {
        write(&folder, "mine", text);
        let [mark, path] = [&mark, &path].map(|path| path.to_str().unwrap());
        let script = ": >\"$0\"; exit 1";
        let args = [
            "stress", problem, "--save", path, "--", "sh", "-c", script, mark,
        ];
        (gallop(&args, ""), fs::read_to_string(path).unwrap())
    };
    let generated = gallop(&["generate", "knight", "--count=50", "--seed=1"], "").answers();
    for (problem, text) in [
        ("knight", "print(6)\n"),
        ("knight", "# notes\n"),
        ("knight", "# mine\na1 h8\n"),
        ("knight", "2\na1 h8\n"),
        ("knight", "0\n"),
        ("knight", "\x7fELF"),
        ("knight", "\n"),
        // Grades, a maze input, a maze answer, and cases that were typed or generated.
        ("knight", "90,85,77,92\n60,71,88,95\n"),
        ("knight", "1\n\n(1,1)\n(9,9)\n"),
        ("knight", "(1,1), (2,2)\n"),
        ("knight", "a1 h8\nb2 c3\n"),
        ("knight", "1\r\na1 h8\r\n"),
        ("knight", "1\na1 h8"),
        ("knight", "1\na1 h8\n1\na1 h8\n"),
        ("knight", &generated),
        ("ryuma", "90 85\n77 92\n"),
        ("ryuma", "2 1\n2 1\n2 1\n2 1\n"),
        ("maze", "1\n(1,1)\n(9,9)\n"),
    ] {
        let (run, left) = save_over(problem, text);
        run.assert_refused(&format!("is not a {problem} input that --save wrote"));
        assert!(left == text && !mark.exists());
    }
    for (problem, text, saved) in [
        ("knight", "", "1\na1 a1\n"),
        ("knight", "1\nb2 a1\n", "1\na1 a1\n"),
        ("knight", "2\na1 a2\na1 a4\n", "1\na1 a1\n"),
        ("ryuma", "1 2\n65537 2\n", "2 1\n2 1\n"),
        ("maze", "1\n\n(1,1)\n(9,9)\n", "1\n\n(1,1)\n(1,1)\n"),
    ] {
        let (run, left) = save_over(problem, text);
        assert_eq!((run.status, &*left), (1, saved));
    }
    let save_to = |path| gallop(&["stress", "knight", "--save", path, "--", "true"], "");
    assert_has(&save_to("/dev/stdout").stdout, "1\na1 a1\n");
    let run = save_to(folder.to_str().unwrap());
    run.assert_refused("--save would replace");
    assert_eq!(run.stdout, "");
}

#[test]
fn bad_usage_is_status_2() {
    for (args, cause) in [
        (&["knight", "--", "./absent"][..], "cannot run \"./absent\""),
        (
            &["knight", "--", "./README.md"],
            "cannot run \"./README.md\"",
        ),
        (&["knight"], "needs one FILE to test, or `-- COMMAND`"),
        (
            &["knight", "python3", "a.py"],
            "or `-- COMMAND` with its arguments",
        ),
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
        let run = gallop(&[&["stress"], args].concat(), "");
        run.assert_refused(cause);
        assert_eq!(run.stdout, "");
    }
}
