//! Reads case after case, and holds them to the announced count.

use super::Header;
use super::title::is_output_heading;
use crate::contract::{Case, Format, Taken};
use crate::error::{Error, Result};
use crate::input::{Cursor, Scanner};
use crate::output::Output;
use crate::problems::ProblemId;
use crate::text::{counted, quote};

/// Reading and answering run faster in separate loops, if what passes between them stays in the
/// processor's first cache.
const BATCH: u64 = 256;

/// The cases of one input, read in order.
pub struct Cases<'a> {
    scanner: Scanner<'a>,
    problem: ProblemId,
    count: Option<u64>,
    read: u64,
}

impl<'a> Cases<'a> {
    /// `scanner` has just read the `header`.
    pub fn new(scanner: Scanner<'a>, header: &Header) -> Self {
        Self {
            scanner,
            problem: header.problem,
            count: header.count,
            read: 0,
        }
    }

    /// Fills `batch` with the next cases, and says whether there were any. It waits for input only
    /// if it has no case yet.
    pub fn read_batch<P: Format>(&mut self, batch: &mut Vec<Case<P::Square>>) -> Result<bool> {
        batch.clear();
        // Leaving the first case to the general reader lets `answer_in_bulk` start at the second.
        if self.read > 0 {
            self.take_fast::<P>(batch);
        }
        if batch.is_empty()
            && let Some(case) = self.next::<P>()?
        {
            batch.push(case);
        }
        Ok(!batch.is_empty())
    }

    /// Reads one case with the general reader.
    fn next<P: Format>(&mut self) -> Result<Option<Case<P::Square>>> {
        match (self.scanner.has_token()?, self.count) {
            (false, Some(count)) if self.read < count => return Err(self.too_few(count)),
            (false, _) => return Ok(None),
            (true, _) => self.refuse_expected_output()?,
        }
        if self.count == Some(self.read) {
            return Err(self.too_many()?);
        }
        self.read += 1;
        let line = self.scanner.line();
        let start = P::read_start(&mut self.scanner).map_err(|error| self.numbered(error))?;
        let goal = P::read_square(&mut self.scanner).map_err(|error| self.numbered(error))?;
        if self.count.is_none() && self.scanner.line() != line {
            self.refuse_another_case()?;
        }
        Ok(Some(Case { start, goal }))
    }

    /// Adds the cases that the fast reader can take, up to `BATCH`.
    #[inline(never)]
    fn take_fast<P: Format>(&mut self, batch: &mut Vec<Case<P::Square>>) {
        let most = self.left().min(BATCH) as usize;
        let mut text = self.scanner.padded();
        let length = text.len();
        let mut lines = 0;
        while batch.len() < most
            && let Some((case, cursor)) = take_case::<P>(text)
        {
            batch.push(case);
            text = &text[cursor.offset()..];
            lines += cursor.lines();
        }
        let taken = Taken {
            cases: batch.len() as u64,
            bytes: length - text.len(),
            lines,
        };
        self.skip(taken);
    }

    /// After a batch: answers those that the problem's shortcut can take.
    pub fn answer_in_bulk(&mut self, problem: &mut impl Format, output: &Output) -> Result<()> {
        let most = self.left();
        let taken = problem.answer_in_bulk(self.scanner.padded(), most, output)?;
        self.skip(taken);
        Ok(())
    }

    fn left(&self) -> u64 {
        self.count.map_or(u64::MAX, |count| count - self.read)
    }

    fn skip(&mut self, taken: Taken) {
        self.scanner.skip(taken.bytes, taken.lines);
        self.read += taken.cases;
    }

    /// Adds the case's number to an error that says only that the input stopped.
    fn numbered(&self, error: Error) -> Error {
        let Error::CutShort { line, message } = error else {
            return error;
        };
        let total = self.count.map(|count| format!(" of the {count} announced"));
        let total = total.unwrap_or_default();
        let message = format!("{message} in case {}{total}", self.read);
        Error::Input { line, message }
    }

