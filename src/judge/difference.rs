//! Says in one short line how an answer differs from the right one.

use super::answers::{Answer, Origin};
use crate::text::{counted, excerpt, quote};

/// How many bytes are quoted before the first one that differs.
const CONTEXT: usize = 10;

pub fn in_content(expected: &[u8], actual: &[u8]) -> String {
    match actual {
        b"" => format!("expected {}, got nothing", excerpt(expected)),
        _ => format!("expected {}, got {}", excerpt(expected), excerpt(actual)),
    }
}

/// The answer should be exactly `gap`, `expected` and a line end.
pub(super) fn in_layout(
    gap: &str,
    expected: &[u8],
    actual: &Answer,
    origin: Origin,
) -> Option<String> {
    let is_exact = actual.before == gap.as_bytes() && actual.text == expected;
    if is_exact && actual.is_ended {
        return None;
    }
    let end: &[u8] = if actual.is_ended { b"\n" } else { b"" };
    let mut written = [actual.before, actual.text, end].concat();
    if origin.forgives_crlf() {
        written = crlf_to_lf(&written);
    }
    let blank_lines = written.iter().take_while(|&&byte| byte == b'\n').count();
    let line = &written[blank_lines..];
    if blank_lines != gap.len() {
        let wanted = counted(gap.len() as u64, "blank line");
        Some(format!(
            "expected {wanted} before the answer, got {blank_lines}"
        ))
    } else if line == expected {
        Some("expected a line end after the answer, got none".into())
    } else if line.strip_suffix(b"\n") != Some(expected) {
        let pairs = expected.iter().zip(line);
        let same = pairs.take_while(|(a, b)| a == b).count();
        let from = same.saturating_sub(CONTEXT);
        let wanted = quote(&[&expected[from..], b"\n"].concat());
        let got = quote(&line[from..]);
        Some(format!("column {}: expected {wanted}, got {got}", same + 1))
    } else {
        None
    }
}

fn crlf_to_lf(text: &[u8]) -> Vec<u8> {
    let is_kept = |&at: &usize| !text[at..].starts_with(b"\r\n");
    (0..text.len()).filter(is_kept).map(|at| text[at]).collect()
}

/// `rest` follows the last answer.
pub(super) fn at_end(rest: &Answer) -> Option<String> {
    let found = match (rest.before, rest.text) {
        (b"", b"") => return None,
        (_, b"") => "a blank line".into(),
        (_, extra) => excerpt(extra.trim_ascii()),
    };
    Some(format!(
        "after the last case: expected nothing, got {found}"
    ))
}
