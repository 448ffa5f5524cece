//! Writes one `pattern:` line for each kind with a wrong case, and the hints that they bear out.

use super::conditions::exact_fits;
use super::rows::{Count, Row, chance, rows, shared};
use crate::contract::{Case, Condition, Conditions, Diagnose, Kind, Mistake, Observation, Sign};
use crate::text::distinct;

/// A kind gets a hint only if chance would single it out less often than this. There are few
/// kinds, so the bar is lower than for a condition.
const BY_CHANCE: f64 = 1e-3;
/// Fewer wrong answers than this say little about a program.
const FEWEST_FOR_A_HINT: usize = 4;

/// What is known of the observations, beyond their answers.
pub struct Circumstances<S> {
    /// The case that the report shows. Its kind comes first.
    pub shown: Option<Case<S>>,
    /// False if cases went untried, any of which might refute a condition.
    pub is_complete: bool,
    /// The kinds whose answers depend on earlier cases. Their counts show no rule.
    pub stateful: Vec<Kind>,
}

pub fn describe<P: Diagnose>(
    seen: &[Observation<P>],
    circumstances: &Circumstances<P::Square>,
) -> String {
    let (mut problem, list, stateful) = (P::default(), Vec::new(), &circumstances.stateful);
    let mut conditions = Conditions { seen, list };
    if circumstances.is_complete {
        problem.add_conditions(&mut conditions);
    }
    let rows = rows(&mut problem, seen);
    let all: Vec<_> = rows.iter().collect();
    let mut wrong: Vec<_> = rows.iter().filter(|row| row.mistake.is_some()).collect();
    wrong.sort_by_key(|row| Some(row.case) != circumstances.shown);
    let overall = fact_of_all(&all).filter(|_| stateful.is_empty());

    let mut lines = Vec::new();
    for kind in distinct(wrong.iter().map(|row| row.kind)) {
        let own: Vec<_> = rows.iter().filter(|row| row.kind == kind).collect();
        let (mut details, mut rules) = (String::new(), Vec::new());
        if overall.is_none() && !stateful.contains(&kind) {
            // Among stateful kinds, one that is just as wrong alone has a mistake of its own.
            let is_apart = !stateful.is_empty() || stands_out(&own, &all);
            (details, rules) = look_closer(&own, &all, &conditions.list, is_apart);
        }
        let (Kind(name), Count { wrong, cases }) = (kind, Count::of(&own, |_| true));
        let printed = what_is_printed(&own);
        lines.push(format!(
            "pattern: {name}: {wrong} of {cases} wrong; {printed}{details}\n"
        ));
        lines.extend(rules.iter().map(|rule| format!("hint: {rule}\n")));
    }
    lines.extend(overall.map(|fact| format!("hint: {fact}\n")));
    distinct(lines).concat()
}

/// What else can be counted in one kind, and the rules that it breaks. The wrong answers' own
/// signs say most, then a condition, then the kind as a whole.
fn look_closer<'a, P: Diagnose>(
    kind: &[&Row<P>],
    all: &[&Row<P>],
    conditions: &'a [Condition],
    mut is_apart: bool,
) -> (String, Vec<&'a str>) {
    let (mut details, mut rules) = (String::new(), Vec::new());
    let wrong = mistakes(kind);
    let signs = P::signs(&wrong, &mistakes(all));
    for &Sign { deed, rule, count } in &signs {
        details += &format!("; in {count} of them, {deed}");
        // A sign in a small share of the wrong answers may be the effect of another mistake.
        rules.extend((count >= FEWEST_FOR_A_HINT.max(wrong.len() / 4)).then_some(rule));
    }
    for (Condition { name, rule, holds }, Count { wrong, cases }) in exact_fits(kind, conditions) {
        details += &format!("; where {name}: {wrong} of {cases}");
        let is_only_cause = Count::of(all, |row| !holds[row.place]).wrong == 0;
        rules.extend(rule.as_deref().filter(|_| wrong == cases || is_only_cause));
        is_apart |= wrong == cases;
    }
    if is_apart && signs.is_empty() && rules.is_empty() {
        let broken = |row: &&Row<P>| P::broken_rule(row.case, row.kind, row.mistake?);
        // A kind has one rule, which at least half of its wrong answers must break.
        rules.extend(kind.iter().filter_map(broken).nth((wrong.len() - 1) / 2));
    }
    (details, rules)
}

