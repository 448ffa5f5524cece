//! What stands before the first case: titles, the problem's name and the count.

use super::title::{Opening, classify, names_two_columns};
use crate::error::{Error, Result};
use crate::input::{COUNT_LIMIT, Scanner, Token, is_numeric};
use crate::problems::ProblemId;
use crate::text::{counted, quote};

const MOST_NOTES: usize = 5;

/// What the opening of an input says about the rest.
pub struct Header {
    pub problem: ProblemId,
    pub count: Option<u64>,
    /// Tell the user what was skipped, one line each.
    pub notes: Vec<String>,
}

impl Header {
    /// Leaves the scanner before the first case. `named` comes from the command line.
    pub fn read(scanner: &mut Scanner, mut named: Option<ProblemId>) -> Result<Self> {
        let mut notes = Vec::new();
        let mut unlisted = 0;
        let mut is_below_two_columns = false;
        loop {
            if !scanner.has_token()? {
                let note = notes.first().map(|note| format!(" ({note})"));
                return Err(Error::NoInput(note.unwrap_or_default()));
            }
            if let Some(problem) = ProblemId::named(&first_word(scanner)?) {
                let token = scanner.token("a name")?;
                if let Some(named) = named.filter(|&named| named != problem) {
                    return Err(disagreement(named, problem, &token, "names"));
                }
                named = Some(problem);
                continue;
            }
            let (is_label, text) = match classify(scanner)? {
                Opening::Title(text) => (false, text),
                Opening::Label(text) => (true, text),
                Opening::Data => break,
            };
            let kind = if is_label { "label" } else { "title" };
            let line = scanner.line();
            let shown = quote(text.trim_ascii());
            if notes.len() < MOST_NOTES {
                notes.push(format!("line {line}: skipped the {kind} {shown}"));
            } else {
                unlisted += 1;
            }
            scanner.skip(text.len(), 0);
            is_below_two_columns = !is_label && names_two_columns(&text);
            if is_label {
                break;
            }
        }
        if unlisted > 0 {
            notes.push(format!("skipped {}", counted(unlisted, "more title")));
        }
        if is_below_two_columns {
            scanner.rule_out_count();
        }
        let count = read_count(scanner, named)?;
        let problem = detect(scanner, named)?;
        Ok(Self {
            problem,
            count,
            notes,
        })
    }
}

fn first_word(scanner: &mut Scanner) -> Result<Vec<u8>> {
    let word = scanner.peek_word()?;
    Ok(word.into_iter().take_while(|&byte| byte != b'(').collect())
}

/// A first number is the count, unless its line goes on as a square made of numbers.
fn read_count(scanner: &mut Scanner, named: Option<ProblemId>) -> Result<Option<u64>> {
    if !scanner.has_token()? || !is_numeric(&first_word(scanner)?) {
        return Ok(None);
    }
    let first = scanner.token("a count")?;
    if scanner.has_token_on_line()? {
        let second = scanner.peek_word()?;
        let problem = ProblemId::shown_by(&second).or(named);
        if problem.is_none() || problem == ProblemId::shown_by(first.text()) {
            scanner.put_back(&first);
            return Ok(None);
        }
    }
    match first.number() {
        Some(count @ 0..=COUNT_LIMIT) => Ok(Some(count)),
        _ => Err(first.instead_of("a count from 0 to 10^18")),
    }
}

fn detect(scanner: &mut Scanner, named: Option<ProblemId>) -> Result<ProblemId> {
    if !scanner.has_token()? {
        // With no case to read, all problems behave alike.
        return Ok(named.unwrap_or(ProblemId::Knight));
    }
    let word = scanner.peek_word()?;
    match (named, ProblemId::shown_by(&word)) {
        (None, None) => Err(scanner.token("a case")?.instead_of(&any_case())),
        (Some(named), Some(seen)) if named != seen => Err(disagreement(
            named,
            seen,
            &scanner.token("a case")?,
            "looks like",
        )),
        (Some(problem), _) | (_, Some(problem)) => Ok(problem),
    }
}

fn any_case() -> String {
    let example = |problem: ProblemId| format!("{} ({problem})", problem.profile().example);
    format!("a case such as {}", ProblemId::choices(example))
}

fn disagreement(named: ProblemId, seen: ProblemId, token: &Token, how: &str) -> Error {
    let found = format!("{}, which {how} {seen}", quote(token.text()));
    Error::expected(token.line, format!("{named} input"), found)
}
