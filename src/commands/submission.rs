//! `gallop submission`: one source file to paste into a judge.
//!
//! A Rust submission is a heading, the problem's `rules.rs` and its `submission.rs`.

use crate::contract::{Profile, Submission};
use crate::error::{Error, Result};

/// A language in which a submission can be printed.
#[derive(Clone, Copy)]
pub enum SubmissionLanguage {
    Rust,
    C,
}

/// With no `language`, the one that the problem's judge takes.
pub fn source(profile: &Profile, language: Option<SubmissionLanguage>) -> Result<String> {
    let name = profile.names[0];
    let Submission {
        heading,
        rules,
        main,
        c,
    } = profile.submission;
    match (language, c) {
        (None | Some(SubmissionLanguage::C), Some(source)) => Ok(source.into()),
        (Some(SubmissionLanguage::C), None) => Err(Error::Usage(format!(
            "{name} has no C submission, only Rust"
        ))),
        _ => Ok(format!("// {heading}\n\n{rules}\n{main}")),
    }
}
