//! The options of `gallop stress`, and the files that `--save` may replace.

use std::fs;

use crate::common::{assert_has, gallop, scratch, write};

#[test]
fn save_replaces_nothing_but_what_it_could_have_written() {
    let folder = scratch("stress-save");
    let (mark, path) = (folder.join("ran"), folder.join("mine"));
    let save_over = |problem, text: &str| {
        write(&folder, "mine", text);
        let [mark, path] = [&mark, &path].map(|path| path.to_str().unwrap());
        let script = ": >\"$0\"; exit 1";
        let args = [
            "stress", problem, "--save", path, "--", "sh", "-c", script, mark,
        ];
        (gallop(&args, ""), fs::read_to_string(path).unwrap())
    };
    let generated = gallop(&["generate", "knight", "--count=50", "--seed=1"], "").answers();
    for (problem, text) in [
        ("knight", "print(6)\n"),
        ("knight", "# notes\n"),
        ("knight", "# mine\na1 h8\n"),
        ("knight", "2\na1 h8\n"),
        ("knight", "0\n"),
        ("knight", "\x7fELF"),
        ("knight", "\n"),
        // Grades, a maze input, a maze answer, and cases that were typed or generated.
        ("knight", "90,85,77,92\n60,71,88,95\n"),
        ("knight", "1\n\n(1,1)\n(9,9)\n"),
        ("knight", "(1,1), (2,2)\n"),
        ("knight", "a1 h8\nb2 c3\n"),
        ("knight", "1\r\na1 h8\r\n"),
        ("knight", "1\na1 h8"),
        ("knight", "1\na1 h8\n1\na1 h8\n"),
        ("knight", &generated),
        ("ryuma", "90 85\n77 92\n"),
        ("ryuma", "2 1\n2 1\n2 1\n2 1\n"),
        ("maze", "1\n(1,1)\n(9,9)\n"),
    ] {
        let (run, left) = save_over(problem, text);
        run.assert_refused(&format!("is not a {problem} input that --save wrote"));
        assert!(left == text && !mark.exists());
    }
    for (problem, text, saved) in [
        ("knight", "", "1\na1 a1\n"),
        ("knight", "1\nb2 a1\n", "1\na1 a1\n"),
        ("knight", "2\na1 a2\na1 a4\n", "1\na1 a1\n"),
        ("ryuma", "1 2\n65537 2\n", "2 1\n2 1\n"),
        ("maze", "1\n\n(1,1)\n(9,9)\n", "1\n\n(1,1)\n(1,1)\n"),
    ] {
        let (run, left) = save_over(problem, text);
        assert_eq!((run.status, &*left), (1, saved));
    }
    let save_to = |path| gallop(&["stress", "knight", "--save", path, "--", "true"], "");
    assert_has(&save_to("/dev/stdout").stdout, "1\na1 a1\n");
    let run = save_to(folder.to_str().unwrap());
    run.assert_refused("--save would replace");
    assert_eq!(run.stdout, "");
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
