use std::io::{self, BufWriter, Read, Write};

// Any status but 0 fails the entry, so a fault in the data only ends the run.
fn main() {
    let _ = answer_cases();
}

fn answer_cases() -> Option<()> {
    let mut input = Vec::new();
    io::stdin().read_to_end(&mut input).ok()?;
    let input = String::from_utf8_lossy(&input);
    let mut words = input
        .split(|c: char| !c.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty());
    let count: u64 = words.next()?.parse().ok()?;
    let mut square = || solver::Square::parse(words.next()?.as_bytes());

    let mut output = BufWriter::new(io::stdout());
    let mut knight = solver::Solver::default();
    for _ in 0..count {
        writeln!(output, "{}", knight.moves(square()?, square()?)).ok()?;
    }
    Some(())
}
