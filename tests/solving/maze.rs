//! The maze's walks, on every pair and at the cap.

// No pair comes near the judge's cap, so the boundary is tested on the solver itself.
#[path = "../../src/problems/maze/rules.rs"]
#[clippy::msrv = "1.31"]
#[allow(dead_code)]
mod solver;

use crate::common::inputs::{self, Point};
use crate::common::{Random, fnv1a, gallop, reference};
use solver::{Mouse, Outcome, Solver, Square};

fn square((row, column): Point) -> Square {
    Square::new(row as u8, column as u8).unwrap()
}

fn point(square: Square) -> Point {
    (square.row().into(), square.column().into())
}

#[test]
fn every_pair_matches_the_reference_and_the_published_digest() {
    let pairs = inputs::all_pairs(9);
    let output = gallop(&[], inputs::maze(&pairs)).answers();
    for (&pair, answer) in pairs.iter().zip(output.trim_end().split("\n\n")) {
        assert!(answer == reference::maze(pair), "{pair:?}");
    }
    assert_eq!(
        ["fail", "more"].map(|word| output.matches(word).count()),
        [3280, 71]
    );
    assert_eq!(
        (output.len(), fnv1a(&output)),
        (6_826_026, 0x656e_3b82_94d8_444f)
    );
}

#[test]
fn earlier_cases_do_not_change_an_answer() {
    let (all, mut random) = (inputs::all_pairs(9), Random(676));
    let pairs: Vec<_> = (0..3000).map(|_| random.pick(&all)).collect();
    let expected: Vec<_> = pairs
        .iter()
        .map(|&pair| reference::maze(pair) + "\n")
        .collect();
    assert!(gallop(&[], inputs::maze(&pairs)).answers() == expected.join("\n"));
}

#[test]
fn a_walk_may_take_exactly_the_cap() {
    let (start, goal) = ((1, 1), (3, 1));
    let walk = reference::maze_walk((start, goal), 100);
    assert_eq!(walk.len() - 1, 44);
    for (cap, expected) in [(43, None), (44, Some(&walk)), (45, Some(&walk))] {
        let mut solver = Solver::new(cap);
        for walk in ["fresh", "already grown"] {
            let found: Option<Vec<_>> = match solver.solve(square(start), square(goal)) {
                Outcome::Reached(squares) => Some(squares.iter().copied().map(point).collect()),
                Outcome::OverCap => None,
                Outcome::OtherColour => panic!("the squares have one colour"),
            };
            assert_eq!(found.as_ref(), expected, "{cap}, {walk}");
        }
    }
}

#[test]
fn uncapped_walks_have_the_published_lengths() {
    for (start, goal, steps) in [
        ((9, 9), (1, 1), 88),
        ((8, 3), (9, 4), 4713),
        ((8, 4), (9, 5), 29_957),
        ((7, 1), (1, 5), 51_772),
        ((8, 6), (9, 7), 809_897),
        ((2, 2), (1, 1), 21_913_243),
    ] {
        let mut mouse = Mouse::new(square(start));
        let arrival = std::iter::from_fn(|| mouse.step()).position(|here| point(here) == goal);
        assert_eq!(arrival, Some(steps - 1), "{start:?} {goal:?}");
    }
}
