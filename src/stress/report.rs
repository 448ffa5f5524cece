//! What the contestant reads. A report opens with the verdict, and fits one screen.

use std::mem;

use super::shrink::{Cause, Shrunk};
use super::survey::Survey;
use super::trial::Trial;
use crate::contract::{OnlineJudge, Problem};
use crate::judge::Verdict;
use crate::text::{counted, printable, quote_argument};
use crate::writer;

const WIDTH: usize = 100;
const SCREEN: usize = 30;
const MOST_LINES: usize = 7;
const MOST_ERROR_LINES: usize = 16;

pub fn of_compile_error(errors: &str) -> String {
    let errors = opening(errors.as_bytes(), MOST_ERROR_LINES, 2 * WIDTH);
    format!("{}\n{errors}", Verdict::CompileError)
}

pub fn of_pass<P: Problem>(survey: &Survey<P>) -> String {
    let OnlineJudge {
        name,
        seconds: most,
        memory_mb,
        are_limits_known,
        ..
    } = P::PROFILE.judge;
    let allows = if are_limits_known {
        "allows"
    } else {
        "is assumed to allow"
    };
    let (cases, runs) = (P::all().len(), counted(survey.runs as u64, "run"));
    let (coverage, seconds) = (P::COVERAGE, survey.slowest.as_secs_f64());
    let mut text = format!("accepted: {cases} cases in {runs}, covering {coverage}\n");
    text += &format!("slowest run: {seconds:.2} s ({name} {allows} {most} s)\n");
    text += &match survey.peak_kb.map(|kb| kb.div_ceil(1024)) {
        Some(peak) => format!("peak memory: {peak} MB ({name} {allows} {memory_mb} MB)\n"),
        None => {
            "note: memory was not checked on this system, and times are the wall clock's\n".into()
        }
    };
    if seconds > most as f64 {
        text += &format!(
            "warning: a run took {seconds:.2} s, and {name} {allows} {most} s: it may be too slow there\n"
        );
    }
    text
}

/// All that is known of a rejected program.
pub struct Failure<'a, P: Problem> {
    pub survey: &'a Survey<P>,
    pub shrunk: &'a Shrunk<P>,
    /// The opening of what it printed on the shrunk input.
    pub stdout: Vec<u8>,
    pub diagnosis: String,
    pub remarks: String,
    /// Whether it ran in an empty folder, where any file that it wrote would be seen.
    pub is_isolated: bool,
}

impl<P: Problem> Failure<'_, P> {
    pub fn text(&self) -> String {
        let &Shrunk { ref trial, cause } = self.shrunk;
        let Some(rejection) = &trial.rejection else {
            return String::new();
        };
        let mut stderr = match &trial.run.stderr[..] {
            b"" => String::new(),
            stderr => section("stderr", stderr, 2 * WIDTH),
        };
        let mut text = format!("{}\n", rejection.verdict);
        if cause == Cause::NoCase {
            // When no case is to blame, the program's own words are the best clue.
            text += &mem::take(&mut stderr);
        }
        text += &format!("{}\n{}", rejection.detail, of_cause(trial, cause));
        let odd_output = self.odd_output();
        let is_plain = self.survey.odd_shape.is_none() && odd_output.is_none();
        let is_wrong = rejection.verdict == Verdict::WrongAnswer && is_plain;
        if !matches!(cause, Cause::Capacity(_) | Cause::Slow { .. }) {
            text += &section("input", &writer::input::<P>(&trial.cases), WIDTH);
            // The line of detail has shown a wrong answer already, cut around its difference.
            if !is_wrong && trial.cases.len() <= 2 {
                text += &section(
                    "expected",
                    &writer::output(&mut P::default(), &trial.cases),
                    WIDTH,
                );
                if !self.stdout.is_empty() {
                    text += &format!("actual:\n{}", opening(&self.stdout, 4, WIDTH));
                }
            }
        }
        text += &odd_output.map_or(self.diagnosis.clone(), |fact| format!("hint: {fact}\n"));
        text += &self.remarks;
        let room = SCREEN.saturating_sub(text.lines().count());
        text + &self.ending(stderr, is_wrong, room)
    }

    /// As much of `stderr` and of the case's explanation as there is `room` for.
    fn ending(&self, stderr: String, is_wrong: bool, room: usize) -> String {
        let &Shrunk { ref trial, cause } = self.shrunk;
        let is_explained = match cause {
            Cause::OneCase => is_wrong || !trial.run.succeeded(),
            _ => is_wrong && cause == Cause::Together,
        };
        let (case, mut explanation) = (trial.cases[trial.suspect()], String::new());
        if is_explained {
            // The output of a run that was stopped is cut short, and shows nothing.
            let printed = is_wrong.then_some(&trial.first_wrong[..]);
            explanation = "\n".to_owned() + &P::default().contrast(case, printed.unwrap_or(b""));
        }
        // After a wrong answer, stderr holds only debug text. After a crash, it holds the reason.
        let gist: String = explanation.split_inclusive('\n').take(3).collect();
        let (shorter, shortest) = match is_wrong {
            true => (explanation.clone(), String::new()),
            false => (stderr.clone() + &gist, stderr.clone()),
        };
        let mut endings = [stderr + &explanation, shorter].into_iter();
        let fitting = endings.find(|ending| ending.lines().count() <= room);
        fitting.unwrap_or(shortest)
    }

    /// Explains an output that is missing, or not plain text.
    fn odd_output(&self) -> Option<String> {
        let Shrunk {
            trial: Trial { run, .. },
            cause,
        } = self.shrunk;
        // A program that cannot open its input file may well crash or spin on what it did not read.
        let is_stuck = *cause == Cause::NoCase && run.stderr.is_empty() && !self.is_isolated;
        Some(match (&self.stdout[..], &run.file) {
            ([], _) if self.survey.has_printed => return None,
            ([], Some(file)) => format!("it printed nothing, but wrote {}; a judge reads only stdout", quote_argument(file)),
            ([], None) if run.succeeded() || is_stuck => "it printed nothing at all; the input comes on stdin, and the answers go to stdout, not files".into(),
            ([0xEF, 0xBB, 0xBF, ..], _) => "the output begins with a byte-order mark, which a judge counts as text".into(),
            ([0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [1..=255, 0, 1..=255, 0, ..] | [0, 1..=255, 0, 1..=255, ..], _) => {
                "the output is UTF-16, and a judge reads only plain ASCII".into()
            }
            _ => return None,
        })
    }
}

