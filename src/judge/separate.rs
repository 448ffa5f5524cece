//! Picks the one or two features that best separate wrong cases from right ones.
//!
//! A set of cases is reported if nearly all of it is wrong, or if it holds every wrong case, and
//! in either event only if chance would hardly ever do so well.

use std::cmp::Ordering::Equal;

use crate::contract::{Feature, Role, Scope};

/// Chance beats this much evidence, for any of the sets tried, less than once in e^9 times.
const SURPRISE: f64 = 9.0;
/// A fitted feature instead needs this many wrong cases, and must account for most.
const FEWEST_FITTED: usize = 4;

/// A set of cases that goes with being wrong.
pub struct Separation {
    pub name: String,
    pub members: Vec<bool>,
    pub hint: Option<String>,
}

/// A feature, or a kind narrowed by a condition, and how it does on the cases that are left.
struct Candidate<'a> {
    feature: &'a Feature,
    kind: Option<&'a Feature>,
    members: Vec<bool>,
    wrong: usize,
    is_exact: bool,
    evidence: f64,
    hint: Option<&'a str>,
}

/// Only the cases marked in `is_left` count as evidence.
pub fn separate(
    features: &[Feature],
    is_wrong: &[bool],
    mut is_left: Vec<bool>,
) -> Vec<Separation> {
    let mut found: Vec<(Role, Separation)> = Vec::new();
    // With no hint, a set is worth a line only if it is most of the story.
    while found.len() < 2
        && let Some(best) = best(features, is_wrong, &is_left)
        && (best.hint.is_some() || (found.is_empty() && 2 * best.wrong >= count(&[is_wrong])))
    {
        is_left
            .iter_mut()
            .zip(&best.members)
            .for_each(|(is_left, is_member)| *is_left &= !is_member);
        let name = best
            .kind
            .map(|kind| format!("{}, and ", kind.name))
            .unwrap_or_default()
            + &best.feature.name;
        found.push((
            best.feature.role,
            Separation {
                name,
                members: best.members,
                hint: best.hint.map(Into::into),
            },
        ));
    }
    // If much else is wrong too, these cases may be wrong for the same unknown reason.
    let is_outside = |case: usize| found.iter().all(|(_, found)| !found.members[case]);
    let is_rest_sound = 2 * count(&[&is_left, is_wrong])
        <= (0..is_wrong.len()).filter(|&case| is_outside(case)).count();
    let checked = |(role, separation): (Role, Separation)| Separation {
        hint: separation
            .hint
            .filter(|_| is_rest_sound || role == Role::Fitted),
        ..separation
    };
    found.into_iter().map(checked).collect()
}

/// Whether any feature goes with being wrong, even loosely.
pub fn is_patterned(features: &[Feature], is_wrong: &[bool], is_left: &[bool]) -> bool {
    let everything = (count(&[is_left]), count(&[is_wrong]));
    let mut unfitted = features
        .iter()
        .filter(|feature| feature.role != Role::Fitted);
    unfitted.any(|Feature { members, .. }| {
        let inside = (count(&[members, is_left]), count(&[members, is_wrong]));
        evidence(inside, everything) > SURPRISE + ln(features.len() as f64)
    })
}

pub fn is_nearly_all(part: usize, whole: usize) -> bool {
    20 * part >= 19 * whole
}

fn best<'a>(features: &'a [Feature], is_wrong: &[bool], is_left: &[bool]) -> Option<Candidate<'a>> {
    let with_role = |role| features.iter().filter(move |feature| feature.role == role);
    let pairs = with_role(Role::Kind)
        .flat_map(|kind| with_role(Role::Condition).map(move |condition| (condition, Some(kind))));
    let sets = features.iter().map(|feature| (feature, None)).chain(pairs);
    let candidates: Vec<_> = sets
        .filter_map(|(feature, kind)| assess(feature, kind, features.len(), is_wrong, is_left))
        .collect();

    // An exact fit that has an explanation comes first. `min_by` keeps the earliest of equals.
    let is_explained = |candidate: &Candidate| candidate.is_exact && candidate.hint.is_some();
    let (place, best) = candidates.iter().enumerate().min_by(|(_, a), (_, b)| {
        let by_size = if is_explained(a) {
            b.wrong.cmp(&a.wrong)
        } else {
            Equal
        };
        is_explained(b)
            .cmp(&is_explained(a))
            .then(by_size)
            .then(b.evidence.total_cmp(&a.evidence))
    })?;
    // Two explanations of the very same cases cancel out.
    let is_ambiguous = candidates.iter().any(|other| {
        let is_rival = other.hint.is_some()
            && other.hint != best.hint
            && other.kind.is_some() == best.kind.is_some();
        is_rival
            && other.is_exact == best.is_exact
            && other.wrong == best.wrong
            && count(&[&other.members, &best.members, is_wrong, is_left]) == best.wrong
    });
    let mut best = candidates.into_iter().nth(place)?;
    best.hint = best.hint.filter(|_| !is_ambiguous);
    Some(best)
}

