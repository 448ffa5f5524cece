//! The middle of a rejection: the outputs, what is wrong with them, and the right answer's
//! reason.

use super::excerpt;
use super::report::stderr_section;
use super::shrink::{Cause, Shrunk};
use super::survey::Seen;
use crate::contract::{Case, Problem};
use crate::judge::{Judgement, Shape, Verdict, describe_layout, describe_layout_too};
use crate::text::quote_argument;
use crate::writer;

/// The expected and the actual output are shown for an input of up to this many cases.
const MOST_CASES_SHOWN: usize = 2;
/// How much is shown of the output of a run that did not end well.
const STOPPED_OUTPUT_LINES: usize = 4;
/// An explanation opens with a blank line, the answer and the route.
const GIST_LINES: usize = 3;

/// All that is known of a rejected program.
pub struct Failure<'a, P: Problem> {
    shrunk: &'a Shrunk<P>,
    seen: &'a Seen<P>,
    /// The opening of what it printed on the shrunk input.
    stdout: &'a [u8],
    /// How many cases were tried alone, if none got an answer. The shown case is then not at fault.
    silent_alone: Option<usize>,
}

impl<'a, P: Problem> Failure<'a, P> {
    pub fn new(
        shrunk: &'a Shrunk<P>,
        seen: &'a Seen<P>,
        stdout: &'a [u8],
        silent_alone: Option<usize>,
    ) -> Self {
        Self {
            shrunk,
            seen,
            stdout,
            silent_alone,
        }
    }

    /// Whether the report needs the rest of the suite.
    pub fn needs_more_runs(&self) -> bool {
        self.can_be_counted() || !self.seen.has_printed
    }

    /// Whether the wrong cases can be counted, and the count would bear on this fault.
    pub fn can_be_counted(&self) -> bool {
        self.is_plain_wrong_answer()
            && self.seen.miscount.is_none()
            && !self.shrunk.cause.explains_wrong_answers()
    }

