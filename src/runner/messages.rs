//! Picks out what matters in a tool's messages.

use super::{End, Run};
use crate::text::printable;

const REASON_WIDTH: usize = 300;

/// How a compiler says that one of its own programs was ended by a signal, or ran out of room.
/// The words are in lower case.
const INTERRUPTED: [&str; 8] = [
    "signal terminated program", // GCC
    "terminated with signal",    // GCC, of its linker
    "out of memory allocating",  // GCC
    "virtual memory exhausted",  // GCC
    "execute command: killed",   // Clang
    "signal: killed",            // Go
    "signal: 9",                 // Cargo, and rustc of its linker
    "no space left on device",
];

/// What shows that a tool failed before it could come to a result, in one line.
pub fn interruption(run: &Run) -> Option<String> {
    match run.end {
        End::Exited(status) if run.end.is_crash() => Some(status.to_string()),
        _ if run.succeeded() => None,
        _ => {
            let messages = String::from_utf8_lossy(&run.stderr);
            let tells = |line: &str| INTERRUPTED.iter().any(|words| line.contains(words));
            let line = messages.lines().find(|line| tells(&line.to_lowercase()))?;
            Some(printable(line.trim().as_bytes(), REASON_WIDTH))
        }
    }
}

/// Why a tool failed, in one line that is never empty.
pub fn reason(messages: &[u8], end: End) -> String {
    let messages = String::from_utf8_lossy(messages);
    let words: Vec<_> = messages.split_whitespace().collect();
    match end {
        End::Exited(status) if words.is_empty() => format!("no message; {status}"),
        End::Exited(_) => printable(words.join(" ").as_bytes(), REASON_WIDTH),
        End::TimedOut => "it takes too long".into(),
        End::Flooded => "it prints too much".into(),
        End::OutOfMemory => "it needs too much memory".into(),
    }
}

/// GCC's or Clang's messages, less each warning, the lines that lead to it and those that explain it.
pub fn without_warnings(messages: &str) -> String {
    let mut kept = String::new();
    // Such as `In function 'main':`, which goes where the next line goes.
    let mut lead = String::new();
    let mut is_warning = false;
    for line in messages.split_inclusive('\n') {
        let is_indented = line.starts_with(' ');
        let is_lead = if is_indented {
            !lead.is_empty()
        } else {
            line.trim_end().ends_with([':', ',']) || line.contains(":   ")
        };
        if is_lead && !line.contains("error: ") {
            lead += line;
            continue;
        }
        if !is_indented && line.contains(": ") && !line.contains(": note: ") {
            is_warning = line.contains(": warning: ") && !line.contains("error: ");
        }
        if !is_warning {
            kept.extend([&lead, line]);
        }
        lead.clear();
    }
    kept + &lead
}
