//! Small helpers for text: bytes and numbers made fit for a message, tests for whitespace, digits
//! and letters, the text of a digit, and a list without its repeats.

use std::ffi::OsStr;

const ELLIPSIS: &str = "...";

/// One printable line: control, invisible and invalid bytes are escaped, and
/// `...` stands for all past the first `most` characters.
pub fn printable(bytes: &[u8], most: usize) -> String {
    let mut characters = bytes.utf8_chunks().flat_map(|chunk| {
        let valid = chunk.valid().chars().map(escape);
        valid.chain(chunk.invalid().iter().map(|byte| format!("\\x{byte:02x}")))
    });
    let shown: String = characters.by_ref().take(most).collect();
    shown + characters.next().map_or("", |_| ELLIPSIS)
}

/// Whether a text from `printable` may be only the opening of its bytes.
pub fn may_be_cut(shown: &str) -> bool {
    shown.ends_with(ELLIPSIS)
}

fn escape(character: char) -> String {
    match character {
        '"' | '\'' | '\\' => character.into(),
        _ if character.is_ascii() => (character as u8).escape_ascii().to_string(),
        _ => character.escape_debug().collect(),
    }
}

/// As much as fits in a one-line message.
pub fn excerpt(bytes: &[u8]) -> String {
    printable(bytes, 40)
}

/// The opening of a tool's message.
pub fn first_line(text: &[u8]) -> String {
    let mut lines = text.split(|&byte| byte == b'\n');
    printable(lines.next().unwrap_or_default(), 200)
}

pub fn quote(bytes: &[u8]) -> String {
    format!("\"{}\"", excerpt(bytes).replace('"', "\\\""))
}

/// A file's name, or any argument. It is never cut: the end of a path is the part that tells.
pub fn escaped(argument: &OsStr) -> String {
    printable(argument.as_encoded_bytes(), usize::MAX)
}

pub fn quote_argument(argument: &OsStr) -> String {
    format!("\"{}\"", escaped(argument))
}

/// One word of a command, such that a shell takes it as it is and a terminal only shows it.
pub fn shell_word(word: &OsStr) -> String {
    let bytes = word.as_encoded_bytes();
    let shown = escaped(word);
    let is_plain =
        |character: char| character.is_alphanumeric() || "%+,-./:=@_".contains(character);
    if shown.as_bytes() != bytes {
        // Only this kind of quote reads escapes.
        format!("$'{}'", bytes.escape_ascii())
    } else if !shown.is_empty() && shown.chars().all(is_plain) {
        shown
    } else {
        format!("'{}'", shown.replace('\'', r"'\''"))
    }
}

/// `1 case`, `2 cases`.
pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Whitespace as C's `isspace` has it, vertical tab included.
#[inline(always)]
pub fn is_whitespace(byte: u8) -> bool {
    matches!(byte, b'\t'..=b'\r' | b' ')
}

/// The bytes of `text` that are not whitespace.
pub fn content(text: &[u8]) -> impl Iterator<Item = u8> {
    text.iter().copied().filter(|&byte| !is_whitespace(byte))
}

pub fn has_digit(text: &[u8]) -> bool {
    text.iter().any(u8::is_ascii_digit)
}

/// The text of a number below 10.
#[inline(always)]
pub fn digit(value: u8) -> &'static [u8] {
    &b"0123456789"[value.into()..][..1]
}

/// The items of a short list, each once, in the order in which they first come.
pub fn distinct<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut kept = Vec::new();
    for item in items {
        if !kept.contains(&item) {
            kept.push(item);
        }
    }
    kept
}

pub fn has_letter(text: &[u8]) -> bool {
    String::from_utf8_lossy(text).contains(char::is_alphabetic)
}
