//! The time and memory that a running program and its descendants have used.
//!
//! A program's own time is its processor time plus the time in which it slept or was blocked.
//! Time spent waiting for a processor is the machine's, and is left out. Linux shows all this in
//! `/proc`. Elsewhere the time is the wall clock's, and the memory is unknown.

use std::fs;
use std::time::{Duration, Instant};

/// The unit of the times in `/proc`.
const TICK: Duration = Duration::from_millis(10);

/// Adds up samples of one program.
pub struct Meter {
    began: Instant,
    sampled: Instant,
    busy: Duration,
    idle: Duration,
    is_runnable: bool,
    /// The most that any one of its processes has held. There is none without `/proc`.
    pub peak_kb: Option<u64>,
}

impl Meter {
    pub fn start() -> Self {
        let (now, zero) = (Instant::now(), Duration::ZERO);
        Self {
            began: now,
            sampled: now,
            busy: zero,
            idle: zero,
            is_runnable: true,
            peak_kb: None,
        }
    }

    /// Several threads at once count no faster than the wall clock.
    pub fn time(&self) -> Duration {
        let wall = self.began.elapsed();
        self.peak_kb
            .map_or(wall, |_| wall.min(self.busy + self.idle))
    }

    pub fn sample(&mut self, process: u32) {
        self.is_runnable = false;
        let ticks = self.visit(&process.to_string()).unwrap_or(0);
        self.busy = self.busy.max(TICK * ticks);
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
    fn visit(&mut self, process: &str) -> Option<u32> {
        let read = |file: &str| fs::read_to_string(format!("/proc/{process}/{file}")).ok();
        // After the name come the state, ten other fields, and its own and dead children's times.
        let stat = read("stat")?;
        let times = stat.rsplit(") ").next()?.split(' ').skip(11).take(4);
        let mut ticks = times.flat_map(str::parse::<u32>).sum();
        let status = read("status")?;
        let mut words = status
            .split_whitespace()
            .skip_while(|&word| word != "VmHWM:");
        let held = words.nth(1).and_then(|kb| kb.parse().ok());
        self.peak_kb = self.peak_kb.max(held).max(Some(0));
        for thread in fs::read_dir(format!("/proc/{process}/task"))
            .ok()?
            .flatten()
        {
            let read = |file| fs::read_to_string(thread.path().join(file)).unwrap_or_default();
            self.is_runnable |= read("stat").contains(") R ");
            for child in read("children").split_whitespace() {
                ticks += self.visit(child).unwrap_or(0);
            }
        }
        Some(ticks)
    }
}
