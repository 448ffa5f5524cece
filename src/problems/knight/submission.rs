/// Reads a name such as `a1`.
fn parse_square(name: &str) -> Option<Square> {
    match *name.as_bytes() {
        [letter, digit] => Square::new(letter as i8 - b'a' as i8, digit as i8 - b'1' as i8),
        _ => None,
    }
}

// Any status but 0 fails the entry, so a fault in the data only ends the run.
fn main() {
    use std::io::Read;

    let mut input = Vec::new();
    let _ = std::io::stdin().read_to_end(&mut input);
    let input = String::from_utf8_lossy(&input).to_lowercase();
    let mut words = input
        .split(|c: char| !c.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty());
    let count = words.next().and_then(|word| word.parse().ok()).unwrap_or(0);
    let mut read_square = || parse_square(words.next()?);

    let mut solver = Solver::default();
    for _ in 0..count {
        match (read_square(), read_square()) {
            (Some(start), Some(goal)) => println!("{}", solver.moves(start, goal)),
            _ => break,
        }
    }
}
