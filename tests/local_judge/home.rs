//! A contestant's folder of source files, and a knight solution to fill it with.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::common::{GALLOP, Run, run, scratch, write};
use crate::contestant::PATIENT;

/// A contestant's folder.
pub struct Home {
    pub folder: PathBuf,
    temporary: PathBuf,
}

impl Home {
    pub fn with(test: &str, files: &[(&str, &str)]) -> Self {
        let folder = scratch(&format!("source-{test}"));
        files
            .iter()
            .for_each(|(name, text)| _ = write(&folder, name, text));
        let temporary = scratch(&format!("source-{test}-temporary"));
        Self { folder, temporary }
    }

    /// Runs `stress`, which must leave no file behind, here or elsewhere.
    pub fn stress(&self, problem: &str, file: &str, variables: &[(&str, &str)]) -> Run {
        let count = |folder| fs::read_dir(folder).unwrap().count();
        let before = count(&self.folder);
        let mut command = Command::new(GALLOP);
        command
            .args(["stress", problem, "--timeout", PATIENT, file])
            .current_dir(&self.folder);
        let run = run(
            command
                .env("TMPDIR", &self.temporary)
                .envs(variables.iter().copied()),
            "",
        );
        assert_eq!((count(&self.folder), count(&self.temporary)), (before, 0));
        run
    }
}

pub fn make_executable(file: impl AsRef<Path>) {
    fs::set_permissions(file, PermissionsExt::from_mode(0o755)).unwrap();
}

/// A knight solution in C and C++, with `first` on line 5 and `each` on line 9.
pub fn knight(first: &str, each: &str) -> String {
    format!(
        "#include <stdio.h>
        #include <stdlib.h>
        #include <moves.h>
        int main(void) {{
            {first}
            int count; char a[3], b[3];
            if (scanf(\"%d\", &count) == 1) while (count-- && scanf(\"%2s %2s\", a, b) == 2) {{
                int answer = moves(a, b);
                {each}
                printf(\"%d\\n\", answer);
            }}
        }}"
    )
}

pub const MOVES: (&str, &str) = (
    "moves.h",
    "static int moves(const char *a, const char *b) {
        unsigned long long seen = 1ULL << ((a[0] - 'a') * 8 + a[1] - '1'), next;
        int count = 0;
        for (; !(seen >> ((b[0] - 'a') * 8 + b[1] - '1') & 1); seen = next, count++) {
            next = seen;
            for (int i = 0; i < 64; i++)
                for (int j = 0; j < 64 && seen >> i & 1; j++)
                    if (abs((i / 8 - j / 8) * (i % 8 - j % 8)) == 2) next |= 1ULL << j;
        }
        return count;
    }",
);

pub fn stress_c(test: &str, name: &str, source: &str) -> Run {
    Home::with(test, &[MOVES, (name, source)]).stress("knight", name, &[])
}

/// A solution in C and C++ that does `first`, and then becomes gallop.
pub fn right_after(first: &str) -> String {
    format!(
        "#include <unistd.h>\nint main(void) {{ {first}\nreturn execl(\"{GALLOP}\", \"\", (char *)0); }}"
    )
}
