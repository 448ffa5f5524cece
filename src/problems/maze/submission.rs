fn answer(input: &str, output: &mut impl Write) -> Option<()> {
    use self::solver::{Outcome, Solver, Square, STEP_CAP};

    let mut numbers = words(input, char::is_ascii_digit);
    let count: u64 = numbers.next()?.parse().ok()?;
    let mut number = || numbers.next()?.parse().ok();
    let mut square = || Square::new(number()?, number()?);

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
