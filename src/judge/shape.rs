//! Notices outputs that do not hold one answer for each case.

use std::fmt;

use crate::text::content;

/// How an output looks as a whole.
#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    /// One answer for each case, right or wrong.
    Answers,
    /// Too few or too many answers.
    Miscounted,
    /// The right text, in too few answers.
    RunTogether,
    /// Words besides the answers, such as a prompt.
    OtherText,
}

impl Shape {
    /// What is amiss with an output whose answers cannot be matched to its cases, and so counted.
    pub fn describe(self, count: Count) -> Option<String> {
        Some(match self {
            Self::Answers => return None,
            Self::Miscounted => format!("answers: {count}\n"),
            Self::RunTogether => {
                "hint: the answers run together; each needs a line end after it\n".into()
            }
            Self::OtherText => "hint: the output holds text that is no answer; \
                                a judge takes no prompt, label or debug text\n"
                .into(),
        })
    }
}

/// How many answers an output has, and how many it should have.
#[derive(Clone, Copy)]
pub struct Count {
    pub given: u64,
    /// How many of those given are only a blank line where an answer has room.
    empty: u64,
    pub due: u64,
    /// False if the output was too long to read to its end.
    is_whole: bool,
}

impl Count {
    /// Whether the output has nothing but whitespace.
    pub fn is_blank(self) -> bool {
        self.given == self.empty
    }
}

impl fmt::Display for Count {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let bound = if self.is_whole { "" } else { "at least " };
        write!(f, "{bound}{} given", self.given)?;
        if self.empty > 0 {
            write!(f, " ({} of them empty)", self.empty)?;
        }
        write!(f, ", {} due", self.due)
    }
}

/// Counts what is due and what is given, to find an output's shape.
#[derive(Default)]
pub struct ShapeCounter {
    pub due: u64,
    pub due_bytes: u64,
    given: u64,
    empty: u64,
    /// The right answers and the output's, less those that are the same in both.
    expected: Digest,
    actual: Digest,
    /// Whether the output has no room left for its `shortfall`. The two digests then differ for
    /// good, and nothing more is added to them.
    pub is_too_short: bool,
    /// The problem's own answers that have letters in them.
    worded_answers: Vec<&'static str>,
    /// Whether a wrong or surplus answer has other letters in it.
    has_words: bool,
    /// Whether a right answer has a label joined to it, as in `moves=6`.
    has_label: bool,
}

impl ShapeCounter {
    pub fn new(worded_answers: Vec<&'static str>) -> Self {
        Self {
            worded_answers,
            ..Self::default()
        }
    }

    #[inline(always)]
    pub fn count_due(&mut self, expected: &[u8]) {
        self.due += 1;
        self.due_bytes += expected.len() as u64 + 1;
    }

    #[inline(always)]
    pub fn count_given(&mut self) {
        self.given += 1;
    }

    pub fn count_empty(&mut self) {
        self.count_given();
        self.empty += 1;
    }

    /// While the two texts are equally long, the same answer added to both would tell nothing.
    #[inline(always)]
    pub fn is_in_step(&self) -> bool {
        self.expected.length == self.actual.length
    }

    /// How many bytes the output's text is behind the right one, whitespace aside.
    pub fn shortfall(&self) -> u64 {
        self.expected.length.saturating_sub(self.actual.length)
    }

    pub fn is_one_for_each_case(&self) -> bool {
        self.given == self.due
    }

    pub fn add_right(&mut self, answer: &[u8]) {
        if !self.is_in_step() {
            self.add(answer, answer);
        }
    }

    /// Nothing is `expected` of a surplus answer, and nothing `printed` of a missing one.
    pub fn add_wrong(&mut self, expected: &[u8], printed: &[u8]) {
        self.add(expected, printed);
        if self.has_other_letters(printed) {
            self.has_words = true;
            self.has_label |= !expected.is_empty() && printed.ends_with(expected);
        }
    }

    fn add(&mut self, expected: &[u8], printed: &[u8]) {
        if !self.is_too_short {
            self.expected.add(expected);
            self.actual.add(printed);
        }
    }

    fn has_other_letters(&self, printed: &[u8]) -> bool {
        let text = String::from_utf8_lossy(printed);
        let mut rest = &*text;
        while let Some(letter) = rest.find(char::is_alphabetic) {
            let mut answers = self.worded_answers.iter();
            match answers.find_map(|answer| rest[letter..].strip_prefix(answer)) {
                Some(after) => rest = after,
                None => return true,
            }
        }
        false
    }

    /// Whether the output is the right one, whitespace aside.
    pub fn has_same_content(&self) -> bool {
        self.actual == self.expected
    }

    pub fn count(&self, is_whole: bool) -> Count {
        Count {
            given: self.given,
            empty: self.empty,
            due: self.due,
            is_whole,
        }
    }

    /// `is_matched` is false if an answer was too long to hold.
    pub fn shape(&self, is_matched: bool) -> Shape {
        let Self { given, due, .. } = *self;
        if self.has_label || (given > due && self.has_words) {
            Shape::OtherText
        } else if self.is_one_for_each_case() || !is_matched {
            // The answers before an endless one were matched to their cases.
            Shape::Answers
        } else if given < due && self.has_same_content() {
            Shape::RunTogether
        } else {
            Shape::Miscounted
        }
    }
}

/// The length and FNV-1a hash of a text without its whitespace.
#[derive(Default, PartialEq)]
struct Digest {
    length: u64,
    hash: u64,
}

impl Digest {
    fn add(&mut self, text: &[u8]) {
        const FNV_PRIME: u64 = 0x100_0000_01B3;
        for byte in content(text) {
            self.length += 1;
            self.hash = (self.hash ^ u64::from(byte)).wrapping_mul(FNV_PRIME);
        }
    }
}
