//! Arguments, files and exit statuses.

use std::process::Command;

use crate::common::inputs::MAZE_SAMPLE_WALK as WALK;
use crate::common::{GALLOP, Run, assert_lacks, gallop, run, scratch, write};

#[test]
fn help_and_version() {
    for flag in ["-h", "--help"] {
        assert!(gallop(&[flag], "").answers().contains("Examples:"));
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
    use std::{ffi::OsStr, fs, os::unix::ffi::OsStrExt};
    let file = scratch("cli-bytes").join(OsStr::from_bytes(b"caf\xE9\n.in"));
    let solve = || run(Command::new(GALLOP).arg(&file), "");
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
        (&["knigth", "a1", "h8"], "did you mean \"knight\"?"),
        (
            &["stres", "knight", "--timeout", "1"],
            "did you mean \"stress\"?",
        ),
        (&["help", "chekc"], "did you mean \"check\"?"),
        (&["generate", "ryumma"], "did you mean \"ryuma\"?"),
        (
            &["generate", "--sede", "1", "maze"],
            "did you mean \"--seed\"?",
        ),
        (&["--hlep"], "did you mean \"--help\"?"),
        (
            &["generate", "maze", "more"],
            "unexpected argument \"more\"",
        ),
        (
            &["generate", "maze", "--all=1"],
            "unexpected value for \"--all\"",
        ),
        (
            &["a1.in", "b1.in"],
            &unreadable("a1.in").replace(
                "\":",
                "\" is neither a problem (knight, ryuma or maze) nor a file:",
            ),
        ),
        (&["knight", "0"], &unreadable("0")),
        (&["a1", "h9"], "found \"h9\""),
        (&["--fast"], "unexpected option \"--fast\""),
        (&["knight", "absent.in"], &unreadable("absent.in")),
        (&["src"], &unreadable("src")),
    ] {
        let run = gallop(args, "a1 h8");
        run.assert_refused(cause);
        assert_eq!(run.stdout, "");
    }
}

#[test]
fn each_command_has_a_page_with_examples() {
    assert_eq!(gallop(&["help"], ""), gallop(&["--help"], ""));
    for command in [
        "solve",
        "explain",
        "stress",
        "check",
        "generate",
        "submission",
    ] {
        let page = gallop(&["help", command], "").answers();
        assert!(page.starts_with(&format!("gallop {command}: ")) && page.contains("Examples:"));
        assert_eq!(gallop(&[command, "--help"], "").answers(), page);
    }
}

#[test]
fn each_problem_has_a_page_whose_sample_is_true() {
    for (problem, alias) in [
        ("knight", "NAKANJ"),
        ("ryuma", "abc184_c"),
        ("maze", "uva676"),
    ] {
        let page = gallop(&["help", problem], "").answers();
        assert!(page.starts_with(&format!("{problem}: ")));
        assert_eq!(gallop(&["help", alias], "").answers(), page);
        let (_, sample) = page.split_once("Sample input:\n").unwrap();
        let sample = sample.replace("  ", "");
        let (input, output) = sample.split_once("Sample output:\n").unwrap();
        assert_eq!(gallop(&[problem], input).answers(), output);
    }
}

#[test]
fn cases_may_be_arguments() {
    for (args, output) in [
        ("a1 h8", "6\n"),
        ("a1-h8", "6\n"),
        ("solve knight a1 h8 a1 c2", "6\n1\n"),
        ("ryuma -3 0 4 0", "3\n"),
        ("1,1 ５,６", "2\n"),
        ("maze 1,1 9,9", WALK),
        ("maze 1 1 9 9", WALK),
        ("(1,1) (9,9)", WALK),
    ] {
        assert_eq!(
            gallop(&args.split(' ').collect::<Vec<_>>(), "a1 b3").answers(),
            output
        );
    }
    assert_eq!(
        gallop(&["explain", "a1", "h8"], ""),
        gallop(&["explain"], "a1 h8")
    );
}

/// Runs gallop in a new folder that holds these files.
fn in_folder(test: &str, files: &[(&str, &str)]) -> impl Fn(&str, &str) -> Run + use<> {
    let folder = scratch(&format!("cli-{test}"));
    for (name, text) in files {
        write(&folder, name, text);
    }
    move |args, input| {
        let mut command = Command::new(GALLOP);
        run(command.args(args.split(' ')).current_dir(&folder), input)
    }
}

