//! Finds one fact that accounts for the whole output, so that no single kind is blamed for it.

use super::significance::{FEWEST_FOR_A_HINT, kind_stands_out};
use super::table::{Table, shared};
use crate::contract::Diagnose;
use crate::text::may_be_cut;

/// The share of all answers that must be off by one amount, which leaves room for a second mistake.
const NEARLY_ALL: f64 = 0.8;
/// Up to this share, errors at random could be the reason, so some kind must stand out too.
const BEYOND_DOUBT: f64 = 0.95;

/// Something that is true of every answer, or nearly.
pub struct Overall {
    pub hint: String,
    /// By how much the answers are too high, or none if they are all the same.
    excess: Option<i64>,
}

impl Overall {
    pub fn of<P: Diagnose>(all: &Table<P>) -> Option<Self> {
        if all.wrong_count() < FEWEST_FOR_A_HINT || all.missed_answer().is_some() {
            return None;
        }
        Self::constant(all).or_else(|| Self::shifted(all))
    }

    /// False for a kind that is wholly wrong in another way.
    pub fn explains<P: Diagnose>(&self, of_kind: &Table<P>) -> bool {
        let mistakes = of_kind.mistakes();
        self.excess.is_none()
            || !of_kind.is_all_wrong()
            || mistakes.iter().any(|mistake| mistake.excess == self.excess)
    }

    fn constant<P: Diagnose>(all: &Table<P>) -> Option<Self> {
        let printed = shared(all.mistakes().into_iter().map(|mistake| &mistake.printed))?;
        if may_be_cut(printed) || !all.without_lucky().is_all_wrong() {
            return None;
        }
        let cases = all.case_count();
        Some(Self {
            hint: format!(
                "you print {printed} for all {cases} cases; check the values that you read"
            ),
            excess: None,
        })
    }

    fn shifted<P: Diagnose>(all: &Table<P>) -> Option<Self> {
        let mut excesses: Vec<_> = all
            .mistakes()
            .iter()
            .map(|mistake| mistake.excess)
            .collect();
        excesses.sort();
        let commonest = excesses
            .chunk_by(|a, b| a == b)
            .max_by_key(|same| same.len())?;
        let excess = commonest[0].filter(|&excess| excess != 0)?;
        let count = commonest.len();
        let cases = all.case_count();

        let share = count as f64 / cases as f64;
        let stands_out = |&kind: &_| kind_stands_out(&all.of_kind(kind), all);
        if share < NEARLY_ALL || (share < BEYOND_DOUBT && !all.kinds().iter().any(stands_out)) {
            return None;
        }
        Some(Self {
            hint: format!(
                "you print {} in {count} of {cases} cases; check where your count starts and ends",
                off_by(excess)
            ),
            excess: Some(excess),
        })
    }
}

/// `1 too many`, `2 too few`.
pub fn off_by(excess: i64) -> String {
    let side = if excess > 0 { "many" } else { "few" };
    format!("{} too {side}", excess.unsigned_abs())
}
