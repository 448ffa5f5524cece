//! Runs the contestant's program in bounded time and memory, whatever it does.

mod group;

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Command, ExitStatus};
use std::sync::mpsc::{self, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::{Duration, Instant};

use crate::error::{Error, Result};
use crate::text::quote_argument;
use group::ProcessGroup;

const STDERR_TAIL: usize = 2048;
/// How often to look for an exit: `std` cannot wait for one with a timeout.
const POLL: Duration = Duration::from_micros(250);
/// How long to wait on pipes that a runaway descendant still holds.
const GRACE: Duration = Duration::from_millis(250);

/// A command to run, and how long it may take.
pub struct Program {
    pub name: OsString,
    pub arguments: Vec<OsString>,
    pub timeout: Duration,
}

/// How a run ended.
pub enum End {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
}

/// What one run of a program did.
pub struct Run {
    pub end: End,
    pub stdout: Vec<u8>,
    pub stderr_tail: Vec<u8>,
}

enum Chunk {
    Stdout(Vec<u8>),
    Stderr(Vec<u8>),
}

impl Program {
    pub fn run(&self, input: Vec<u8>, output_limit: usize) -> Result<Run> {
        let failed = |cause| Error::io("run", &quote_argument(&self.name), cause);
        self.supervise(input, output_limit).map_err(failed)
    }

    fn supervise(&self, input: Vec<u8>, output_limit: usize) -> io::Result<Run> {
        let (sender, chunks) = mpsc::sync_channel(16);
        let mut group = self.start(input, sender)?;
        let began = Instant::now();
        let mut run = Run {
            end: End::TimedOut,
            stdout: Vec::new(),
            stderr_tail: Vec::new(),
        };
        while run.stdout.len() <= output_limit && began.elapsed() < self.timeout {
            match chunks.recv_timeout(POLL) {
                Ok(chunk) => run.add(chunk),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => thread::sleep(POLL),
            }
            if let Some(status) = group.child.try_wait()? {
                run.end = End::Exited(status);
                break;
            }
        }
        drop(group);

        let ended = Instant::now();
        while run.stdout.len() <= output_limit
            && let Some(left) = GRACE.checked_sub(ended.elapsed())
            && let Ok(chunk) = chunks.recv_timeout(left)
        {
            run.add(chunk);
        }
        if run.stdout.len() > output_limit {
            run.end = End::Flooded;
        }
        Ok(run)
    }

    /// Each pipe gets a thread, never joined, since any of them may block for good.
    fn start(&self, input: Vec<u8>, sender: SyncSender<Chunk>) -> io::Result<ProcessGroup> {
        let (stdin, mut feed) = io::pipe()?;
        // A program is free not to read its input.
        thread::Builder::new().spawn(move || feed.write_all(&input))?;
        ProcessGroup::spawn(
            Command::new(&self.name)
                .args(&self.arguments)
                .stdin(stdin)
                .stdout(forwarded(Chunk::Stdout, sender.clone())?)
                .stderr(forwarded(Chunk::Stderr, sender)?),
        )
    }
}

/// A pipe whose content arrives at `sender`.
fn forwarded(wrap: fn(Vec<u8>) -> Chunk, sender: SyncSender<Chunk>) -> io::Result<io::PipeWriter> {
    let (mut reader, writer) = io::pipe()?;
    thread::Builder::new().spawn(move || {
        let mut buffer = [0; 1 << 15];
        while let Ok(length @ 1..) = reader.read(&mut buffer)
            && sender.send(wrap(buffer[..length].to_vec())).is_ok()
        {}
    })?;
    Ok(writer)
}

impl Run {
    fn add(&mut self, chunk: Chunk) {
        match chunk {
            Chunk::Stdout(bytes) => self.stdout.extend(bytes),
            Chunk::Stderr(bytes) => {
                self.stderr_tail.extend(bytes);
                self.stderr_tail
                    .drain(..self.stderr_tail.len().saturating_sub(STDERR_TAIL));
            }
        }
    }
}
