//! The traits that a problem implements. Commands and the judge know a problem only by these.

mod diagnose;
mod format;
mod online_judge;
mod suite;

pub use diagnose::{
    Condition, Conditions, Diagnose, Kind, Mistake, Observation, SignCount, Symmetry,
};
pub use format::{Ahead, Case, Format, Taken};
pub use online_judge::{OnlineJudge, Standard, Standards};
pub use suite::Suite;

/// Everything that gallop can do with one problem.
pub trait Problem: Suite + Diagnose {
    const PROFILE: Profile;
}

/// The facts about a problem that are needed before its type is known.
pub struct Profile {
    /// The names that it answers to, in lower case. Messages use the first.
    pub names: &'static [&'static str],
    /// Its page of `gallop help`: the rules, the format and a sample.
    pub help: &'static str,
    /// One case, as messages show it.
    pub example: &'static str,
    /// Whether a token has the shape of a square's beginning, in range or not.
    pub begins_square: fn(&[u8]) -> bool,
    /// Where a line that may be a title begins to hold a case, even one with a slip in it.
    pub find_case: fn(&[u8]) -> Option<usize>,
    pub column_order: ColumnOrder,
    /// Restores the punctuation that a shell takes out of a case given as arguments.
    pub from_arguments: fn(&str) -> String,
    pub judge: OnlineJudge,
    pub submission: Submission,
}

/// What the order of a table's columns must be for the answers to be right.
#[derive(Clone, Copy)]
pub enum ColumnOrder {
    /// The way back is as long as the way there.
    Any,
    /// Mirroring or transposing a case changes no answer, but a row must not be read as a column.
    AlternatingAxes,
    StartFirst,
}

/// The texts from which `gallop submission` makes a source file.
pub struct Submission {
    /// The opening comment of the Rust file: where it goes.
    pub heading: &'static str,
    pub rules: &'static str,
    /// The function `main`, which joins the rules to the input and output.
    pub main: &'static str,
    /// A whole C program, if the judge takes no Rust.
    pub c: Option<&'static str>,
}

/// Tells a person why an answer is what it is.
pub trait Explain: Format {
    /// Returns whole lines, of which the first gives the case and its answer.
    fn explain(&mut self, case: Case<Self::Square>) -> String;

    /// Explains `case` to someone whose program `printed` a wrong answer, or none.
    fn contrast(&mut self, case: Case<Self::Square>, _printed: &[u8]) -> String {
        self.explain(case)
    }

    /// Says in one line how a wrong answer differs, if quoting both would not show it.
    fn difference(_expected: &[u8], _actual: &[u8]) -> Option<String> {
        None
    }
}
