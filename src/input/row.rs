//! A line seen as a table's row: how many values it has, and what stands between them.

use super::token::{Class, class, is_divider, is_space};

/// What has been passed of one line. `reader/rows.rs` has the rules that ask about it.
#[derive(Clone, Copy, Default)]
pub struct Row {
    pub values: u64,
    /// Whether a comma, a semicolon or a tab stands between two of the values.
    pub is_divided: bool,
    has_passed_empty_cell: bool,
    /// These two describe the gap since the latest value.
    gap_has_comma: bool,
    gap_has_divider: bool,
}

impl Row {
    /// The line on which a faster reader stopped. Such a reader counts no values, and stops only
    /// where the rules need to know no more than that a case's worth have gone by.
    pub fn after_a_case() -> Self {
        Self {
            values: 4,
            ..Self::default()
        }
    }

    pub fn pass_space(&mut self, byte: u8) {
        if class(byte) == Class::Comma {
            self.has_passed_empty_cell |= self.values == 0 || self.gap_has_comma;
            self.gap_has_comma = true;
        }
        self.gap_has_divider |= is_divider(byte);
    }

    pub fn pass_value(&mut self) {
        self.is_divided |= self.values > 0 && self.gap_has_divider;
        self.values += 1;
        self.gap_has_comma = false;
        self.gap_has_divider = false;
    }

    /// Passes spaces and whole words.
    pub fn pass_text(&mut self, text: &[u8]) {
        let mut is_in_word = false;
        for &byte in text {
            if is_space(byte) {
                self.pass_space(byte);
            } else if !is_in_word {
                self.pass_value();
            }
            is_in_word = !is_space(byte);
        }
    }

    /// Whether a comma or a semicolon has no value on one side, if the line ends here.
    pub fn has_empty_cell(&self) -> bool {
        self.has_passed_empty_cell || self.gap_has_comma
    }
}
