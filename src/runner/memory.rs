//! Reads a running program's memory use from Linux's `/proc`.

use std::fs;

/// The most kilobytes that the process, or any one of its descendants, has held so far.
/// There is none on a system without `/proc`.
pub fn peak_kb(process: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let (_, rest) = status.split_once("VmHWM:")?;
    let own = rest.split_whitespace().next()?.parse().ok()?;
    let children = fs::read_to_string(format!("/proc/{process}/task/{process}/children"));
    let children = children.unwrap_or_default();
    let peaks = children
        .split_whitespace()
        .filter_map(|child| peak_kb(child.parse().ok()?));
    Some(peaks.fold(own, u64::max))
}
