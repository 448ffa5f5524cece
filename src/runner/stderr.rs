//! Keeps both ends of a program's stderr, however long it is.

use std::io::{self, Read};
use std::process::ChildStderr;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

/// How much is kept of each end. It holds a sanitizer's whole report.
const STDERR_END: usize = 128 * 1024;
/// How long to wait on a pipe that a runaway descendant still holds.
const GRACE: Duration = Duration::from_millis(250);

/// A program's stderr, read by a thread that is never joined, since it may block for good.
pub struct Stderr {
    kept: Arc<Mutex<Vec<u8>>>,
    /// Carries nothing, and disconnects when the pipe closes.
    closed: Receiver<()>,
}

impl Stderr {
    pub fn follow(pipe: Option<ChildStderr>) -> io::Result<Self> {
        let mut pipe = pipe.ok_or(io::ErrorKind::BrokenPipe)?;
        let (kept, (open, closed)) = (Arc::new(Mutex::new(Vec::new())), mpsc::channel());
        let shared = Arc::clone(&kept);
        thread::Builder::new().spawn(move || {
            let mut buffer = [0; 1 << 14];
            while let Ok(length @ 1..) = pipe.read(&mut buffer) {
                let mut kept = shared.lock().unwrap_or_else(PoisonError::into_inner);
                kept.extend(&buffer[..length]);
                if let length @ 1.. = kept.len().saturating_sub(3 * STDERR_END) {
                    kept.drain(STDERR_END..2 * STDERR_END + length);
                }
            }
            drop(open);
        })?;
        Ok(Self { kept, closed })
    }

    /// Waits up to `time` for the pipe to close, and says whether it has.
    pub fn closes_within(&self, time: Duration) -> bool {
        self.closed.recv_timeout(time) == Err(RecvTimeoutError::Disconnected)
    }

    pub fn finish(self) -> Vec<u8> {
        self.closes_within(GRACE);
        self.kept
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .clone()
    }
}
