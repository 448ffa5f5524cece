fn print_answer(outcome: Outcome) {
    match outcome {
        Outcome::OtherColour => println!("fail"),
        Outcome::OverCap => println!("more than {} steps", STEP_CAP),
        Outcome::Reached(walk) => {
            let name = |square: &Square| format!("({},{})", square.row(), square.column());
            let names: Vec<_> = walk.iter().map(name).collect();
            println!("{}", names.join(", "));
        }
    }
}

// Any status but 0 fails the entry, so a fault in the data only ends the run.
fn main() {
    use std::io::Read;

    let mut input = Vec::new();
    let _ = std::io::stdin().read_to_end(&mut input);
    let input = String::from_utf8_lossy(&input);
    let mut words = input
        .split(|c: char| !c.is_ascii_digit())
        .filter(|word| !word.is_empty());
    let count = words.next().and_then(|word| word.parse().ok()).unwrap_or(0);
    let mut read_number = || words.next()?.parse().ok();
    let mut read_square = || Square::new(read_number()?, read_number()?);

    let mut solver = Solver::new(STEP_CAP);
    for case in 0..count {
        let outcome = match (read_square(), read_square()) {
            (Some(start), Some(goal)) => solver.solve(start, goal),
            _ => break,
        };
        if case > 0 {
            println!();
        }
        print_answer(outcome);
    }
}
