//! Picks the one or two features that best separate wrong cases from right ones.
//!
//! A set of cases is reported if nearly all of it is wrong, or if it holds every wrong case, and
//! in either event only if chance would hardly ever do so well.

use super::evidence::{Share, is_nearly_all};
use crate::contract::{CaseSet, Feature, Role, Scope};

/// A fitted feature was chosen to fit, so evidence says nothing of it. It needs this many wrong
/// cases instead, and must account for four in five of all that are wrong.
const FEWEST_FITTED: usize = 4;

/// A feature, or a kind narrowed by a condition, that goes with being wrong.
pub struct Fit<'a> {
    feature: &'a Feature,
    kind: Option<&'a Feature>,
    pub members: CaseSet,
    pub hint: Option<&'a str>,
    /// Its wrong cases, among those that no earlier fit has explained.
    wrong: CaseSet,
    is_exact: bool,
    evidence: f64,
}

impl Fit<'_> {
    pub fn name(&self) -> String {
        let kind = self.kind.map(|kind| format!("{}, and ", kind.name));
        kind.unwrap_or_default() + &self.feature.name
    }

    /// An exact fit with a hint comes first, the larger the better. Evidence decides the rest.
    fn rank(&self) -> (usize, f64) {
        let is_explained = self.is_exact && self.hint.is_some();
        (
            if is_explained { self.wrong.count() } else { 0 },
            self.evidence,
        )
    }

    /// Whether the two explain the very same wrong cases in different ways.
    fn is_rival_of(&self, other: &Self) -> bool {
        let form = |fit: &Self| (fit.kind.is_some(), fit.is_exact);
        self.hint.is_some()
            && self.hint != other.hint
            && form(self) == form(other)
            && self.wrong == other.wrong
    }
}

/// The cases that are still to be explained, and the features to do it with.
pub struct Search<'a> {
    features: &'a [Feature],
    cases: CaseSet,
    wrong: CaseSet,
}

impl<'a> Search<'a> {
    /// Only `cases` count as evidence. They include all that are `wrong`.
    pub fn new(features: &'a [Feature], cases: CaseSet, wrong: CaseSet) -> Self {
        Self {
            features,
            cases,
            wrong,
        }
    }

    /// Whether any feature goes with being wrong, even loosely.
    pub fn has_a_trend(&self) -> bool {
        let evidence = |feature: &Feature| {
            self.share(&feature.members)
                .evidence(self.all(), self.features.len())
        };
        self.features
            .iter()
            .any(|feature| feature.role != Role::Fitted && evidence(feature) > 0.0)
    }

    pub fn fits(mut self) -> Vec<Fit<'a>> {
        let (mut fits, wrong, mut sound) = (Vec::new(), self.wrong.count(), !&self.wrong);
        // With no hint, a fit is worth a line only if it is most of the story.
        while fits.len() < 2
            && let Some(best) = self.best()
            && (best.hint.is_some() || (fits.is_empty() && 2 * best.wrong.count() >= wrong))
        {
            for set in [&mut self.cases, &mut self.wrong, &mut sound] {
                *set = &*set & &!&best.members;
            }
            fits.push(best);
        }
        // If most other cases are wrong too, these may be wrong for the same unknown reason.
        if self.wrong.count() > sound.count() {
            let unsure = fits
                .iter_mut()
                .filter(|fit| fit.feature.role != Role::Fitted);
            unsure.for_each(|fit| fit.hint = None);
        }
        fits
    }

    fn all(&self) -> Share {
        Share::of(&self.cases, &self.wrong)
    }

    fn share(&self, members: &CaseSet) -> Share {
        Share::of(&(members & &self.cases), &self.wrong)
    }

    fn best(&self) -> Option<Fit<'a>> {
        let features = self.features;
        let with_role = |role| features.iter().filter(move |feature| feature.role == role);
        let narrowed =
            |kind| with_role(Role::Condition).map(move |condition| (condition, Some(kind)));
        let sets = features
            .iter()
            .map(|feature| (feature, None))
            .chain(with_role(Role::Kind).flat_map(narrowed));
        let mut fits: Vec<_> = sets
            .filter_map(|(feature, kind)| self.fit(feature, kind))
            .collect();
        let is_better = |a: &usize, b: &usize| fits[*b].rank() > fits[*a].rank();
        let best = (0..fits.len()).reduce(|a, b| if is_better(&a, &b) { b } else { a })?;
        let mut best = fits.swap_remove(best);
        if fits.iter().any(|other| other.is_rival_of(&best)) {
            best.hint = None;
        }
        Some(best)
    }

    fn fit(&self, feature: &'a Feature, kind: Option<&'a Feature>) -> Option<Fit<'a>> {
        let members = &feature.members & &kind.unwrap_or(feature).members;
        let (share, all) = (self.share(&members), self.all());
        let is_exact = is_nearly_all(share.wrong, share.cases);
        if share.wrong == 0 || !(is_exact || share.wrong == all.wrong) {
            return None;
        }
        let evidence = share.evidence(all, self.features.len().pow(1 + u32::from(kind.is_some())));
        let wrong = &members & &self.wrong;
        let mut fit = Fit {
            feature,
            kind,
            members,
            hint: None,
            wrong,
            is_exact,
            evidence,
        };
        fit.hint = kind
            .into_iter()
            .chain([feature])
            .find_map(|part| self.hint(part, &fit));
        let is_sure = match feature.role {
            Role::Fitted => {
                fit.hint.is_some()
                    && share.wrong >= FEWEST_FITTED
                    && 5 * share.wrong >= 4 * all.wrong
            }
            Role::Kind | Role::Condition => evidence > 0.0,
        };
        is_sure.then_some(fit)
    }

    /// The hint of one `part` of a fit, if the fit is close enough for it and the answers agree.
    fn hint(&self, part: &'a Feature, fit: &Fit) -> Option<&'a str> {
        let (hint, share) = (part.hint.as_ref()?, self.share(&fit.members));
        let is_whole = fit.is_exact && fit.kind.is_none();
        let splits = |kind: &Feature| {
            let kind = self.share(&kind.members);
            let rest = kind.without(share);
            4 * rest.wrong <= rest.cases && share.evidence(kind, 1) > 0.0
        };
        let is_close = match hint.scope {
            Scope::Whole => is_whole,
            Scope::Sole => is_whole && is_nearly_all(share.wrong, self.share(&hint.agrees).wrong),
            Scope::Narrowing => fit.is_exact && fit.kind.is_none_or(splits),
            Scope::Containing => {
                self.share(&part.members).wrong == self.wrong.count()
                    || (fit.is_exact && part.role == Role::Kind)
            }
        };
        let agreeing = (&fit.wrong & &hint.agrees).count();
        (is_close && 10 * agreeing >= 9 * share.wrong).then_some(&hint.text)
    }
}