/// Whether the kind holds every wrong case, or is wholly wrong, and not by chance.
fn stands_out<P: Diagnose>(kind: &[&Row<P>], all: &[&Row<P>]) -> bool {
    let [own, total] = [kind, all].map(|rows| Count::of(rows, |row| row.is_at_risk));
    if own.wrong == total.wrong {
        return chance(own.cases, total.cases, own.wrong) < BY_CHANCE;
    }
    // Errors at random would be as common here as in the kinds that are partly right.
    let right = all.iter().filter(|row| row.mistake.is_none());
    let others = distinct(right.map(|row| row.kind));
    let rest = Count::of(all, |row| row.is_at_risk && others.contains(&row.kind));
    own.wrong == kind.len() && chance(rest.wrong + 1, rest.cases + 1, own.wrong) < BY_CHANCE
}

fn mistakes<'a, P: Diagnose>(rows: &[&Row<'a, P>]) -> Vec<&'a Mistake<P>> {
    rows.iter().filter_map(|row| row.mistake).collect()
}

/// The one answer that the wrong rows have, if they have one and it is short.
fn shared_answer<'a, P: Diagnose>(rows: &[&'a Row<P>]) -> Option<&'a String> {
    let wrong = rows.iter().filter(|row| row.mistake.is_some());
    shared(wrong.map(|row| &row.answer)).filter(|answer| !answer.ends_with("..."))
}

/// The most exact short thing that is true of the wrong answers among these rows.
fn what_is_printed<P: Diagnose>(rows: &[&Row<P>]) -> String {
    let wrong = mistakes(rows);
    let mut printed: Vec<_> = wrong.iter().map(|mistake| P::wording(mistake)).collect();
    printed.sort();
    printed.dedup();
    let direction = shared(wrong.iter().map(|mistake| mistake.excess.map(i64::signum)));
    let excess = shared(wrong.iter().map(|mistake| mistake.excess));
    let printed = match (&printed[..], excess.flatten(), direction.flatten()) {
        ([only], ..) => only.to_string(),
        (_, Some(excess), _) if excess != 0 => off_by(excess),
        ([_, _] | [_, _, _], ..) => printed.join(" or "),
        (.., Some(1)) => "too high a number".into(),
        (.., Some(-1)) => "too low a number".into(),
        _ => format!("{} different answers", printed.len()),
    };
    let answer = shared_answer(rows).map(|answer| format!(", the answer is {answer}"));
    format!("you print {printed}{}", answer.unwrap_or_default())
}

/// One fact that accounts for the whole output, after which no single kind is of interest.
fn fact_of_all<P: Diagnose>(all: &[&Row<P>]) -> Option<String> {
    let (wrong, cases) = (mistakes(all), all.len());
    if wrong.len() < FEWEST_FOR_A_HINT || shared_answer(all).is_some() {
        return None;
    }
    let printed = shared(wrong.iter().map(|mistake| &mistake.printed));
    if let Some(printed) = printed.filter(|printed| !printed.ends_with("..."))
        && Count::of(all, |row| row.is_at_risk).cases == wrong.len()
    {
        return Some(format!(
            "you print {printed} for all {cases} cases, whatever their squares"
        ));
    }
    // A few cases may be answered apart from the rest, or have another mistake as well.
    let mut excesses: Vec<_> = wrong.iter().map(|mistake| mistake.excess).collect();
    excesses.sort();
    let usual = excesses[excesses.len() / 2].filter(|&excess| excess != 0)?;
    let count = excesses.iter().filter(|&&it| it == Some(usual)).count();
    let fact = format!("{count} of {cases} answers are {}", off_by(usual));
    (20 * count >= 19 * cases).then(|| fact + "; the answer counts moves, from 0")
}

fn off_by(excess: i64) -> String {
    let side = if excess > 0 { "many" } else { "few" };
    format!("{} too {side}", excess.unsigned_abs())
}
