//! Tells a title above the data from a line of data, so that a title never hides a case.
//!
//! A line of prose that holds no square is a title. If it holds one, it is a title only when the
//! data below shows that it cannot be a case: the data has a count, or is of another problem.
//! Otherwise its opening words are a label, and the rest is read, slips and all.
//!
//! | this line | the data below | it is |
//! |---|---|---|
//! | `Input:`, `Sample Input 2`, `入力例1`, `start,goal`, `# a1 h8` | any | a title |
//! | `Moves for a1 h8`, or any other that begins with a word | a count above 0 | a title |
//! | `r1,c1,r2,c2`, `x1 y1 x2 y2` | numbers | a title |
//! | `Input: a1 h8`, `Sample Input 1 (1,1) (9,9)` | cases, or none | a label, then data |
//! | `aa h8`, `z9 a1`, `l 1` | cases | data, which is then refused |
//! | `3`, `a1 h8`, `1 1`, `(1,1)` | any | data |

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

/// The first data below a line.
#[derive(Default)]
struct Below {
    is_count: bool,
    problem: Option<ProblemId>,
}

/// Looks at the rest of the scanner's line, and consumes nothing.
pub fn classify(scanner: &mut Scanner) -> Result<Opening> {
    // Data is recognised as early as it can be, so that no answer waits for the line below.
    if is_data(&scanner.peek_word()?)
        || words(&scanner.peek_line(0, 2)?.unwrap_or_default()).all(|(_, word)| is_square(word))
    {
        return Ok(Opening::Data);
    }
    let line = scanner.peek_line(0, usize::MAX)?.unwrap_or_default();
    let start = ProblemId::all()
        .filter_map(|problem| case_start(&line, problem))
        .min();
    let is_prose = has_word(&line) || (has_letter(&line) && !has_digit(&line));
    let is_title = line.starts_with(b"#") || (is_prose && start.is_none());
    let label = start
        .map(|start| &line[..start])
        .filter(|label| has_word(label));

    if line.len() > LINE_LIMIT {
        // Only a colon shows where the data starts on a line that cannot be seen whole.
        return match label {
            Some(label) if !is_title && label.ends_with(b":") => Ok(Opening::Label(label.into())),
            None if !is_title => Ok(Opening::Data),
            _ => {
                let wanted = format!("a title line of at most {LINE_LIMIT} bytes");
                Err(Error::expected(scanner.line(), wanted, "a longer one"))
            }
        };
    }
    if is_title
        || (has_letter(&line) && is_title_above(&line, is_prose, below(scanner, line.len())?))
    {
        return Ok(Opening::Title(line));
    }
    Ok(label.map_or(Opening::Data, |label| Opening::Label(label.into())))
}

/// Whether no title begins with this word. `&nbsp;` is a space pasted wrongly, and a case may
/// follow it.
fn is_data(word: &[u8]) -> bool {
    matches!(word, [b'0'..=b'9' | b'&', ..])
        || (has_digit(word) && !has_letter(word) && !word.starts_with(b"#"))
}

fn is_square(word: &[u8]) -> bool {
    ProblemId::shown_by(word).is_some_and(|problem| (problem.profile().find_case)(word) == Some(0))
}

fn is_title_above(line: &[u8], is_prose: bool, below: Below) -> bool {
    let shapes: Vec<_> = words(line)
        .map(|(_, word)| ProblemId::shown_by(word))
        .collect();
    let mut first = words(line).take(1);
    let begins_with_word = first.any(|(_, word)| has_word(word) || !has_digit(word));
    // Names of columns, such as `r1,c1,r2,c2`, are shaped like squares.
    let names_columns = shapes.len() > 1 && !shapes.contains(&None);
    let is_foreign = (begins_with_word || names_columns) && !shapes.contains(&below.problem);
    let holds_no_case = below
        .problem
        .is_some_and(|problem| case_start(line, problem).is_none());
    (below.is_count && begins_with_word) || (holds_no_case && (is_prose || is_foreign))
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
    let rest = &line[colon + 1..];
    let in_rest = || find(rest).map(|at| colon + 1 + if has_word(&rest[..at]) { at } else { 0 });
    find(&line[..colon]).or_else(in_rest)
}

/// Looks past the line end at `offset`, and past blank lines and further titles.
fn below(scanner: &mut Scanner, mut offset: usize) -> Result<Below> {
    while offset < 4 * LINE_LIMIT
        && let Some(opening) = scanner.peek_line(offset + 1, 2)?
        && !is_output_heading(&opening)
    {
        let mut words = words(&opening).map(|(_, word)| word);
        if let Some(first) = words.next()
            && let Some(alone) = ProblemId::shown_by(first)
        {
            let second = words.next().and_then(ProblemId::shown_by);
            // A count of 0 would guard nothing.
            let is_number = is_numeric(first) && first.iter().any(|&digit| digit != b'0');
            let is_count = is_number && second != Some(alone);
            let problem = Some(second.filter(|_| is_count).unwrap_or(alone));
            return Ok(Below { is_count, problem });
        }
        offset += 1 + scanner
            .peek_line(offset + 1, usize::MAX)?
            .unwrap_or_default()
            .len();
    }
    Ok(Below::default())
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
