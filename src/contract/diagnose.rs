//! What a problem tells the judge so that it can name a mistake.
//!
//! A rule states a fact of the problem, or names a thing to check. It claims no cause. The judge
//! gives one as a hint only where the counts show that it applies.

use super::{Case, Explain};

/// Sorts and describes cases, so that the judge can say what the wrong ones have in common.
pub trait Diagnose: Explain {
    /// What is kept of a wrong answer, beyond its first bytes and its value.
    type Clues: Default;

    /// The ways in which two cases can ask the same question, the most telling first.
    const SYMMETRIES: &[Symmetry<Self::Square>] = &[];

    fn kind(&mut self, case: Case<Self::Square>) -> Kind;

    /// The rule that this answer must break, if one bears on its kind of case.
    fn broken_rule(
        case: Case<Self::Square>,
        kind: Kind,
        mistake: &Mistake<Self>,
    ) -> Option<&'static str>;

    /// What all these wrong answers show together, whatever their kinds.
    fn shared_rule(_mistakes: &[&Mistake<Self>]) -> Option<&'static str> {
        None
    }

    /// Of two conditions that fit equally well, the earlier is reported.
    fn add_conditions(&mut self, conditions: &mut Conditions<Self>);

    fn clues(_case: Case<Self::Square>, _printed: &[u8]) -> Self::Clues {
        Self::Clues::default()
    }

    /// What the wrong answers of one kind show in themselves, in the light of all wrong answers.
    fn signs(_of_kind: &[&Mistake<Self>], _all: &[&Mistake<Self>]) -> Vec<SignCount> {
        Vec::new()
    }

    /// What to call a wrong answer in a list of them.
    fn wording(mistake: &Mistake<Self>) -> &str {
        &mistake.printed
    }
}

/// One of the few classes that a problem's rules divide its cases into, by name.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Kind(pub &'static str);

/// Two cases with the same `key` are twins: they must have the same answer.
pub struct Symmetry<S> {
    /// How twins are alike, in words.
    pub name: &'static str,
    pub key: fn(Case<S>) -> (i64, i64),
}

/// One distinct case, and what the program got wrong on it, if anything.
pub struct Observation<P: Diagnose> {
    pub case: Case<P::Square>,
    pub mistake: Option<Mistake<P>>,
}

/// A wrong answer.
pub struct Mistake<P: Diagnose> {
    /// Its first bytes.
    pub printed: String,
    /// By how much it is too high, if it and the right one are numbers.
    pub excess: Option<i64>,
    pub clues: P::Clues,
}

/// Something that can be seen in `count` wrong answers, and the rule that it breaks.
pub struct SignCount {
    pub text: &'static str,
    pub rule: &'static str,
    pub count: usize,
}

/// Something that is true of some cases: a direction, an edge or a size.
pub struct Condition {
    pub name: String,
    /// The rule that must be broken if just these cases are wrong.
    pub rule: Option<String>,
    /// Whether it holds, for each observation.
    pub holds: Vec<bool>,
}

/// The conditions on a list of observations, as a problem adds them.
pub struct Conditions<'a, P: Diagnose> {
    pub seen: &'a [Observation<P>],
    pub list: Vec<Condition>,
}

impl<P: Diagnose> Conditions<'_, P> {
    pub fn add(
        &mut self,
        name: &str,
        rule: Option<&str>,
        mut holds: impl FnMut(Case<P::Square>) -> bool,
    ) {
        self.list.push(Condition {
            name: name.into(),
            rule: rule.map(Into::into),
            holds: self.seen.iter().map(|seen| holds(seen.case)).collect(),
        });
    }
}
