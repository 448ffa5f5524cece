//! Sorts a command line into words and options, which a command then takes.

use std::collections::VecDeque;
use std::ffi::{OsStr, OsString};

use super::spelling::suggestion;
use crate::error::{Error, Result};
use crate::text::quote_argument;

/// The parts of a command line that no command has taken yet.
#[derive(Default)]
pub struct Arguments {
    words: VecDeque<OsString>,
    options: Vec<(OsString, Option<OsString>)>,
    /// All that follows `--`.
    literal: VecDeque<OsString>,
}

impl Arguments {
    /// `with_value` lists the options that take one, as `--name VALUE` or `--name=VALUE`.
    pub fn new(mut args: impl Iterator<Item = OsString>, with_value: &[&str]) -> Self {
        let mut sorted = Self::default();
        while let Some(arg) = args.next() {
            if arg == "--" {
                sorted.literal.extend(&mut args);
            } else if !is_option(&arg) {
                sorted.words.push_back(arg);
            } else if let Some((name, value)) = arg.to_str().and_then(|arg| arg.split_once('=')) {
                sorted.options.push((name.into(), Some(value.into())));
            } else if with_value.iter().any(|name| arg == *name) {
                sorted.options.push((arg, args.next()));
            } else {
                sorted.options.push((arg, None));
            }
        }
        sorted
    }

    pub fn flag(&mut self, name: &str) -> bool {
        let is_flag =
            |(option, value): &mut (OsString, Option<_>)| option == name && value.is_none();
        self.options.extract_if(.., is_flag).count() > 0
    }

    /// The last value given to the option `name`. `wanted` words the error.
    pub fn value<T>(
        &mut self,
        name: &str,
        wanted: &str,
        parse: impl Fn(&OsStr) -> Option<T>,
    ) -> Result<Option<T>> {
        let mut last = None;
        for (_, value) in self.options.extract_if(.., |(option, _)| option == name) {
            last = value.as_deref().and_then(&parse);
            if last.is_none() {
                let found = value.as_deref().map_or("nothing".into(), quote_argument);
                return Err(Error::Usage(format!(
                    "{name} takes {wanted}, found {found}"
                )));
            }
        }
        Ok(last)
    }

    /// The words before `--` that are left.
    pub fn words(&self) -> &VecDeque<OsString> {
        &self.words
    }

    pub fn word(&mut self) -> Option<OsString> {
        self.words.pop_front().or_else(|| self.literal.pop_front())
    }

    /// All that follows `--`, as a program and its arguments.
    pub fn command_line(&mut self) -> Option<Vec<OsString>> {
        (!self.literal.is_empty()).then(|| self.literal.drain(..).collect())
    }

    /// Refuses any option but the `known` ones, before its value can be mistaken for a word.
    pub fn allow(&self, known: &[&str]) -> Result<()> {
        let mut names = self.options.iter().map(|(name, _)| name);
        let Some(name) = names.find(|name| !known.iter().any(|known| name == known)) else {
            return Ok(());
        };
        let known = known.iter().copied().chain(["--help", "--version"]);
        let guess = suggestion(name, known).unwrap_or_default();
        Err(Error::Usage(format!(
            "unexpected option {}{guess}",
            quote_argument(name)
        )))
    }

    /// Refuses whatever was not taken.
    pub fn finish(mut self) -> Result<()> {
        let extra = match self.options.first() {
            Some((name, _)) => format!("value for {}", quote_argument(name)),
            None => match self.word() {
                Some(word) => format!("argument {}", quote_argument(&word)),
                None => return Ok(()),
            },
        };
        Err(Error::Usage(format!("unexpected {extra}")))
    }
}

/// `-` is standard input, and `-3` is a coordinate.
fn is_option(arg: &OsStr) -> bool {
    matches!(arg.as_encoded_bytes(), [b'-', second, ..] if !second.is_ascii_digit())
}
