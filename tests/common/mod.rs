//! What the test files share.

#![allow(dead_code, reason = "each test file uses its own part")]

pub mod inputs;
pub mod reference;

use std::ffi::OsStr;
use std::fs;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

pub const GALLOP: &str = env!("CARGO_BIN_EXE_gallop");

#[derive(Debug, PartialEq)]
pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn success(stdout: &str) -> Self {
        Self {
            status: 0,
            stdout: stdout.into(),
            stderr: String::new(),
        }
    }

    /// The output of a run that must have succeeded in silence.
    #[track_caller]
    pub fn answers(self) -> String {
        assert_eq!((self.status, self.stderr.as_str()), (0, ""));
        self.stdout
    }

    /// The report of a run that must have ended with status 1 and `verdict`, on one screen.
    #[track_caller]
    pub fn rejected(self, verdict: &str) -> String {
        assert_eq!(
            (self.status, self.stdout.lines().next()),
            (1, Some(verdict)),
            "{self:?}"
        );
        assert!(
            self.stdout.lines().count() <= 30 && self.stdout.len() < 3000,
            "{self:?}"
        );
        self.stdout
    }

    /// The report of a run of `stress` that must have accepted the program.
    #[track_caller]
    pub fn accepted(self) -> String {
        assert!(
            self.status == 0 && self.stdout.starts_with("accepted: "),
            "{self:?}"
        );
        self.stdout
    }

    /// Status 2 and one line on stderr, which holds `cause`.
    #[track_caller]
    pub fn assert_refused(&self, cause: &str) {
        let is_one_line = self.stderr.starts_with("gallop: ") && self.stderr.lines().count() == 1;
        assert!(
            self.status == 2 && is_one_line && self.stderr.contains(cause),
            "{cause}: {self:?}"
        );
    }
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(!part.is_empty(), "every text has an empty part");
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}

#[track_caller]
pub fn assert_lacks(text: &str, part: &str) {
    assert!(!text.is_empty(), "an empty text lacks everything");
    assert!(!text.contains(part), "{part:?} is in:\n{text}");
}

pub fn spawn(command: &mut Command) -> Child {
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

/// Turns a step that blocks for ever into a failure, and then ends the `child` that it waits for.
#[track_caller]
pub fn in_time<T: Send + 'static>(
    child: &mut Child,
    step: impl FnOnce() -> T + Send + 'static,
) -> T {
    // Several times what the slowest step needs on a busy machine.
    const DEADLINE: Duration = Duration::from_secs(240);
    let (sender, result) = mpsc::channel();
    thread::spawn(move || sender.send(step()));
    let result = result.recv_timeout(DEADLINE);
    if result.is_err() {
        child.kill().unwrap();
    }
    result.expect("the step ends in time")
}

/// Closes the child's stdin, reads those of its outputs that nobody has taken, and waits for it.
pub fn finish(mut child: Child) -> Run {
    fn text(pipe: Option<impl Read>) -> String {
        pipe.map_or(String::new(), |pipe| io::read_to_string(pipe).unwrap())
    }
    drop(child.stdin.take());
    let (stdout, stderr) = (child.stdout.take(), child.stderr.take());
    let (stdout, stderr) = in_time(&mut child, || {
        let stderr = thread::spawn(|| text(stderr));
        (text(stdout), stderr.join().unwrap())
    });
    Run {
        status: child.wait().unwrap().code().expect("no signal"),
        stdout,
        stderr,
    }
}

pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    let mut child = spawn(command);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // The program may stop reading early.
    thread::spawn(move || stdin.write_all(&input));
    finish(child)
}

/// The real binary.
pub fn gallop(args: &[&str], input: impl AsRef<[u8]>) -> Run {
    run(Command::new(GALLOP).args(args), input)
}

/// The library, given at most `size` bytes a read.
pub fn in_reads_of(size: usize, args: &[&str], input: impl AsRef<[u8]>) -> Run {
    struct Pieces<'a>(&'a [u8], usize);
    impl Read for Pieces<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            let size = self.1.min(buffer.len());
            self.0.read(&mut buffer[..size])
        }
    }
    library(args, Pieces(input.as_ref(), size))
}

/// The result, which must not depend on how the input is cut into reads.
#[track_caller]
pub fn solve(args: &[&str], input: impl AsRef<[u8]>) -> Run {
    let whole = in_reads_of(usize::MAX, args, &input);
    for size in [1, 2, 3, 7] {
        let text = input.as_ref().escape_ascii();
        assert_eq!(in_reads_of(size, args, &input), whole, "{text} by {size}");
    }
    whole
}

pub fn library(args: &[&str], stdin: impl Read) -> Run {
    let (mut stdout, mut stderr) = (Vec::new(), Vec::new());
    Run {
        status: gallop::run(args, stdin, &mut stdout, &mut stderr).into(),
        stdout: String::from_utf8(stdout).unwrap(),
        stderr: String::from_utf8(stderr).unwrap(),
    }
}

/// An empty folder for one test.
pub fn scratch(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    if folder.exists() {
        fs::remove_dir_all(&folder).unwrap();
    }
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// Returns the file's path.
pub fn write(folder: &Path, name: &str, content: impl AsRef<[u8]>) -> String {
    fs::create_dir_all(folder.join(name).parent().unwrap()).unwrap();
    fs::write(folder.join(name), content).unwrap();
    folder.join(name).into_os_string().into_string().unwrap()
}

/// Compiles without a warning, and returns the program's path.
pub fn compile(compiler: impl AsRef<OsStr>, flags: &[&str], source: &str) -> String {
    let program = format!("{source}.exe");
    let mut command = Command::new(compiler);
    command.args(flags).args([source, "-o", &program]);
    assert_eq!(run(&mut command, ""), Run::success(""), "{command:?}");
    program
}

pub fn fnv1a(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

/// Xorshift64*.
pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 ^= self.0 >> 12;
        self.0 ^= self.0 << 25;
        self.0 ^= self.0 >> 27;
        (self.0.wrapping_mul(0x2545_f491_4f6c_dd1d) >> 32) as usize % bound
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }
}

/// Tries all rows at once. It is for those that wait for timeouts, or that would leave a core idle.
pub fn at_once<T: Send, R: Send, const N: usize>(
    rows: [T; N],
    test: impl Fn(T) -> R + Sync,
) -> [R; N] {
    thread::scope(|scope| {
        let test = &test;
        let threads = rows.map(|row| scope.spawn(move || test(row)));
        threads.map(|thread| thread.join().expect("the row passes"))
    })
}
