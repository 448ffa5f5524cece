//! Finds a wrong case and a right one that ask the same question. There the program contradicts
//! itself, which its author can check by hand.

use std::collections::HashMap;

use super::table::Table;
use crate::contract::Diagnose;

/// A wrong case and its right twin.
pub struct Twin {
    /// The name of the symmetry that joins them.
    pub symmetry: &'static str,
    pub hint: String,
}

/// The first wrong case of a kind that has a right twin, by the most telling symmetry.
pub fn find<P: Diagnose>(of_kind: &Table<P>, all: &Table<P>) -> Option<Twin> {
    for symmetry in P::SYMMETRIES {
        let mut first_right = HashMap::new();
        for row in all.right().rows {
            first_right
                .entry((symmetry.key)(row.case))
                .or_insert(row.case);
        }
        for row in of_kind.wrong().rows {
            if let Some(right) = first_right.get(&(symmetry.key)(row.case)) {
                let hint = format!(
                    "you get {} wrong, but {right} right: {}",
                    row.case, symmetry.name
                );
                return Some(Twin {
                    symmetry: symmetry.name,
                    hint,
                });
            }
        }
    }
    None
}
