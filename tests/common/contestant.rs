//! The solutions in tests/programs, built, with faults planted by name.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use super::{GALLOP, Run, compile, gallop, run, scratch, write};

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

pub struct Contestant {
    pub problem: &'static str,
    pub folder: PathBuf,
    pub program: String,
}

impl Contestant {
    pub fn new(problem: &'static str, test: &str) -> Self {
        let folder = scratch(&format!("contestant-{problem}-{test}"));
        let text = fs::read_to_string(format!("tests/programs/{problem}.c")).unwrap();
        let tested = text.split("has(\"").skip(1);
        let faults: Vec<_> = tested.flat_map(|rest| rest.split('"').next()).collect();
        let known = format!("-DFAULTS=\" {} \"", faults.join(" "));
        let source = write(&folder, "main.c", &text);
        let program = compile("cc", &["-O2", "-Wall", "-Itests/programs", &known], &source);
        Self {
            problem,
            folder,
            program,
        }
    }

    /// Runs `stress` with `faults`, which are joined by `+`.
    pub fn stress(&self, faults: &str, timeout: &str) -> Run {
        // Each run saves over the one before it, as a user's does.
        let saved = self.folder.join("saved");
        let args = [
            "stress",
            self.problem,
            "--timeout",
            timeout,
            "--save",
            saved.to_str().unwrap(),
            "--",
            &self.program,
        ];
        gallop(
            &args
                .into_iter()
                .chain(faults.split('+'))
                .collect::<Vec<_>>(),
            "",
        )
    }

    /// What it prints on `input` with `faults`.
    pub fn answers(&self, faults: &str, input: &str) -> String {
        run(Command::new(&self.program).args(faults.split('+')), input).answers()
    }

    /// The input that the latest `stress` saved.
    pub fn saved(&self) -> String {
        fs::read_to_string(self.folder.join("saved")).unwrap()
    }
}
