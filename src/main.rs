//! Joins the library to the process's streams and exit status.

#![forbid(unsafe_code)]

use std::env;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

const WAITING: &str = "gallop: waiting for cases such as a1 h8, 1 1 5 6 or (1,1) (9,9); \
                       Ctrl-D ends them, and `gallop --help` says more\n";

fn main() -> ExitCode {
    let args: Vec<_> = env::args_os().skip(1).collect();
    if args.is_empty() && io::stdin().is_terminal() {
        let _ = io::stderr().write_all(WAITING.as_bytes());
    }
    gallop::run(args, io::stdin(), stdout(), io::stderr()).into()
}

/// `io::stdout` splits blocks at line ends, and hides a descriptor not open for writing.
fn stdout() -> Box<dyn Write> {
    #[cfg(unix)]
    if let Ok(descriptor) = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned() {
        return Box::new(std::fs::File::from(descriptor));
    }
    Box::new(io::stdout())
}