fn of_cause<P: Problem>(trial: &Trial<P>, cause: Cause) -> String {
    let count = trial.cases.len();
    let are_answers_right = trial.judgement.rejection.is_none();
    let sentence = match cause {
        Cause::OneCase => return String::new(),
        Cause::Together => format!("These {count} cases fail only together."),
        Cause::NoCase => {
            let advice = match trial.verdict() {
                Some(Verdict::TimeLimit) if are_answers_right => " The answer is right, but the program does not end. Does it wait for a key?",
                Some(Verdict::TimeLimit) => " It may be slow to start, or wait for a key with its output unflushed.",
                Some(Verdict::RuntimeError) if are_answers_right => " The answer is right, but a judge also needs exit status 0.",
                _ => "",
            };
            format!("No case is to blame: this happens on every input tried.{advice}")
        }
        Cause::Capacity(most) => format!(
            "The program handles at most {}, whichever they are, and an input may have {}.",
            counted(most as u64, "case"),
            if P::PROFILE.judge.are_limits_known { P::CASES_PER_RUN.to_string() } else { "more".into() }
        ),
        Cause::Slow { total, cases, seconds } => format!(
            "The program is too slow for {total} cases, and no one case is to blame: in small groups, {cases} took {seconds:.2} s."
        ),
        Cause::Chance if trial.verdict() == Some(Verdict::TimeLimit) => "The same input also ended in time, so the program is close to the limit, or hangs by chance.".into(),
        Cause::Chance => "The fault is not repeatable: the same input gave another result. Look for uninitialised memory or randomness.".into(),
        Cause::Unknown => format!("Shrinking ran out of time at {count} cases; fewer may show the fault."),
    };
    sentence + "\n"
}

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split_inclusive(|&byte| byte == b'\n')
}

/// The first `most` lines of a text.
fn opening(text: &[u8], most: usize, width: usize) -> String {
    let mut lines = lines(text).map(|line| indented(line, width));
    let shown: String = lines.by_ref().take(most).collect();
    shown + lines.next().map_or("", |_| "  ...\n")
}

fn indented(line: &[u8], width: usize) -> String {
    let bytes = line.trim_ascii_end().iter().take(4 * width + 1);
    let spaced: Vec<_> = bytes
        .map(|&byte| if byte == b'\t' { b' ' } else { byte })
        .collect();
    let line = printable(&spaced, width);
    format!("  {line}").trim_end().to_owned() + "\n"
}

/// A titled text, with its middle left out if it is long.
fn section(title: &str, text: &[u8], width: usize) -> String {
    let mut lines: Vec<_> = lines(text).collect();
    if lines.len() > MOST_LINES {
        lines.splice(MOST_LINES / 2..lines.len() - MOST_LINES / 2, [&b"..."[..]]);
    }
    let lines: String = lines.iter().map(|line| indented(line, width)).collect();
    format!("{title}:\n{lines}")
}
