//! A mouse's depth-first walk through a 9x9 maze with no walls.
//!
//! The mouse drops a stone, then tries the four diagonal neighbours in order,
//! never stepping forward onto a stone. With none left it picks the stone up and
//! steps back, which counts as a step. The answer is every square it stands on
//! until it first reaches the goal.
//!
//! The goal never steers the mouse, so every answer is a prefix of one of 81
//! walks. Each is kept, and grown only as far as a case needs: at most 81 * cap
//! steps of O(1) in all, however many cases there are.

use std::fmt;

/// The most steps that the judge lets a walk take.
pub const STEP_CAP: usize = 50_000;

/// A square from (1,1) to (9,9), held as 16 * row + column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Square(u8);

/// Up-right, down-right, down-left and up-left, as changes to 16 * row + column.
const DIRECTIONS: [i8; 4] = [-16 + 1, 16 + 1, 16 - 1, -16 - 1];

impl Square {
    pub fn new(row: u8, column: u8) -> Option<Square> {
        if 1 <= row.min(column) && row.max(column) <= 9 {
            Some(Square(16 * row + column))
        } else {
            None
        }
    }

    /// Every square, row by row.
    pub fn all() -> impl Iterator<Item = Square> {
        (1..10).flat_map(|row| (1..10).map(move |column| Square(16 * row + column)))
    }

    pub fn row(self) -> u8 {
        self.0 / 16
    }

    pub fn column(self) -> u8 {
        self.0 % 16
    }

    /// A diagonal step never changes this.
    pub fn is_dark(self) -> bool {
        (self.row() + self.column()) % 2 == 0
    }

    /// A number below 256, different for each square.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// May lie one square outside the maze, where `Mouse::open` is false.
    fn neighbour(self, direction: usize) -> Square {
        Square(self.0.wrapping_add(DIRECTIONS[direction] as u8))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({},{})", self.row(), self.column())
    }
}

/// Yields the square after each step, until the whole search is over.
pub struct Mouse {
    /// Which squares are in the maze and have no stone.
    open: [bool; 256],
    here: Square,
    /// One bit for each direction that is open from here and not yet tried.
    untried: u8,
    /// `here` and `untried` for each stone behind the mouse.
    trail: Vec<(Square, u8)>,
}

impl Mouse {
    pub fn new(start: Square) -> Mouse {
        let mut mouse = Mouse {
            open: [false; 256],
            here: start,
            untried: 0,
            trail: Vec::new(),
        };
        for square in Square::all() {
            mouse.open[square.index()] = true;
        }
        mouse.enter(start);
        mouse
    }

    /// One look around is enough: every later stone is picked up before the
    /// mouse stands here again.
    fn enter(&mut self, square: Square) {
        self.open[square.index()] = false;
        self.here = square;
        self.untried = (0..4)
            .map(|direction| u8::from(self.open[square.neighbour(direction).index()]) << direction)
            .sum();
    }
}

impl Iterator for Mouse {
    type Item = Square;

    fn next(&mut self) -> Option<Square> {
        if self.untried == 0 {
            let (previous, untried) = self.trail.pop()?;
            self.open[self.here.index()] = true;
            self.here = previous;
            self.untried = untried;
        } else {
            let direction = self.untried.trailing_zeros() as usize;
            let next = self.here.neighbour(direction);
            self.trail
                .push((self.here, self.untried ^ (1 << direction)));
            self.enter(next);
        }
        Some(self.here)
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum Outcome<'a> {
    /// Every square stood on, from the start to the goal.
    Reached(&'a [Square]),
    OtherColour,
    OverCap,
}

/// The walks grown so far.
pub struct Solver {
    cap: usize,
    walks: Vec<Option<Box<Walk>>>,
}

impl Solver {
    pub fn new(cap: usize) -> Solver {
        let walks = (0..256).map(|_| None).collect();
        Solver { cap, walks }
    }

    pub fn solve(&mut self, start: Square, goal: Square) -> Outcome<'_> {
        // Decided first: the search would pass the cap long before it gave up.
        if start.is_dark() != goal.is_dark() {
            return Outcome::OtherColour;
        }
        let walk = self.walks[start.index()].get_or_insert_with(|| Box::new(Walk::new(start)));
        match walk.steps_to(goal, self.cap) {
            Some(steps) => Outcome::Reached(&walk.squares[..=steps]),
            None => Outcome::OverCap,
        }
    }
}

struct Walk {
    mouse: Mouse,
    squares: Vec<Square>,
    /// The step on which each square was first reached.
    arrivals: [Option<u32>; 256],
}

impl Walk {
    fn new(start: Square) -> Walk {
        let mut arrivals = [None; 256];
        arrivals[start.index()] = Some(0);
        Walk {
            mouse: Mouse::new(start),
            squares: vec![start],
            arrivals,
        }
    }

    fn steps_to(&mut self, goal: Square, cap: usize) -> Option<usize> {
        while self.arrivals[goal.index()].is_none() && self.squares.len() <= cap {
            let square = self.mouse.next()?;
            self.arrivals[square.index()].get_or_insert(self.squares.len() as u32);
            self.squares.push(square);
        }
        self.arrivals[goal.index()].map(|steps| steps as usize)
    }
}
