//! What a problem tells the judge so that it can name a mistake: features of its cases.

use super::{Case, CaseSet, Explain};

/// Describes cases, so that the judge can say what the wrong ones have in common.
pub trait Diagnose: Explain {
    /// What is kept of a wrong answer, beyond its first bytes and its value.
    type Clues: Default + Send;

    fn clues(_case: Case<Self::Square>, _printed: &[u8]) -> Self::Clues {
        Self::Clues::default()
    }

    /// Adds the problem's features. Of two that fit equally well, the earlier is reported.
    fn features(features: &mut Features<Self>);
}

/// One distinct case, and what the program got wrong on it, if anything.
pub struct Observation<P: Diagnose> {
    pub case: Case<P::Square>,
    pub mistake: Option<Box<Mistake<P>>>,
}

/// A wrong answer.
pub struct Mistake<P: Diagnose> {
    /// The first bytes of the right answer and of the program's.
    pub expected: String,
    pub printed: String,
    /// By how much the program's answer is too high, if both are numbers.
    pub excess: Option<i64>,
    pub clues: P::Clues,
}

impl<P: Diagnose> Mistake<P> {
    pub fn is_too_high(&self) -> bool {
        self.excess.is_some_and(|excess| excess > 0)
    }

    pub fn is_too_low(&self) -> bool {
        self.excess.is_some_and(|excess| excess < 0)
    }
}

/// How a feature may be used in a pattern.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// A kind of case.
    Kind,
    /// Stands alone, or narrows a kind.
    Condition,
    /// Worked out from the wrong answers themselves, so it counts only if they bear out its hint.
    Fitted,
}

/// How well a feature must fit before its hint is true.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    /// Nearly all of its cases are wrong.
    Whole,
    /// As `Whole`, and hardly any other case is wrong in the same way. It suits the edge of a
    /// rule, which also fails when the whole rule does.
    Sole,
    /// As `Whole`, or it tells the wrong cases of one kind from the right ones.
    Narrowing,
    /// It holds every wrong case, however many right ones it has too.
    Containing,
}

/// A set of cases with a name.
pub struct Feature {
    pub name: String,
    pub role: Role,
    pub members: CaseSet,
    pub hint: Option<Hint>,
}

/// The mistake that makes a feature's cases wrong.
pub struct Hint {
    pub text: String,
    pub scope: Scope,
    /// The cases that are wrong in the way that this mistake would make them.
    pub agrees: CaseSet,
}

/// The features of a set of observations, as a problem adds them.
pub struct Features<'a, P: Diagnose> {
    pub seen: &'a [Observation<P>],
    pub list: Vec<Feature>,
}

impl<P: Diagnose> Features<'_, P> {
    pub fn add(
        &mut self,
        role: Role,
        name: impl Into<String>,
        mut has: impl FnMut(Case<P::Square>) -> bool,
    ) -> &mut Self {
        let (name, members) = (
            name.into(),
            self.seen.iter().map(|seen| has(seen.case)).collect(),
        );
        self.list.push(Feature {
            name,
            role,
            members,
            hint: None,
        });
        self
    }

    /// Gives the latest feature a hint.
    pub fn hint(
        &mut self,
        scope: Scope,
        text: impl Into<String>,
        agrees: impl Fn(&Mistake<P>) -> bool,
    ) {
        let agrees = self
            .seen
            .iter()
            .map(|seen| seen.mistake.as_deref().is_some_and(&agrees));
        if let Some(feature) = self.list.last_mut() {
            feature.hint = Some(Hint {
                text: text.into(),
                scope,
                agrees: agrees.collect(),
            });
        }
    }
}
