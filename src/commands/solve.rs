//! `gallop [PROBLEM] [FILE]`: the judge's answers.

use crate::contract::{Cases, Format};
use crate::error::Result;
use crate::output::Output;

/// Returns how many batches were parsed, and how many cases they had. The rest were answered
/// in bulk.
pub fn run<F: Format>(cases: &mut Cases, output: &Output) -> Result<(u64, u64)> {
    let (mut format, mut batch) = (F::default(), Vec::new());
    let (mut batches, mut parsed) = (0, 0);
    while cases.next_batch::<F>(&mut batch)? {
        format.write_answers(&batch, batches == 0, output)?;
        (batches, parsed) = (batches + 1, parsed + batch.len() as u64);
        cases.answer_in_bulk(&mut format, output)?;
    }
    Ok((batches, parsed))
}

/// tests/fast_path.rs shows that the fast readers are right; this, that they are used.
#[cfg(test)]
mod tests {
    use super::*;
    use crate::contract::Problem;
    use crate::input::{ReadBuffer, Scanner, Source};
    use crate::problems::{ProblemId, Task};

    /// Solves 400 cases in the judge's layout, with one piece of text put in place of another.
    struct Solve(&'static str, &'static str);

    impl Task for Solve {
        type Output = Result<(u64, u64)>;

        fn run<P: Problem>(self) -> Result<(u64, u64)> {
            let mut text = Vec::new();
            P::lay_out(P::all()[0], &mut text);
            let text = String::from_utf8_lossy(&text)
                .replace(self.0, self.1)
                .repeat(400);
            let scanner = Scanner::new(ReadBuffer::new(Source::new("", text.as_bytes()).plain()?));
            let mut cases = Cases::new(scanner, P::PROFILE, None);
            run::<P>(&mut cases, &Output::new(&mut Vec::new()))
        }
    }

    #[test]
    fn every_layout_is_read_in_large_batches() {
        let line_ends = ["\n", "\r\n", "\r", " ", " \n\n"].map(|end| ("\n", end));
        let spaces = ["\t", "  ", ";", "\",\"", "\u{3000}"].map(|space| (" ", space));
        for problem in ProblemId::all() {
            for (old, new) in line_ends.into_iter().chain(spaces).chain([("a", "A")]) {
                let (batches, _) = problem.run(Solve(old, new)).unwrap();
                assert!(batches <= 4, "{problem}, {new:?}: {batches}");
            }
        }
    }

    #[test]
    fn two_judges_layouts_are_answered_in_bulk() {
        for line_end in ["\n", "\r\n"] {
            let parsed = |problem: ProblemId| problem.run(Solve("\n", line_end)).unwrap().1;
            assert_eq!(
                ProblemId::all()
                    .filter(|&problem| parsed(problem) == 1)
                    .count(),
                2
            );
        }
    }
}
