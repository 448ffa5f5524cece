//! A child process that takes its descendants with it when it is dropped.
//!
//! On Unix the child leads a process group. `std` cannot signal a group, so a small
//! shell does, as soon as its stdin closes. That also happens if gallop is killed,
//! so Ctrl-C leaves no hung program behind. Elsewhere only the child is ended.

use std::io;
use std::process::{Child, Command};

pub struct Family {
    pub child: Child,
    watchdog: Option<Child>,
}

impl Family {
    #[cfg(unix)]
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        use std::os::unix::process::CommandExt;
        use std::process::Stdio;

        let child = command.process_group(0).spawn()?;
        let script = format!("read line; kill -s KILL -- -{}", child.id());
        let mut family = Self {
            child,
            watchdog: None,
        };
        let mut shell = Command::new("/bin/sh");
        shell.args(["-c", &script]).process_group(0);
        shell
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        family.watchdog = Some(shell.spawn()?);
        Ok(family)
    }

    #[cfg(not(unix))]
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        command.spawn().map(|child| Self {
            child,
            watchdog: None,
        })
    }
}

impl Drop for Family {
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
