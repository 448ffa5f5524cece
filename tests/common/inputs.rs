//! Inputs in the judges' formats, written without gallop.

/// (row, column), or a knight's (file, rank) from 1.
pub type Point = (i64, i64);
pub type Pair = (Point, Point);

pub const MAZE_SAMPLE_WALK: &str = "(1,1), (2,2), (1,3), (2,4), (1,5), (2,6), (1,7), (2,8), (1,9), \
                                    (2,8), (3,9), (4,8), (5,9), (6,8), (7,9), (8,8), (9,9)\n";

/// The statements' samples: problem, input, output.
pub const SAMPLES: [(&str, &str, &str); 6] = [
    ("knight", "3\na1 h8\na1 c2\nh8 c3\n", "6\n1\n4\n"),
    ("ryuma", "1 1\n5 6\n", "2\n"),
    ("ryuma", "1 1\n1 200001\n", "2\n"),
    ("ryuma", "2 3\n998244353 998244853\n", "3\n"),
    ("ryuma", "1 1\n1 1\n", "0\n"),
    ("maze", "1\n\n(1,1)\n(9,9)\n", MAZE_SAMPLE_WALK),
];

pub fn grid(low: i64, high: i64) -> impl Iterator<Item = Point> {
    (low..=high).flat_map(move |row| (low..=high).map(move |column| (row, column)))
}

pub fn all_pairs(side: i64) -> Vec<Pair> {
    grid(1, side)
        .flat_map(|start| grid(1, side).map(move |goal| (start, goal)))
        .collect()
}

pub fn knight_name((file, rank): Point) -> String {
    format!("{}{rank}", char::from(b'a' + file as u8 - 1))
}

pub fn knight(pairs: &[Pair]) -> String {
    let line = |&(start, goal): &Pair| format!("{} {}\n", knight_name(start), knight_name(goal));
    format!(
        "{}\n{}",
        pairs.len(),
        pairs.iter().map(line).collect::<String>()
    )
}

pub fn ryuma(pairs: &[Pair]) -> String {
    pairs
        .iter()
        .map(|((a, b), (c, d))| format!("{a} {b}\n{c} {d}\n"))
        .collect()
}

pub fn maze(pairs: &[Pair]) -> String {
    let dataset = |((a, b), (c, d)): &Pair| format!("\n({a},{b})\n({c},{d})\n");
    format!(
        "{}\n{}",
        pairs.len(),
        pairs.iter().map(dataset).collect::<String>()
    )
}

pub fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{FEFF}{text}")
        .encode_utf16()
        .flat_map(unit)
        .collect()
}
