//! Sets of observed cases, with the operations that a diagnosis counts by.

use std::ops::{BitAnd, Not};

/// A set of cases: for each observation, whether it is a member.
#[derive(Clone, PartialEq)]
pub struct CaseSet(Vec<bool>);

impl CaseSet {
    pub fn count(&self) -> usize {
        self.0.iter().filter(|&&is_member| is_member).count()
    }

    /// The members among `all`, which has one item for each observation.
    pub fn pick<'a, T>(&self, all: &'a [T]) -> Vec<&'a T> {
        let members = all.iter().zip(&self.0).filter(|(_, is_member)| **is_member);
        members.map(|(item, _)| item).collect()
    }
}

impl FromIterator<bool> for CaseSet {
    fn from_iter<I: IntoIterator<Item = bool>>(members: I) -> Self {
        Self(members.into_iter().collect())
    }
}

impl BitAnd for &CaseSet {
    type Output = CaseSet;

    fn bitand(self, other: Self) -> CaseSet {
        self.0.iter().zip(&other.0).map(|(a, b)| a & b).collect()
    }
}

impl Not for &CaseSet {
    type Output = CaseSet;

    fn not(self) -> CaseSet {
        self.0.iter().map(|is_member| !is_member).collect()
    }
}
