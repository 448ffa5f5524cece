//! The fewest knight moves between two squares of an 8x8 board.
//!
//! Breadth-first search meets squares in order of distance, so one search from a
//! start answers all 64 goals. Each start is searched at most once, when first
//! asked for; every later case is a look-up.

use std::fmt;

/// A square from a1 to h8.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square(u8);

impl Square {
    /// Files and ranks count from 0.
    pub fn new(file: u8, rank: u8) -> Option<Square> {
        if file < 8 && rank < 8 {
            Some(Square(file * 8 + rank))
        } else {
            None
        }
    }

    /// Reads a name such as `a1` or `H8`.
    pub fn parse(name: &[u8]) -> Option<Square> {
        match *name {
            [file, rank] => Square::new(
                file.to_ascii_lowercase().wrapping_sub(b'a'),
                rank.wrapping_sub(b'1'),
            ),
            _ => None,
        }
    }

    /// Every square, in the order a1, a2, ... h8.
    pub fn all() -> impl Iterator<Item = Square> {
        (0..64).map(Square)
    }

    pub fn file(self) -> u8 {
        self.0 / 8
    }

    pub fn rank(self) -> u8 {
        self.0 % 8
    }

    /// The squares one knight move away.
    pub fn jumps(self) -> impl Iterator<Item = Square> {
        const FILES: [i8; 8] = [1, 2, 2, 1, -1, -2, -2, -1];
        const RANKS: [i8; 8] = [2, 1, -1, -2, -2, -1, 1, 2];
        let (file, rank) = (self.file() as i8, self.rank() as i8);
        // A negative coordinate wraps to a large one, which `new` refuses.
        (0..8).filter_map(move |i| Square::new((file + FILES[i]) as u8, (rank + RANKS[i]) as u8))
    }

    fn index(self) -> usize {
        usize::from(self.0)
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file()), self.rank() + 1)
    }
}

/// The searches made so far.
pub struct Solver {
    distances: [Option<[u8; 64]>; 64],
}

impl Default for Solver {
    fn default() -> Solver {
        Solver {
            distances: [None; 64],
        }
    }
}

impl Solver {
    /// From 0 to 6.
    pub fn moves(&mut self, start: Square, goal: Square) -> u8 {
        self.distances[start.index()].get_or_insert_with(|| search(start))[goal.index()]
    }
}

fn search(start: Square) -> [u8; 64] {
    const UNSEEN: u8 = 255;
    let mut distances = [UNSEEN; 64];
    distances[start.index()] = 0;
    let mut queue = [start; 64];
    let (mut head, mut tail) = (0, 1);
    while head < tail {
        let here = queue[head];
        head += 1;
        for next in here.jumps() {
            if distances[next.index()] == UNSEEN {
                distances[next.index()] = distances[here.index()] + 1;
                queue[tail] = next;
                tail += 1;
            }
        }
    }
    distances
}
