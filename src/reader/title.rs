//! Tells a title above the data from a line of data, so that a title never hides a case.
//!
//! A line of prose that holds no square is a title. If it holds one, it is a title only when the
//! data below shows that it cannot be a case: the data has a count, or is of another problem.
//! Otherwise its opening words are a label, and the rest is read, slips and all.
//!
//! | this line | the data below | it is | by the test |
//! |---|---|---|---|
//! | `3`, `a1 h8`, `1 1`, `(1,1)` | any | data | `opens_as_data` |
//! | `Input:`, `入力例1`, `start,goal`, `# a1 h8` | any | a title | `is_plain_title` |
//! | `Moves for a1 h8`, or any opening word | a count | a title | `heads_a_count` |
//! | `Moves for a1 h8` | numbers | a title | `is_prose_of_another_problem` |
//! | `r1,c1,r2,c2`, `x1 y1 x2 y2` | numbers | a title | `names_columns` |
//! | `Input: a1 h8`, `Sample 1 (1,1) (9,9)` | cases, or none | a label, then data | `label` |
//! | `aa h8`, `z9 a1`, `l 1` | cases | data, which is then refused | none of these |

use crate::error::{Error, Result};
use crate::input::{LINE_LIMIT, Scanner, is_numeric, words};
use crate::problems::ProblemId;
use crate::text::{has_digit, has_letter};

/// What a leading line turns out to be. Titles and labels carry their text.
pub enum Opening {
    Title(Vec<u8>),
    Label(Vec<u8>),
    Data,
}

/// How far below a line its data is looked for.
const LOOKAHEAD: usize = 4 * LINE_LIMIT;

/// The first data below a line.
#[derive(Clone, Copy)]
struct Below {
    is_count: bool,
    problem: ProblemId,
}

/// Looks at the rest of the scanner's line, and consumes nothing.
pub fn classify(scanner: &mut Scanner) -> Result<Opening> {
    if opens_as_data(scanner)? {
        return Ok(Opening::Data);
    }
    let line = scanner.peek_line(0, usize::MAX)?.unwrap_or_default();
    if line.len() > LINE_LIMIT {
        let wanted = format!("a title line of at most {LINE_LIMIT} bytes");
        let too_long = Error::expected(scanner.line(), wanted, "a longer one");
        return classify_cut(&line).ok_or(too_long);
    }
    if is_plain_title(&line) {
        return Ok(Opening::Title(line));
    }
    if has_letter(&line)
        && let Some(below) = below(scanner, line.len())?
        && (heads_a_count(&line, below)
            || is_prose_of_another_problem(&line, below)
            || names_columns(&line, below))
    {
        return Ok(Opening::Title(line));
    }
    Ok(match label(&line) {
        Some(label) => Opening::Label(label.into()),
        None => Opening::Data,
    })
}

/// On a line that cannot be seen whole, only a colon shows where the data starts.
fn classify_cut(line: &[u8]) -> Option<Opening> {
    if is_plain_title(line) {
        return None;
    }
    match label(line) {
        None => Some(Opening::Data),
        Some(label) if label.ends_with(b":") => Some(Opening::Label(label.into())),
        Some(_) => None,
    }
}

/// It looks at two words at most, so that no answer waits for the line below.
fn opens_as_data(scanner: &mut Scanner) -> Result<bool> {
    if begins_no_title(&scanner.peek_word()?) {
        return Ok(true);
    }
    let two_words = scanner.peek_line(0, 2)?.unwrap_or_default();
    Ok(words(&two_words).all(|(_, word)| is_square(word)))
}

fn is_plain_title(line: &[u8]) -> bool {
    line.starts_with(b"#") || (is_prose(line) && first_case_start(line).is_none())
}

fn heads_a_count(line: &[u8], below: Below) -> bool {
    below.is_count && begins_with_word(line)
}

fn is_prose_of_another_problem(line: &[u8], below: Below) -> bool {
    is_prose(line) && case_start(line, below.problem).is_none()
}

/// Names of columns, such as `r1,c1,r2,c2`, are shaped like squares, but not like those below.
fn names_columns(line: &[u8], below: Below) -> bool {
    let shapes: Vec<_> = words(line)
        .map(|(_, word)| ProblemId::shown_by(word))
        .collect();
    let are_all_shaped = shapes.len() > 1 && !shapes.contains(&None);
    (are_all_shaped || begins_with_word(line))
        && !shapes.contains(&Some(below.problem))
        && case_start(line, below.problem).is_none()
}

