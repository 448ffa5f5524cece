//! The time and memory that a running program and its descendants have used.
//!
//! A program's own time is its processor time plus the time in which it slept or was blocked.
//! Time spent waiting for a processor is the machine's, and is left out. Linux shows all this in
//! `/proc`. Elsewhere the time is the wall clock's, and the memory is unknown.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// The unit of the times in `/proc`.
const TICK: Duration = Duration::from_millis(10);
/// The most that a process has held, and what it holds now. Some sandboxes give only the second.
const MEMORY_FIELDS: [&str; 2] = ["VmHWM:", "VmRSS:"];

/// What a program's time is read from.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Clock {
    #[default]
    Own,
    Wall,
}

/// Adds up samples of one program.
pub struct Meter {
    began: Instant,
    sampled: Instant,
    busy: Duration,
    idle: Duration,
    is_runnable: bool,
    /// The most that any one of its processes was seen to hold.
    seen_kb: Option<u64>,
    /// Then the others prove nothing: the first show only the shell that starts the program.
    has_missed_a_sample: bool,
}

impl Meter {
    pub fn start() -> Self {
        Self {
            began: Instant::now(),
            sampled: Instant::now(),
            busy: Duration::ZERO,
            idle: Duration::ZERO,
            is_runnable: true,
            seen_kb: None,
            has_missed_a_sample: false,
        }
    }

    pub fn clock(&self) -> Clock {
        if self.has_missed_a_sample {
            Clock::Wall
        } else {
            Clock::Own
        }
    }

    pub fn peak_kb(&self) -> Option<u64> {
        self.seen_kb.filter(|_| !self.has_missed_a_sample)
    }

    /// Several threads at once count no faster than the wall clock.
    pub fn time(&self) -> Duration {
        let wall = self.began.elapsed();
        match self.clock() {
            Clock::Own => wall.min(self.busy + self.idle),
            Clock::Wall => wall,
        }
    }

    /// While the `reader` of its stderr waits for a processor, a program may be blocked through no
    /// fault of its own. The two wake each other, so the reader is looked at before and after.
    pub fn sample(&mut self, process: u32, reader: Option<&Path>) {
        self.is_runnable = reader.is_some_and(is_runnable);
        match self.visit(&proc_folder(&process.to_string())) {
            Some(ticks) => self.busy = self.busy.max(TICK * ticks),
            None => self.has_missed_a_sample = true,
        }
        self.is_runnable |= reader.is_some_and(is_runnable);
    }

    /// Counts the time since the last call as idle, if the latest sample found nothing runnable.
    pub fn count_idle_time(&mut self) {
        let now = Instant::now();
        if !self.is_runnable {
            self.idle += now - self.sampled;
        }
        self.sampled = now;
    }

    /// Looks at a process and all below it, and returns their processor time in ticks.
    fn visit(&mut self, process: &Path) -> Option<u32> {
        let mut ticks = processor_ticks(process)?;
        self.seen_kb = self.seen_kb.max(held_kb(&read(process, "status")?));
        for thread in fs::read_dir(process.join("task")).ok()?.flatten() {
            self.is_runnable |= is_runnable(&thread.path());
            let children = read(&thread.path(), "children").unwrap_or_default();
            for child in children.split_whitespace() {
                ticks += self.visit(&proc_folder(child)).unwrap_or(0);
            }
        }
        Some(ticks)
    }
}

/// The folder in `/proc` of the thread that calls this.
pub fn own_thread() -> Option<PathBuf> {
    proc_folder("thread-self").canonicalize().ok()
}

fn proc_folder(name: &str) -> PathBuf {
    Path::new("/proc").join(name)
}

/// These files hold the program's name, which may be any bytes.
fn read(folder: &Path, file: &str) -> Option<String> {
    let bytes = fs::read(folder.join(file)).ok()?;
    Some(String::from_utf8_lossy(&bytes).into_owned())
}

/// The fields of `stat` after the name, which is in brackets and may hold some.
fn stat_fields(folder: &Path) -> Option<String> {
    Some(read(folder, "stat")?.rsplit_once(") ")?.1.into())
}

/// The user and system time of a process, and of its children that have ended.
fn processor_ticks(process: &Path) -> Option<u32> {
    let fields = stat_fields(process)?;
    // The four times follow the state and ten other fields.
    let times = fields.split(' ').skip(11).take(4);
    Some(times.flat_map(str::parse::<u32>).sum())
}

fn held_kb(status: &str) -> Option<u64> {
    let value_of = |field| status.lines().find_map(|line| line.strip_prefix(field));
    let value = MEMORY_FIELDS.into_iter().find_map(value_of)?;
    value.split_whitespace().next()?.parse().ok()
}

fn is_runnable(thread: &Path) -> bool {
    stat_fields(thread).is_some_and(|fields| fields.starts_with('R'))
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    /// The idle time that is counted for a second in which nothing of the program is runnable.
    fn idle_seconds(reader: Option<&Path>) -> u64 {
        let mut meter = Meter::start();
        meter.sampled -= Duration::from_secs(1);
        let no_process = u32::MAX;
        meter.sample(no_process, reader);
        meter.count_idle_time();
        meter.idle.as_secs()
    }

    #[test]
    fn time_spent_waiting_for_gallop_to_read_stderr_is_left_out() {
        // A thread that reads its own state is running.
        assert_eq!(idle_seconds(own_thread().as_deref()), 0);
        assert!(idle_seconds(None) >= 1);
    }
}
