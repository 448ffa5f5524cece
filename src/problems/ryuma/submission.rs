fn answer(input: &str, output: &mut impl Write) -> Option<()> {
    let mut numbers = words(input, |&c| c.is_ascii_digit() || c == '-');
    let mut number = || numbers.next()?.parse().ok();
    let mut square = || solver::Square::new(number()?, number()?);

    let (r, c) = square()?.offset_to(square()?);
    writeln!(output, "{}", solver::moves(r, c)).ok()
}
