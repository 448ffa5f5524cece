//! The options of `gallop stress`, and the files that `--save` leaves alone.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;
use std::process::Command;

use crate::common::{GALLOP, Run, assert_has, finish, gallop, run, scratch, spawn, write};

const FAILING_INPUT: &str = "1\na1 a1\n";

/// Tests a knight solution in shell, to which `$0` is the `file`.
fn save_to(path: &Path, script: &str, file: &Path) -> Run {
    let [path, file] = [path, file].map(|path| path.to_str().unwrap());
    gallop(
        &[
            "stress", "knight", "--save", path, "--", "sh", "-c", script, file,
        ],
        "",
    )
}

#[test]
fn save_leaves_whole_a_file_that_holds_anything_and_still_judges() {
    let folder = scratch("stress-save-taken");
    let (path, link) = (folder.join("mine"), folder.join("link"));
    symlink(&path, &link).unwrap();
    let all = gallop(&["generate", "knight", "--all"], "").answers();
    for text in ["1\nd4 e5\n", &all, FAILING_INPUT, "\n"] {
        write(&folder, "mine", text);
        for name in [&path, &link] {
            let wrong = save_to(name, "true", name);
            assert_has(&wrong.stderr, "the failing input was not saved: ");
            assert_has(&wrong.stderr, "is not empty, and --save overwrites nothing");
            assert_has(&wrong.rejected("wrong answer"), "input:\n  1\n  a1 a1\n");

            let right = save_to(name, "exec \"$0\"", GALLOP.as_ref());
            assert_eq!(right.stderr, "");
            right.accepted();
            assert!(fs::read_to_string(&path).unwrap() == text);
        }
    }
}

#[test]
fn save_to_a_folder_is_refused_before_any_run() {
    let folder = scratch("stress-save-refused");
    let mark = folder.join("ran");
    save_to(&folder, ": >\"$0\"", &mark).assert_refused("cannot write");
    assert!(!mark.exists());
}

#[test]
fn save_leaves_whole_a_file_that_appears_later() {
    let path = scratch("stress-save-later").join("mine");
    let run = save_to(&path, "[ -s \"$0\" ] || echo mine >\"$0\"", &path);
    assert_has(&run.stderr, "--save overwrites nothing");
    run.rejected("wrong answer");
    assert_eq!(fs::read_to_string(path).unwrap(), "mine\n");
}

#[test]
fn save_writes_to_a_new_or_empty_file_a_pipe_and_a_device() {
    let folder = scratch("stress-save");
    let save = |path: &Path| save_to(path, "true", path);
    write(&folder, "empty", "");
    symlink(folder.join("absent"), folder.join("link")).unwrap();
    for name in ["new", "empty", "link"] {
        save(&folder.join(name)).rejected("wrong answer");
        assert_eq!(
            fs::read_to_string(folder.join(name)).unwrap(),
            FAILING_INPUT
        );
    }

    let pipe = folder.join("pipe");
    run(Command::new("mkfifo").arg(&pipe), "").answers();
    let reader = spawn(Command::new("cat").arg(&pipe));
    save(&pipe).rejected("wrong answer");
    assert_eq!(finish(reader).answers(), FAILING_INPUT);

    assert_has(&save("/dev/stdout".as_ref()).stdout, FAILING_INPUT);
    assert_eq!(save("/dev/null".as_ref()).stderr, "");
}

#[test]
fn bad_usage_is_status_2() {
    for (args, cause) in [
        (&["knight", "--", "./absent"][..], "cannot run \"./absent\""),
        (
            &["knight", "--", "./README.md"],
            "cannot run \"./README.md\"",
        ),
        (&["knight"], "needs one FILE to test, or `-- COMMAND`"),
        (
            &["knight", "python3", "a.py"],
            "or `-- COMMAND` with its arguments",
        ),
        (&["--", "true"], "name a problem"),
        (
            &["knight", "--timeout", "0", "--", "true"],
            "seconds above 0",
        ),
        (
            &["knight", "--timeout=nan", "--", "true"],
            "seconds above 0",
        ),
        (
            &["knight", "--timeout=1e99", "--", "true"],
            "seconds above 0",
        ),
        (
            &["knight", "--save", "absent/case", "--", "true"],
            "cannot write \"absent/case\"",
        ),
    ] {
        let run = gallop(&[&["stress"], args].concat(), "");
        run.assert_refused(cause);
        assert_eq!(run.stdout, "");
    }
}
