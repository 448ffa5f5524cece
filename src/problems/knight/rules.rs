//! The fewest knight moves between two squares of an 8x8 board.
//!
//! Breadth-first search meets squares in order of distance, so one search from a
//! start answers all 64 goals. Each start is searched once, when it is first
//! asked for, and every later case is a look-up.

use std::collections::VecDeque;

/// The knight's moves, as changes in file and rank.
pub const MOVES: [(i8, i8); 8] = [
    (-2, -1),
    (-2, 1),
    (-1, -2),
    (-1, 2),
    (1, -2),
    (1, 2),
    (2, -1),
    (2, 1),
];

/// A square of the board. Files and ranks count from 0, so a1 is (0, 0).
#[derive(Clone, Copy)]
pub struct Square(u8);

impl Square {
    pub fn new(file: i8, rank: i8) -> Option<Square> {
        if 0 <= file && file < 8 && 0 <= rank && rank < 8 {
            Some(Square((8 * file + rank) as u8))
        } else {
            None
        }
    }

    pub fn file(self) -> i8 {
        (self.0 / 8) as i8
    }

    pub fn rank(self) -> i8 {
        (self.0 % 8) as i8
    }

    /// From 0 for a1 to 63 for h8.
    pub fn index(self) -> usize {
        // The remainder changes nothing, but spares the bounds checks.
        usize::from(self.0 % 64)
    }
}

/// The fewest moves from one start to each square.
type Distances = [u8; 64];

fn search(start: Square) -> Distances {
    const UNSEEN: u8 = 255;
    let mut distances = [UNSEEN; 64];
    let mut queue = VecDeque::new();
    distances[start.index()] = 0;
    queue.push_back(start);
    while let Some(here) = queue.pop_front() {
        for &(files, ranks) in &MOVES {
            if let Some(next) = Square::new(here.file() + files, here.rank() + ranks) {
                if distances[next.index()] == UNSEEN {
                    distances[next.index()] = distances[here.index()] + 1;
                    queue.push_back(next);
                }
            }
        }
    }
    distances
}

/// The searches made so far, by start.
pub struct Solver([Option<Distances>; 64]);

impl Default for Solver {
    fn default() -> Solver {
        Solver([None; 64])
    }
}

impl Solver {
    pub fn moves(&mut self, start: Square, goal: Square) -> u8 {
        let distances = self.0[start.index()].get_or_insert_with(|| search(start));
        distances[goal.index()]
    }
}
