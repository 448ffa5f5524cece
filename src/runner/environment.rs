//! Keeps the user's colours and locale from a program's output, and from the messages that are read.

use std::env;
use std::process::Command;

/// Each turns colours on even where the output is no terminal.
const FORCING_COLOUR: [&str; 3] = ["FORCE_COLOR", "CLICOLOR_FORCE", "PYTHON_COLORS"];

const PLAIN: [(&str, &str); 4] = [
    // Not `C`, in which Java cannot open a path outside ASCII. Not `LC_ALL`, of which Bash
    // complains where this locale is missing.
    ("LANG", "C.UTF-8"),
    ("LANGUAGE", "en"),
    // These win over a flag or a file of settings.
    ("CARGO_TERM_COLOR", "never"),
    ("GCC_URLS", "no"),
];

pub fn make_plain(command: &mut Command) {
    for (name, _) in env::vars_os() {
        if name.as_encoded_bytes().starts_with(b"LC_") {
            command.env_remove(name);
        }
    }
    for name in FORCING_COLOUR {
        command.env_remove(name);
    }
    command.envs(PLAIN);
}
