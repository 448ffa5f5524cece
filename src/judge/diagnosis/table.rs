//! The judged cases as rows of a table, which can be filtered and counted.

use crate::contract::{Case, Diagnose, Kind, Mistake, Observation};
use crate::text::{distinct, excerpt, may_be_cut};

/// One case, with all that it is counted by.
pub struct Row<'a, P: Diagnose> {
    /// Its index among the observations.
    pub index: usize,
    pub case: Case<P::Square>,
    pub kind: Kind,
    pub answer: String,
    pub mistake: Option<&'a Mistake<P>>,
    /// If every wrong answer is 2, a case whose answer is 2 could not have gone wrong. That it is
    /// right is no evidence.
    is_right_by_luck: bool,
}

pub fn rows<'a, P: Diagnose>(problem: &mut P, seen: &'a [Observation<P>]) -> Vec<Row<'a, P>> {
    let mistakes = seen.iter().filter_map(|seen| seen.mistake.as_ref());
    let only_wrong_answer = shared(mistakes.map(|mistake| &mistake.printed));
    let mut rows = Vec::new();
    for (index, Observation { case, mistake }) in seen.iter().enumerate() {
        let answer = excerpt(problem.solve(*case));
        rows.push(Row {
            index,
            case: *case,
            kind: problem.kind(*case),
            mistake: mistake.as_ref(),
            is_right_by_luck: mistake.is_none() && only_wrong_answer == Some(&answer),
            answer,
        });
    }
    rows
}

/// Some of the rows, in the order in which their cases were judged.
pub struct Table<'a, P: Diagnose> {
    pub rows: Vec<&'a Row<'a, P>>,
}

impl<'a, P: Diagnose> Table<'a, P> {
    pub fn filter(&self, is_kept: impl Fn(&Row<P>) -> bool) -> Self {
        let rows = self.rows.iter().copied().filter(|row| is_kept(row));
        Self {
            rows: rows.collect(),
        }
    }

    pub fn of_kind(&self, kind: Kind) -> Self {
        self.filter(|row| row.kind == kind)
    }

    pub fn wrong(&self) -> Self {
        self.filter(|row| row.mistake.is_some())
    }

    pub fn right(&self) -> Self {
        self.filter(|row| row.mistake.is_none())
    }

    /// The rows that count in a test against chance.
    pub fn without_lucky(&self) -> Self {
        self.filter(|row| !row.is_right_by_luck)
    }

    pub fn case_count(&self) -> usize {
        self.rows.len()
    }

    pub fn wrong_count(&self) -> usize {
        self.rows.iter().filter(|row| row.mistake.is_some()).count()
    }

    pub fn is_all_wrong(&self) -> bool {
        self.wrong_count() == self.case_count()
    }

    pub fn kinds(&self) -> Vec<Kind> {
        distinct(self.rows.iter().map(|row| row.kind))
    }

    pub fn mistakes(&self) -> Vec<&'a Mistake<P>> {
        self.rows.iter().filter_map(|row| row.mistake).collect()
    }

    /// The right answer of the wrong rows, if they all have the same one and it is short.
    pub fn missed_answer(&self) -> Option<&'a String> {
        let answers = self.wrong().rows.into_iter().map(|row| &row.answer);
        shared(answers).filter(|answer| !may_be_cut(answer))
    }
}

/// The value that all the items have, if they have the same one.
pub fn shared<T: PartialEq>(mut items: impl Iterator<Item = T>) -> Option<T> {
    let first = items.next()?;
    items.all(|item| item == first).then_some(first)
}
