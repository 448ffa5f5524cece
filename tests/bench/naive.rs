//! A first attempt: read everything, split it, ask the reference, print through a buffer.

use std::collections::HashMap;
use std::io::{self, BufWriter, Write};

use crate::common::inputs::{Pair, Point};
use crate::common::reference;

pub fn solve(problem: &str) {
    let input = io::read_to_string(io::stdin()).unwrap().to_lowercase();
    let opens_with_case = problem == "ryuma" && input.starts_with(|c: char| c.is_ascii_digit());
    let below_first_line = input.split_once('\n').unwrap().1;
    let cases = if opens_with_case {
        &input
    } else {
        below_first_line
    };
    let words: Vec<_> = cases
        .split(|c: char| !c.is_ascii_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect();
    let points: Vec<Point> = if problem == "knight" {
        let point = |name: &[u8]| (i64::from(name[0] - b'a') + 1, i64::from(name[1] - b'0'));
        words.iter().map(|word| point(word.as_bytes())).collect()
    } else {
        let point = |two: &[&str]| (two[0].parse().unwrap(), two[1].parse().unwrap());
        words.chunks(2).map(point).collect()
    };

    let mut output = BufWriter::new(io::stdout().lock());
    // A search for each of millions of cases would take minutes.
    let mut known = HashMap::new();
    for (index, two) in points.chunks(2).enumerate() {
        let pair: Pair = (two[0], two[1]);
        let gap = if index == 0 { "" } else { "\n" };
        match problem {
            "knight" => writeln!(
                output,
                "{}",
                known.entry(pair).or_insert_with(|| reference::knight(pair))
            ),
            "ryuma" => writeln!(output, "{}", reference::ryuma(pair)),
            _ => writeln!(output, "{gap}{}", reference::maze(pair)),
        }
        .unwrap();
    }
    output.flush().unwrap();
}
