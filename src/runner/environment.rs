//! Keeps the user's colours and locale from a program's output, and from the messages that are read.

use std::env;
use std::process::Command;

/// Each turns colours on even where the output is no terminal.
const FORCING_COLOUR: [&str; 3] = ["FORCE_COLOR", "CLICOLOR_FORCE", "PYTHON_COLORS"];

/// Not `C`, in which Java cannot open a path outside ASCII.
const PLAIN_LOCALE: &str = "C.UTF-8";

const PLAIN: [(&str, &str); 3] = [
    ("LANGUAGE", "en"),
    // These win over a flag or a file of settings.
    ("CARGO_TERM_COLOR", "never"),
    ("GCC_URLS", "no"),
];

/// The locale that programs get.
#[derive(Clone, Copy, PartialEq)]
pub enum Locale {
    Plain,
    /// A right program may crash in a locale that is missing, so then the user's own stays.
    Users,
}

impl Locale {
    pub fn of_this_machine() -> Self {
        // On Windows, a `locale` in the path would speak only for Cygwin or MSYS.
        if cfg!(unix) && loads(PLAIN_LOCALE) {
            Self::Plain
        } else {
            Self::Users
        }
    }
}

fn loads(utf8_locale: &str) -> bool {
    let mut question = Command::new("locale");
    question.arg("charmap").env("LC_ALL", utf8_locale);
    let answer = question.output();
    answer.is_ok_and(|answer| answer.stdout.trim_ascii() == b"UTF-8")
}

pub fn make_plain(command: &mut Command, locale: Locale) {
    if locale == Locale::Plain {
        for (name, _) in env::vars_os() {
            if name.as_encoded_bytes().starts_with(b"LC_") {
                command.env_remove(name);
            }
        }
        command.env("LANG", PLAIN_LOCALE);
    }
    for name in FORCING_COLOUR {
        command.env_remove(name);
    }
    command.envs(PLAIN);
}
