use std::io::{self, BufWriter, Read, Write};

// Any status but 0 fails the entry, so a fault in the data only ends the run.
fn main() {
    let mut input = Vec::new();
    if io::stdin().read_to_end(&mut input).is_ok() {
        let mut output = BufWriter::new(io::stdout());
        let _ = answer(&String::from_utf8_lossy(&input), &mut output);
    }
}

/// The runs of wanted characters, whatever stands between them.
fn words(input: &str, is_wanted: fn(&char) -> bool) -> impl Iterator<Item = &str> {
    input
        .split(move |c| !is_wanted(&c))
        .filter(|word| !word.is_empty())
}
