//! The fewest knight moves between two squares of an 8x8 board.
//!
//! Breadth-first search meets squares in order of distance, so one search from a
//! start answers all 64 goals. The board fits one word, so a few shifts move a
//! whole layer of the search at once. Each start is searched at most once, when
//! first asked for; every later case is a look-up.

use std::fmt;

/// A square from a1 to h8.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
            // Setting bit 5 turns a capital into a small letter.
            [file, rank] => Square::new((file | 0x20).wrapping_sub(b'a'), rank.wrapping_sub(b'1')),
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

    fn index(self) -> usize {
        // The remainder changes nothing, but spares the bounds checks.
        usize::from(self.0 % 64)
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
    #[inline]
    pub fn moves(&mut self, start: Square, goal: Square) -> u8 {
        self.distances[start.index()].get_or_insert_with(|| search(start))[goal.index()]
    }
}

/// A set of squares is a `u64` with bit 8 * file + rank for each.
fn search(start: Square) -> [u8; 64] {
    let mut distances = [0; 64];
    let mut layer: u64 = 1 << start.index();
    let mut seen = layer;
    let mut distance = 0;
    while layer != 0 {
        let mut rest = layer;
        while rest != 0 {
            distances[rest.trailing_zeros() as usize] = distance;
            rest &= rest - 1;
        }
        layer = one_move_from(layer) & !seen;
        seen |= layer;
        distance += 1;
    }
    distances
}

/// One rank and two files, or two ranks and one file. A file is a byte, so the
/// masks drop what would wrap from rank 8 of one file to rank 1 of the next.
fn one_move_from(squares: u64) -> u64 {
    let ranks = |mask: u64| squares & (mask * 0x0101_0101_0101_0101);
    let one_rank = ranks(0b0111_1111) << 1 | ranks(0b1111_1110) >> 1;
    let two_ranks = ranks(0b0011_1111) << 2 | ranks(0b1111_1100) >> 2;
    one_rank << 16 | one_rank >> 16 | two_ranks << 8 | two_ranks >> 8
}
