//! Picks out what matters in a tool's messages.

use std::process::ExitStatus;

use super::{End, Run};
use crate::text::{may_be_cut, printable};

const REASON_WIDTH: usize = 300;
/// With this status a shell, `env` or the loader says that it found no such command or library.
const NOT_FOUND: i32 = 127;
/// The loader's status if a library is too old. Many programs fail with it, so its words must tell.
const LOADER_FAILURE: i32 = 1;

/// How a compiler says that one of its own programs was ended by a signal, or ran out of room.
/// The words are in lower case.
const INTERRUPTED: [&str; 10] = [
    "signal terminated program", // GCC
    "killed (program ",          // an old GCC
    "terminated with signal",    // GCC, of its linker
    "out of memory allocating",  // GCC
    "virtual memory exhausted",  // GCC
    "execute command: killed",   // Clang
    "llvm error: out of memory", // Clang and rustc
    "signal: killed",            // Go
    "signal: 9",                 // Cargo, and rustc of its linker
    "no space left on device",
];

/// What shows that a `failed` tool did not come to a result, in one line. Its errors quote the
/// `source`, so a phrase that stands there shows nothing.
pub fn interruption(failed: &Run, source: &[u8]) -> Option<String> {
    if let End::Exited(status) = failed.end
        && failed.end.is_crash()
    {
        return Some(status.to_string());
    }
    let source = String::from_utf8_lossy(source).to_lowercase();
    let mut phrases = INTERRUPTED.to_vec();
    phrases.retain(|phrase| !source.contains(phrase));
    let tells = |line: &str| phrases.iter().any(|phrase| line.contains(phrase));
    let messages = String::from_utf8_lossy(&failed.stderr);
    let line = messages.lines().find(|line| tells(&line.to_lowercase()))?;
    Some(printable(line.trim().as_bytes(), REASON_WIDTH))
}

/// The run's message and status, if it printed nothing and they tell of a missing command or library.
pub fn missing_dependency(run: &Run) -> Option<(String, ExitStatus)> {
    let status = match run.end {
        End::Exited(status) if run.stdout_bytes == 0 => status,
        _ => return None,
    };
    let messages = String::from_utf8_lossy(&run.stderr);
    let message = match status.code()? {
        NOT_FOUND => messages.trim(),
        LOADER_FAILURE => messages
            .lines()
            .find(|line| tells_of_an_old_library(line))?,
        _ => return None,
    };
    (!message.is_empty()).then(|| (message.into(), status))
}

/// As in ``./a: libstdc++.so.6: version `GLIBCXX_3.4.29' not found (required by ./a)``.
fn tells_of_an_old_library(line: &str) -> bool {
    line.contains(": version `") && line.contains("' not found (required by ")
}

/// A message in one line. One that is too long keeps its first line, where a version manager
/// makes its point, and its last, where a shell does.
pub fn in_one_line(message: &str) -> String {
    let mut lines: Vec<_> = message.lines().map(str::trim).collect();
    lines.retain(|line| !line.is_empty());
    lines.dedup();
    let shown = |line: &str| printable(line.as_bytes(), REASON_WIDTH);
    let whole = shown(&lines.join(" "));
    match lines[..] {
        [first, .., last] if may_be_cut(&whole) => format!("{} ... {}", shown(first), shown(last)),
        _ => whole,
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
