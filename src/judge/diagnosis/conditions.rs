//! Finds the conditions that tell the wrong cases of one kind from the right ones.

use super::significance::chance;
use super::table::Table;
use crate::contract::{Condition, Diagnose};

/// A condition is named only if chance would fit it less often than this. There are many
/// conditions, so the bar is higher than for a kind.
const BY_CHANCE: f64 = 1e-4;
const MOST_CONDITIONS: usize = 3;

/// The conditions that fit a kind exactly, the closest first. There are none if they would leave
/// most of its wrong cases unexplained.
pub fn exact_fits<'c, P: Diagnose>(
    of_kind: &Table<P>,
    conditions: &'c [Condition],
) -> Vec<&'c Condition> {
    let mut fits = Vec::new();
    let mut unexplained = of_kind.without_lucky();
    while fits.len() < MOST_CONDITIONS {
        let fitting = conditions
            .iter()
            .filter(|it| is_exact_fit(it, of_kind, &unexplained));
        let Some(best) = fitting.min_by_key(|it| exceptions(it, &unexplained)) else {
            break;
        };
        unexplained = unexplained.filter(|row| !best.holds[row.index]);
        fits.push(best);
    }
    if 2 * unexplained.wrong_count() > of_kind.wrong_count() {
        return Vec::new();
    }
    fits
}

/// Whether every case that has the condition is wrong, or every wrong case has it. Only the cases
/// that are still `unexplained` count against chance.
fn is_exact_fit<P: Diagnose>(
    condition: &Condition,
    of_kind: &Table<P>,
    unexplained: &Table<P>,
) -> bool {
    let inside = of_kind.filter(|row| condition.holds[row.index]);
    let is_sufficient = inside.is_all_wrong();
    let is_necessary = inside.wrong_count() == of_kind.wrong_count();

    let wrong = unexplained.wrong_count();
    let right = unexplained.right().case_count();
    let having = unexplained
        .filter(|row| condition.holds[row.index])
        .case_count();
    let is_unlikely = |part, times| chance(part, unexplained.case_count(), times) < BY_CHANCE;
    (is_sufficient && is_unlikely(wrong, having))
        || (is_necessary && is_unlikely(having, wrong))
        || (is_sufficient && is_necessary && is_unlikely(right, right))
}

/// How many cases are right with the condition, or wrong without it.
fn exceptions<P: Diagnose>(condition: &Condition, table: &Table<P>) -> usize {
    let disagreeing = table.filter(|row| condition.holds[row.index] != row.mistake.is_some());
    disagreeing.case_count()
}
