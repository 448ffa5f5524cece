//! Guesses the word that a mistyped one was meant to be.

use std::ffi::OsStr;

/// The end of a message, `; did you mean "stress"?`, if one of `known` is near enough.
pub fn suggestion<'a>(word: &OsStr, known: impl IntoIterator<Item = &'a str>) -> Option<String> {
    let word = word.to_str()?.to_lowercase();
    let scored = known
        .into_iter()
        .map(|name| (distance(word.as_bytes(), name.as_bytes()), name));
    let (slips, name) = scored.min_by_key(|&(slips, _)| slips)?;
    (slips <= name.len() / 3).then(|| format!("; did you mean \"{name}\"?"))
}

/// The fewest letters to add, drop, change or swap with a neighbour.
fn distance(a: &[u8], b: &[u8]) -> usize {
    let mut table = vec![vec![0; b.len() + 1]; a.len() + 1];
    for i in 0..=a.len() {
        for j in 0..=b.len() {
            if i == 0 || j == 0 {
                table[i][j] = i + j;
                continue;
            }
            let changed = table[i - 1][j - 1] + usize::from(a[i - 1] != b[j - 1]);
            table[i][j] = changed.min(table[i - 1][j] + 1).min(table[i][j - 1] + 1);
            if i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1] {
                table[i][j] = table[i][j].min(table[i - 2][j - 2] + 1);
            }
        }
    }
    table[a.len()][b.len()]
}
