//! Arguments, files and exit statuses.

mod common;

use common::{gallop, scratch, write};

#[test]
fn help_and_version() {
    for flag in ["-h", "--help"] {
        assert!(gallop(&["maze", flag], "").answers().contains("Examples:"));
    }
    for flag in ["-V", "--version"] {
        let version = concat!("gallop ", env!("CARGO_PKG_VERSION"), "\n");
        assert_eq!(gallop(&[flag], "").answers(), version);
    }
}

#[test]
fn input_comes_from_a_file_or_stdin() {
    let file = write(&scratch("cli-file"), "cases.txt", "a1 h8");
    for args in [&[&*file][..], &["knight", &file], &["--", &file]] {
        assert_eq!(gallop(args, "a1 c2").answers(), "6\n");
    }
    for args in [&["-"][..], &["knight", "-"]] {
        assert_eq!(gallop(args, "a1 c2").answers(), "1\n");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_file_name_need_not_be_utf8() {
    use std::{ffi::OsStr, fs, os::unix::ffi::OsStrExt, process::Command};
    let file = scratch("cli-bytes").join(OsStr::from_bytes(b"caf\xE9\n.in"));
    let solve = || common::run(Command::new(common::GALLOP).arg(&file), "");
    solve().assert_refused("caf\\xe9\\n.in");
    fs::write(&file, "a1 h8").unwrap();
    assert_eq!(solve().answers(), "6\n");
}

#[test]
fn bad_usage_and_unreadable_files_are_refused() {
    // Each system words its own reason.
    let unreadable = |path| format!("{path:?}: {}", std::fs::read(path).unwrap_err());
    for (args, cause) in [
        (
            &["knigth"][..],
            "neither a problem (knight, ryuma or maze) nor a file",
        ),
        (&["knigth", "-"], "not a problem (knight, ryuma or maze)"),
        (&["knight", "-", "more"], "unexpected argument \"more\""),
        (&["--fast"], "unexpected option \"--fast\""),
        (&["knight", "absent.in"], &unreadable("absent.in")),
        (&["src"], &unreadable("src")),
    ] {
        let run = gallop(args, "a1 h8");
        run.assert_refused(cause);
        assert_eq!(run.stdout, "");
    }
}