    fn refuse_expected_output(&mut self) -> Result<()> {
        // Only a word in a heading is worth the wait for a second one.
        let first = self.scanner.peek_word()?;
        if (self.problem.profile().begins_square)(&first) {
            return Ok(());
        }
        let heading = self.scanner.peek_line(0, 2)?.unwrap_or_default();
        if !is_output_heading(&heading) {
            return Ok(());
        }
        let found = format!(
            "{}: the expected output is not part of the input",
            quote(&heading)
        );
        Err(Error::expected(self.scanner.line(), "only cases", found))
    }

    /// With no count to catch it, one missing square would pair all later ones wrongly.
    fn refuse_another_case(&mut self) -> Result<()> {
        if !self.scanner.has_token_on_line()? {
            return Ok(());
        }
        let word = self.scanner.peek_word()?;
        if !(self.problem.profile().begins_square)(&word) {
            return Ok(());
        }
        let wanted = format!(
            "a line end after case {}, which began on an earlier line",
            self.read
        );
        let found = format!("{}: a square is probably missing", quote(&word));
        Err(Error::expected(self.scanner.line(), wanted, found))
    }

    fn too_few(&self, count: u64) -> Error {
        let wanted = format!("case {} of the {count} announced", self.read + 1);
        Error::expected(self.scanner.line(), wanted, "the end of the input")
    }

    fn too_many(&mut self) -> Result<Error> {
        let announced = counted(self.read, "case");
        let wanted = format!("the end of the input after the {announced} announced");
        let token = self.scanner.token(&wanted)?;
        let text = quote(token.text());
        let case = self.read + 1;
        let found = format!("{text} where case {case} would start");
        Ok(Error::expected(token.line, wanted, found))
    }
}

/// The fast twin of `Cases::next`. It leaves a case that runs on into the middle of another line,
/// since what that line means depends on all of it.
#[inline(always)]
fn take_case<P: Format>(text: &[u8]) -> Option<(Case<P::Square>, Cursor<'_>)> {
    let mut cursor = Cursor::new(text)?;
    cursor.skip_gap()?;
    let line = cursor.lines();
    let case = P::take_case(&mut cursor)?;
    (cursor.lines() == line || cursor.ends_line()).then_some((case, cursor))
}

/// tests/fast_path.rs shows that the fast readers are right; this, that they are used.
#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::{ReadBuffer, Source};
    use crate::problems::{Knight, Maze, Ryuma};

    /// The size of each batch that is parsed from 400 copies of `case`. The rest go in bulk.
    fn batches<P: Format>(case: &str) -> Result<Vec<usize>> {
        let text = case.repeat(400);
        let source = Source::new("", text.as_bytes()).normalized()?;
        let mut scanner = Scanner::new(ReadBuffer::new(source));
        let header = Header::read(&mut scanner, None)?;
        let mut cases = Cases::new(scanner, &header);
        let mut batch = Vec::new();
        let mut sizes = Vec::new();
        while cases.read_batch::<P>(&mut batch)? {
            sizes.push(batch.len());
            cases.answer_in_bulk(&mut P::default(), &Output::new(&mut std::io::sink()))?;
        }
        Ok(sizes)
    }

    /// The same for each problem, with `new` for `old` in the judge's layout.
    fn batches_with(old: &str, new: &str) -> [Vec<usize>; 3] {
        let knight = batches::<Knight>(&"a1 h8\n".replace(old, new));
        let ryuma = batches::<Ryuma>(&"1 1\n5 6\n".replace(old, new));
        let maze = batches::<Maze>(&"\n(1,1)\n(1,2)\n".replace(old, new));
        [knight, ryuma, maze].map(Result::unwrap)
    }

    #[test]
    fn every_layout_is_read_in_large_batches() {
        let line_ends = ["\n", "\r\n", "\r", " ", " \n\n"].map(|end| ("\n", end));
        let spaces = ["\t", "  ", ";", "\",\"", "\u{3000}"].map(|space| (" ", space));
        for (old, new) in line_ends.into_iter().chain(spaces).chain([("a", "A")]) {
            let sizes = batches_with(old, new);
            assert!(sizes.iter().all(|sizes| sizes.len() <= 4), "{new:?}");
        }
    }

    #[test]
    fn two_judges_layouts_are_answered_in_bulk() {
        for line_end in ["\n", "\r\n"] {
            assert_eq!(batches_with("\n", line_end)[..2], [[1], [1]]);
        }
    }
}
