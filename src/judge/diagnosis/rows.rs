//! The observed cases as rows of a table, and the counts that are taken over them.

use crate::contract::{Case, Diagnose, Kind, Mistake, Observation};
use crate::text::excerpt;

/// One case, with all that it is counted by.
pub struct Row<'a, P: Diagnose> {
    /// Its index among the observations.
    pub place: usize,
    pub case: Case<P::Square>,
    pub kind: Kind,
    pub answer: String,
    pub mistake: Option<&'a Mistake<P>>,
    /// If every wrong answer is the same, a case that has that answer could not have gone wrong.
    /// It then proves nothing against chance.
    pub is_at_risk: bool,
}

pub fn rows<'a, P: Diagnose>(problem: &mut P, seen: &'a [Observation<P>]) -> Vec<Row<'a, P>> {
    let mistakes = seen.iter().filter_map(|seen| seen.mistake.as_ref());
    let usual = shared(mistakes.map(|mistake| &mistake.printed));
    let row = |(place, seen): (usize, &'a Observation<P>)| {
        let answer = excerpt(problem.solve(seen.case));
        Row {
            place,
            case: seen.case,
            kind: problem.kind(seen.case),
            mistake: seen.mistake.as_ref(),
            is_at_risk: seen.mistake.is_some() || usual != Some(&answer),
            answer,
        }
    };
    seen.iter().enumerate().map(row).collect()
}

/// A number of cases, and how many of them are wrong.
#[derive(Clone, Copy)]
pub struct Count {
    pub wrong: usize,
    pub cases: usize,
}

impl Count {
    pub fn of<P: Diagnose>(rows: &[&Row<P>], is_counted: impl Fn(&Row<P>) -> bool) -> Self {
        let counted = || rows.iter().filter(|row| is_counted(row));
        Self {
            wrong: counted().filter(|row| row.mistake.is_some()).count(),
            cases: counted().count(),
        }
    }
}

/// How likely chance is to pick from `part` of `whole`, so many `times` running.
pub fn chance(part: usize, whole: usize, times: usize) -> f64 {
    (part as f64 / whole as f64).powi(times as i32)
}

/// The value that all the items have, if they have the same one.
pub fn shared<T: PartialEq>(mut items: impl Iterator<Item = T>) -> Option<T> {
    let first = items.next()?;
    items.all(|item| item == first).then_some(first)
}
