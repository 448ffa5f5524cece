//! Answers lines in the judge's exact layout without parsing them. A line is taken as one
//! 8-byte word, checked with a subtraction and a mask, and looked up in a table.

use super::rules::{Solver, Square};
use crate::contract::Taken;
use crate::error::Result;
use crate::output::Output;

/// Each case's output line, by `key`.
type Table = [[u8; 2]; 4096];

/// The table of answers, once it is needed, and room for a block of them.
#[derive(Default)]
pub struct Bulk {
    table: Option<Box<Table>>,
    answers: Vec<[u8; 2]>,
}

/// A line as the 8 bytes that start at the line end before it. They reach the line
/// end after it too, so `a1 h80` cannot pass for `a1 h8`.
trait Layout {
    /// The length of a line end.
    const END: usize;
    const WIDTH: usize = Self::END + "a1 h8".len();
    /// The lowest value of each byte, and the bits by which it may exceed that.
    const LOWEST: [u8; 8];
    const SLACK: [u8; 8];
}

struct Lf;
struct Crlf;

impl Layout for Lf {
    const END: usize = 1;
    const LOWEST: [u8; 8] = *b"\na1 a1\n\0";
    const SLACK: [u8; 8] = [0, 7, 7, 0, 7, 7, 0, 255];
}

impl Layout for Crlf {
    const END: usize = 2;
    const LOWEST: [u8; 8] = *b"\r\na1 a1\r";
    const SLACK: [u8; 8] = [0, 0, 7, 7, 0, 7, 7, 0];
}

impl Bulk {
    pub fn answer(&mut self, text: &[u8], most: u64, output: &Output) -> Result<Taken> {
        match text.first() {
            Some(b'\r') => self.answer_lines::<Crlf>(text, most, output),
            _ => self.answer_lines::<Lf>(text, most, output),
        }
    }

    fn answer_lines<L: Layout>(
        &mut self,
        text: &[u8],
        most: u64,
        output: &Output,
    ) -> Result<Taken> {
        // Text in another layout should not pay for the table, or for a group at each case.
        if text.len() < 8 || !is_slack::<L>(excess::<L>(&text[..8])) {
            return Ok(Taken::default());
        }
        let room = most.min((text.len() / L::WIDTH) as u64) as usize;
        if self.answers.len() < room {
            self.answers.resize(room, [0; 2]);
        }
        let answers = &mut self.answers[..room];
        let table = self.table.get_or_insert_with(table);
        let mut cases = answer_groups::<L, 16>(table, text, answers);
        cases += answer_groups::<L, 1>(table, &text[cases * L::WIDTH..], &mut answers[cases..]);
        output.write(answers[..cases].as_flattened())?;
        Ok(Taken {
            cases: cases as u64,
            bytes: cases * L::WIDTH,
            lines: cases as u64,
        })
    }
}

/// Answers `GROUP` lines at a time, with one check for them all. Returns how many
/// answers stand: those before the first group with a stray byte.
fn answer_groups<L: Layout, const GROUP: usize>(
    table: &Table,
    text: &[u8],
    answers: &mut [[u8; 2]],
) -> usize {
    let groups = text
        .windows((GROUP - 1) * L::WIDTH + 8)
        .step_by(GROUP * L::WIDTH);
    let mut cases = 0;
    for (group, answers) in groups.zip(answers.as_chunks_mut::<GROUP>().0) {
        let mut seen = 0;
        for (line, answer) in answers.iter_mut().enumerate() {
            let excess = excess::<L>(&group[line * L::WIDTH..][..8]);
            seen |= excess;
            *answer = table[key(excess, L::END)];
        }
        if !is_slack::<L>(seen) {
            break;
        }
        cases += GROUP;
    }
    cases
}

/// `\n c 2 _ h 8 \n` less `\n a 1 _ a 1 \n` is `0 2 1 0 7 7 0`: files and ranks from 0.
/// The first wrong byte, too high or too low, leaves a bit outside its slack.
fn excess<L: Layout>(line: &[u8]) -> u64 {
    let mut word = [0; 8];
    word.copy_from_slice(line);
    u64::from_le_bytes(word).wrapping_sub(u64::from_le_bytes(L::LOWEST))
}

fn is_slack<L: Layout>(excess: u64) -> bool {
    excess & !u64::from_le_bytes(L::SLACK) == 0
}

/// Packs the four 3-bit bytes `f r _ F R`, which start at byte `first`, into the 12 bits
/// `fFrR`. Each term lifts one of them to its place; the other copies miss the top 12 bits.
fn key(excess: u64, first: usize) -> usize {
    const LIFTS: u64 = 1 << 61 | 1 << (55 - 8) | 1 << (58 - 24) | 1 << (52 - 32);
    (excess.wrapping_mul(LIFTS >> (8 * first)) >> 52) as usize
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
            let key = key(bytes(start) | bytes(goal) << 24, 0);
            let line = [b'0' + solver.moves(start, goal), b'\n'];
            for mirror in MIRRORS {
                table[key ^ mirror] = line;
            }
        }
    }
    table
}
