//! `gallop submission`: one source file to paste into a judge.
//!
//! A Rust submission is the problem's rules, `main.rs` and the problem's `answer` function.
//! `main.rs` is text, not a module, and keeps to Rust 1.31 as the other two do.

use crate::contract::Profile;
use crate::error::{Error, Result};

/// A language in which a submission can be printed.
#[derive(Clone, Copy)]
pub enum SubmissionLanguage {
    Rust,
    C,
}

/// With no `language`, the one that the problem's judge takes.
pub fn source(profile: &Profile, language: Option<SubmissionLanguage>) -> Result<String> {
    let (name, parts) = (profile.names[0], &profile.submission);
    match (language, parts.c) {
        (None | Some(SubmissionLanguage::C), Some(source)) => Ok(source.into()),
        (Some(SubmissionLanguage::C), None) => Err(Error::Usage(format!(
            "{name} has no C submission, only Rust"
        ))),
        _ => Ok(format!(
            "// {}\n\n#[allow(dead_code)]\nmod solver {{\n{}}}\n\n{}\n{}",
            parts.heading,
            parts.rules,
            include_str!("main.rs"),
            parts.answer
        )),
    }
}
