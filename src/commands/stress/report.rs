//! What the contestant reads. A report opens with the verdict, and fits one screen.

use super::sanitize::Sanitized;
use super::shrink::{Cause, Shrunk};
use super::survey::Survey;
use super::trial::Trial;
use crate::contract::Problem;
use crate::error::Result;
use crate::judge::Verdict;
use crate::output::captured;
use crate::text::{counted, printable, quote_argument};

const WIDTH: usize = 100;
const MOST_LINES: usize = 7;
const MOST_ERROR_LINES: usize = 16;

pub fn of_compile_error(errors: &[u8]) -> String {
    let lines = lines(errors);
    let shown = lines
        .iter()
        .take(MOST_ERROR_LINES)
        .map(|line| indented(line, 2 * WIDTH));
    let more = if lines.len() > MOST_ERROR_LINES {
        "  ...\n"
    } else {
        ""
    };
    format!(
        "{}\n{}{more}",
        Verdict::CompileError,
        shown.collect::<String>()
    )
}

pub fn of_pass<P: Problem>(survey: &Survey<P>, sanitized: Sanitized, notes: &[String]) -> String {
    let (judge, cases) = (P::PROFILE.judge, P::all().len());
    let runs = counted(survey.runs_passed as u64, "run");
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
        notes,
    )
}

pub fn of_failure<P: Problem>(
    shrunk: &Shrunk<P>,
    is_isolated: bool,
    sanitized: Sanitized,
    notes: &[String],
) -> Result<String> {
    let Shrunk { trial, cause } = shrunk;
    let Some(rejection) = &trial.rejection else {
        return Ok(String::new());
    };
    let stderr = match &trial.run.stderr[..] {
        b"" => String::new(),
        stderr => section("stderr", stderr, 2 * WIDTH),
    };
    let mut text = format!("{}\n", rejection.verdict);
    // When no case is to blame, the program's own words are the best clue.
    let is_stderr_first = *cause == Cause::NoCase;
    if is_stderr_first {
        text += &stderr;
    }
    text += &format!(
        "{}\n{}{}",
        rejection.detail,
        of_cause(trial, *cause),
        of_output(trial, is_isolated)
    );
    text += &remarks(sanitized, "sanitizer", notes);
    if !matches!(
        cause,
        Cause::NoCase | Cause::Slow { .. } | Cause::Capacity(_)
    ) {
        text += &section("input", &P::input(&trial.cases), WIDTH);
        // With one case, the line of detail has shown both answers around their difference.
        if trial.cases.len() > 1
            || trial.judgement.answers > Some(1)
            || (!trial.run.succeeded() && !trial.run.stdout.is_empty())
        {
            let expected =
                captured(|output| P::default().write_answers(&trial.cases, true, output))?;
            text += &section("expected", &expected, WIDTH);
            text += &section("actual", &trial.run.stdout, WIDTH);
        }
    }
    if !is_stderr_first {
        text += &stderr;
    }
    if rejection.verdict == Verdict::WrongAnswer && rejection.case.is_some() {
        text += &format!("\n{}", P::default().explain(trial.cases[trial.suspect()]));
    }
    Ok(text)
}

fn of_cause<P: Problem>(trial: &Trial<P>, cause: Cause) -> String {
    let count = trial.cases.len();
    let are_answers_right = trial.judgement.rejection.is_none();
    let sentence = match cause {
        Cause::OneCase => return String::new(),
        Cause::Together => format!("These {count} cases fail only together: each part passes."),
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
            if P::PROFILE.judge.are_limits_known { P::BATCH.to_string() } else { "more".into() }
        ),
        Cause::Slow { total, cases, seconds } => format!(
            "The program is too slow for {total} cases, and no one case is to blame: in small groups, {cases} took {seconds:.2} s."
        ),
        Cause::Chance => "The fault is not repeatable: the same input gave another result. Look for uninitialised memory or randomness.".into(),
        Cause::Unknown => format!("Shrinking ran out of time at {count} cases; fewer may show the fault."),
    };
    sentence + "\n"
}

/// Explains an output that is missing, or not plain text.
fn of_output<P: Problem>(trial: &Trial<P>, is_isolated: bool) -> String {
    let files: Vec<_> = trial
        .run
        .files
        .iter()
        .take(3)
        .map(|name| quote_argument(name))
        .collect();
    match trial.run.stdout[..] {
        [] if !files.is_empty() => format!("It printed nothing, but wrote {}. A judge reads only standard output.\n", files.join(" and ")),
        [] if trial.run.succeeded() || !is_isolated && trial.run.stderr.is_empty() && trial.verdict() == Some(Verdict::RuntimeError) => {
            "It printed nothing at all. It may be reading or writing files; a judge uses only standard input and output.\n".into()
        }
        [0xEF, 0xBB, 0xBF, ..] => "The output begins with a byte-order mark, which a judge takes as part of the answer.\n".into(),
        [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [1..=255, 0, 1..=255, 0, ..] | [0, 1..=255, 0, 1..=255, ..] => "The output is UTF-16, and a judge reads only plain ASCII.\n".into(),
        _ => String::new(),
    }
}

fn remarks(sanitized: Sanitized, label: &str, notes: &[String]) -> String {
    let mut text: String = notes.iter().map(|note| format!("note: {note}\n")).collect();
    match sanitized {
        Sanitized::Nothing => {}
        Sanitized::Finding(finding) => text.insert_str(0, &format!("{label}: {finding}\n")),
        Sanitized::Unchecked(what) => text += &format!("note: {what}\n"),
    }
    text
}

fn lines(text: &[u8]) -> Vec<&[u8]> {
    text.split_inclusive(|&byte| byte == b'\n').collect()
}

fn indented(line: &[u8], width: usize) -> String {
    format!("  {}", printable(line.trim_ascii_end(), width))
        .trim_end()
        .to_owned()
        + "\n"
}

/// A titled text, with its middle left out if it is long.
fn section(title: &str, text: &[u8], width: usize) -> String {
    let mut lines: Vec<_> = lines(text)
        .iter()
        .map(|line| indented(line, width))
        .collect();
    if lines.len() > MOST_LINES {
        lines.splice(
            MOST_LINES / 2..lines.len() - MOST_LINES / 2,
            ["  ...\n".into()],
        );
    }
    format!(
        "{title}:{}\n{}",
        if lines.is_empty() { " nothing" } else { "" },
        lines.concat()
    )
}