#[test]
fn files_are_solved_in_turn() {
    let files = [
        ("a1", "1 1 5 6"),
        ("h8", "(1,1) (1,2)"),
        ("bad", "a1 h8\ni9"),
    ];
    let here = in_folder("files", &files);
    assert_eq!(here("a1 h8 h8", "").answers(), "2\nfail\nfail\n");
    assert_eq!(here("solve a1", "").answers(), "2\n");
    assert_eq!(here("a1 -", "a1 h8").answers(), "2\n6\n");
    let run = here("a1 bad h8", "");
    run.assert_refused("\"bad\", line 2: expected");
    assert_eq!(run.stdout, "2\n6\n");
}

#[test]
fn a_command_or_a_problem_is_never_a_file_of_its_name() {
    let files = ["solve", "help", "knight"].map(|name| (name, "a1 c2"));
    let here = in_folder(
        "names",
        &[&files[..], &[("k.in", "a1 h8"), ("k.out", "6")]].concat(),
    );
    assert_eq!(here("solve", "a1 h8").answers(), "6\n");
    assert_eq!(here("knight", "a1 h8").answers(), "6\n");
    assert_eq!(here("knight k.in", "").answers(), "6\n");
    assert_eq!(here("help", ""), gallop(&["--help"], ""));
    assert_eq!(
        here("check knight k.in", "6").answers(),
        "accepted: 1 case\n"
    );
    assert_eq!(
        here("check knight k.in k.out", "").answers(),
        "accepted: 1 case\n"
    );
    assert_eq!(here("./solve ./help ./knight", "").answers(), "1\n1\n1\n");
    assert_eq!(here("check ./knight", "1").answers(), "accepted: 1 case\n");
}

#[test]
fn a_file_may_be_named_nearly_as_a_problem_is() {
    let here = in_folder("nearly", &[("maze1", "a1 h8")]);
    assert_eq!(here("check maze1", "6").answers(), "accepted: 1 case\n");
    here("check maze2", "6").assert_refused("did you mean \"maze\"?");
}

#[test]
fn whole_cases_are_cases_unless_each_is_also_a_file() {
    let files = [
        ("1", "1 1 1 1"),
        ("2", "1 1 1 2"),
        ("3/in", ""),
        ("a1h8", "a1 a1"),
    ];
    let here = in_folder("numbered", &files);
    assert_eq!(here("ryuma 1 1 5 6", "").answers(), "2\n");
    assert_eq!(here("1 1 3 3", "").answers(), "1\n");
    assert_eq!(here("1 2", "").answers(), "0\n1\n");
    assert_eq!(here("./1 ./1 ./2 ./2", "").answers(), "0\n0\n1\n1\n");
    for (args, files, cases) in [
        (
            "ryuma 1 1 2 2",
            "gallop ./1 ./1 ./2 ./2",
            "echo '1 1 2 2' | gallop",
        ),
        ("a1h8", "gallop ./a1h8", "echo a1h8 | gallop"),
        (
            "explain maze 1 1 2 2",
            "gallop explain ./1 ./1 ./2 ./2",
            "echo '(1,1) (2,2)' | gallop explain",
        ),
    ] {
        let run = here(args, "");
        run.assert_refused(&format!(
            "write `{files}` for the files, or `{cases}` for the cases"
        ));
        assert_eq!(run.stdout, "");
    }
    for args in ["ryuma 1 1 5", "1 2 4"] {
        let run = here(args, "");
        run.assert_refused("the arguments were read as cases, since not all are files");
        assert_eq!(run, gallop(&args.split(' ').collect::<Vec<_>>(), ""));
    }
}

#[test]
fn help_after_a_problem_is_its_page() {
    for name in ["knight", "abc184_c", "maze"] {
        assert_eq!(gallop(&[name, "--help"], ""), gallop(&["help", name], ""));
    }
    assert_eq!(
        gallop(&["stress", "maze", "-h"], ""),
        gallop(&["help", "stress"], "")
    );
}

#[test]
fn a_source_file_that_holds_no_cases_points_to_stress() {
    let folder = scratch("cli-source");
    let solve = |name, text| gallop(&[&write(&folder, name, text)], "");
    let advice = "; to test a program, use `gallop stress PROBLEM FILE`\n";
    for source in ["a1 to h8\n", "print(input())\n", ""] {
        solve("a.cpp", source).assert_refused(advice);
        assert_lacks(&solve("a.txt", source).stderr, "stress");
    }
    assert_eq!(solve("cases.c", "a1 h8").answers(), "6\n");
}
