//! A line seen as a table's row: how many values it has, and what stands between them.

use super::token::{Class, class, separates_tokens};

/// What stands between two values, as far as the rules of rows care.
#[derive(Clone, Copy, Default)]
pub struct Gap {
    pub line_ends: u8,
    /// Semicolons count too.
    pub commas: u8,
    pub tabs: u8,
}

impl Gap {
    #[inline(always)]
    pub fn pass_space(&mut self, byte: u8) {
        self.commas = self
            .commas
            .saturating_add((class(byte) == Class::Comma).into());
        self.tabs = self.tabs.saturating_add((byte == b'\t').into());
    }

    /// How many cells it ends. Beside a comma, tabs only line the values up.
    #[inline(always)]
    pub fn dividers(self) -> u8 {
        if self.commas > 0 {
            self.commas
        } else {
            self.tabs
        }
    }

    /// Whether, at either end of a line, it makes an empty cell. Tabs around two numbers that a
    /// space parts are only padding.
    #[inline(always)]
    pub fn is_empty_cell(self, is_beside_spaced_numbers: bool) -> bool {
        self.commas > 0 || (self.tabs > 0 && !is_beside_spaced_numbers)
    }
}

/// What has been passed of one line. `reader/rows.rs` has the rules that ask about it.
#[derive(Clone, Copy, Default)]
pub struct Row {
    pub values: u64,
    /// The gap since the latest value, or since the line began.
    pub gap: Gap,
    /// The gap before the first value.
    indent: Gap,
    /// The most dividers between one value and the next.
    most_dividers: u8,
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

    pub fn pass_value(&mut self) {
        if self.values == 0 {
            self.indent = self.gap;
        } else {
            self.most_dividers = self.most_dividers.max(self.gap.dividers());
        }
        self.values += 1;
        self.gap = Gap::default();
    }

    /// Passes spaces and whole words.
    pub fn pass_text(&mut self, text: &[u8]) {
        let mut is_in_word = false;
        for &byte in text {
            if separates_tokens(byte) {
                self.gap.pass_space(byte);
            } else if !is_in_word {
                self.pass_value();
            }
            is_in_word = !separates_tokens(byte);
        }
    }

    /// Whether a comma, a semicolon or a tab stands between two of the values.
    pub fn is_divided(&self) -> bool {
        self.most_dividers > 0
    }

    /// Whether a divider has no value on one side. The latest gap counts only if the line
    /// `ends_here`.
    pub fn has_empty_cell(&self, ends_here: bool) -> bool {
        let has_spaced_numbers = self.values == 2 && !self.is_divided();
        self.most_dividers > 1
            || self.indent.is_empty_cell(has_spaced_numbers)
            || (ends_here && self.gap.is_empty_cell(has_spaced_numbers))
    }
}
