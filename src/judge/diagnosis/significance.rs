//! Tests against chance: would errors at random fall as these do?

use super::table::Table;
use crate::contract::Diagnose;

/// A kind stands out only if chance would single it out less often than this.
const BY_CHANCE: f64 = 1e-3;
/// Fewer wrong answers than this say little about a program.
pub const FEWEST_FOR_A_HINT: usize = 4;

/// How likely chance is to pick from `part` of `whole`, so many `times` running.
pub fn chance(part: usize, whole: usize, times: usize) -> f64 {
    (part as f64 / whole as f64).powi(times as i32)
}

/// Whether one kind holds every wrong case, or is wholly wrong, and not by chance.
pub fn kind_stands_out<P: Diagnose>(of_kind: &Table<P>, all: &Table<P>) -> bool {
    if of_kind.wrong_count() == all.wrong_count() {
        return wrong_kinds_stand_out(all);
    }
    // Errors at random would be as common here as in the kinds that are partly right. One more
    // wrong case is assumed there, so that the rate is never 0.
    let partly_right = all.right().kinds();
    let rest = all.without_lucky();
    let rest = rest.filter(|row| partly_right.contains(&row.kind));
    let by_chance = chance(
        rest.wrong_count() + 1,
        rest.case_count() + 1,
        of_kind.wrong_count(),
    );
    of_kind.is_all_wrong() && by_chance < BY_CHANCE
}

/// Whether the wrong cases keep to one kind or a few, and not by chance.
pub fn wrong_kinds_stand_out<P: Diagnose>(all: &Table<P>) -> bool {
    let wrong_kinds = all.wrong().kinds();
    let counted = all.without_lucky();
    let inside = counted.filter(|row| wrong_kinds.contains(&row.kind));
    // Each kind past the first could have been any, which gives chance that many more tries.
    let tries = (all.kinds().len() as f64).powi(wrong_kinds.len() as i32 - 1);
    tries * chance(inside.case_count(), counted.case_count(), all.wrong_count()) < BY_CHANCE
}
