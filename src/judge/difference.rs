//! Says in one short line how an answer differs from the right one.

use crate::text::{counted, excerpt, quote};

pub fn in_content(expected: &[u8], actual: &[u8]) -> String {
    match actual {
        b"" => format!("expected {}, got nothing", excerpt(expected)),
        _ => format!("expected {}, got {}", excerpt(expected), excerpt(actual)),
    }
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
        let pairs = expected.iter().zip(line);
        let same = pairs.take_while(|(a, b)| a == b).count();
        let from = same.saturating_sub(10);
        let wanted = quote(&[&expected[from..], b"\n"].concat());
        let got = quote(&line[from..]);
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