/// The words before the line's first case.
fn label(line: &[u8]) -> Option<&[u8]> {
    let before = &line[..first_case_start(line)?];
    has_word(before).then_some(before)
}

/// `&nbsp;` is a space pasted wrongly, and a case may follow it.
fn begins_no_title(word: &[u8]) -> bool {
    matches!(word, [b'0'..=b'9' | b'&', ..])
        || (has_digit(word) && !has_letter(word) && !word.starts_with(b"#"))
}

fn is_square(word: &[u8]) -> bool {
    ProblemId::shown_by(word).is_some_and(|problem| (problem.profile().find_case)(word) == Some(0))
}

fn is_prose(line: &[u8]) -> bool {
    has_word(line) || (has_letter(line) && !has_digit(line))
}

fn begins_with_word(line: &[u8]) -> bool {
    let first = words(line).next();
    first.is_some_and(|(_, word)| has_word(word) || !has_digit(word))
}

fn first_case_start(line: &[u8]) -> Option<usize> {
    ProblemId::all()
        .filter_map(|problem| case_start(line, problem))
        .min()
}

/// Where the line begins to hold a case of `problem`. After a colon, all that is not a word
/// belongs to the case.
fn case_start(line: &[u8], problem: ProblemId) -> Option<usize> {
    let find = problem.profile().find_case;
    let is_in_a_time = |at: usize| {
        at > 0 && line[at - 1].is_ascii_digit() && line.get(at + 1).is_some_and(u8::is_ascii_digit)
    };
    let Some(colon) = (0..line.len()).find(|&at| line[at] == b':' && !is_in_a_time(at)) else {
        return find(line);
    };
    if let Some(start) = find(&line[..colon]) {
        return Some(start);
    }
    let rest = &line[colon + 1..];
    let found = find(rest)?;
    let skipped = if has_word(&rest[..found]) { found } else { 0 };
    Some(colon + 1 + skipped)
}

/// Looks past the line end at `offset`, and past blank lines and further titles.
fn below(scanner: &mut Scanner, mut offset: usize) -> Result<Option<Below>> {
    while offset < LOOKAHEAD
        && let Some(two_words) = scanner.peek_line(offset + 1, 2)?
        && !is_output_heading(&two_words)
    {
        if let Some(below) = data_in(&two_words) {
            return Ok(Some(below));
        }
        let skipped = scanner.peek_line(offset + 1, usize::MAX)?;
        offset += 1 + skipped.unwrap_or_default().len();
    }
    Ok(None)
}

fn data_in(two_words: &[u8]) -> Option<Below> {
    let mut words = words(two_words).map(|(_, word)| word);
    let first = words.next()?;
    let of_first = ProblemId::shown_by(first)?;
    let of_second = words.next().and_then(ProblemId::shown_by);
    // A count of 0 would guard nothing.
    let is_positive = is_numeric(first) && first.iter().any(|&digit| digit != b'0');
    let is_count = is_positive && of_second != Some(of_first);
    let problem = match of_second {
        Some(problem) if is_count => problem,
        _ => of_first,
    };
    Some(Below { is_count, problem })
}

/// A word is letters that take three bytes or more, or that end in a colon. One slip cannot
/// make a square into one.
fn has_word(text: &[u8]) -> bool {
    let text = String::from_utf8_lossy(text);
    let mut runs = text.split_inclusive(|character: char| !character.is_alphabetic());
    runs.any(|run| {
        let letters = run.trim_end_matches(|character: char| !character.is_alphabetic());
        letters.len() >= 3 || (!letters.is_empty() && run.ends_with(':'))
    })
}

/// Whether a title is a CSV header row of two cells, such as `row,col`.
pub fn names_two_columns(title: &[u8]) -> bool {
    let title = String::from_utf8_lossy(title);
    let cells: Vec<_> = title.trim_end().trim_end_matches(',').split(',').collect();
    cells.len() == 2 && cells.iter().all(|cell| has_letter(cell.as_bytes()))
}

/// Whether a line opens the second half of a pasted example, as `Sample Output` does.
pub fn is_output_heading(line: &[u8]) -> bool {
    words(line).take(2).any(|(_, word)| {
        let word = String::from_utf8_lossy(word).to_lowercase();
        word.contains("output") || word.contains("出力")
    })
}
