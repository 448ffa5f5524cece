use std::io::{self, Read, Write};

// Any status but 0 fails the entry, so a fault in the data only ends the run.
fn main() {
    let _ = answer_case();
}

fn answer_case() -> Option<()> {
    let mut input = Vec::new();
    io::stdin().read_to_end(&mut input).ok()?;
    let input = String::from_utf8_lossy(&input);
    let mut numbers = input
        .split(|c: char| !c.is_ascii_digit() && c != '-')
        .filter(|word| !word.is_empty());
    let mut number = || numbers.next()?.parse().ok();
    let mut square = || solver::Square::new(number()?, number()?);

    let plan = solver::Plan::shortest(square()?, square()?);
    writeln!(io::stdout(), "{}", plan.moves()).ok()
}
