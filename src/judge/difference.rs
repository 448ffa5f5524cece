//! Says in one short line how an answer differs from the right one.

use super::answers::ink;
use crate::text::{counted, excerpt, printable, quote};

/// Squares shown on each side of the first wrong step.
const AROUND: usize = 2;

pub fn in_content(expected: &[u8], actual: &[u8]) -> String {
    let actual = actual.trim_ascii();
    if !(expected.starts_with(b"(") && actual.starts_with(b"(")) {
        let actual = if actual.is_empty() {
            b"nothing"
        } else {
            actual
        };
        return format!("expected {}, got {}", excerpt(expected), excerpt(actual));
    }
    let (expected, actual) = (steps(expected), steps(actual));
    let step = expected
        .iter()
        .zip(&actual)
        .take_while(|(a, b)| ink(a).eq(ink(b)))
        .count();
    format!(
        "step {step}: expected {}, got {}",
        around(&expected, step),
        around(&actual, step)
    )
}

/// Each square of a walk, with the comma before it.
fn steps(walk: &[u8]) -> Vec<&[u8]> {
    walk.split_inclusive(|&byte| byte == b')').collect()
}

/// `... (1,7), (2,8), [(1,9)], (2,8), (3,9) ...`
fn around(steps: &[&[u8]], step: usize) -> String {
    let (first, end) = (
        step.saturating_sub(AROUND),
        steps.len().min(step + 1 + AROUND),
    );
    let show = |steps: &[&[u8]]| printable(&steps.concat(), 30);
    let marked = match steps.get(step) {
        None => " [the end]".into(),
        Some(text) => {
            let (comma, square) =
                text.split_at(text.iter().position(|&byte| byte == b'(').unwrap_or(0));
            format!(
                "{}[{}]{}",
                show(&[comma]),
                show(&[square]),
                show(&steps[step + 1..end])
            )
        }
    };
    let opening = if first > 0 { "..." } else { "" };
    let closing = if end < steps.len() { ", ..." } else { "" };
    format!("{opening}{}{marked}{closing}", show(&steps[first..step]))
}

/// `actual` should be exactly `blank_lines`, `expected` and a line end.
pub fn in_layout(blank_lines: usize, expected: &[u8], actual: &[u8]) -> Option<String> {
    let found = actual.iter().take_while(|&&byte| byte == b'\n').count();
    let line = &actual[found..];
    if found != blank_lines {
        let wanted = counted(blank_lines as u64, "blank line");
        Some(format!("expected {wanted} before the answer, got {found}"))
    } else if line == expected {
        Some("expected a line end after the answer, got none".into())
    } else if line.strip_suffix(b"\n") != Some(expected) {
        let same = expected
            .iter()
            .zip(line)
            .take_while(|(a, b)| a == b)
            .count();
        let from = same.saturating_sub(10);
        let (wanted, got) = (
            quote(&[&expected[from..], b"\n"].concat()),
            quote(&line[from..]),
        );
        Some(format!("column {}: expected {wanted}, got {got}", same + 1))
    } else {
        None
    }
}

/// `rest` follows the last answer.
pub fn at_end(rest: &[u8]) -> Option<String> {
    let found = match rest.trim_ascii() {
        _ if rest.is_empty() => return None,
        b"" => "a blank line".into(),
        extra => excerpt(extra),
    };
    Some(format!(
        "after the last case: expected nothing, got {found}"
    ))
}
