//! Reads case after case, and holds them to the announced count.

use super::Preamble;
use super::header_row::HeaderRow;
use super::preamble::opens_an_input;
use super::rows::Layout;
use super::title::is_output_heading;
use crate::contract::{Ahead, Case, Format, Problem, Taken};
use crate::error::{Error, Result};
use crate::input::Scanner;
use crate::output::Output;
use crate::text::{counted, quote};

/// Reading and answering run faster in separate loops, if what passes between them stays in the
/// processor's first cache.
const BATCH: u64 = 512;

/// The cases of one input, read in order.
pub struct Cases<'a, 'source> {
    scanner: &'a mut Scanner<'source>,
    count: Option<u64>,
    header_row: Option<&'a HeaderRow>,
    layout: Layout,
    read: u64,
}

impl<'a, 'source> Cases<'a, 'source> {
    /// `scanner` has just read the `preamble`.
    pub fn new(scanner: &'a mut Scanner<'source>, preamble: &'a Preamble) -> Self {
        Self {
            scanner,
            count: preamble.count,
            header_row: preamble.header_row.as_ref(),
            layout: match preamble.count {
                Some(_) => Layout::Free,
                None => Layout::Undecided,
            },
            read: 0,
        }
    }

    /// Fills `batch` with the next cases, and says whether there were any. It waits for input only
    /// if it has no case yet.
    #[inline(never)]
    pub fn read_batch<P: Problem>(&mut self, batch: &mut Vec<Case<P::Square>>) -> Result<bool> {
        batch.clear();
        // The general reader takes the first case, which decides the layout.
        if self.read > 0 {
            // With a count or with no header there is less to check, and a copy that knows so is
            // faster.
            match (self.layout, self.header_row) {
                (Layout::Free, _) => self.take_fast::<P>(Layout::Free, None, batch),
                (layout, None) => self.take_fast::<P>(layout, None, batch),
                (layout, header_row) => self.take_fast::<P>(layout, header_row, batch),
            }
        }
        if batch.is_empty()
            && let Some(case) = self.next::<P>()?
        {
            batch.push(case);
        }
        Ok(!batch.is_empty())
    }

    /// Refuses a second input, once the cases of this one have run out.
    pub fn refuse_joined_input(&mut self) -> Result<()> {
        if self.scanner.has_token()? {
            return Err(self.too_many()?);
        }
        Ok(())
    }

    /// Reads one case with the general reader. It stops before an input that is joined to this one.
    fn next<P: Problem>(&mut self) -> Result<Option<Case<P::Square>>> {
        match (self.scanner.has_token()?, self.count) {
            (false, Some(count)) if self.read < count => return Err(self.too_few(count)),
            (false, _) => return Ok(None),
            (true, _) => self.refuse_expected_output::<P>()?,
        }
        if self.count == Some(self.read) {
            if opens_an_input(self.scanner)? {
                return Ok(None);
            }
            return Err(self.too_many()?);
        }
        self.read += 1;
        let case = self.layout.read_case::<P>(self.header_row, self.scanner);
        case.map(Some).map_err(|error| self.numbered(error))
    }

    /// Adds the cases that the fast reader can take, up to `BATCH`.
    #[inline(always)]
    fn take_fast<P: Format>(
        &mut self,
        layout: Layout,
        header_row: Option<&HeaderRow>,
        batch: &mut Vec<Case<P::Square>>,
    ) {
        let most = self.left().min(BATCH) as usize;
        let mut text = self.scanner.padded();
        let length = text.len();
        let mut lines = 0;
        while batch.len() < most
            && let Some((case, cursor)) = layout.take_case::<P>(header_row, text)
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
    pub fn answer_in_bulk<P: Format>(&mut self, problem: &mut P, output: &Output) -> Result<()> {
        let most = self.left();
        let text = self.scanner.padded();
        let Some((_, cursor)) = self.layout.take_case::<P>(self.header_row, text) else {
            return Ok(());
        };
        let first = Taken {
            cases: 1,
            bytes: cursor.offset(),
            lines: cursor.lines(),
        };
        let taken = problem.answer_in_bulk(Ahead { text, first, most }, output)?;
        self.skip(taken);
        Ok(())
    }

    fn left(&self) -> u64 {
        self.count.map_or(u64::MAX, |count| count - self.read)
    }

    fn skip(&mut self, taken: Taken) {
        if taken.cases > 0 {
            self.scanner.skip_cases(taken.bytes, taken.lines);
            self.read += taken.cases;
        }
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

    fn refuse_expected_output<P: Problem>(&mut self) -> Result<()> {
        // Only a word in a heading is worth the wait for a second one.
        let first = self.scanner.peek_word()?;
        if (P::PROFILE.begins_square)(&first) {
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

/// tests/solving/fast_path.rs shows that the fast readers are right; this, that they are used.
#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::{ReadBuffer, Source};
    use crate::problems::{Knight, Maze, Ryuma};

    /// The size of each batch that is parsed from 800 copies of `case`. The rest go in bulk.
    fn batches<P: Problem>(case: &str) -> Result<Vec<usize>> {
        batches_below::<P>("", case)
    }

    fn batches_below<P: Problem>(header: &str, case: &str) -> Result<Vec<usize>> {
        let text = header.to_owned() + &case.repeat(800);
        let source = Source::new("", text.as_bytes()).normalized()?;
        let mut scanner = Scanner::new(ReadBuffer::new(source));
        let preamble = Preamble::read(&mut scanner, None)?;
        let mut cases = Cases::new(&mut scanner, &preamble);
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
    fn ryuma_with_harmless_tabs_is_read_in_large_batches() {
        for case in ["\t1 1\n\t5 6\t\n", "1,\t1\n5,\t6\n", "\t1\t\t1\t5\t6\t\n"] {
            assert!(batches::<Ryuma>(case).unwrap().len() <= 4, "{case:?}");
        }
    }

    #[test]
    fn a_table_with_a_header_keeps_the_faster_readers() {
        let ryuma = batches_below::<Ryuma>("r1,c1,r2,c2\n", "1,1,5,6\n");
        assert!(ryuma.unwrap().len() <= 4);
        let knight = batches_below::<Knight>("from,to\n", "a1,h8\n");
        assert_eq!(knight.unwrap(), [1]);
    }

    #[test]
    fn ryuma_in_the_judges_layout_is_answered_in_bulk() {
        for line_end in ["\n", "\r\n"] {
            assert_eq!(batches_with("\n", line_end)[1], [1]);
        }
    }

    #[test]
    fn knight_in_any_steady_layout_is_answered_in_bulk() {
        for case in [
            "a1 h8\n",
            "a1 h8\r\n",
            "A1\tH8\n",
            "a1,h8,,\r\n",
            "a1 h8 ",
            "a1-h8\n",
            "a1h8;",
            "a1\nh8\n\n",
            "\"a1\", \"h8\"\r\n",
        ] {
            // The last case may lack the gap that follows the others.
            let sizes = batches::<Knight>(case).unwrap();
            assert!(matches!(sizes[..], [1] | [1, 1]), "{case:?}: {sizes:?}");
        }
    }
}
