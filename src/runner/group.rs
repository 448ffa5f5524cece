//! A child process that takes its descendants with it when it is dropped.
//!
//! On Unix the child joins a process group. `std` cannot signal a group, so the group's
//! leader is a small shell that does, as soon as its stdin closes. That also happens if gallop
//! is killed, so Ctrl-C leaves no hung program behind. Elsewhere only the child is ended.

use std::io;
use std::process::{Child, Command};

/// A running program and the processes that it starts.
pub struct ProcessGroup {
    pub child: Child,
    watchdog: Option<Child>,
}

impl ProcessGroup {
    #[cfg(unix)]
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        use std::os::unix::process::CommandExt;
        use std::process::Stdio;

        let watchdog = Command::new("/bin/sh")
            .args(["-c", "read line; kill -s KILL 0"])
            .process_group(0)
            .stdin(Stdio::piped())
            .spawn()?;
        let child = command.process_group(watchdog.id() as i32).spawn()?;
        let watchdog = Some(watchdog);
        Ok(Self { child, watchdog })
    }

    #[cfg(not(unix))]
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        command.spawn().map(|child| Self {
            child,
            watchdog: None,
        })
    }
}

impl Drop for ProcessGroup {
    /// Each call fails only if its process is gone already.
    fn drop(&mut self) {
        if let Some(watchdog) = &mut self.watchdog {
            // `wait` closes its stdin.
            let _ = watchdog.wait();
        }
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
