//! A file's name stays text, in a report and in the command that is shown.

use std::process::Command;

use crate::common::{assert_has, assert_lacks, run};
use crate::home::{Home, MOVES, knight};

/// The words that `shell` makes of the command that a compile error shows, each on a line.
fn pasted(shell: &str, name: &str) -> String {
    let home = Home::with(&format!("name-{shell}"), &[(name, "slip")]);
    let stderr = home.stress("knight", name, &[]).stderr;
    assert!(!stderr.trim_end().contains(char::is_control), "{stderr:?}");
    let (command, _) = stderr["gallop: ".len()..].split_once(" -lm (").unwrap();
    let script = format!("printf '%s\\n' {command}");
    run(Command::new(shell).args(["-c", &script]), "").answers()
}

#[test]
fn the_command_that_is_shown_can_be_pasted() {
    for name in ["sol(1).c", "a;b.c", "it's a.c", "$HOME `x` \\*.c", "解答.c"] {
        assert_has(&pasted("sh", name), &format!("\n{name}\n"));
    }
}

#[test]
#[ignore = "needs bash"]
fn a_shown_command_with_a_control_byte_can_be_pasted() {
    let name = "it's\x1b[31m\t赤.c";
    assert_has(&pasted("bash", name), &format!("\n{name}\n"));
}

#[test]
#[ignore = "needs sanitizers"]
fn a_control_byte_in_a_name_is_escaped_in_the_report() {
    let name = "a\x1b[31m.c";
    let each = "static volatile int seen[6]; answer = twice(answer) + seen[6];";
    let source =
        "int twice(int n) { if (n < 9) return 2 * n + 1; }".to_owned() + "\n" + &knight("", each);
    let home = Home::with("name-control", &[MOVES, (name, &source)]);
    let report = home.stress("knight", name, &[]).rejected("wrong answer");
    assert_has(&report, "\nwarning: a\\x1b[31m.c:1: ");
    assert_has(&report, "\nsanitizer: a\\x1b[31m.c:10: ");
    assert_lacks(&report, "\x1b");
}
