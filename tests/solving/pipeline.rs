//! Good manners as a filter: prompt answers, closed pipes, failed I/O and fixed memory.

use std::io::{self, BufRead, BufReader, ErrorKind, Read, Write};
use std::process::Command;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use crate::common::{GALLOP, Run, finish, in_time, library, spawn};

#[test]
fn each_answer_comes_before_the_next_question() {
    for conversation in [
        [("2\na1 h8\n", "6"), ("a1 c2\n", "1")],
        [("(1,1) (1,2)", "fail"), (" (1,1) (1,1)", "(1,1)")],
        [("a1 h8 ", "6"), ("a1-c2 ", "1")],
        [("Input:\na1\nh8\n", "6"), ("a1\nc2\n", "1")],
        [("c1 c2\n", "3"), ("a1 c2\n", "1")],
        [("1\na1 h8\n", "6"), ("1\n1 1\n5 6\n", "2")],
        [("a1 h8\r", "6"), ("a1 c2\r", "1")],
        [("1 1\n5 6\n", "2"), ("1 1\n1 1\n", "0")],
        [("1 1 5 6\n", "2"), ("1,1,1,1\r\n", "0")],
        [("2\na1\nh8\n", "6"), ("a1\nc2\n", "1")],
        [("from,to\na1,h8\n", "6"), ("a1,c2\n", "1")],
        [
            ("2\n\n(1,1)\n(1,2)\n", "fail"),
            ("\n(1,1)\n(1,1)\n", "(1,1)"),
        ],
        [("(1,1)\n\n(1,2)\n\n", "fail"), ("(1,1)\n(1,1)\n", "(1,1)")],
        [("(1,1) (1,2)\n", "fail"), ("(1,1) (1,1)\n", "(1,1)")],
    ] {
        let mut child = spawn(&mut Command::new(GALLOP));
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let (sender, answers) = mpsc::channel();
        thread::spawn(move || {
            let mut lines = lines.map(Result::unwrap).filter(|line| !line.is_empty());
            lines.try_for_each(|line| sender.send(line))
        });
        for (question, answer) in conversation {
            child
                .stdin
                .as_ref()
                .unwrap()
                .write_all(question.as_bytes())
                .unwrap();
            // The wait only turns a deadlock into a failure.
            assert_eq!(
                answers.recv_timeout(Duration::from_secs(60)).unwrap(),
                answer
            );
        }
        assert_eq!(finish(child).status, 0);
    }
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let mut child = spawn(&mut Command::new(GALLOP));
    drop(child.stdout.take());
    let mut stdin = child.stdin.take().unwrap();
    let block = "a1 h8\n".repeat(10_000);
    let is_refused = move |_| stdin.write_all(block.as_bytes()).is_err();
    assert!(
        in_time(&mut child, || (0..10_000).any(is_refused)),
        "it read on"
    );
    assert_eq!(finish(child), Run::success(""));
}

/// Fails once, then ends.
struct Hiccup(Option<ErrorKind>);

impl Read for Hiccup {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        self.0.take().map_or(Ok(0), |kind| Err(kind.into()))
    }
}

#[test]
fn a_read_error_keeps_earlier_answers_and_an_interruption_is_retried() {
    let input = |kind| b"a1 h8\na1".chain(Hiccup(Some(kind))).chain(&b" c2\n"[..]);
    let run = library(&[], input(ErrorKind::TimedOut));
    run.assert_refused("cannot read standard input: timed out");
    assert_eq!(run.stdout, "6\n");
    assert_eq!(
        library(&[], input(ErrorKind::Interrupted)).answers(),
        "6\n1\n"
    );
}

#[cfg(target_os = "linux")]
mod linux {
    use super::*;
    use crate::common::{inputs, run};

    fn shell(script: &str, input: &str) -> Run {
        run(
            Command::new("sh")
                .args(["-c", script])
                .env("GALLOP", GALLOP),
            input,
        )
    }

    #[test]
    fn a_failed_write_is_reported() {
        for input in ["a1 h8", "a1 h8\n", "a1 h8 i9"] {
            shell("\"$GALLOP\" >/dev/full", input).assert_refused("standard output: No space left");
        }
        shell("\"$GALLOP\" 1</dev/null", "a1 h8").assert_refused("cannot write");
        assert_eq!(shell("\"$GALLOP\" 2>/dev/full", "i9").status, 2);
    }

    #[test]
    #[ignore = "needs script(1)"]
    fn at_a_terminal_it_says_what_it_waits_for() {
        let screen = shell("script -qec '\"$GALLOP\"' /dev/null", "a1 h8\n\x04").answers();
        assert!(
            screen.contains("gallop: waiting for") && screen.contains("\n6\r\n"),
            "{screen}"
        );
    }

    #[test]
    fn memory_does_not_grow_with_the_input() {
        let every_walk = inputs::maze(&inputs::all_pairs(9));
        for (block, repeats, limit_kb) in [
            ("a1 h8\n".repeat(10_000), 300, 4000),
            ("a1 h8 ".repeat(10_000), 300, 4000),
            ("1 1 5 6\n".repeat(10_000), 300, 4000),
            (" ".repeat(60_000), 300, 4000),
            (every_walk.split_once('\n').unwrap().1.into(), 10, 12_000),
        ] {
            let mut child = spawn(&mut Command::new(GALLOP));
            let mut stdout = child.stdout.take().unwrap();
            thread::spawn(move || io::copy(&mut stdout, &mut io::sink()));
            let (mut stdin, input) = (child.stdin.take().unwrap(), block.repeat(repeats));
            let write = move || stdin.write_all(input.as_bytes()).map(|()| stdin);
            child.stdin = Some(in_time(&mut child, write).unwrap());
            let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap();
            let mut words = status
                .split_whitespace()
                .skip_while(|&word| word != "VmHWM:");
            let peak_kb: u32 = words.nth(1).unwrap().parse().unwrap();
            finish(child);
            assert!(peak_kb <= limit_kb, "{peak_kb} kB for {:?}", &block[..6]);
        }
    }
}
