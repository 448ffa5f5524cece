fn main() {
    use std::io::Read;

    let mut input = Vec::new();
    let _ = std::io::stdin().read_to_end(&mut input);
    let numbers: Vec<i64> = String::from_utf8_lossy(&input)
        .split(|c: char| !c.is_ascii_digit() && c != '-')
        .filter_map(|word| word.parse().ok())
        .collect();
    if let Some(&[r1, c1, r2, c2]) = numbers.get(..4) {
        println!("{}", moves(r2 - r1, c2 - c1));
    }
}