    /// An input that was seen to get a wrong answer, if this fault has another verdict.
    pub fn wrong_input(&self) -> Option<&'a [Case<P::Square>]> {
        let shrunk = self.shrunk;
        let trial = &shrunk.trial;
        let is_shown = !trial.run.succeeded() && trial.judgement.wrong_answer.is_some();
        let is_news = !is_shown && !shrunk.cause.explains_wrong_answers();
        shrunk.wrong_input.as_deref().filter(|_| is_news)
    }

    /// Whether the output is one answer for each case, in plain text, and some are wrong.
    fn is_plain_wrong_answer(&self) -> bool {
        let trial = &self.shrunk.trial;
        trial.is_wrong_answer() && !trial.has_odd_shape() && self.odd_output().is_none()
    }

    pub fn outputs(&self) -> String {
        let Shrunk { trial, cause, .. } = self.shrunk;
        // The opening has shown a plain wrong answer already, cut around its difference.
        if self.is_plain_wrong_answer()
            || matches!(cause, Cause::Capacity(_))
            || trial.cases.len() > MOST_CASES_SHOWN
        {
            return String::new();
        }
        let expected = writer::output(&mut P::default(), &trial.cases);
        let mut text = format!("expected:\n{}", excerpt::both_ends(&expected));
        let most_lines = if trial.run.succeeded() {
            excerpt::MOST_LINES
        } else {
            STOPPED_OUTPUT_LINES
        };
        if self.stdout.is_empty() {
            return text;
        }
        if trial.is_timeout() {
            // A run that holds much memory is stopped late, and may print after its limit.
            let seconds = trial.run.time.as_secs_f64();
            text += &format!("actual, after {seconds:.2} s:\n");
        } else {
            text += "actual:\n";
        }
        text + &excerpt::opening(self.stdout, most_lines)
    }

    /// What is wrong with the output, beyond the counts.
    pub fn diagnosis(&self) -> String {
        let Shrunk { trial, cause, .. } = self.shrunk;
        if let Some(fact) = self.odd_output() {
            return format!("hint: {fact}\n");
        }
        let Judgement { shape, count, .. } = trial.judgement;
        let text = match trial.verdict() {
            Some(Verdict::PresentationError) => return describe_layout::<P>(),
            Some(Verdict::WrongAnswer) if cause.explains_wrong_answers() => self.longer_count(),
            Some(Verdict::WrongAnswer) => shape.describe(count).or_else(|| self.longer_count()),
            _ => self.wrong_before_the_end(),
        };
        let lines = [text, self.lost_answers_hint(), self.wrong_whitespace()];
        lines.into_iter().flatten().collect()
    }

    fn lost_answers_hint(&self) -> Option<String> {
        let tried = self.silent_alone?;
        Some(format!(
            "hint: of {tried} cases tried alone, none got an answer; check the values that it reads, \
             that the loop takes every case, and that the output is flushed at the end\n"
        ))
    }

    /// Stands in for the count of wrong cases. The longer input may show another fault than this
    /// one, so it gives no hint.
    fn longer_count(&self) -> Option<String> {
        let count = self.seen.miscount?;
        let is_longer = count.due > self.shrunk.trial.judgement.count.due;
        is_longer.then(|| format!("answers on a longer input: {count}\n"))
    }

    /// A wrong answer that a crash or a limit would hide.
    fn wrong_before_the_end(&self) -> Option<String> {
        let judgement = &self.shrunk.trial.judgement;
        let fault = judgement.wrong_answer.as_ref()?;
        let mut text = format!("note: what it had printed was wrong too: {fault}\n");
        // No other shape can be told from an output that was cut short.
        if judgement.shape == Shape::OtherText {
            text.extend(judgement.shape.describe(judgement.count));
        }
        Some(text)
    }

    fn wrong_whitespace(&self) -> Option<String> {
        let (fault, remark) = match self.shrunk.trial.wrong_whitespace() {
            Some(own) => (own, ""),
            None => (self.seen.wrong_whitespace.as_ref()?, ", on another input"),
        };
        Some(describe_layout_too::<P>(fault, remark))
    }

    /// As much of stderr and of the case's explanation as there is `room` for.
    pub fn ending(&self, room: usize) -> String {
        let stderr = match self.shrunk.cause {
            Cause::NoCase => String::new(),
            _ => stderr_section(&self.shrunk.trial),
        };
        let explanation = self.explanation();
        let gist: String = explanation.split_inclusive('\n').take(GIST_LINES).collect();
        let both = format!("{stderr}{explanation}");
        // After a wrong answer, stderr holds only debug text. After a crash, it holds the reason.
        let is_stderr_needed = !self.is_plain_wrong_answer();
        let fullest_first = if is_stderr_needed {
            [both, format!("{stderr}{gist}")]
        } else {
            [both, explanation]
        };
        let fits = |ending: &String| ending.lines().count() <= room;
        match fullest_first.into_iter().find(fits) {
            Some(ending) => ending,
            None if is_stderr_needed => stderr,
            None => String::new(),
        }
    }

    fn explanation(&self) -> String {
        let Shrunk { trial, cause, .. } = self.shrunk;
        let is_at_fault = self.is_plain_wrong_answer() && self.silent_alone.is_none();
        let printed: &[u8] = match cause {
            Cause::OneCase | Cause::Together if is_at_fault => &trial.first_wrong,
            // The output of a run that was stopped is cut short, and shows nothing.
            Cause::OneCase if !trial.run.succeeded() => b"",
            _ => return String::new(),
        };
        let case = trial.cases[trial.suspect()];
        format!("\n{}", P::default().contrast(case, printed))
    }

    /// Explains an output that is missing, or not plain text.
    fn odd_output(&self) -> Option<String> {
        const MARKED: &str = "the output begins with a byte-order mark, which a judge counts as text; \
                              check the encoding that it is written in";
        const UTF_16: &str = "the output begins as UTF-16 does, and a judge reads only plain ASCII; \
                              check the encoding that it is written in";
        match self.stdout {
            [] if !self.seen.has_printed => self.silence(),
            [0xEF, 0xBB, 0xBF, ..] => Some(MARKED.into()),
            [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] => Some(UTF_16.into()),
            // With no mark, every second byte is zero.
            [1..=255, 0, 1..=255, 0, ..] | [0, 1..=255, 0, 1..=255, ..] => Some(UTF_16.into()),
            _ => None,
        }
    }

    fn silence(&self) -> Option<String> {
        const NOTHING: &str = "it printed nothing; check the values that it reads, \
                               that the line that prints is reached, that it flushes its output, \
                               and that it reads stdin and writes stdout, not files";
        let run = &self.shrunk.trial.run;
        if let Some(file) = &run.file {
            let file = quote_argument(file);
            return Some(format!(
                "it printed nothing, but wrote {file}; a judge reads only stdout"
            ));
        }
        // A run that was stopped or crashed may have held its output in a buffer.
        run.succeeded().then(|| NOTHING.into())
    }
}
