//! Cases and answers as text, in the judge's exact layout.

use std::io::{self, Write};

use crate::contract::{Case, Format};

/// Writes the judge's input for `count` cases.
pub fn write_input<P: Format>(
    count: u64,
    cases: impl Iterator<Item = Case<P::Square>>,
    sink: &mut impl Write,
) -> io::Result<()> {
    if P::COUNTED {
        writeln!(sink, "{count}")?;
    }
    for case in cases {
        P::write_case(case, sink)?;
    }
    Ok(())
}

/// Writes an answer's line, after the gap that stands between answers.
#[inline(always)]
pub fn write_answer<P: Format>(
    answer: &[u8],
    is_first: bool,
    sink: &mut impl Write,
) -> io::Result<()> {
    if !P::ANSWER_GAP.is_empty() && !is_first {
        sink.write_all(P::ANSWER_GAP.as_bytes())?;
    }
    sink.write_all(answer)?;
    sink.write_all(b"\n")
}

/// The judge's input for `cases`.
pub fn input<P: Format>(cases: &[Case<P::Square>]) -> Vec<u8> {
    in_memory(|text| write_input::<P>(cases.len() as u64, cases.iter().copied(), text))
}

/// The judge's output for `cases`.
pub fn output<P: Format>(problem: &mut P, cases: &[Case<P::Square>]) -> Vec<u8> {
    in_memory(|text| {
        for (index, &case) in cases.iter().enumerate() {
            write_answer::<P>(problem.solve(case), index == 0, text)?;
        }
        Ok(())
    })
}

fn in_memory(write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> Vec<u8> {
    let mut text = Vec::new();
    // Writing to memory cannot fail.
    let _ = write(&mut text);
    text
}