fn assess<'a>(
    feature: &'a Feature,
    kind: Option<&'a Feature>,
    features: usize,
    is_wrong: &[bool],
    is_left: &[bool],
) -> Option<Candidate<'a>> {
    let wider = kind.map_or(&feature.members, |kind| &kind.members);
    let members: Vec<_> = feature
        .members
        .iter()
        .zip(wider)
        .map(|(a, b)| a & b)
        .collect();
    let (size, wrong) = (
        count(&[&members, is_left]),
        count(&[&members, is_left, is_wrong]),
    );
    let everything = (count(&[is_left]), count(&[is_left, is_wrong]));
    let (is_exact, holds_all) = (is_nearly_all(wrong, size), wrong == everything.1);
    if wrong == 0 || !(is_exact || holds_all) {
        return None;
    }
    // There are about `features` squared pairs, so a pair fits by chance that much more often.
    let strength = evidence((size, wrong), everything)
        - ln(features as f64) * if kind.is_some() { 2.0 } else { 1.0 };
    let whole_kind = (count(&[wider, is_left]), count(&[wider, is_left, is_wrong]));
    let splits_kind = 4 * (whole_kind.1 - wrong) <= whole_kind.0 - size
        && evidence((size, wrong), whole_kind) > SURPRISE;
    let hint_of = |part: &'a Feature| {
        let hint = part.hint.as_ref()?;
        let fits = match hint.scope {
            Scope::Whole => is_exact && kind.is_none(),
            Scope::Sole => {
                is_exact && kind.is_none() && is_nearly_all(wrong, count(&[is_left, &hint.agrees]))
            }
            Scope::Narrowing => is_exact && (kind.is_none() || splits_kind),
            Scope::Containing => {
                count(&[&part.members, is_left, is_wrong]) == everything.1
                    || (is_exact && part.role == Role::Kind)
            }
        };
        let agreeing = count(&[&members, is_left, &hint.agrees]);
        (fits && 10 * agreeing >= 9 * wrong).then_some(hint.text.as_str())
    };
    let hint = kind.and_then(hint_of).or_else(|| hint_of(feature));
    let is_sure = match feature.role {
        Role::Fitted => hint.is_some() && wrong >= FEWEST_FITTED && 5 * wrong >= 4 * everything.1,
        _ => strength > SURPRISE,
    };
    is_sure.then_some(Candidate {
        feature,
        kind,
        members,
        wrong,
        is_exact,
        evidence: strength,
        hint,
    })
}

/// The log-likelihood ratio of "this set has its own, higher, share of wrong cases" to "all cases
/// are alike". Each argument is a number of cases, and how many of them are wrong.
fn evidence((size, wrong): (usize, usize), (all, all_wrong): (usize, usize)) -> f64 {
    let term = |part: usize, whole: usize| {
        if part == 0 {
            0.0
        } else {
            part as f64 * ln(part as f64 / whole as f64)
        }
    };
    let likelihood = |cases, wrong| term(wrong, cases) + term(cases - wrong, cases);
    if wrong * all <= all_wrong * size {
        return 0.0;
    }
    likelihood(size, wrong) + likelihood(all - size, all_wrong - wrong) - likelihood(all, all_wrong)
}

/// The natural logarithm of a positive number. `f64::ln` would make every start of gallop load
/// the maths library, which costs a tenth of the time that a judge's input takes.
fn ln(x: f64) -> f64 {
    // x is 2^exponent times a number from 1 to 2, for which the series is quick.
    let exponent = (x.to_bits() >> 52) as i64 - 1023;
    let rest = f64::from_bits(x.to_bits().wrapping_sub((exponent as u64) << 52));
    let ratio = (rest - 1.0) / (rest + 1.0);
    let series = (0..12).rev().fold(0.0, |sum, k| {
        sum * ratio * ratio + 1.0 / f64::from(2 * k + 1)
    });
    exponent as f64 * std::f64::consts::LN_2 + 2.0 * ratio * series
}

/// How many cases are in all of the sets.
fn count(sets: &[&[bool]]) -> usize {
    (0..sets[0].len())
        .filter(|&case| sets.iter().all(|set| set[case]))
        .count()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_logarithm_matches_the_standard_one() {
        for x in (1..=50_000).flat_map(|n| [f64::from(n), 1.0 / f64::from(n)]) {
            assert!((super::ln(x) - x.ln()).abs() < 1e-9, "{x}");
        }
    }
}
