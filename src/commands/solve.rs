//! `gallop [PROBLEM] [FILE]`: the judge's answers.

use crate::contract::{Cases, Format};
use crate::error::Result;
use crate::output::Output;

/// Returns how many cases the general reader took, and how many the fast one. The rest were
/// answered in bulk.
pub fn run<F: Format>(cases: &mut Cases, output: &Output) -> Result<(u64, u64)> {
    let (mut format, mut batch) = (F::default(), Vec::new());
    let (mut general, mut fast) = (0, 0);
    while let Some(case) = cases.next::<F>()? {
        format.write_answers(&[case], cases.number() == 1, output)?;
        general += 1;
        cases.answer_in_bulk(&mut format, output)?;
        while cases.take_fast::<F>(&mut batch) {
            fast += batch.len() as u64;
            format.write_answers(&batch, false, output)?;
        }
    }
    Ok((general, fast))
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
            P::all()[..400]
                .iter()
                .for_each(|&case| P::lay_out(case, &mut text));
            let text = String::from_utf8_lossy(&text).replace(self.0, self.1);
            let scanner = Scanner::new(ReadBuffer::new(Source::new("", text.as_bytes()).plain()?));
            let mut cases = Cases::new(scanner, P::PROFILE, None);
            run::<P>(&mut cases, &Output::new(&mut Vec::new()))
        }
    }

    #[test]
    fn the_general_reader_gets_only_the_first_and_last_cases() {
        let line_ends = ["\n", "\r\n", "\r", " ", " \n\n"].map(|end| ("\n", end));
        let spaces = ["\t", "  ", ";", "\",\"", "\u{3000}"].map(|space| (" ", space));
        for problem in ProblemId::all() {
            for (old, new) in line_ends.into_iter().chain(spaces).chain([("a", "A")]) {
                let (general, _) = problem.run(Solve(old, new)).unwrap();
                assert!(general <= 2, "{problem}, {new:?}: {general}");
            }
        }
    }

    #[test]
    fn a_judges_layout_is_answered_in_bulk() {
        for line_end in ["\n", "\r\n"] {
            let mut counts =
                ProblemId::all().map(|problem| problem.run(Solve("\n", line_end)).unwrap());
            assert!(
                counts.any(|(general, fast)| general + fast <= 2),
                "{line_end:?}"
            );
        }
    }
}
