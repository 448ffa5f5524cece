//! What the contestant reads about a fault.

use super::shrink::Shrunk;
use crate::contract::Explain;
use crate::text::{counted, printable};

const MOST_LINES: usize = 20;
const WIDTH: usize = 120;

pub fn of<F: Explain>(shrunk: &Shrunk<F::Square>, format: &mut F) -> String {
    let failure = &shrunk.failure;
    let mut text = format!("{}\n", failure.rejection);
    let count = failure.cases.len();
    if !shrunk.is_minimal {
        text += &format!("Shrinking ran out of time at {count} cases; fewer may show the fault.\n");
    } else if count > 1 {
        text += &format!(
            "These {count} cases fail only together. Look for state that is not reset,\n\
             a limit on their number, or what is printed between answers.\n"
        );
    }
    text += &section("input", &lines(&failure.input));
    text += &section("expected", &lines(&failure.expected));
    text += &section("actual", &lines(&failure.run.stdout));
    let stderr = lines(&failure.run.stderr_tail);
    if !stderr.is_empty() {
        let tail = &stderr[stderr.len().saturating_sub(MOST_LINES)..];
        text += &section("end of stderr", tail);
    }
    text + "\n" + &format.explain(failure.cases[failure.suspect()])
}

fn lines(text: &[u8]) -> Vec<&[u8]> {
    text.split_inclusive(|&byte| byte == b'\n').collect()
}

fn section(title: &str, lines: &[&[u8]]) -> String {
    let nothing = if lines.is_empty() { " nothing" } else { "" };
    let mut text = format!("{title}:{nothing}\n");
    for line in lines.iter().take(MOST_LINES) {
        text += format!("  {}", printable(line.trim_ascii_end(), WIDTH)).trim_end();
        text += "\n";
    }
    match lines.len().saturating_sub(MOST_LINES) {
        0 => text,
        rest => format!("{text}  ... and {}\n", counted(rest as u64, "more line")),
    }
}
