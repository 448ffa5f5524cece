//! `gallop [PROBLEM] [FILE]`: the judge's answers.

use crate::contract::{Cases, Format};
use crate::error::Result;
use crate::output::Output;

/// Returns how many cases the fast path left to the general reader.
pub fn run<F: Format>(cases: &mut Cases, output: &Output) -> Result<u64> {
    let (mut format, mut left) = (F::default(), 0);
    while let Some(case) = cases.next::<F>()? {
        format.write_answer(case, cases.number() == 1, output)?;
        cases.answer_in_bulk(&mut format, output)?;
        left += 1;
    }
    Ok(left)
}

/// tests/fast_path.rs shows that the fast paths are right; this, that they are taken.
#[cfg(test)]
mod tests {
    use super::*;
    use crate::contract::Problem;
    use crate::input::{ReadBuffer, Scanner, Source};
    use crate::problems::{ProblemId, Task};

    impl Task for &str {
        type Output = Result<u64>;

        fn run<P: Problem>(self) -> Result<u64> {
            let cases = P::all().into_iter().take(400);
            let text = cases
                .map(P::lay_out)
                .collect::<String>()
                .replace('\n', self);
            let scanner = Scanner::new(ReadBuffer::new(Source::new("", text.as_bytes())?));
            run::<P>(
                &mut Cases::new(scanner, None),
                &Output::new(&mut Vec::new()),
            )
        }
    }

    #[test]
    fn the_fast_paths_take_the_judges_layouts() {
        for problem in ProblemId::all() {
            let left = ["\n", "\r\n"].map(|line_end| problem.run(line_end).unwrap());
            assert!(left[0].max(left[1]) < 10, "{problem}: {left:?}");
        }
    }
}
