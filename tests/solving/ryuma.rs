//! Ryuma's case analysis, against search.

use crate::common::inputs::{self, Pair, grid};
use crate::common::{gallop, reference};

const LIMIT: i64 = 10_i64.pow(18);

fn solve(pairs: &[Pair]) -> Vec<usize> {
    let output = gallop(&[], inputs::ryuma(pairs)).answers();
    output.lines().map(|line| line.parse().unwrap()).collect()
}

#[test]
fn every_near_offset_matches_breadth_first_search() {
    let searched = reference::ryuma_offsets(40);
    let expected: Vec<_> = grid(-40, 40).map(|offset| searched[&offset]).collect();
    let tally = [0, 1, 2, 3].map(|moves| expected.iter().filter(|&&m| m == moves).count());
    assert_eq!(tally, [1, 180, 3720, 2660]);

    let rows = [
        0,
        1,
        44,
        -7,
        10_i64.pow(9),
        LIMIT - 40,
        LIMIT - 41,
        40 - LIMIT,
    ];
    for start in rows
        .iter()
        .flat_map(|&row| rows.map(|column| (row, column)))
    {
        let pairs: Vec<_> = grid(-40, 40)
            .map(|(r, c)| (start, (start.0 + r, start.1 + c)))
            .collect();
        assert!(solve(&pairs) == expected, "from {start:?}");
    }
}

#[test]
fn the_widest_offsets_do_not_overflow() {
    let edges: Vec<_> = (0..5).flat_map(|gap| [LIMIT - gap, gap - LIMIT]).collect();
    let squares: Vec<_> = edges
        .iter()
        .flat_map(|&r| edges.iter().map(move |&c| (r, c)))
        .collect();
    let pairs: Vec<_> = squares
        .iter()
        .flat_map(|&a| squares.iter().map(move |&b| (a, b)))
        .collect();
    let expected: Vec<_> = pairs.iter().map(|&pair| reference::ryuma(pair)).collect();
    assert!(solve(&pairs) == expected);
}

#[test]
fn the_far_reference_agrees_with_search() {
    let searched = reference::ryuma_offsets(20);
    for offset in grid(-20, 20) {
        assert_eq!(
            reference::ryuma(((0, 0), offset)),
            searched[&offset],
            "{offset:?}"
        );
    }
}
