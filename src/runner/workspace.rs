//! A temporary folder, and the promise that no process and no file outlives gallop.
//!
//! On Unix each program leads a process group. `std` cannot signal a group, so one small shell,
//! the watchdog, does. It also acts when its stdin closes, as it does however gallop ends, so
//! Ctrl-C leaves nothing behind. Elsewhere only the program itself is ended.

use std::env;
use std::fs::{self, DirBuilder};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, PipeWriter, Write};
use std::path::{self, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicU64, Ordering};

use super::environment::Locale;
use crate::contract::OnlineJudge;
use crate::error::{Error, Result};
use crate::text::quote_argument;

/// Reads `start GROUP` and `end GROUP`. `$1` is the folder.
const WATCHDOG: &str = r#"
while read -r word group; do
    if [ "$word" = start ]; then live="$live $group"; continue; fi
    kill -s KILL -- "-$group"
    others=
    for other in $live; do [ "$other" = "$group" ] || others="$others $other"; done
    live=$others
done
for group in $live; do kill -s KILL -- "-$group"; done
command -p rm -rf -- "$1"
"#;

/// Where programs are built and run.
pub struct Workspace {
    folder: PathBuf,
    /// The judge's variables, which everything that runs here gets.
    pub(super) environment: &'static [(&'static str, &'static str)],
    pub(super) locale: Locale,
    names_given: AtomicU64,
    /// The watchdog and its stdin.
    watchdog: Option<(Child, PipeWriter)>,
}

impl Workspace {
    pub fn new(judge: &OnlineJudge) -> Result<Self> {
        Self::create(judge).map_err(|cause| {
            let folder = quote_argument(env::temp_dir().as_os_str());
            Error::io("set up a temporary folder in", &folder, cause)
        })
    }

    fn create(judge: &OnlineJudge) -> io::Result<Self> {
        let name = format!("gallop-{:08x}", RandomState::new().hash_one(()) as u32);
        let folder = path::absolute(env::temp_dir().join(name))?;
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(false).create(&folder)?;
        let mut workspace = Self {
            folder,
            environment: judge.environment,
            locale: Locale::of_this_machine(),
            names_given: AtomicU64::new(0),
            watchdog: None,
        };
        if cfg!(unix) {
            let (orders, writer) = io::pipe()?;
            let mut shell = shell(WATCHDOG, "watchdog");
            shell
                .arg(&workspace.folder)
                .env_remove("live")
                .stdin(orders);
            shell.stdout(Stdio::null()).stderr(Stdio::null());
            workspace.watchdog = Some((shell.spawn()?, writer));
        }
        Ok(workspace)
    }

    /// A path in the folder that nothing else has been given.
    pub fn new_path(&self, stem: &str) -> PathBuf {
        let number = self.names_given.fetch_add(1, Ordering::Relaxed);
        self.folder.join(format!("{stem}{number}"))
    }

    pub fn new_executable(&self) -> PathBuf {
        self.new_path("main")
            .with_extension(env::consts::EXE_EXTENSION)
    }

    pub(super) fn folder(&self) -> &path::Path {
        &self.folder
    }

    /// The watchdog's stdin, to which a new process group announces itself.
    pub(super) fn watchdog(&self) -> Option<&PipeWriter> {
        self.watchdog.as_ref().map(|(_, writer)| writer)
    }

    /// Ends a program and all that it started. Each call fails only if its process is gone.
    pub(super) fn end(&self, child: &mut Child) {
        let _ = child.kill();
        let _ = child.wait();
        if let Some(mut watchdog) = self.watchdog() {
            let _ = watchdog.write_all(format!("end {}\n", child.id()).as_bytes());
        }
    }
}

impl Drop for Workspace {
    fn drop(&mut self) {
        if let Some((mut watchdog, writer)) = self.watchdog.take() {
            drop(writer);
            let _ = watchdog.wait();
        }
        let _ = fs::remove_dir_all(&self.folder);
    }
}

pub fn cannot_write(cause: io::Error) -> Error {
    let folder = quote_argument(env::temp_dir().as_os_str());
    Error::io("write to the temporary folder", &folder, cause)
}

/// A shell that leads its own process group. `name` opens its error messages.
pub fn shell(script: &str, name: &str) -> Command {
    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", script, name]);
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut shell, 0);
    shell
}
