//! Reads case after case, and holds them to the announced count.

use super::{Case, Format};
use crate::error::{Error, Result};
use crate::input::Scanner;
use crate::output::Output;
use crate::text::{counted, quote};

/// The cases of one input, read in order.
pub struct Cases<'a> {
    scanner: Scanner<'a>,
    count: Option<u64>,
    read: u64,
}

impl<'a> Cases<'a> {
    pub fn new(scanner: Scanner<'a>, count: Option<u64>) -> Self {
        Self {
            scanner,
            count,
            read: 0,
        }
    }

    /// The number of the latest case, from 1.
    pub fn number(&self) -> u64 {
        self.read
    }

    pub fn next<F: Format>(&mut self) -> Result<Option<Case<F::Square>>> {
        match (self.scanner.has_token()?, self.count) {
            (true, Some(count)) if self.read == count => Err(self.too_many()?),
            (false, Some(count)) if self.read < count => Err(self.too_few(count)),
            (false, _) => Ok(None),
            (true, _) => {
                self.read += 1;
                let start = self.square::<F>()?;
                let goal = self.square::<F>()?;
                Ok(Some(Case { start, goal }))
            }
        }
    }

    /// After `next` has given a case: answers those that the fast path can take.
    pub fn answer_in_bulk(&mut self, format: &mut impl Format, output: &Output) -> Result<()> {
        let left = self.count.map_or(u64::MAX, |count| count - self.read);
        let most = usize::try_from(left).unwrap_or(usize::MAX);
        let taken = format.answer_in_bulk(self.scanner.buffered(), most, output)?;
        self.scanner.skip(taken.bytes, taken.lines);
        self.read += taken.cases as u64;
        Ok(())
    }

    fn square<F: Format>(&mut self) -> Result<F::Square> {
        F::read_square(&mut self.scanner).map_err(|error| match error {
            Error::CutShort { line, message } => {
                let total = self.count.map(|count| format!(" of the {count} announced"));
                let (case, total) = (self.read, total.unwrap_or_default());
                let message = format!("{message} in case {case}{total}");
                Error::Input { line, message }
            }
            other => other,
        })
    }

    fn too_few(&self, count: u64) -> Error {
        let wanted = format!("case {} of the {count} announced", self.read + 1);
        Error::expected(self.scanner.line(), wanted, "the end of the input")
    }

    fn too_many(&mut self) -> Result<Error> {
        let announced = counted(self.read, "case");
        let wanted = format!("the end of the input after the {announced} announced");
        let token = self.scanner.token(&wanted)?;
        let (text, case) = (quote(token.text()), self.read + 1);
        let found = format!("{text} where case {case} would start");
        Ok(Error::expected(token.line, wanted, found))
    }
}
