//! The steps from a failed run to the end of its report.

use super::clues::clues;
use super::failure::Failure;
use super::shrink::{Cause, Shrunk, shrink, shrink_another};
use super::survey::Survey;
use super::trial::{Tester, Trial};
use super::{Reporter, notes, report, sanitize, show_command};
use crate::contract::Problem;
use crate::error::Result;
use crate::judge::Verdict;
use crate::runner::{Built, blame_machine_for_crash};
use crate::writer;

/// The explanation is cut, so that the whole report fits.
const SCREEN_LINES: usize = 30;

pub fn reject<P: Problem>(
    rejected: Trial<P>,
    survey: &mut Survey<P>,
    tester: Tester,
    built: &Built,
    reporter: &mut impl Reporter,
) -> Result<()> {
    let shrunk = open(rejected, survey.seen.has_passed, tester, built, reporter)?;
    if !reporter.has_reader() {
        return Ok(());
    }
    let trial = &shrunk.trial;
    let stdout = trial.run.stdout_opening()?;
    let mut other = None;
    if Failure::new(&shrunk, &survey.seen, &stdout, tester).needs_more_runs() {
        other = survey.finish()?;
    }

    let failure = Failure::new(&shrunk, &survey.seen, &stdout, tester);
    let sanitized = sanitize::after_failure(tester, built, &shrunk)?;
    let mut middle = failure.outputs() + &clues(tester, built, &sanitized, trial.run.end);
    if failure.can_be_counted() {
        let shown = trial.cases[trial.suspect()];
        middle += &survey.seen.counts(tester, shown, sanitized.is_finding)?;
    }
    middle += &(failure.diagnosis() + &notes(built));
    reporter.print(&middle)?;
    if !reporter.has_reader() {
        return Ok(());
    }

    if let (None, Some(cases)) = (&other, failure.other_wrong_input()) {
        other = Some(tester.try_cases(cases)?).filter(Trial::is_wrong_answer);
    }
    let another = match other {
        Some(other) => another_fault(other, tester, built)?,
        None => String::new(),
    };
    let after_verdict = [&*report::opening(&shrunk), &middle, &another].concat();
    let room = SCREEN_LINES.saturating_sub(1 + after_verdict.lines().count());
    reporter.print(&(failure.ending(room) + &another))
}

/// Shrinks the failure, and prints the verdict and the opening.
fn open<P: Problem>(
    rejected: Trial<P>,
    has_passed: bool,
    tester: Tester,
    built: &Built,
    reporter: &mut impl Reporter,
) -> Result<Shrunk<P>> {
    let verdict = rejected.verdict();
    let line = String::from_iter(verdict.map(|verdict| format!("{verdict}\n")));
    // The line goes out first, so that the next write finds out if its reader wants no more.
    // Only a crash waits, since it may prove to be the machine's.
    let is_crash = verdict == Some(Verdict::RuntimeError);
    let (early, late) = if is_crash { ("", &*line) } else { (&*line, "") };
    reporter.print(early)?;
    let shrunk = with_given_names(shrink(tester, rejected, has_passed)?, built);
    if is_crash && shrunk.cause == Cause::NoCase {
        built.recipe.iter().try_for_each(blame_machine_for_crash)?;
        // The tool may be the wrong one, such as Python 3 for Python 2.
        show_command(built, tester.workspace, reporter);
    }
    reporter.keep_input(&writer::input::<P>(&shrunk.trial.cases));
    reporter.print(&format!("{late}{}", report::opening(&shrunk)))?;
    Ok(shrunk)
}

fn another_fault<P: Problem>(other: Trial<P>, tester: Tester, built: &Built) -> Result<String> {
    let shrunk = with_given_names(shrink_another(tester, other)?, built);
    let mut text = report::of_another(&shrunk, &shrunk.trial.run.stdout_opening()?);
    let sanitized = sanitize::after_failure(tester, built, &shrunk)?;
    if sanitized.is_finding {
        text += &sanitized.line;
    }
    Ok(text)
}

fn with_given_names<P: Problem>(mut shrunk: Shrunk<P>, built: &Built) -> Shrunk<P> {
    if let Some(recipe) = &built.recipe {
        shrunk.trial.run.stderr = recipe.with_given_names(&shrunk.trial.run.stderr).into();
    }
    shrunk
}
