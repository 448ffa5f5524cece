//! What the compiler, the sanitizers and this machine's stack can add to a rejection.

use super::sanitize::Sanitized;
use super::trial::Tester;
use crate::runner::{End, sanitizer, smaller_stack_mb};

/// Whole lines, or nothing.
pub fn clues(tester: Tester, sanitized: &Sanitized, end: End) -> String {
    let mut text = String::new();
    if let Some(recipe) = sanitizer::suited(tester.built) {
        for warning in sanitizer::warnings(recipe) {
            text += &format!("warning: {warning}\n");
        }
    }
    text += &sanitized.line;
    if end.is_crash() {
        text += &stack_note(tester);
    }
    text
}

fn stack_note(tester: Tester) -> String {
    match smaller_stack_mb(tester.workspace, tester.limits) {
        Some(mb) => format!(
            "note: the stack here is {mb} MB, smaller than the judge's, \
             so a deep recursion may crash only here\n"
        ),
        None if cfg!(windows) => {
            "note: unless GCC linked it, the stack here may be smaller than the judge's\n".into()
        }
        None => String::new(),
    }
}
