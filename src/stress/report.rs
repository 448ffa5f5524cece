//! The verdict with which every report opens. For a rejection, `failure.rs` has what lies between
//! its opening and a second fault.

use std::cmp::Reverse;

use super::excerpt;
use super::shrink::{Alone, Cause, Shrunk};
use super::survey::Seen;
use super::trial::Trial;
use crate::contract::Problem;
use crate::judge::Verdict;
use crate::runner::Clock;
use crate::text::counted;
use crate::writer;

pub fn of_compile_error(errors: &str) -> String {
    format!(
        "{}\n{}",
        Verdict::CompileError,
        excerpt::of_compiler(errors)
    )
}

pub fn of_pass<P: Problem>(seen: &Seen<P>) -> String {
    let judge = P::PROFILE.judge;
    let allows = if judge.are_limits_known {
        format!("{} allows", judge.name)
    } else {
        format!("{} is assumed to allow", judge.name)
    };
    let cases = P::all().len();
    let runs = counted(seen.runs as u64, "run");
    let mut text = format!(
        "accepted: {cases} cases in {runs}, covering {}\n",
        P::COVERAGE
    );

    let seconds = seen.slowest.as_secs_f64();
    let time_limit = format!("{allows} {} s", judge.seconds);
    text += &format!("slowest run: {seconds:.2} s ({time_limit})\n");
    text += &match seen.peak_kb.map(|kb| kb.div_ceil(1024)) {
        Some(peak) => format!("peak memory: {peak} MB ({allows} {} MB)\n", judge.memory_mb),
        None => "note: memory was not checked: this system gave no reading of it\n".into(),
    };
    if seen.clock == Clock::Wall {
        text += "note: times are the wall clock's on this system\n";
    }
    if seconds > judge.seconds as f64 {
        text += &format!(
            "warning: a run took {seconds:.2} s, and {time_limit}: it may be too slow there\n"
        );
    }
    text
}

/// What follows the verdict's line, and no later run can change: the case and its input.
pub fn opening<P: Problem>(shrunk: &Shrunk<P>) -> String {
    let Shrunk { trial, cause, .. } = shrunk;
    let mut text = String::new();
    if *cause == Cause::NoCase {
        // When no case is to blame, the program's own words are the best clue.
        text += &stderr_section(trial);
    }
    if let Some(rejection) = &trial.rejection {
        text += &format!("{}\n", rejection.detail);
    }
    if let Some(sentence) = of_cause(trial, *cause) {
        text += &format!("{sentence}\n");
    }
    if !matches!(cause, Cause::Capacity(_)) {
        let input = writer::input::<P>(&trial.cases);
        text += &format!("input:\n{}", excerpt::both_ends(&input));
    }
    text + &of_kinds(shrunk)
}

/// How the kinds did alone, where that says more than the input.
fn of_kinds<P: Problem>(shrunk: &Shrunk<P>) -> String {
    let trial = &shrunk.trial;
    let mut problem = P::default();
    let mut kinds = Vec::from_iter(&shrunk.kinds);
    let failing = kinds.iter().filter(|it| it.verdict == trial.verdict());
    match shrunk.cause {
        Cause::Slow => kinds.retain(|it| {
            trial
                .cases
                .iter()
                .any(|&case| problem.kind(case) == it.kind)
        }),
        Cause::OneCase if failing.count() > 1 => {}
        _ => return String::new(),
    }
    kinds.sort_by_key(|alone| Reverse(alone.time));
    let mut text = String::from("one case of each kind, run alone, the slowest first:\n");
    for alone in kinds {
        let Alone { case, kind, .. } = alone;
        let result = alone.verdict.map_or("passed".into(), |it| it.to_string());
        let seconds = alone.time.as_secs_f64();
        text += &format!("  {case}: {result} after {seconds:.2} s ({})\n", kind.0);
    }
    text
}

/// A second fault in short, after a blank line. `stdout` is the opening of its output.
pub fn of_another<P: Problem>(shrunk: &Shrunk<P>, stdout: &[u8]) -> String {
    let trial = &shrunk.trial;
    let Some(verdict) = trial.verdict() else {
        return String::new();
    };
    let mut text = format!("\nanother fault: {verdict}\n{}", opening(shrunk));
    if trial.has_odd_shape() {
        text += &format!("actual:\n{}", excerpt::both_ends(stdout));
        text.extend(trial.judgement.shape.describe());
    } else if !trial.run.succeeded() {
        text += &stderr_section(trial);
    }
    text
}

pub fn stderr_section<P: Problem>(trial: &Trial<P>) -> String {
    match trial.run.stderr.trim_ascii() {
        b"" => String::new(),
        _ => format!("stderr:\n{}", excerpt::of_stderr(&trial.run.stderr)),
    }
}

fn of_cause<P: Problem>(trial: &Trial<P>, cause: Cause) -> Option<String> {
    let count = trial.cases.len();
    Some(match cause {
        Cause::OneCase => return None,
        Cause::Together => format!("These {count} cases fail only together."),
        Cause::NoCase => format!(
            "No case is to blame: this happens on every input tried.{}",
            advice_with_no_case(trial)
        ),
        Cause::Capacity(most) => {
            let most = counted(most as u64, "case");
            let due = if P::PROFILE.judge.are_limits_known {
                P::CASES_PER_RUN.to_string()
            } else {
                "more".into()
            };
            format!(
                "The program handles at most {most}, whichever they are, \
                 and an input may have {due}."
            )
        }
        Cause::Slow => format!("The program is too slow for {count} cases in one run."),
        Cause::Chance if trial.verdict() == Some(Verdict::TimeLimit) => {
            "The same input also ended in time, \
             so the program is close to the limit, or hangs by chance."
                .into()
        }
        Cause::Chance => "The fault is not repeatable: the same input gave another result. \
                          Look for uninitialised memory or randomness."
            .into(),
        Cause::Unknown => {
            format!("Shrinking ran out of time at {count} cases; fewer may show the fault.")
        }
    })
}

fn advice_with_no_case<P: Problem>(trial: &Trial<P>) -> &'static str {
    let is_answer_right = trial.judgement.rejection.is_none();
    match trial.verdict() {
        Some(Verdict::TimeLimit) if is_answer_right => {
            " The answer is right, but the program does not end. Does it wait for a key?"
        }
        Some(Verdict::TimeLimit) => {
            " It may be slow to start, or wait for a key with its output unflushed."
        }
        Some(Verdict::RuntimeError) if is_answer_right => {
            " The answer is right, but a judge also needs exit status 0."
        }
        _ => "",
    }
}
