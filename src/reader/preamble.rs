//! What stands before the first case: titles, a header row, the problem's name and the count.

use super::header_row::HeaderRow;
use super::line::Line;
use super::skipped::Skipped;
use super::title::{Opening, classify};
use crate::error::{Error, Result};
use crate::input::{COUNT_LIMIT, Scanner, is_numeric, words};
use crate::problems::ProblemId;
use crate::text::quote;

/// What the opening of an input says about the rest.
pub struct Preamble {
    pub problem: ProblemId,
    pub count: Option<u64>,
    /// The names of the columns, if the cases are the rows of a table.
    pub(super) header_row: Option<HeaderRow>,
    /// Tell the user what was skipped, one line each.
    pub notes: Vec<String>,
}

impl Preamble {
    /// Leaves the scanner before the first case. `named` comes from the command line.
    pub fn read(scanner: &mut Scanner, mut named: Option<ProblemId>) -> Result<Self> {
        let is_joined = scanner.line() > 1;
        let mut skipped = Skipped::default();
        let mut is_table = false;
        loop {
            if !scanner.has_token()? {
                if is_joined {
                    return Err(Error::expected(
                        scanner.line(),
                        "a case",
                        "the end of the input",
                    ));
                }
                let note = skipped.notes(None).first().map(|note| format!(" ({note})"));
                return Err(Error::NoInput(note.unwrap_or_default()));
            }
            let word = first_word(scanner)?;
            if let Some(problem) = ProblemId::named(&word) {
                if let Some(named) = named.filter(|&named| named != problem) {
                    return Err(disagreement(scanner.line(), named, problem, &word, "names"));
                }
                named = Some(problem);
                scanner.skip(&word);
                continue;
            }
            let opening = classify(scanner);
            // A row that does not fit its header is told so, whatever else is wrong with it.
            if !matches!(opening, Ok(Opening::Title(_))) {
                is_table = skipped.heads_a_table(scanner)?;
            }
            match opening? {
                Opening::Title(title) => skipped.skip_title(scanner, &title)?,
                Opening::Label(label) => {
                    skipped.skip_label(scanner, &label);
                    break;
                }
                Opening::Data => {
                    if !is_table {
                        refuse_column_numbers(scanner)?;
                    }
                    break;
                }
            }
        }
        let header_row = skipped.header_row.take().filter(|_| is_table);
        // Below `row,col`, the line `10,200` is two cells, and no count of 10200.
        let is_csv = header_row.as_ref().is_some_and(HeaderRow::has_commas);
        scanner.allow_count(!is_csv);
        let count = if is_table {
            None
        } else {
            read_count(scanner, named)?
        };
        let problem = detect(scanner, named, count)?;
        skipped.check_order(problem)?;
        Ok(Self {
            problem,
            count,
            notes: skipped.notes(header_row.as_ref()),
            header_row,
        })
    }
}

/// Whether the next token has a line to itself, and is a count or a problem's name.
pub fn opens_an_input(scanner: &mut Scanner) -> Result<bool> {
    let line = scanner.peek_line(0, 2)?.unwrap_or_default();
    let words: Vec<_> = words(&line).map(|(_, word)| word).collect();
    Ok(scanner.row().values == 0
        && matches!(words[..], [word] if is_numeric(word) || ProblemId::named(word).is_some()))
}

fn first_word(scanner: &mut Scanner) -> Result<Vec<u8>> {
    let word = scanner.peek_word()?;
    Ok(word.into_iter().take_while(|&byte| byte != b'(').collect())
}

/// The rule of column numbers. Only a line that opens with 0 is worth the wait for its end.
fn refuse_column_numbers(scanner: &mut Scanner) -> Result<()> {
    if scanner.peek_word()? != b"0" {
        return Ok(());
    }
    let row = Line::peek(scanner)?;
    if !row.may_number_columns() {
        return Ok(());
    }
    let found = format!(
        "{}; these may be column numbers: delete the line, or write the case with spaces",
        row.quoted()
    );
    Err(Error::expected(scanner.line(), "a header or a case", found))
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
            scanner.put_back(first);
            return Ok(None);
        }
    }
    match first.number() {
        Some(count @ 0..=COUNT_LIMIT) => Ok(Some(count)),
        _ => Err(first.instead_of("a count from 0 to 10^18")),
    }
}

fn detect(
    scanner: &mut Scanner,
    named: Option<ProblemId>,
    count: Option<u64>,
) -> Result<ProblemId> {
    if count == Some(0) || !scanner.has_token()? {
        // With no case to read, all problems behave alike.
        return Ok(named.unwrap_or(ProblemId::Knight));
    }
    let word = scanner.peek_word()?;
    match (named, ProblemId::shown_by(&word)) {
        (None, None) => Err(scanner.token("a case")?.instead_of(&any_case())),
        (Some(named), Some(seen)) if named != seen => {
            let token = scanner.token("a case")?;
            Err(disagreement(
                token.line,
                named,
                seen,
                token.text(),
                "looks like",
            ))
        }
        (Some(problem), _) | (_, Some(problem)) => Ok(problem),
    }
}

fn any_case() -> String {
    let example = |problem: ProblemId| format!("{} ({problem})", problem.profile().example);
    format!("a case such as {}", ProblemId::choices(example))
}

fn disagreement(line: u64, named: ProblemId, seen: ProblemId, word: &[u8], how: &str) -> Error {
    let found = format!("{}, which {how} {seen}", quote(word));
    let wanted = format!("{named} input, such as {}", named.profile().example);
    Error::expected(line, wanted, found)
}
