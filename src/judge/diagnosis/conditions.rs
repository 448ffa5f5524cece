//! Finds the conditions that tell the wrong cases of one kind from the right ones.

use super::rows::{Count, Row, chance};
use crate::contract::{Condition, Diagnose};

/// A condition is named only if chance would fit it less often than this.
const BY_CHANCE: f64 = 1e-4;
const MOST_CONDITIONS: usize = 3;

/// The conditions that fit `kind` exactly, each with its count there: every wrong case has it, or
/// every case that has it is wrong. There are none if they would leave most unexplained.
pub fn exact_fits<'a, P: Diagnose>(
    kind: &[&Row<P>],
    conditions: &'a [Condition],
) -> Vec<(&'a Condition, Count)> {
    let whole = Count::of(kind, |_| true);
    let (mut unexplained, mut fits) = (kind.to_vec(), Vec::new());
    unexplained.retain(|row| row.is_at_risk);
    while fits.len() < MOST_CONDITIONS {
        let left = Count::of(&unexplained, |_| true);
        let fit = |condition: &'a Condition| {
            let holds = |row: &Row<P>| condition.holds[row.place];
            let (count, new) = (Count::of(kind, holds), Count::of(&unexplained, holds));
            let (is_enough, is_needed) = (count.wrong == count.cases, count.wrong == whole.wrong);
            let is_unlikely = |part, times| chance(part, left.cases, times) < BY_CHANCE;
            let right = left.cases - left.wrong;
            let is_sure = (is_enough && is_unlikely(left.wrong, new.cases))
                || (is_needed && is_unlikely(new.cases, left.wrong))
                || (is_enough && is_needed && is_unlikely(right, right));
            let disagreeing = (new.cases - new.wrong) + (left.wrong - new.wrong);
            is_sure.then_some((disagreeing, condition, count))
        };
        let Some((_, best, count)) = conditions.iter().filter_map(fit).min_by_key(|fit| fit.0)
        else {
            break;
        };
        unexplained.retain(|row| !best.holds[row.place]);
        fits.push((best, count));
    }
    if 2 * Count::of(&unexplained, |_| true).wrong > whole.wrong {
        fits.clear();
    }
    fits
}
