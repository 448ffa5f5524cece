//! The text of a pass, of a compile error, of what follows a rejection's verdict, and of a second
//! fault. `rejection.rs` puts a rejection's parts in order.

use std::cmp::Reverse;

use super::excerpt;
use super::shrink::{Alone, Cause, Rerun, Shrunk};
use super::survey::Seen;
use super::trial::Trial;
use crate::contract::Problem;
use crate::judge::{Rejection, Verdict};
use crate::runner::{Clock, End};
use crate::text::counted;
use crate::writer;

pub fn of_compile_error(errors: &str) -> String {
    let errors = excerpt::of_compiler(errors);
    format!("{}\n{errors}", Verdict::CompileError)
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

/// The line that gives a run's verdict, or nothing if it is accepted.
pub fn verdict<P: Problem>(trial: &Trial<P>) -> String {
    String::from_iter(trial.verdict().map(|verdict| format!("{verdict}\n")))
}

/// The line that names the limit at which a run was stopped, or nothing.
pub fn limit<P: Problem>(trial: &Trial<P>) -> String {
    match (&trial.rejection, trial.run.end) {
        (None, _) | (_, End::Exited(_)) => String::new(),
        (Some(rejection), _) => format!("{}\n", rejection.detail),
    }
}

/// What follows the verdict and the `limit`, and no later run can change: the case and its input.
pub fn opening<P: Problem>(shrunk: &Shrunk<P>) -> String {
    let Shrunk { trial, cause, .. } = shrunk;
    let mut text = String::new();
    if *cause == Cause::NoCase {
        // When every input fails, the program's own words are the best clue.
        text += &stderr_section(trial);
    }
    if let Some(Rejection { detail, .. }) = &trial.rejection {
        if shrunk.has_other_limit {
            text += &format!("The smaller input meets another limit: {detail}.\n");
        } else if matches!(trial.run.end, End::Exited(_)) {
            text += &format!("{detail}\n");
        }
    }
    if let Some(count) = shrunk.cases_timed_out() {
        text += &format!(
            "The program is too slow for {count} cases in one run, or hangs partway through them.\n"
        );
    }
    if let Some(sentence) = of_cause(trial, *cause) {
        text += &format!("{sentence}\n");
    }
    // Past a capacity, it does not matter which cases they are. If the second is already lost,
    // what stands between the two may be the clue.
    if !matches!(cause, Cause::Capacity(2..)) {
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
    let mut text = String::from("some cases, each run alone, the slowest first:\n");
    for alone in kinds {
        let Alone { case, kind, .. } = alone;
        let result = alone.verdict.map_or("passed".into(), |it| it.to_string());
        let seconds = alone.time.as_secs_f64();
        text += &format!("  {case}: {result} after {seconds:.2} s ({})\n", kind.0);
    }
    text
}

/// What follows a second fault's verdict and `limit`, in short.
pub fn of_another<P: Problem>(shrunk: &Shrunk<P>) -> String {
    let trial = &shrunk.trial;
    let mut text = opening(shrunk);
    if !trial.run.succeeded() {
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
        Cause::OneCase | Cause::Slow => return None,
        Cause::Unknown if count == 1 => return None,
        Cause::Together => {
            format!("With any one of these {count} cases left out, this verdict goes away.")
        }
        Cause::NoCase => format!(
            "The program fails on every input tried.{}",
            despite_right_answer(trial)
        ),
        Cause::Capacity(most) => {
            let most = counted(most as u64, "case");
            let due = if P::PROFILE.judge.are_limits_known {
                P::CASES_PER_RUN.to_string()
            } else {
                "more".into()
            };
            format!(
                "On the random inputs tried, the program handles at most {most}, \
                 and an input may have {due}."
            )
        }
        Cause::Chance(Rerun::EndedAfter(time)) => {
            let seconds = time.as_secs_f64();
            format!("Run again, the input below ended after {seconds:.2} s.")
        }
        Cause::Chance(Rerun::TimedOut) => {
            let seconds = trial.run.time.as_secs_f64();
            format!("That run took {seconds:.2} s. Run again, the input below met the time limit.")
        }
        Cause::Chance(Rerun::OtherResult) => {
            "Run again, the input below gave another result.".into()
        }
        Cause::Unknown => {
            format!("Shrinking stopped early, at {count} cases; fewer may show the fault.")
        }
    })
}

/// What there is to add if the shown input's answer is right. Those of the others may be wrong.
fn despite_right_answer<P: Problem>(trial: &Trial<P>) -> &'static str {
    match trial.verdict() {
        _ if trial.judgement.rejection.is_some() => "",
        Some(Verdict::TimeLimit) => {
            " On the one below, the answer is right, but the program does not end in time."
        }
        Some(Verdict::RuntimeError) => {
            " On the one below, the answer is right, but a judge needs exit status 0."
        }
        _ => "",
    }
}
