//! Cases and answers as text, in the judge's exact layout.

use std::io::{self, Write};

use crate::contract::{Case, Format};

/// Writes the judge's input for `count` cases.
pub fn write_input<P: Format>(
    count: u64,
    mut cases: impl Iterator<Item = Case<P::Square>>,
    sink: &mut impl Write,
) -> io::Result<()> {
    if P::COUNTED {
        writeln!(sink, "{count}")?;
    }
    cases.try_for_each(|case| P::write_case(case, sink))
}

/// Writes the answers to `cases`. `are_first` says that no answer has gone before them.
#[inline(always)]
pub fn write_answers<P: Format>(
    problem: &mut P,
    cases: &[Case<P::Square>],
    are_first: bool,
    sink: &mut impl Write,
) -> io::Result<()> {
    for (index, &case) in cases.iter().enumerate() {
        if !P::ANSWER_GAP.is_empty() && (index > 0 || !are_first) {
            sink.write_all(P::ANSWER_GAP.as_bytes())?;
        }
        sink.write_all(problem.answer(case))?;
        sink.write_all(b"\n")?;
    }
    Ok(())
}

/// The judge's input for `cases`.
pub fn input<P: Format>(cases: &[Case<P::Square>]) -> Vec<u8> {
    in_memory(|text| write_input::<P>(cases.len() as u64, cases.iter().copied(), text))
}

/// The judge's output for `cases`.
pub fn output<P: Format>(problem: &mut P, cases: &[Case<P::Square>]) -> Vec<u8> {
    in_memory(|text| write_answers(problem, cases, true, text))
}

fn in_memory(write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> Vec<u8> {
    let mut text = Vec::new();
    // Writing to memory cannot fail.
    let _ = write(&mut text);
    text
}
