//! One run of a program, as a judge does it: stdin is a file, and the stack is large.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Duration;
use std::{fmt, thread};

use super::stderr::Stderr;
use super::usage::{Clock, Meter};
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

/// How often the limits are checked.
const POLL: Duration = Duration::from_millis(2);
/// A program is stopped this far past its memory limit, so that a full stack crashes first.
const MEMORY_MARGIN_KB: u64 = 64 * 1024;
/// A program is stopped this long after its time for each kB that it holds. Some machines give
/// memory out so slowly that a full stack or heap would otherwise look like a hang.
const MICROSECONDS_A_KB: u64 = 8;

/// A command line to run.
pub struct Program {
    /// The program's name, and then its arguments.
    pub words: Vec<OsString>,
    pub environment: Vec<(&'static str, OsString)>,
    pub folder: WorkingFolder,
}

/// Where a program runs.
#[derive(PartialEq)]
pub enum WorkingFolder {
    Users,
    /// A new one for each run, so that runs share no files.
    Empty,
    At(PathBuf),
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
    pub clock: Clock,
    /// The highest of the samples taken while it ran, if the system gives any.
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
        self.time + Duration::from_millis(5)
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
    pub fn new(
        words: impl IntoIterator<Item = impl Into<OsString>>,
        folder: WorkingFolder,
    ) -> Self {
        let (words, environment) = (words.into_iter().map(Into::into).collect(), Vec::new());
        Self {
            words,
            environment,
            folder,
        }
    }

    pub fn run(&self, workspace: &Workspace, input: &[u8], limits: Limits) -> Result<Run> {
        let folder = workspace.new_path("run");
        let (input_file, output_file) = (folder.with_extension("in"), folder.with_extension("out"));
        let run = fs::write(&input_file, input).and_then(|()| {
            let command = self.command(workspace, &folder, &input_file, limits)?;
            let run = supervise(command, workspace, &output_file, limits)?;
            let entries = fs::read_dir(&folder).into_iter().flatten().flatten();
            let file = entries.map(|entry| entry.file_name()).min();
            Ok(Run { file, ..run })
        });
        // What cannot be removed now goes with the workspace.
        let _ = [input_file, output_file].map(fs::remove_file);
        let _ = fs::remove_dir_all(folder);
        run.map_err(|cause| Error::io("run", &quote_argument(&self.words[0]), cause))
    }

    fn command(
        &self,
        workspace: &Workspace,
        empty: &Path,
        input: &Path,
        limits: Limits,
    ) -> io::Result<Command> {
        let mut command;
        if let Some(watchdog) = workspace.watchdog() {
            let stack_kb = (limits.stack_mb * 1024).to_string();
            command = shell(LAUNCHER, LAUNCHER_NAME);
            command.arg(stack_kb).arg(input).args(&self.words);
            command.stdin(watchdog.try_clone()?);
        } else {
            command = Command::new(&self.words[0]);
            command.args(&self.words[1..]).stdin(File::open(input)?);
        }
        command.envs(workspace.environment.iter().copied());
        command.envs(self.environment.iter().cloned());
        match &self.folder {
            WorkingFolder::Users => {}
            WorkingFolder::Empty => _ = command.current_dir(fs::create_dir(empty).and(Ok(empty))?),
            WorkingFolder::At(folder) => _ = command.current_dir(folder),
        }
        Ok(command)
    }
}

/// The command line, as a shell would take it.
impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let shown = |word: &OsString| match printable(word.as_encoded_bytes(), usize::MAX) {
            word if word.contains(' ') => format!("'{word}'"),
            word => word,
        };
        f.write_str(&self.words.iter().map(shown).collect::<Vec<_>>().join(" "))
    }
}

/// The stack that a program really gets when it is allowed `limits`, if that is less.
pub fn smaller_stack_mb(workspace: &Workspace, limits: Limits) -> Option<u64> {
    let question = Program::new(["/bin/sh", "-c", "ulimit -s"], WorkingFolder::Users);
    let answer = question.run(workspace, b"", limits).ok()?.stdout_opening();
    let kb: u64 = str::from_utf8(&answer.ok()?).ok()?.trim().parse().ok()?;
    Some(kb / 1024).filter(|&mb| mb < limits.stack_mb)
}

fn supervise(
    mut command: Command,
    workspace: &Workspace,
    output: &Path,
    limits: Limits,
) -> io::Result<Run> {
    let (stdout, mut meter) = (File::create_new(output)?, Meter::start());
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
        clock: meter.clock,
        peak_kb: meter.peak_kb,
        stdout: File::open(output)?,
        stdout_bytes: stdout.metadata()?.len(),
        stderr: stderr.finish(),
        file: None,
    };
    if run.stdout_bytes > limits.output_bytes {
        run.end = End::Flooded;
    } else if run.succeeded() && run.peak_kb > Some(limits.memory_mb * 1024) {
        run.end = End::OutOfMemory;
    } else if run.succeeded() && time > limits.time {
        run.end = End::TimedOut;
    }
    let Some(message) = run.stderr.strip_prefix(LAUNCHER_NAME.as_bytes()) else {
        return Ok(run);
    };
    let reason = message.rsplit(|&byte| byte == b':').next();
    let reason = printable(reason.unwrap_or_default().trim_ascii(), 200);
    Err(io::Error::other(reason))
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
        let held_kb = meter.peak_kb.unwrap_or(0);
        let overtime = Duration::from_micros(held_kb * MICROSECONDS_A_KB);
        if held_kb > limits.memory_mb * 1024 + MEMORY_MARGIN_KB {
            return Ok(End::OutOfMemory);
        } else if stdout.metadata()?.len() > limits.output_bytes {
            return Ok(End::Flooded);
        } else if meter.time().saturating_sub(overtime) > limits.time {
            return Ok(End::TimedOut);
        }
        // `std` cannot wait for an exit with a timeout, but stderr closes just before one.
        if stderr.closes_within(POLL) {
            thread::sleep(pause);
            pause = POLL.min(2 * pause);
        }
    }
}
