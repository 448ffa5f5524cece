//! What the contestant reads. A report opens with the verdict, and fits one screen.

use std::mem;

use super::sanitize::Sanitized;
use super::shrink::{Cause, Shrunk};
use super::survey::Survey;
use super::trial::Trial;
use crate::contract::Problem;
use crate::judge::Verdict;
use crate::text::{counted, printable, quote_argument};
use crate::writer;

const WIDTH: usize = 100;
const SCREEN: usize = 30;
const MOST_LINES: usize = 7;
const MOST_ERROR_LINES: usize = 16;

pub fn of_compile_error(errors: &[u8]) -> String {
    let errors = opening(errors, MOST_ERROR_LINES, 2 * WIDTH);
    format!("{}\n{errors}", Verdict::CompileError)
}

pub fn of_pass<P: Problem>(
    survey: &Survey<P>,
    sanitized: Sanitized,
    note: Option<String>,
) -> String {
    let (judge, cases) = (P::PROFILE.judge, P::all().len());
    let runs = counted(survey.runs as u64, "run");
    let mut text = format!(
        "accepted: {cases} cases in {runs}, covering {}\n",
        P::COVERAGE
    );
    let allows = format!(
        "{} {}",
        judge.name,
        if judge.are_limits_known {
            "allows"
        } else {
            "is assumed to allow"
        }
    );
    let (seconds, most) = (survey.slowest.as_secs_f64(), judge.seconds);
    text += &format!("slowest run: {seconds:.2} s ({allows} {most} s)\n");
    text += &match survey.peak_kb {
        Some(peak) => format!(
            "peak memory: {} MB ({allows} {} MB)\n",
            peak.div_ceil(1024),
            judge.memory_mb
        ),
        None if cfg!(unix) => "note: memory was not checked on this system\n".into(),
        None => {
            "note: memory was not checked on this system, and the stack was not raised\n".into()
        }
    };
    if seconds > most as f64 {
        text += &format!(
            "warning: a run took {seconds:.2} s, and {allows} {most} s: it may be too slow there\n"
        );
    }
    text + &remarks(
        sanitized,
        "warning: undefined behaviour, which may fail at the judge",
        note,
    )
}

/// All that is known of a rejected program.
pub struct Failure<'a, P: Problem> {
    pub shrunk: &'a Shrunk<P>,
    /// The opening of what it printed on the shrunk input.
    pub stdout: Vec<u8>,
    pub diagnosis: String,
    pub remarks: String,
    /// Whether its outputs hold nothing but one answer for each case.
    pub is_well_formed: bool,
    /// Whether it printed anything in any run of the suite.
    pub has_printed: bool,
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
        let is_plain = self.is_well_formed && odd_output.is_none();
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

        let is_explained = match cause {
            Cause::OneCase => is_wrong || !trial.run.succeeded(),
            _ => is_wrong && cause == Cause::Together,
        };
        let explanation = is_explained.then(|| {
            let printed = if is_wrong {
                &trial.first_wrong[..]
            } else {
                b""
            };
            "\n".to_owned() + &P::default().contrast(trial.cases[trial.suspect()], printed)
        });
        let explanation = explanation.unwrap_or_default();
        // After a wrong answer, stderr holds only debug text. After a crash, it holds the reason.
        let choices = match is_wrong {
            true => [stderr + &explanation, explanation, String::new()],
            false => {
                let gist: String = explanation.split_inclusive('\n').take(3).collect();
                [
                    stderr.clone() + &explanation,
                    stderr.clone() + &gist,
                    stderr,
                ]
            }
        };
        let room = SCREEN.saturating_sub(text.lines().count());
        let fitting = choices.iter().find(|ending| ending.lines().count() <= room);
        text + fitting.unwrap_or(&choices[2])
    }

    /// Explains an output that is missing, or not plain text.
    fn odd_output(&self) -> Option<String> {
        let Shrunk {
            trial: Trial { run, .. },
            cause,
        } = self.shrunk;
        // A program that cannot open its input file may well crash or spin on what it did not read.
        let is_stuck = *cause == Cause::NoCase && run.stderr.is_empty() && !self.is_isolated;
        Some(match (&self.stdout[..], run.files.first()) {
            ([], _) if self.has_printed => return None,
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
        Cause::Chance => "The fault is not repeatable: the same input gave another result. Look for uninitialised memory or randomness.".into(),
        Cause::Unknown => format!("Shrinking ran out of time at {count} cases; fewer may show the fault."),
    };
    sentence + "\n"
}

/// The sanitizer's finding under `label`, and every note.
pub fn remarks(sanitized: Sanitized, label: &str, note: Option<String>) -> String {
    let mut text = note.map_or(String::new(), |note| format!("note: {note}\n"));
    match sanitized {
        Sanitized::Nothing => {}
        Sanitized::Finding(finding) => text.insert_str(0, &format!("{label}: {finding}\n")),
        Sanitized::Unchecked(what) => text += &format!("note: {what}\n"),
    }
    text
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
