//! Watches a running program, and holds it to its limits.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread;
use std::time::Duration;

use super::stderr::Stderr;
use super::usage::{Clock, Meter};
use super::workspace::Workspace;
use crate::error::{Error, Result};

/// Each look at a program costs processor time, so the wait for the next is the program's time so
/// far divided by this, within the two bounds below.
const POLLS_A_RUN: u32 = 32;
const SHORTEST_POLL: Duration = Duration::from_millis(2);
const LONGEST_POLL: Duration = Duration::from_millis(25);
/// A program is stopped this far past its memory limit, so that a full stack crashes first.
const MEMORY_MARGIN_KB: u64 = 64 * 1024;
/// A program is stopped this long after its time for each kB that it holds. Some machines give
/// memory out so slowly that a full stack or heap would otherwise look like a hang.
const MICROSECONDS_A_KB: u64 = 8;
/// What it costs to start a program, about.
const START_UP: Duration = Duration::from_millis(5);
/// This much of an output holds several of the longest right answers.
const OPENING_BYTES: u64 = 2 << 20;

/// What one run may use.
#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub memory_mb: u64,
    pub stack_mb: u64,
    pub output_bytes: u64,
}

/// How a run ended.
#[derive(Clone, Copy)]
pub enum End {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
    OutOfMemory,
}

impl End {
    /// A shell reports a signal as a status from 128, and Windows a crash as a negative one.
    pub fn is_crash(self) -> bool {
        match self {
            Self::Exited(status) => !matches!(status.code(), Some(0..128)),
            _ => false,
        }
    }
}

/// What one run of a program did.
pub struct Run {
    pub end: End,
    pub time: Duration,
    pub clock: Clock,
    /// The highest of the samples taken while it ran, if they could be taken.
    pub peak_kb: Option<u64>,
    /// Left on disk, since it may be huge. It is open for reading, at its start.
    pub stdout: File,
    pub stdout_bytes: u64,
    /// All of stderr, or else its head and its tail.
    pub stderr: Vec<u8>,
    /// The first file that it left in an empty working folder.
    pub file: Option<OsString>,
}

impl Run {
    pub fn succeeded(&self) -> bool {
        matches!(self.end, End::Exited(status) if status.success())
    }

    /// Its time and a little for starting it. Budgets add these up, so load changes no result.
    pub fn cost(&self) -> Duration {
        self.time + START_UP
    }

    pub fn stdout_opening(&self) -> Result<Vec<u8>> {
        self.stdout_up_to(OPENING_BYTES)
    }

    pub fn stdout_up_to(&self, bytes: u64) -> Result<Vec<u8>> {
        let failed = |cause| Error::io("read", "the program's output", cause);
        let mut file = &self.stdout;
        let mut text = Vec::new();
        file.rewind().map_err(failed)?;
        file.take(bytes).read_to_end(&mut text).map_err(failed)?;
        Ok(text)
    }
}

/// Runs the command to its end, with the new file `output` as its stdout.
pub fn supervise(
    mut command: Command,
    workspace: &Workspace,
    output: &Path,
    limits: Limits,
) -> io::Result<Run> {
    let stdout = File::create_new(output)?;
    let mut meter = Meter::start();
    command.stdout(stdout.try_clone()?).stderr(Stdio::piped());
    let mut child = command.spawn()?;
    let watched = Stderr::follow(child.stderr.take()).and_then(|stderr| {
        let end = watch(&mut child, &stdout, &stderr, &mut meter, limits)?;
        Ok((end, stderr))
    });
    let time = meter.time();
    workspace.end(&mut child);
    let (end, stderr) = watched?;

    let mut run = Run {
        end,
        time,
        clock: meter.clock(),
        peak_kb: meter.peak_kb(),
        stdout: File::open(output)?,
        stdout_bytes: stdout.metadata()?.len(),
        stderr: stderr.finish(),
        file: None,
    };
    // It may have passed a limit since the last look.
    if run.stdout_bytes > limits.output_bytes {
        run.end = End::Flooded;
    } else if run.succeeded() && run.peak_kb > Some(limits.memory_mb * 1024) {
        run.end = End::OutOfMemory;
    } else if run.succeeded() && time > limits.time {
        run.end = End::TimedOut;
    }
    Ok(run)
}

/// Waits until the program exits or passes a limit.
fn watch(
    child: &mut Child,
    stdout: &File,
    stderr: &Stderr,
    meter: &mut Meter,
    limits: Limits,
) -> io::Result<End> {
    let mut pause = Duration::from_micros(20);
    loop {
        // A process that has exited shows its time until it is waited for.
        meter.sample(child.id(), stderr.reader());
        if let Some(status) = child.try_wait()? {
            return Ok(End::Exited(status));
        }
        meter.count_idle_time();
        let held_kb = meter.peak_kb().unwrap_or(0);
        let overtime = Duration::from_micros(held_kb * MICROSECONDS_A_KB);
        if held_kb > limits.memory_mb * 1024 + MEMORY_MARGIN_KB {
            return Ok(End::OutOfMemory);
        } else if stdout.metadata()?.len() > limits.output_bytes {
            return Ok(End::Flooded);
        } else if meter.time().saturating_sub(overtime) > limits.time {
            return Ok(End::TimedOut);
        }
        let poll = (meter.time() / POLLS_A_RUN).clamp(SHORTEST_POLL, LONGEST_POLL);
        // `std` cannot wait for an exit with a timeout, but stderr closes just before one.
        if stderr.closes_within(poll) {
            thread::sleep(pause);
            pause = poll.min(2 * pause);
        }
    }
}
