//! Keeps both ends of a program's stderr, however long it is.

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::ChildStderr;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread;
use std::time::Duration;

use super::usage;

/// How much is kept of each end. It holds a sanitizer's whole report.
const STDERR_END: usize = 128 * 1024;
/// How long to wait on a pipe that a runaway descendant still holds.
const GRACE: Duration = Duration::from_millis(250);

/// A program's stderr, read by a thread that is never joined, since it may block for good.
pub struct Stderr {
    shared: Arc<Shared>,
    /// Carries nothing, and disconnects when the pipe closes.
    closed: Receiver<()>,
}

/// What the reading thread fills in.
#[derive(Default)]
struct Shared {
    kept: Mutex<Vec<u8>>,
    reader: OnceLock<Option<PathBuf>>,
}

impl Stderr {
    pub fn follow(pipe: Option<ChildStderr>) -> io::Result<Self> {
        let pipe = pipe.ok_or(io::ErrorKind::BrokenPipe)?;
        let shared = Arc::new(Shared::default());
        let (open, closed) = mpsc::channel();
        let filled = Arc::clone(&shared);
        thread::Builder::new().spawn(move || {
            filled.read_to_end(pipe);
            drop(open);
        })?;
        Ok(Self { shared, closed })
    }

    /// The reading thread's folder in `/proc`.
    pub fn reader(&self) -> Option<&Path> {
        self.shared.reader.get()?.as_deref()
    }

    /// Waits up to `time` for the pipe to close, and says whether it has.
    pub fn closes_within(&self, time: Duration) -> bool {
        self.closed.recv_timeout(time) == Err(RecvTimeoutError::Disconnected)
    }

    pub fn finish(self) -> Vec<u8> {
        self.closes_within(GRACE);
        self.shared.kept().clone()
    }
}

impl Shared {
    fn kept(&self) -> MutexGuard<'_, Vec<u8>> {
        self.kept.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn read_to_end(&self, mut pipe: ChildStderr) {
        self.reader.get_or_init(usage::own_thread);
        let mut buffer = [0; 1 << 14];
        while let Ok(length @ 1..) = pipe.read(&mut buffer) {
            let mut kept = self.kept();
            kept.extend(&buffer[..length]);
            // The middle goes only once it is as long as an end, so that few bytes are moved.
            if kept.len() > 3 * STDERR_END {
                let tail = kept.len() - STDERR_END;
                kept.drain(STDERR_END..tail);
            }
        }
    }
}
