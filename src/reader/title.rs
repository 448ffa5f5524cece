//! Tells a title above the data from a line of data, so that a title never hides a case and never
//! becomes one.
//!
//! A line of prose that holds no square is a title. If it holds one, it is a title only when what
//! is below shows that it cannot be a case: a count, a header row, or data of another problem.
//! Otherwise it needs a label before the square, and the rest is read, slips and all.
//!
//! | this line | below it | it is | by the test |
//! |---|---|---|---|
//! | `3`, `a1 h8`, `1 1`, `(1,1)` | any | data | `opens_as_data` |
//! | `#N/A,h8` | any | refused | `is_spreadsheet_error` |
//! | `Input:`, `入力例1`, `start,goal`, `# a1 h8` | any | a title | `is_plain_title` |
//! | `Moves for a1 h8:`, `r1 c1 r2 c2:` | any | a title | `is_title_with_colon` |
//! | `Moves for a1 h8`, or any opening word | a count or a header row | a title | `stands_above_a_head` |
//! | `Moves for a1 h8` | numbers | a title | `is_prose_of_another_problem` |
//! | `r1,c1,r2,c2`, `x1 y1 x2 y2` | numbers | a title | `names_columns` |
//! | `Input: a1 h8`, `Sample Input 1 (1,1) (9,9)` | cases, or none | a label, then data | `is_label` |
//! | `Moves for a1 h8`, `December 29, 2026` | such cases, or none | refused | `words_before_case` |
//! | `aa h8`, `z9 a1`, `l 1`, `a1 hh:` | cases | data, which is then refused | none of these |

use super::columns::Columns;
use crate::error::{Error, Result};
use crate::input::{LINE_LIMIT, Scanner, is_numeric, separates_tokens, words};
use crate::problems::ProblemId;
use crate::text::{has_digit, has_letter, quote};

/// What a leading line turns out to be. Titles and labels carry their text.
pub enum Opening {
    Title(Vec<u8>),
    Label(Vec<u8>),
    Data,
}

/// How far below a line its data is looked for.
const LOOKAHEAD: usize = 4 * LINE_LIMIT;

/// The headings that the statements put above a sample, in lower case.
const HEADINGS: [&str; 3] = ["input", "sample input", "入力例"];

/// The first data below a line.
#[derive(Clone, Copy)]
struct Below {
    /// Whether a count or a header row marks where the data begins.
    has_head: bool,
    problem: ProblemId,
}

/// Looks at the rest of the scanner's line, and consumes nothing.
pub fn classify(scanner: &mut Scanner) -> Result<Opening> {
    if opens_as_data(scanner)? {
        return Ok(Opening::Data);
    }
    let line = scanner.peek_line(0, usize::MAX)?.unwrap_or_default();
    if let Some((_, cell)) = words(&line).next()
        && is_spreadsheet_error(cell)
    {
        let found = format!("{}, which looks like a spreadsheet's error", quote(cell));
        let wanted = "a case, or a comment with a space after its #";
        return Err(Error::expected(scanner.line(), wanted, found));
    }
    if line.len() > LINE_LIMIT {
        let wanted = format!("a title line of at most {LINE_LIMIT} bytes");
        let too_long = Error::expected(scanner.line(), wanted, "a longer one");
        return classify_cut(&line).ok_or(too_long);
    }
    if is_plain_title(&line) || is_title_with_colon(&line) {
        return Ok(Opening::Title(line));
    }
    if has_letter(&line)
        && let Some(below) = below(scanner, line.len())?
        && (stands_above_a_head(&line, below)
            || is_prose_of_another_problem(&line, below)
            || names_columns(&line, below))
    {
        return Ok(Opening::Title(line));
    }
    match words_before_case(&line) {
        None => Ok(Opening::Data),
        Some(label) if is_label(label) => Ok(Opening::Label(label.into())),
        Some(_) => {
            let found = format!(
                "{}, which could be either: put # before a title, or a colon after a label",
                quote(line.trim_ascii())
            );
            Err(Error::expected(scanner.line(), "a title or a case", found))
        }
    }
}

/// On a line that cannot be seen whole, only a colon shows where the data starts.
fn classify_cut(line: &[u8]) -> Option<Opening> {
    if is_plain_title(line) {
        return None;
    }
    match words_before_case(line) {
        None => Some(Opening::Data),
        Some(label) if label.ends_with(b":") => Some(Opening::Label(label.into())),
        Some(_) => None,
    }
}

/// It looks at two words, so that no answer waits for the line below. Only `c1 c2` and its like
/// need a third, which may show a header row.
fn opens_as_data(scanner: &mut Scanner) -> Result<bool> {
    if begins_no_title(&scanner.peek_word()?) {
        return Ok(true);
    }
    let mut opening = scanner.peek_line(0, 2)?.unwrap_or_default();
    if names_axes(&opening) {
        opening = scanner.peek_line(0, 3)?.unwrap_or_default();
    }
    Ok(are_squares(&opening))
}

/// `#N/A`, `#DIV/0!`, `#NAME?` and their translations: capitals, and a mark that no word has.
fn is_spreadsheet_error(cell: &[u8]) -> bool {
    let cell = String::from_utf8_lossy(cell);
    cell.starts_with('#')
        && cell.contains(char::is_uppercase)
        && !cell.contains(char::is_lowercase)
        && cell.contains(['/', '!', '?'])
}

fn is_plain_title(line: &[u8]) -> bool {
    line.starts_with(b"#") || (is_prose(line) && first_case_start(line).is_none())
}

