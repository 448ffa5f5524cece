use self::solver::{Outcome, Solver, Square, STEP_CAP};
use std::io::{self, BufWriter, Read, Write};

// Any status but 0 fails the entry, so a fault in the data only ends the run.
fn main() {
    let _ = answer_cases();
}

fn answer_cases() -> Option<()> {
    let mut input = Vec::new();
    io::stdin().read_to_end(&mut input).ok()?;
    let input = String::from_utf8_lossy(&input);
    let mut numbers = input
        .split(|c: char| !c.is_ascii_digit())
        .filter(|word| !word.is_empty());
    let count: u64 = numbers.next()?.parse().ok()?;
    let mut number = || numbers.next()?.parse().ok();
    let mut square = || Square::new(number()?, number()?);

    let mut output = BufWriter::new(io::stdout());
    let mut maze = Solver::new(STEP_CAP);
    for case in 0..count {
        let line = match maze.solve(square()?, square()?) {
            Outcome::OtherColour => "fail".to_string(),
            Outcome::OverCap => format!("more than {} steps", STEP_CAP),
            Outcome::Reached(walk) => {
                let squares: Vec<_> = walk.iter().map(Square::to_string).collect();
                squares.join(", ")
            }
        };
        let gap = if case == 0 { "" } else { "\n" };
        writeln!(output, "{}{}", gap, line).ok()?;
    }
    Some(())
}
