//! What stands before the first case: titles, the problem's name and the count.

use super::ProblemId;
use crate::error::{Error, Result};
use crate::input::{COUNT_LIMIT, Scanner, Token, is_numeric};
use crate::text::{counted, quote};

const TITLE_LIMIT: usize = 4096;

/// What the opening of an input says about the rest.
pub struct Header {
    pub problem: ProblemId,
    pub count: Option<u64>,
    /// Tells the user which lines were taken for titles.
    pub note: Option<String>,
}

impl Header {
    /// Leaves the scanner before the first case. `named` comes from the command line.
    pub fn read(scanner: &mut Scanner, mut named: Option<ProblemId>) -> Result<Self> {
        let mut titles = Titles::default();
        loop {
            if !scanner.has_token()? {
                let note = titles.note().map(|note| format!(" ({note})"));
                let message = format!("there is no input{}", note.unwrap_or_default());
                return Err(Error::Usage(message));
            }
            let word = scanner.peek_word()?;
            if let Some(problem) = word
                .split(|byte| b",;(".contains(byte))
                .next()
                .and_then(ProblemId::named)
            {
                agree(named, problem, &scanner.token("a case")?, "names")?;
                named = Some(problem);
            } else if is_title(&word) {
                titles.skip_one(scanner)?;
            } else {
                break;
            }
        }
        let count = read_count(scanner, named)?;
        let problem = detect(scanner, named)?;
        let note = titles.note();
        Ok(Self {
            problem,
            count,
            note,
        })
    }
}

/// `&nbsp;` is no title: it is a space pasted wrongly, and a case may follow it.
fn is_title(first_word: &[u8]) -> bool {
    let word = String::from_utf8_lossy(first_word);
    let is_wordy = word.contains(char::is_alphabetic) && !word.contains(char::is_numeric);
    word.starts_with('#') || (is_wordy && !word.starts_with('&'))
}

#[derive(Default)]
struct Titles {
    first: Option<String>,
    others: u64,
}

impl Titles {
    fn skip_one(&mut self, scanner: &mut Scanner) -> Result<()> {
        let line = scanner.line();
        let Some(title) = scanner.rest_of_line(TITLE_LIMIT)? else {
            let wanted = format!("a title line of at most {TITLE_LIMIT} bytes");
            return Err(Error::expected(line, wanted, "a longer one"));
        };
        match self.first {
            None => self.first = Some(format!("line {line}: skipped the title {}", quote(&title))),
            Some(_) => self.others += 1,
        }
        Ok(())
    }

    fn note(self) -> Option<String> {
        self.first.map(|first| match self.others {
            0 => first,
            others => format!("{first} and {}", counted(others, "more title line")),
        })
    }
}

/// A first number is the count, unless its line goes on as a square made of numbers.
fn read_count(scanner: &mut Scanner, named: Option<ProblemId>) -> Result<Option<u64>> {
    let first = scanner.token("a case")?;
    let is_count = is_numeric(first.text())
        && (!scanner.has_token_on_line()? || {
            let second = scanner.token("a case")?;
            let problem = looks_like(&second).or(named);
            scanner.unread(second);
            problem.is_some() && problem != looks_like(&first)
        });
    if !is_count {
        scanner.unread(first);
        return Ok(None);
    }
    match first.number() {
        Some(count @ 0..=COUNT_LIMIT) => Ok(Some(count)),
        _ => Err(first.instead_of("a count from 0 to 10^18")),
    }
}

fn detect(scanner: &mut Scanner, named: Option<ProblemId>) -> Result<ProblemId> {
    if !scanner.has_token()? {
        // With no case to read, the three problems behave alike.
        return Ok(named.unwrap_or_default());
    }
    let first = scanner.token("a case")?;
    let problem = looks_like(&first)
        .or(named)
        .ok_or_else(|| first.instead_of(&any_case()))?;
    agree(named, problem, &first, "looks like")?;
    scanner.unread(first);
    Ok(problem)
}

fn looks_like(token: &Token) -> Option<ProblemId> {
    ProblemId::all().find(|problem| (problem.profile().begins_square)(token.text()))
}

fn any_case() -> String {
    let example = |problem: ProblemId| format!("{} ({problem})", problem.profile().example);
    format!("a case such as {}", ProblemId::choices(example))
}

fn agree(named: Option<ProblemId>, seen: ProblemId, token: &Token, how: &str) -> Result<()> {
    match named {
        Some(named) if named != seen => {
            let found = format!("{}, which {how} {seen}", quote(token.text()));
            Err(Error::expected(token.line, format!("{named} input"), found))
        }
        _ => Ok(()),
    }
}