/// Ends in a colon, and yet is no case with a slip, as `a1 hh:` and `Input: a1 h8:` are.
fn is_title_with_colon(line: &[u8]) -> bool {
    ends_in_colon(line)
        && !opens_with_square(line)
        && !words_before_case(line).is_some_and(is_label)
}

/// A maze square may be several words, as `( 1, 1 )` is.
fn opens_with_square(line: &[u8]) -> bool {
    let first = words(line).next();
    first.is_some_and(|(_, word)| is_square(word)) || case_start(line, ProblemId::Maze) == Some(0)
}

/// Whether a title is marked as one, so that no names in it make it a header row.
pub fn is_comment(title: &[u8]) -> bool {
    title.starts_with(b"# ") || ends_in_colon(title)
}

fn ends_in_colon(line: &[u8]) -> bool {
    words(line)
        .last()
        .is_some_and(|(_, word)| word.ends_with(b":"))
}

/// What follows the last colon that has any text behind it, or else the whole title. A line in
/// which every word has a colon, such as `To:,From:`, has no label.
pub fn after_label(title: &[u8]) -> &[u8] {
    let text = title.strip_prefix(b"#").unwrap_or(title);
    if words(text).all(|(_, word)| word.contains(&b':')) {
        return title;
    }
    let is_text = |&byte: &u8| byte != b':' && !separates_tokens(byte);
    let last_text = title.iter().rposition(is_text).unwrap_or(0);
    let colon = title[..last_text].iter().rposition(|&byte| byte == b':');
    colon.map_or(title, |colon| &title[colon + 1..])
}

/// Only `-`, `=` and spaces, with three of a sign first. Fewer may stand for a missing value.
pub fn is_underline(line: &[u8]) -> bool {
    let indent = line
        .iter()
        .take_while(|&&byte| separates_tokens(byte))
        .count();
    let signs = line[indent..].trim_ascii_end();
    (signs.starts_with(b"---") || signs.starts_with(b"==="))
        && signs.iter().all(|byte| b"-= ".contains(byte))
        && line.len() - indent <= LINE_LIMIT
}

fn stands_above_a_head(line: &[u8], below: Below) -> bool {
    below.has_head && begins_with_word(line)
}

fn is_prose_of_another_problem(line: &[u8], below: Below) -> bool {
    is_prose(line) && case_start(line, below.problem).is_none()
}

/// Names of columns, such as `r1,c1,r2,c2`, are shaped like squares, but not like those below.
fn names_columns(line: &[u8], below: Below) -> bool {
    let shapes: Vec<_> = words(line)
        .map(|(_, word)| ProblemId::shown_by(word))
        .collect();
    let are_several_shaped = shapes.iter().flatten().count() > 1;
    (are_several_shaped || begins_with_word(line))
        && !shapes.contains(&Some(below.problem))
        && case_start(line, below.problem).is_none()
}

fn words_before_case(line: &[u8]) -> Option<&[u8]> {
    let before = &line[..first_case_start(line)?];
    has_word(before).then_some(before)
}

/// A label ends in a colon, or is a statement's heading with or without its number.
fn is_label(text: &[u8]) -> bool {
    let text = String::from_utf8_lossy(text).to_lowercase();
    let words: Vec<_> = text.split_whitespace().collect();
    let text = words.join(" ");
    let heading = text.trim_end_matches(|end: char| end.is_ascii_digit() || end == ' ');
    text.ends_with(':') || HEADINGS.contains(&heading)
}

/// `&nbsp;` is a space pasted wrongly, and a case may follow it.
fn begins_no_title(word: &[u8]) -> bool {
    matches!(word, [b'0'..=b'9' | b'&', ..])
        || (has_digit(word) && !has_letter(word) && !word.starts_with(b"#"))
}

fn names_axes(line: &[u8]) -> bool {
    let columns = Columns::of(line);
    columns.are_a_header() && columns.are_all_axes()
}

/// Unlike a row with a slip in it, a header row holds no square but in the name of an axis.
fn is_header_row(line: &[u8]) -> bool {
    match first_case_start(line) {
        None => !line.starts_with(b"#") && Columns::of(line).are_a_header(),
        Some(_) => names_axes(line) && !are_squares(line),
    }
}

fn are_squares(line: &[u8]) -> bool {
    words(line).all(|(_, word)| is_square(word))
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

/// Looks past the line end at `offset`, and past blank lines, underlines and further titles.
fn below(scanner: &mut Scanner, mut offset: usize) -> Result<Option<Below>> {
    let mut has_header_row = false;
    while offset < LOOKAHEAD
        && let Some(line) = scanner.peek_line(offset + 1, usize::MAX)?
        && !is_output_heading(&line)
    {
        if is_header_row(&line) {
            has_header_row |= !is_comment(&line);
        } else if !is_underline(&line)
            && let Some(mut below) = data_in(&line)
        {
            below.has_head |= has_header_row;
            return Ok(Some(below));
        }
        offset += 1 + line.len();
    }
    Ok(None)
}

fn data_in(line: &[u8]) -> Option<Below> {
    let mut words = words(line).map(|(_, word)| word);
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
    Some(Below {
        has_head: is_count,
        problem,
    })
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

/// Whether a line opens the second half of a pasted example, as `Sample Output` does.
pub fn is_output_heading(line: &[u8]) -> bool {
    let opening = words(line).take(2);
    opening
        .take_while(|(_, word)| !is_numeric(word))
        .any(|(_, word)| {
            let word = String::from_utf8_lossy(word).to_lowercase();
            word.contains("output") || word.contains("出力")
        })
}
