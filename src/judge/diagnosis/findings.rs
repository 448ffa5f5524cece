//! Decides what may be said of each kind with a wrong case, and of the whole output.

use super::conditions::exact_fits;
use super::overall::Overall;
use super::significance::{FEWEST_FOR_A_HINT, kind_stands_out, wrong_kinds_stand_out};
use super::table::Table;
use super::twin::{self, Twin};
use crate::contract::{Condition, Diagnose, Kind, SignCount};
use crate::text::distinct;

/// A sign in less than one of this many wrong answers may be the effect of another mistake.
const RARE_SIGN: usize = 4;

/// All that is found in an output.
pub struct Findings {
    /// For each kind with a wrong case, in the order of their first wrong cases.
    pub of_kinds: Vec<Finding>,
    /// A hint that belongs to no one kind.
    pub hint: Option<String>,
}

/// What is found in one kind, from its `own` rows among `all`.
#[derive(Default)]
pub struct Finding {
    pub kind: Kind,
    /// Further counts, of signs and conditions.
    pub details: Vec<String>,
    pub rules: Vec<String>,
    pub twin: Option<Twin>,
    has_signs: bool,
    has_all_wrong_part: bool,
}

impl Findings {
    /// There are no `conditions` if cases went untried. An `unsteady` kind shows no rule.
    pub fn of<P: Diagnose>(all: &Table<P>, conditions: &[Condition], unsteady: &[Kind]) -> Self {
        let overall = Overall::of(all).filter(|_| unsteady.is_empty());
        let mut of_kinds = Vec::new();
        for kind in all.wrong().kinds() {
            let of_kind = all.of_kind(kind);
            let mut finding = Finding {
                kind,
                ..Finding::default()
            };
            let is_explained = unsteady.contains(&kind)
                || overall.as_ref().is_some_and(|fact| fact.explains(&of_kind));
            if !is_explained {
                // The wrong answers' own signs say most, then a condition, then the whole kind.
                finding.add_signs(&of_kind, all);
                finding.add_conditions(&of_kind, all, conditions);
                // A kind that is left over when the others are explained has a mistake of its own.
                let is_left_over = overall.is_some() || !unsteady.is_empty();
                finding.add_kind_hints(&of_kind, all, is_left_over);
            }
            of_kinds.push(finding);
        }
        let hint = match overall {
            Some(fact) => Some(fact.hint),
            None if conditions.is_empty() || !unsteady.is_empty() => None,
            None => shared_rule(&of_kinds, all),
        };
        Self { of_kinds, hint }
    }
}

impl Finding {
    pub fn has_hint(&self) -> bool {
        !self.rules.is_empty() || self.twin.is_some()
    }

    fn add_signs<P: Diagnose>(&mut self, own: &Table<P>, all: &Table<P>) {
        for SignCount { text, rule, count } in P::signs(&own.mistakes(), &all.mistakes()) {
            self.has_signs = true;
            self.details.push(format!("in {count} of them, {text}"));
            if count >= FEWEST_FOR_A_HINT && count >= own.wrong_count() / RARE_SIGN {
                self.rules.push(rule.into());
            }
        }
    }

    fn add_conditions<P: Diagnose>(&mut self, own: &Table<P>, all: &Table<P>, list: &[Condition]) {
        for Condition { name, rule, holds } in exact_fits(own, list) {
            let inside = own.filter(|row| holds[row.index]);
            let count = format!("{} of {}", inside.wrong_count(), inside.case_count());
            self.details.push(format!("where {name}: {count}"));
            let is_right_elsewhere = all.filter(|row| !holds[row.index]).wrong_count() == 0;
            if inside.is_all_wrong() || is_right_elsewhere {
                self.rules.extend(rule.clone());
            }
            self.has_all_wrong_part |= inside.is_all_wrong();
        }
    }

    fn add_kind_hints<P: Diagnose>(&mut self, own: &Table<P>, all: &Table<P>, is_left_over: bool) {
        let stands_out = is_left_over || self.has_all_wrong_part || kind_stands_out(own, all);
        if stands_out || wrong_kinds_stand_out(all) {
            self.twin = twin::find(own, all);
        }
        let is_rule_missed = match self.twin {
            // A program that mostly follows a rule has it, and the twin shows where it slips.
            Some(_) => self.has_all_wrong_part || 2 * own.wrong_count() > own.case_count(),
            None => stands_out,
        };
        if is_rule_missed && !self.has_signs && self.rules.is_empty() {
            self.rules.extend(usual_rule(own).map(String::from));
        }
        if own.is_all_wrong() && !self.rules.is_empty() {
            // The rule is left out altogether, and a twin would add nothing.
            self.twin = None;
        }
    }
}

/// The rule that at least half of a kind's wrong answers break.
fn usual_rule<P: Diagnose>(of_kind: &Table<P>) -> Option<&'static str> {
    let rows = of_kind.rows.iter();
    let broken: Vec<_> = rows
        .filter_map(|row| P::broken_rule(row.case, row.kind, row.mistake?))
        .collect();
    distinct(broken.iter().copied()).into_iter().find(|rule| {
        let breaking = broken.iter().filter(|other| *other == rule).count();
        2 * breaking >= of_kind.wrong_count()
    })
}

/// What the kinds with no hint show together, if their wrong cases are most of all cases.
fn shared_rule<P: Diagnose>(findings: &[Finding], all: &Table<P>) -> Option<String> {
    let has_no_hint = |kind| findings.iter().any(|it| it.kind == kind && !it.has_hint());
    let unnamed = all.filter(|row| has_no_hint(row.kind));
    if 2 * unnamed.wrong_count() <= all.case_count() || !wrong_kinds_stand_out(all) {
        return None;
    }
    P::shared_rule(&unnamed.mistakes()).map(Into::into)
}
