//! Answers cases of a steady layout without parsing them. The first case gives the pattern. Each
//! one is then taken as an 8-byte word, checked with a subtraction and a mask, and looked up in a
//! table. A case that is not spaced as `a1 h8` is, such as `"a1","h8"`, takes a word a square.

use std::array;

use super::rules::{Solver, Square};
use crate::contract::{Ahead, Taken};
use crate::error::Result;
use crate::output::Output;

/// Each case's output line, by `key`.
type Table = [[u8; 2]; 4096];

const WORD: usize = size_of::<u64>();
/// Where the goal stands in `a1 h8`.
const USUAL_GOAL: usize = 3;

/// The table of answers, once it is needed, and room for a block of them.
#[derive(Default)]
pub struct Bulk {
    table: Option<Box<Table>>,
    answers: Vec<[u8; 2]>,
}

impl Bulk {
    pub fn answer(&mut self, Ahead { text, first, most }: Ahead, output: &Output) -> Result<Taken> {
        let gap = text.iter().take_while(|byte| !byte.is_ascii_alphabetic());
        let (gap, squares) = text[..first.bytes].split_at(gap.count());
        // From here on a case takes in the gap after it, so `a1 h80` cannot pass for `a1 h8`.
        let case = [squares, gap].concat();
        let width = case.len();
        let goal = squares.len() - "h8".len();
        if goal > WORD || width - goal > WORD {
            return Ok(Taken::default());
        }
        let pattern = Pattern {
            start: Mask::of(&case),
            goal: Mask::of(&case[goal..]),
        };
        let text = &text[gap.len()..];
        let room = most.min((text.len() / width) as u64) as usize;
        if self.answers.len() < room {
            self.answers.resize(room, [0; 2]);
        }
        let answers = &mut self.answers[..room];
        let table = self.table.get_or_insert_with(table);
        // Offsets that the compiler knows make for faster code, so the commonest have a copy.
        let mut cases = match (width, goal) {
            (6, USUAL_GOAL) => pattern.answer::<16>(6, USUAL_GOAL, table, text, answers),
            (7, USUAL_GOAL) => pattern.answer::<16>(7, USUAL_GOAL, table, text, answers),
            _ => pattern.answer::<16>(width, goal, table, text, answers),
        };
        let rest = &text[cases * width..];
        cases += pattern.answer::<1>(width, goal, table, rest, &mut answers[cases..]);
        output.write(answers[..cases].as_flattened())?;
        Ok(Taken {
            cases: cases as u64,
            bytes: cases * width,
            lines: cases as u64 * first.lines,
        })
    }
}

/// What the words that start at a case's two squares must hold.
struct Pattern {
    start: Mask,
    goal: Mask,
}

impl Pattern {
    /// Answers `GROUP` cases of `width` bytes at a time, with one check for them all. Returns how
    /// many answers stand: those before the first group with a stray byte.
    #[inline(always)]
    fn answer<const GROUP: usize>(
        &self,
        width: usize,
        goal: usize,
        table: &Table,
        text: &[u8],
        answers: &mut [[u8; 2]],
    ) -> usize {
        let is_one_word = goal == USUAL_GOAL && width <= WORD;
        let groups = text.windows((GROUP - 1) * width + goal + WORD);
        let groups = groups.step_by(GROUP * width);
        let mut cases = 0;
        for (group, answers) in groups.zip(answers.as_chunks_mut::<GROUP>().0) {
            let mut seen_at_start = 0;
            let mut seen_at_goal = 0;
            for (index, answer) in answers.iter_mut().enumerate() {
                let mut squares = self.start.excess(&group[index * width..]);
                seen_at_start |= squares;
                if !is_one_word {
                    let second = self.goal.excess(&group[index * width + goal..]);
                    seen_at_goal |= second;
                    squares = (squares & 0xFFFF) | (second & 0xFFFF) << (8 * USUAL_GOAL);
                }
                *answer = table[key(squares)];
            }
            if !self.start.allows(seen_at_start) || !self.goal.allows(seen_at_goal) {
                break;
            }
            cases += GROUP;
        }
        cases
    }
}

/// The lowest value of each byte of a word, and the bits by which it may exceed that.
struct Mask {
    lowest: u64,
    slack: u64,
}

impl Mask {
    /// Any square may stand where the `model` has one, and any byte past its end.
    fn of(model: &[u8]) -> Self {
        let ranges: [_; WORD] = array::from_fn(|at| match model.get(at) {
            Some(b'a'..=b'h') => (b'a', 7),
            Some(b'A'..=b'H') => (b'A', 7),
            Some(b'1'..=b'8') => (b'1', 7),
            Some(&gap) => (gap, 0),
            None => (0, 255),
        });
        Self {
            lowest: u64::from_le_bytes(ranges.map(|(lowest, _)| lowest)),
            slack: u64::from_le_bytes(ranges.map(|(_, slack)| slack)),
        }
    }

    /// `c 2 _ h 8 \n` less `a 1 _ a 1 \n` is `2 1 0 7 7 0`: files and ranks from 0.
    /// The first wrong byte, too high or too low, leaves a bit outside its slack.
    #[inline(always)]
    fn excess(&self, text: &[u8]) -> u64 {
        let mut word = [0; WORD];
        word.copy_from_slice(&text[..WORD]);
        u64::from_le_bytes(word).wrapping_sub(self.lowest)
    }

    fn allows(&self, excess: u64) -> bool {
        excess & !self.slack == 0
    }
}

/// Packs the four 3-bit bytes `f r _ F R` into the 12 bits `fFrR`. Each term lifts one of them to
/// its place; the other copies miss the top 12 bits.
fn key(excess: u64) -> usize {
    const LIFTS: u64 = 1 << 61 | 1 << (55 - 8) | 1 << (58 - 24) | 1 << (52 - 32);
    (excess.wrapping_mul(LIFTS) >> 52) as usize
}

/// Mirroring the board changes no answer, so a quarter of the starts fill the table. That keeps
/// a judge-sized input quick.
fn table() -> Box<Table> {
    // What turns a key into that of the same case with files, ranks or both reversed.
    const MIRRORS: [usize; 4] = [0, 0o7700, 0o0077, 0o7777];
    let bytes = |square: Square| square.file() as u64 | (square.rank() as u64) << 8;
    let mut solver = Solver::default();
    let mut table = Box::new([[0; 2]; 4096]);
    for start in Square::all().filter(|start| start.file() < 4 && start.rank() < 4) {
        for goal in Square::all() {
            let key = key(bytes(start) | bytes(goal) << (8 * USUAL_GOAL));
            let line = [b'0' + solver.moves(start, goal), b'\n'];
            for mirror in MIRRORS {
                table[key ^ mirror] = line;
            }
        }
    }
    table
}
