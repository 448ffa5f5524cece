//! The tests of `rules.rs` as values, so that an explanation or a diagnosis can name one.

use super::rules::{BY_A, BY_A_AND_B, BY_A_AND_C, BY_B, BY_B_AND_C, BY_C, BY_C_AND_C};

/// The kinds of move that make up a route.
#[derive(Clone, Copy, PartialEq)]
pub enum Plan {
    Stay,
    A,
    B,
    C,
    CThenC,
    AThenC,
    BThenC,
    AThenB,
    AThenBThenC,
}

use Plan::*;

impl Plan {
    /// Every plan, those with fewer moves first.
    pub const ALL: [Self; 9] = [Stay, A, B, C, CThenC, AThenC, BThenC, AThenB, AThenBThenC];

    pub fn shortest(offset: (i64, i64)) -> Self {
        let first = Self::ALL.into_iter().find(|plan| plan.reaches(offset));
        first.unwrap_or(AThenBThenC)
    }

    /// Whether this plan, or a part of it, covers the offset.
    pub fn reaches(self, (r, c): (i64, i64)) -> bool {
        match self {
            Stay => r == 0 && c == 0,
            A => BY_A(r, c),
            B => BY_B(r, c),
            C => BY_C(r, c),
            CThenC => BY_C_AND_C(r, c),
            AThenC => BY_A_AND_C(r, c),
            BThenC => BY_B_AND_C(r, c),
            AThenB => BY_A_AND_B(r, c),
            AThenBThenC => true,
        }
    }

    pub fn moves(self) -> u8 {
        match self {
            Stay => 0,
            A | B | C => 1,
            CThenC | AThenC | BThenC | AThenB => 2,
            AThenBThenC => 3,
        }
    }
}
