//! The steps from a failed run to the end of its report.

use std::thread;
use std::time::Duration;

use super::clues::clues;
use super::failure::Failure;
use super::shrink::{Cause, Shrunk, count_if_all_silent, shrink};
use super::survey::{Seen, Survey};
use super::trial::{Tester, Trial};
use super::{Reporter, notes, report, sanitize, show_command};
use crate::contract::Problem;
use crate::error::Result;
use crate::judge::Verdict;
use crate::runner::blame_machine_for_crash;
use crate::writer;

/// The explanation is cut, so that the whole report fits.
const SCREEN_LINES: usize = 30;
/// Only a write can find out that the reader has left, so `head -1` gets this long to do so.
const TIME_TO_LEAVE: Duration = Duration::from_millis(100);

/// Gives an error only if no verdict is out.
pub fn reject<P: Problem>(
    rejected: Trial<P>,
    survey: &mut Survey<P>,
    tester: Tester,
    reporter: &mut impl Reporter,
) -> Result<()> {
    let verdict = report::verdict(&rejected);
    let has_passed = survey.seen.has_passed;
    let shrunk = if rejected.verdict() == Some(Verdict::RuntimeError) {
        // A crash may prove to be the machine's, so its verdict waits.
        let failure_to_start = tester.failure_to_start(&rejected.run);
        let shrunk = shrink(tester, rejected, has_passed);
        if shrunk.cause == Cause::NoCase {
            if let Some(error) = failure_to_start {
                return Err(error);
            }
            if let Some(recipe) = &tester.built.recipe {
                blame_machine_for_crash(recipe)?;
            }
            // The tool may be the wrong one, such as Python 3 for Python 2.
            show_command(tester.built, tester.workspace, reporter);
        }
        reporter.print(&verdict)?;
        shrunk
    } else {
        reporter.print(&verdict)?;
        let limit = report::limit(&rejected);
        if !limit.is_empty() {
            thread::sleep(TIME_TO_LEAVE);
            reporter.print(&limit)?;
        }
        if !reporter.has_reader() && !reporter.keeps_input() {
            return Ok(());
        }
        shrink(tester, rejected, has_passed)
    };
    reporter.keep_input(&writer::input::<P>(&shrunk.trial.cases));
    if let Err(error) = diagnose(&shrunk, survey, tester, reporter) {
        reporter.remark(&format!("the report stops here: {error}"));
    }
    Ok(())
}

/// Prints all that follows the verdict, for as long as anybody reads it.
fn diagnose<P: Problem>(
    shrunk: &Shrunk<P>,
    survey: &mut Survey<P>,
    tester: Tester,
    reporter: &mut impl Reporter,
) -> Result<()> {
    let opening = report::opening(shrunk);
    reporter.print(&opening)?;
    if !reporter.has_reader() {
        return Ok(());
    }
    let trial = &shrunk.trial;
    let stdout = trial.run.stdout_opening()?;
    let mut other = None;
    if Failure::new(shrunk, &survey.seen, &stdout, None).needs_more_runs() {
        other = survey.finish()?;
    }

    let silent_alone = silent_alone(shrunk, &survey.seen, tester)?;
    let failure = Failure::new(shrunk, &survey.seen, &stdout, silent_alone);
    let sanitized = sanitize::after_failure(tester, shrunk);
    let mut middle = failure.outputs() + &clues(tester, &sanitized, trial.run.end);
    if failure.can_be_counted() {
        let shown = trial.cases[trial.suspect()];
        middle += &survey.seen.counts(tester, shown, sanitized.is_finding)?;
    }
    middle += &(failure.diagnosis() + &notes(tester.built));
    reporter.print(&middle)?;
    if !reporter.has_reader() {
        return Ok(());
    }

    if let (None, Some(cases)) = (&other, failure.wrong_input()) {
        other = Some(tester.try_cases(cases)?).filter(Trial::is_wrong_answer);
    }
    let another = match other {
        Some(other) => another_fault(other, tester),
        None => String::new(),
    };
    let after_verdict = [&*report::limit(trial), &opening, &middle, &another].concat();
    let room = SCREEN_LINES.saturating_sub(1 + after_verdict.lines().count());
    reporter.print(&(failure.ending(room) + &another))
}

/// If the shown case got no answer, tries others alone, and returns how many if all are silent too.
fn silent_alone<P: Problem>(
    Shrunk { trial, cause, .. }: &Shrunk<P>,
    seen: &Seen<P>,
    tester: Tester,
) -> Result<Option<usize>> {
    let is_unanswered =
        *cause == Cause::OneCase && trial.is_wrong_answer() && trial.judgement.count.is_blank();
    // A program that never prints has a hint of its own.
    let has_printed = seen.has_printed || trial.run.stdout_bytes > 0;
    // Where every input is one case, a program that prints at all has answered one alone.
    if is_unanswered && has_printed && P::CASES_PER_RUN > 1 {
        return count_if_all_silent::<P>(tester);
    }
    Ok(None)
}

fn another_fault<P: Problem>(other: Trial<P>, tester: Tester) -> String {
    let mut text = format!("\nanother fault: {}", report::verdict(&other));
    text += &report::limit(&other);
    let shrunk = shrink(tester, other, true);
    text += &report::of_another(&shrunk);
    let sanitized = sanitize::after_failure(tester, &shrunk);
    if sanitized.is_finding {
        text += &sanitized.line;
    }
    text
}
