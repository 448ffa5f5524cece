//! How strongly a set of cases goes with being wrong.

use crate::contract::CaseSet;

/// Chance gives more evidence than this less than once in e^9 (8,000) times.
const SURPRISE: f64 = 9.0;

/// A number of cases, and how many of them are wrong.
#[derive(Clone, Copy)]
pub struct Share {
    pub cases: usize,
    pub wrong: usize,
}

impl Share {
    pub fn of(set: &CaseSet, wrong: &CaseSet) -> Self {
        Self {
            cases: set.count(),
            wrong: (set & wrong).count(),
        }
    }

    /// The share of the cases that are not in `part`.
    pub fn without(self, part: Self) -> Self {
        Self {
            cases: self.cases - part.cases,
            wrong: self.wrong - part.wrong,
        }
    }

    /// How much better than chance this part of `whole` does, if it is the best of `tries` sets.
    /// Above 0 it is no accident. The measure is the log-likelihood ratio of "this part has its
    /// own, higher, share" to "all cases are alike".
    pub fn evidence(self, whole: Self, tries: usize) -> f64 {
        let is_higher = self.wrong * whole.cases > whole.wrong * self.cases;
        let ratio = self.likelihood() + whole.without(self).likelihood() - whole.likelihood();
        (if is_higher { ratio } else { 0.0 }) - ln(tries as f64) - SURPRISE
    }

    fn likelihood(self) -> f64 {
        let parts = [self.wrong, self.cases - self.wrong]
            .into_iter()
            .filter(|&part| part > 0);
        parts
            .map(|part| part as f64 * ln(part as f64 / self.cases as f64))
            .sum()
    }
}

pub fn is_nearly_all(part: usize, whole: usize) -> bool {
    20 * part >= 19 * whole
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

#[cfg(test)]
mod tests {
    #[test]
    fn the_logarithm_matches_the_standard_one() {
        for x in (1..=50_000).flat_map(|n| [f64::from(n), 1.0 / f64::from(n)]) {
            assert!((super::ln(x) - x.ln()).abs() < 1e-9, "{x}");
        }
    }
}
