//! The knight's answers, on every pair.

use crate::common::{fnv1a, gallop, inputs, reference};

#[test]
fn every_pair_matches_the_reference_and_the_published_digest() {
    let pairs = inputs::all_pairs(8);
    let output = gallop(&[], inputs::knight(&pairs)).answers();
    for (&pair, answer) in pairs.iter().zip(output.lines()) {
        assert_eq!(answer, reference::knight(pair).to_string(), "{pair:?}");
    }
    let tally = ["0", "1", "2", "3", "4", "5", "6"].map(|moves| output.matches(moves).count());
    assert_eq!(tally, [64, 336, 1080, 1536, 900, 176, 4]);
    assert_eq!(
        (output.len(), fnv1a(&output)),
        (8192, 0x34d4_f4b3_c9cb_45c5)
    );
}
