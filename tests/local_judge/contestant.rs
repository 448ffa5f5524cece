//! The solutions in tests/programs, built, with faults planted by name.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::Command;
use std::sync::Mutex;

use crate::common::{GALLOP, Run, assert_has, compile, gallop, run, scratch, write};

/// A timeout that no run which ends by itself comes near.
pub const PATIENT: &str = "60";

/// A solution in shell, to which `$0` is gallop and `$1` is `file`.
pub fn shell_args<'a>(
    problem: &'a str,
    script: &'a str,
    timeout: &'a str,
    file: &'a str,
) -> [&'a str; 10] {
    [
        "stress",
        problem,
        "--timeout",
        timeout,
        "--",
        "sh",
        "-c",
        script,
        GALLOP,
        file,
    ]
}

/// Runs `stress` on a knight solution in shell.
pub fn shell(script: &str, timeout: &str) -> Run {
    gallop(&shell_args("knight", script, timeout, ""), "")
}

/// Runs gallop for a reader who leaves at the write that holds `last`, so that gallop spares
/// itself the rest. With a pipe, the moment at which it finds that out would be a race.
pub fn read_as_far_as(last: &str, args: &[&str]) -> Run {
    struct Reader<'a> {
        text: String,
        last: &'a str,
    }
    impl Write for Reader<'_> {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            if !self.text.contains(self.last) {
                self.text += str::from_utf8(bytes).unwrap();
            }
            if self.text.contains(self.last) {
                return Err(io::ErrorKind::BrokenPipe.into());
            }
            Ok(bytes.len())
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }
    let text = String::new();
    let mut reader = Reader { text, last };
    let mut stderr = Vec::new();
    Run {
        status: gallop::run(args, io::empty(), &mut reader, &mut stderr).into(),
        stdout: reader.text,
        stderr: String::from_utf8(stderr).unwrap(),
    }
}

/// The time that follows `words` in the report.
pub fn seconds_after(report: &str, words: &str) -> f64 {
    assert_has(report, words);
    let (_, rest) = report.split_once(words).unwrap();
    rest.split_once(" s").unwrap().0.parse().unwrap()
}

pub struct Contestant {
    pub problem: &'static str,
    pub folder: PathBuf,
    pub program: String,
    /// Emptied before each run, since `--save` overwrites nothing.
    saved: String,
}

/// Each problem's solution is built once a process. Its folder is named for the first `test` to
/// ask, so that tests in separate processes do not clear each other's build.
fn built(problem: &'static str, test: &str) -> String {
    static BUILT: Mutex<BTreeMap<&str, String>> = Mutex::new(BTreeMap::new());
    let build = || {
        let text = fs::read_to_string(format!("tests/programs/{problem}.c")).unwrap();
        let tested = text.split("has(\"").skip(1);
        let faults: Vec<_> = tested.flat_map(|rest| rest.split('"').next()).collect();
        let known = format!("-DFAULTS=\" {} \"", faults.join(" "));
        let folder = scratch(&format!("built-{problem}-{test}"));
        let source = write(&folder, "main.c", &text);
        compile("cc", &["-O2", "-Wall", "-Itests/programs", &known], &source)
    };
    BUILT
        .lock()
        .unwrap()
        .entry(problem)
        .or_insert_with(build)
        .clone()
}

impl Contestant {
    pub fn new(problem: &'static str, test: &str) -> Self {
        let folder = scratch(&format!("contestant-{problem}-{test}"));
        Self {
            problem,
            saved: write(&folder, "saved", ""),
            folder,
            program: built(problem, test),
        }
    }

    /// Runs `stress` with `faults`, which are joined by `+`.
    pub fn stress(&self, faults: &str, timeout: &str) -> Run {
        gallop(&self.args(faults, timeout), "")
    }

    /// The same as far as the failing input, with no count of the rest of the suite.
    pub fn opening(&self, faults: &str) -> Run {
        read_as_far_as("\ninput:\n", &self.args(faults, PATIENT))
    }

    fn args<'a>(&'a self, faults: &'a str, timeout: &'a str) -> Vec<&'a str> {
        fs::write(&self.saved, "").unwrap();
        let mut args = vec!["stress", self.problem, "--timeout", timeout];
        args.extend(["--save", &self.saved, "--", &self.program]);
        args.extend(faults.split('+'));
        args
    }

    /// What it prints on `input` with `faults`.
    pub fn answers(&self, faults: &str, input: &str) -> String {
        run(Command::new(&self.program).args(faults.split('+')), input).answers()
    }

    /// The input that the latest `stress` saved.
    pub fn saved(&self) -> String {
        fs::read_to_string(&self.saved).unwrap()
    }
}
