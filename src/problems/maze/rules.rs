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

/// The most steps that the judge lets a walk take.
pub const STEP_CAP: usize = 50_000;

/// Up-right, down-right, down-left and up-left, as changes in row and column.
pub const DIRECTIONS: [(i8, i8); 4] = [(-1, 1), (1, 1), (1, -1), (-1, -1)];

/// The length of a table with an entry for each square.
pub const INDICES: usize = 256;

/// A square from (1,1) to (9,9), held as 10 * row + column.
#[derive(Clone, Copy)]
pub struct Square(u8);

impl Square {
    pub fn new(row: u8, column: u8) -> Option<Square> {
        if 1 <= row.min(column) && row.max(column) <= 9 {
            Some(Square(10 * row + column))
        } else {
            None
        }
    }

    pub fn row(self) -> u8 {
        self.0 / 10
    }

    pub fn column(self) -> u8 {
        self.0 % 10
    }

    /// A diagonal step never changes this.
    pub fn is_dark(self) -> bool {
        (self.row() + self.column()) % 2 == 0
    }

    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// It may lie just outside the maze, where no square is free.
    fn neighbour(self, (rows, columns): (i8, i8)) -> Square {
        Square((self.0 as i8 + 10 * rows + columns) as u8)
    }
}

struct Stone {
    square: Square,
    directions_tried: usize,
}

/// A depth-first search that can be taken one step at a time.
pub struct Mouse {
    /// Whether each square is in the maze and has no stone.
    is_free: [bool; INDICES],
    /// From the start to the square that the mouse stands on.
    stones: Vec<Stone>,
}

impl Mouse {
    pub fn new(start: Square) -> Mouse {
        let mut mouse = Mouse {
            is_free: [false; INDICES],
            stones: Vec::new(),
        };
        for row in 1..=9 {
            for column in 1..=9 {
                mouse.is_free[10 * row + column] = true;
            }
        }
        mouse.drop_stone(start);
        mouse
    }

    /// Gives the square after one more step, until the whole search is over.
    pub fn step(&mut self) -> Option<Square> {
        match self.try_directions() {
            Some(next) => self.drop_stone(next),
            None => self.pick_up_stone(),
        }
        self.stones.last().map(|stone| stone.square)
    }

    fn drop_stone(&mut self, square: Square) {
        self.is_free[square.index()] = false;
        self.stones.push(Stone {
            square,
            directions_tried: 0,
        });
    }

    /// Goes on through the four directions, as far as the next free square.
    fn try_directions(&mut self) -> Option<Square> {
        let stone = self.stones.last_mut()?;
        while stone.directions_tried < DIRECTIONS.len() {
            let next = stone.square.neighbour(DIRECTIONS[stone.directions_tried]);
            stone.directions_tried += 1;
            if self.is_free[next.index()] {
                return Some(next);
            }
        }
        None
    }

    fn pick_up_stone(&mut self) {
        if let Some(stone) = self.stones.pop() {
            self.is_free[stone.square.index()] = true;
        }
    }
}

/// The mouse's walk from one start, as far as it has gone.
struct Walk {
    mouse: Mouse,
    squares: Vec<Square>,
    /// The step on which each square was first reached.
    arrivals: [Option<u32>; INDICES],
}

impl Walk {
    fn new(start: Square) -> Walk {
        let mut arrivals = [None; INDICES];
        arrivals[start.index()] = Some(0);
        Walk {
            mouse: Mouse::new(start),
            squares: vec![start],
            arrivals,
        }
    }

    /// Walks on, if it must, until it reaches the goal or has taken `cap` steps.
    fn steps_to(&mut self, goal: Square, cap: usize) -> Option<usize> {
        while self.arrivals[goal.index()].is_none() && self.squares.len() <= cap {
            let square = self.mouse.step()?;
            self.arrivals[square.index()].get_or_insert(self.squares.len() as u32);
            self.squares.push(square);
        }
        self.arrivals[goal.index()].map(|steps| steps as usize)
    }
}

pub enum Outcome<'a> {
    /// Every square stood on, from the start to the goal.
    Reached(&'a [Square]),
    OtherColour,
    OverCap,
}

/// The walks grown so far, by start.
pub struct Solver {
    cap: usize,
    walks: Vec<Option<Box<Walk>>>,
}

impl Solver {
    pub fn new(cap: usize) -> Solver {
        let walks = (0..INDICES).map(|_| None).collect();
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
