//! Cuts a program's or a compiler's text down to a few indented lines.

use crate::text::printable;

const WIDTH: usize = 100;
/// A tool's message has its point at the end, after a long path.
const MESSAGE_WIDTH: usize = 200;
/// How many lines are shown at each end of a long text.
const END_LINES: usize = 3;
/// A text is shown whole if cutting it would save no line.
pub const MOST_LINES: usize = 2 * END_LINES + 1;
const MOST_COMPILER_LINES: usize = 16;
const GAP: &str = "  ...\n";

/// One of these is in the line that names an uncaught error: in Python, Ruby and Node, in Java,
/// in Go and in Rust.
const ERROR_MARKS: [&str; 5] = [
    "Error",
    "Exception",
    "panic: ",
    "fatal error: ",
    "panicked at",
];

pub fn opening(text: &[u8], most_lines: usize) -> String {
    first_lines(text, most_lines, WIDTH)
}

pub fn of_compiler(errors: &str) -> String {
    first_lines(errors.as_bytes(), MOST_COMPILER_LINES, MESSAGE_WIDTH)
}

pub fn both_ends(text: &[u8]) -> String {
    let lines: Vec<_> = lines(text).collect();
    ends_and_error(&lines, None, WIDTH)
}

/// Both ends, and the error's own message, which may stand between debug text and a trace.
pub fn of_stderr(text: &[u8]) -> String {
    let lines: Vec<_> = lines(text)
        .filter(|line| !line.trim_ascii().is_empty())
        .collect();
    let error = lines.iter().rposition(|line| names_an_error(line));
    ends_and_error(&lines, error, MESSAGE_WIDTH)
}

/// The lines of a trace are indented, and the message is not.
fn names_an_error(line: &[u8]) -> bool {
    let line = String::from_utf8_lossy(line);
    !line.starts_with(char::is_whitespace) && ERROR_MARKS.iter().any(|mark| line.contains(mark))
}

fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split_inclusive(|&byte| byte == b'\n')
}

fn first_lines(text: &[u8], most: usize, width: usize) -> String {
    let mut shown: String = lines(text)
        .take(most)
        .map(|line| indented(line, width))
        .collect();
    if lines(text).nth(most).is_some() {
        shown += GAP;
    }
    shown
}

/// Keeps the line at the index `error` too, and the next, which has the location or the message.
fn ends_and_error(lines: &[&[u8]], error: Option<usize>, width: usize) -> String {
    let is_kept = |index: usize| {
        let is_at_an_end = index < END_LINES || index + END_LINES >= lines.len();
        let is_error = error.is_some_and(|error| index == error || index == error + 1);
        is_at_an_end || is_error
    };
    let mut shown = String::new();
    for (index, line) in lines.iter().enumerate() {
        // A gap of one line would save nothing.
        if is_kept(index) || (is_kept(index - 1) && is_kept(index + 1)) {
            shown += &indented(line, width);
        } else if is_kept(index - 1) {
            shown += GAP;
        }
    }
    shown
}

fn indented(line: &[u8], width: usize) -> String {
    // No character is longer than 4 bytes, so this is enough to fill the width and overflow it.
    let bytes = line.trim_ascii_end().iter().take(4 * width + 1);
    let spaced: Vec<_> = bytes
        .map(|&byte| if byte == b'\t' { b' ' } else { byte })
        .collect();
    let line = printable(&spaced, width);
    format!("  {line}").trim_end().to_owned() + "\n"
}
