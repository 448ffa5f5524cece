fn answer(input: &str, output: &mut impl Write) -> Option<()> {
    let mut words = words(input, char::is_ascii_alphanumeric);
    let count: u64 = words.next()?.parse().ok()?;
    let mut square = || solver::Square::parse(words.next()?.as_bytes());

    let mut knight = solver::Solver::default();
    for _ in 0..count {
        writeln!(output, "{}", knight.moves(square()?, square()?)).ok()?;
    }
    Some(())
}
