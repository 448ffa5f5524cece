//! Words the findings as `pattern:` and `hint:` lines.

use super::findings::{Finding, Findings};
use super::overall::off_by;
use super::table::{Table, shared};
use crate::contract::{Diagnose, Kind};
use crate::text::distinct;

/// With more kinds than this, the last line sums up the rest.
const MOST_PATTERNS: usize = 4;

/// The `first` kind leads, and each hint follows the line that counts its cases.
pub fn lines<P: Diagnose>(findings: Findings, all: &Table<P>, first: Option<Kind>) -> String {
    let Findings { mut of_kinds, hint } = findings;
    let mut own_lines = of_kinds.len();
    if own_lines > MOST_PATTERNS {
        own_lines = MOST_PATTERNS - 1;
        of_kinds.sort_by_key(|finding| !finding.has_hint());
    }
    of_kinds.sort_by_key(|finding| Some(finding.kind) != first);
    keep_one_twin_of_each_symmetry(&mut of_kinds);
    let (listed, rest) = of_kinds.split_at(own_lines);

    let mut lines = Vec::new();
    for finding in listed {
        let Kind(name) = finding.kind;
        lines.push(pattern(name, &all.of_kind(finding.kind), &finding.details));
        lines.extend(hints(finding));
    }
    if !rest.is_empty() {
        let others = all.filter(|row| rest.iter().any(|finding| finding.kind == row.kind));
        lines.push(pattern(
            &format!("{} other kinds", rest.len()),
            &others,
            &[],
        ));
        lines.extend(rest.iter().flat_map(hints));
    }
    if let Some(hint) = hint {
        lines.push(format!("hint: {hint}\n"));
    }
    distinct(lines).concat()
}

fn keep_one_twin_of_each_symmetry(findings: &mut [Finding]) {
    let mut shown = Vec::new();
    for finding in findings {
        match &finding.twin {
            Some(twin) if !shown.contains(&twin.symmetry) => shown.push(twin.symmetry),
            _ => finding.twin = None,
        }
    }
}

fn hints(finding: &Finding) -> impl Iterator<Item = String> {
    let twin = finding.twin.iter().map(|twin| &twin.hint);
    let hints = finding.rules.iter().chain(twin);
    hints.map(|hint| format!("hint: {hint}\n"))
}

fn pattern<P: Diagnose>(name: &str, table: &Table<P>, details: &[String]) -> String {
    let mut line = format!(
        "pattern: {name}: {} of {} wrong; you print {}",
        table.wrong_count(),
        table.case_count(),
        what_is_printed(table)
    );
    if let Some(answer) = table.missed_answer() {
        line += &format!(", the answer is {answer}");
    }
    for detail in details {
        line += &format!("; {detail}");
    }
    line + "\n"
}

/// The most exact short thing that is true of the table's wrong answers.
fn what_is_printed<P: Diagnose>(table: &Table<P>) -> String {
    let mistakes = table.mistakes();
    let mut printed: Vec<_> = mistakes.iter().map(|mistake| P::wording(mistake)).collect();
    printed.sort();
    printed.dedup();
    let excesses = || mistakes.iter().map(|mistake| mistake.excess.unwrap_or(0));
    if let [only] = printed[..] {
        only.into()
    } else if let Some(excess) = shared(excesses()).filter(|&excess| excess != 0) {
        off_by(excess)
    } else if let [_, _] | [_, _, _] = printed[..] {
        printed.join(" or ")
    } else if excesses().all(|excess| excess > 0) {
        "too high a number".into()
    } else if excesses().all(|excess| excess < 0) {
        "too low a number".into()
    } else {
        format!("{} different answers", printed.len())
    }
}
