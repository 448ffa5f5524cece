//! The rules behind the answer, one by one, for explanations and diagnosis.

use super::rules::REACH;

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
            A => r == -c,
            B => r == c,
            C => r.abs() + c.abs() <= REACH,
            CThenC => r.abs() + c.abs() <= 2 * REACH,
            AThenC => (r + c).abs() <= REACH,
            BThenC => (r - c).abs() <= REACH,
            AThenB => (r + c) % 2 == 0,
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
