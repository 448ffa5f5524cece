//! One run of a program, as a judge does it: stdin is a file, and the stack is large.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::path::Path;
use std::process::{Child, ChildStderr, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use super::memory::peak_kb;
use super::workspace::{Workspace, shell};
use crate::error::{Error, Result};
use crate::text::{printable, quote_argument};

/// Announces itself to the watchdog before the program starts, sets the stack to `$1` kB or as
/// near as it may, and becomes the program, with the file `$2` as stdin.
const LAUNCHER: &str = r#"
echo "start $$" >&0
{ ulimit -c 0; ulimit -s "$1" || ulimit -s "$(ulimit -H -s)"; } 2>/dev/null
exec <"$2"
shift 2
exec "$@"
"#;
const LAUNCHER_NAME: &str = "gallop-launcher";

/// How much is kept of each end of a long stderr. It holds a sanitizer's whole report.
const STDERR_END: usize = 128 * 1024;
/// How often the limits are checked.
const POLL: Duration = Duration::from_millis(2);
/// How long to wait on a stderr that a runaway descendant still holds.
const GRACE: Duration = Duration::from_millis(250);
/// A program is stopped this far past its memory limit, so that a full stack crashes first.
const MEMORY_MARGIN_KB: u64 = 64 * 1024;
/// A program that keeps taking this much more memory may overrun its time. Some machines give
/// memory out so slowly that a full stack or heap would otherwise look like a hang.
const GROWTH_KB: u64 = 64 * 1024;

/// A command line to run.
#[derive(Default)]
pub struct Program {
    pub name: OsString,
    pub arguments: Vec<OsString>,
    pub environment: Vec<(&'static str, OsString)>,
    /// Whether each run gets an empty working folder, rather than the user's.
    pub is_isolated: bool,
}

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

/// What one run of a program did.
pub struct Run {
    pub end: End,
    pub time: Duration,
    /// The highest of the samples taken while it ran, if the system gives any.
    pub peak_kb: Option<u64>,
    /// Left on disk, since it may be huge. It is open for reading, at its start.
    pub stdout: File,
    pub stdout_bytes: u64,
    /// All of stderr, or else its head and its tail.
    pub stderr: Vec<u8>,
    /// What an isolated program left in its working folder.
    pub files: Vec<OsString>,
}

impl Run {
    pub fn succeeded(&self) -> bool {
        matches!(self.end, End::Exited(status) if status.success())
    }

    /// The first megabytes of stdout, which hold several of the longest right answers.
    pub fn stdout_opening(&self) -> Result<Vec<u8>> {
        let (mut file, mut opening) = (&self.stdout, Vec::new());
        let read = file
            .rewind()
            .and_then(|()| file.take(2 << 20).read_to_end(&mut opening));
        read.map_err(|cause| Error::io("read", "the program's output", cause))?;
        Ok(opening)
    }
}

impl Program {
    pub fn run(&self, workspace: &Workspace, input: &[u8], limits: Limits) -> Result<Run> {
        let folder = workspace.new_path("run");
        let (input_file, output_file) = (folder.with_extension("in"), folder.with_extension("out"));
        let run = fs::write(&input_file, input).and_then(|()| {
            let command = self.command(workspace, &folder, &input_file, limits)?;
            let mut run = supervise(command, workspace, &output_file, limits)?;
            if self.is_isolated {
                let entries = fs::read_dir(&folder).into_iter().flatten().flatten();
                run.files = entries.map(|entry| entry.file_name()).collect();
                run.files.sort();
            }
            Ok(run)
        });
        // What cannot be removed now goes with the workspace.
        let _ = (
            fs::remove_file(input_file),
            fs::remove_file(output_file),
            fs::remove_dir_all(folder),
        );
        run.map_err(|cause| Error::io("run", &quote_argument(&self.name), cause))
    }

    fn command(
        &self,
        workspace: &Workspace,
        folder: &Path,
        input: &Path,
        limits: Limits,
    ) -> io::Result<Command> {
        let mut command;
        if let Some(watchdog) = workspace.watchdog() {
            command = shell(LAUNCHER, LAUNCHER_NAME);
            command
                .arg((limits.stack_mb * 1024).to_string())
                .arg(input)
                .arg(&self.name);
            command.stdin(watchdog.try_clone()?);
        } else {
            command = Command::new(&self.name);
            command.stdin(File::open(input)?);
        }
        command
            .args(&self.arguments)
            .envs(self.environment.iter().cloned());
        if self.is_isolated {
            fs::create_dir(folder)?;
            command.current_dir(folder);
        }
        Ok(command)
    }
}

fn supervise(
    mut command: Command,
    workspace: &Workspace,
    output: &Path,
    limits: Limits,
) -> io::Result<Run> {
    let stdout = File::create_new(output)?;
    let began = Instant::now();
    let mut child = command
        .stdout(stdout.try_clone()?)
        .stderr(Stdio::piped())
        .spawn()?;
    let watched = Stderr::follow(child.stderr.take()).and_then(|stderr| {
        let (end, peak_kb) = watch(&mut child, &stdout, &stderr, limits)?;
        Ok((end, peak_kb, stderr))
    });
    let time = began.elapsed();
    workspace.end(&mut child);
    let (end, peak_kb, stderr) = watched?;

    let mut run = Run {
        end,
        time,
        peak_kb,
        stdout: File::open(output)?,
        stdout_bytes: stdout.metadata()?.len(),
        stderr: stderr.finish(),
        files: Vec::new(),
    };
    if run.stdout_bytes > limits.output_bytes {
        run.end = End::Flooded;
    } else if run.succeeded() && peak_kb > Some(limits.memory_mb * 1024) {
        run.end = End::OutOfMemory;
    } else if run.succeeded() && time > limits.time {
        run.end = End::TimedOut;
    }
    match run.stderr.strip_prefix(LAUNCHER_NAME.as_bytes()) {
        Some(message) => {
            let reason = message.trim_ascii().rsplit(|&byte| byte == b':').next();
            Err(io::Error::other(printable(
                reason.unwrap_or_default().trim_ascii(),
                200,
            )))
        }
        None => Ok(run),
    }
}

/// Waits until the program exits or passes a limit. Returns that, and its peak memory.
fn watch(
    child: &mut Child,
    stdout: &File,
    stderr: &Stderr,
    limits: Limits,
) -> io::Result<(End, Option<u64>)> {
    let (began, mut peak, mut pause) = (Instant::now(), None, Duration::from_micros(20));
    let (mut grown_kb, mut overtime) = (0, Duration::ZERO);
    let end = loop {
        peak = peak.max(peak_kb(child.id()));
        if let Some(kb) = peak.filter(|&kb| kb >= grown_kb + GROWTH_KB) {
            // Giving memory back at the exit takes time too, at about 2 GB a second.
            (grown_kb, overtime) = (kb, began.elapsed() + GRACE + Duration::from_micros(kb / 2));
        }
        // `std` cannot wait for an exit with a timeout, but stderr closes just before one.
        if stderr.closed.recv_timeout(POLL) == Err(RecvTimeoutError::Disconnected) {
            thread::sleep(pause);
            pause = POLL.min(2 * pause);
        }
        if let Some(status) = child.try_wait()? {
            break End::Exited(status);
        } else if peak > Some(limits.memory_mb * 1024 + MEMORY_MARGIN_KB) {
            break End::OutOfMemory;
        } else if stdout.metadata()?.len() > limits.output_bytes {
            break End::Flooded;
        } else if began.elapsed() > limits.time.max(overtime) {
            break End::TimedOut;
        }
    };
    Ok((end, peak))
}

/// A program's stderr, read by a thread that is never joined, since it may block for good.
struct Stderr {
    kept: Arc<Mutex<Vec<u8>>>,
    /// Carries nothing, and disconnects when the pipe closes.
    closed: Receiver<()>,
}

impl Stderr {
    fn follow(pipe: Option<ChildStderr>) -> io::Result<Self> {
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

    fn finish(self) -> Vec<u8> {
        let _ = self.closed.recv_timeout(GRACE);
        self.kept
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .clone()
    }
}
