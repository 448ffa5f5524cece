//! Take a square out of a judge's file, blank a cell of a table, or shift a row under a header: the
//! answers stop before that case, and the message points at it.

use crate::common::inputs::{self, Pair, Point, knight_name};
use crate::common::{Random, Run, assert_has, at_once, in_reads_of, reference};

/// What it takes to write one problem's cases, and to know their answers.
struct Problem {
    header: &'static [&'static str],
    side: usize,
    cells: fn(Point) -> Vec<String>,
    answer: fn(Pair) -> String,
    answer_gap: &'static str,
}

const KNIGHT: Problem = Problem {
    header: &["from", "to"],
    side: 8,
    cells: |square| vec![knight_name(square)],
    answer: |pair| reference::knight(pair).to_string(),
    answer_gap: "",
};

const RYUMA: Problem = Problem {
    header: &["r1", "c1", "r2", "c2"],
    side: 30,
    cells: |(row, column)| vec![row.to_string(), column.to_string()],
    answer: |pair| reference::ryuma(pair).to_string(),
    answer_gap: "",
};

const MAZE: Problem = Problem {
    header: &["start", "goal"],
    side: 9,
    cells: |(row, column)| vec![format!("\"({row},{column})\"")],
    answer: reference::maze,
    answer_gap: "\n",
};

/// The last is more than one batch of the fast reader, and many groups of the bulk reader.
const LENGTHS: [usize; 7] = [1, 2, 3, 5, 8, 40, 700];

impl Problem {
    /// Some cases with their answers, of which none is so long that it would slow the test.
    fn pool(&self, random: &mut Random) -> Vec<(Pair, String)> {
        let mut pool = Vec::new();
        while pool.len() < 200 {
            let [a, b, c, d] = [(); 4].map(|()| 1 + random.below(self.side) as i64);
            let answer = (self.answer)(((a, b), (c, d))) + "\n";
            if answer.len() < 200 {
                pool.push((((a, b), (c, d)), answer));
            }
        }
        pool
    }
}

/// Reads of one byte leave all to the general reader, which must agree with the faster ones.
#[track_caller]
fn by_every_reader(input: &str) -> Run {
    let run = in_reads_of(usize::MAX, &[], input);
    assert_eq!(in_reads_of(1, &[], input), run, "{input}");
    run
}

/// Takes each square out of short files, and some out of long ones.
fn take_squares_out(problem: &Problem, write: fn(&[Pair]) -> String, seed: u64) {
    let mut random = Random(seed);
    let pool = problem.pool(&mut random);
    for length in LENGTHS.repeat(6) {
        let (pairs, answers): (Vec<_>, Vec<_>) = (0..length)
            .map(|_| pool[random.below(pool.len())].clone())
            .unzip();
        let whole = write(&pairs).replace('\n', random.pick(&["\n", "\r\n"]));
        let squares: Vec<_> = whole.split_whitespace().skip(1).collect();
        let offset = |square: usize| squares[square].as_ptr().addr() - whole.as_ptr().addr();
        let holes: Vec<_> = match length {
            ..=40 => (0..squares.len()).collect(),
            _ => (0..40).map(|_| random.below(squares.len())).collect(),
        };
        for hole in holes {
            let (before, after) = whole.split_at(offset(hole));
            let after = &after[squares[hole].len()..];
            // A square that had a line to itself may take the line with it.
            let without_line = after.split_once('\n').unwrap().1;
            let had_a_line = before.ends_with('\n') && after.starts_with(['\r', '\n']);
            let after = random.pick(&[after, if had_a_line { without_line } else { after }]);

            let input = format!("{before}{after}");
            let run = by_every_reader(&input);
            let case = hole / 2;
            let earned = answers[..case].join(problem.answer_gap);
            assert_eq!((run.status, &run.stdout), (2, &earned), "{input}");
            run.assert_refused(&format!("in case {} of the {length} announced", case + 1));
            if case + 1 < length {
                let other = offset(hole ^ 1);
                let removed = whole.len() - input.len();
                let other = if hole % 2 == 0 {
                    other - removed
                } else {
                    other
                };
                let line = 1 + input[..other].matches('\n').count();
                run.assert_refused(&format!("line {line}: "));
            }
        }
    }
}

#[test]
fn a_knight_file_less_one_square_stops_at_the_hole() {
    take_squares_out(&KNIGHT, inputs::knight, 35);
}

#[test]
fn a_maze_file_less_one_square_stops_at_the_hole() {
    take_squares_out(&MAZE, inputs::maze, 676);
}

/// A table in which a few rows have lost some cells, or have been shifted.
struct Table {
    has_header: bool,
    /// The name of a column that is no part of a case, and where it stands.
    further: Option<(&'static str, usize)>,
    rows: Vec<(Vec<String>, String)>,
}

impl Table {
    fn random(problem: &Problem, pool: &[(Pair, String)], random: &mut Random) -> Self {
        let has_header = random.below(3) > 0;
        let name = random.pick(&["id", "expected", "Unnamed: 0", "number of moves", ""]);
        let place = random.below(problem.header.len() + 1);
        let further = (has_header && random.below(3) == 0).then_some((name, place));
        let length = random.pick(&LENGTHS);
        // Faults come in runs, as they do when a column was left unfilled.
        let first_broken = random.below(2 * length);
        let broken = first_broken..first_broken + 1 + random.below(4);
        // Only a header can show that a row is shifted.
        let shifts = has_header && further.is_none() && random.below(2) == 0;
        let row = |index| {
            let ((start, goal), answer) = pool[random.below(pool.len())].clone();
            let mut cells = [start, goal].map(problem.cells).concat();
            if broken.contains(&index) && shifts {
                shift(&mut cells, random);
            } else if broken.contains(&index) {
                blank(&mut cells, random);
            }
            (cells, answer)
        };
        Self {
            has_header,
            further,
            rows: (0..length).map(row).collect(),
        }
    }

    fn lines(&self, problem: &Problem, divider: &str) -> Vec<String> {
        let line = |mut cells: Vec<String>, further_cell: String| {
            if let Some((_, place)) = self.further {
                cells.insert(place, further_cell);
            }
            cells.join(divider)
        };
        let mut lines = Vec::new();
        if self.has_header {
            let names = problem.header.iter().map(|&name| name.into()).collect();
            lines.push(line(names, self.further.unwrap_or_default().0.into()));
        }
        for (index, (cells, _)) in self.rows.iter().enumerate() {
            lines.push(line(cells.clone(), index.to_string()));
        }
        lines
    }
}

fn blank(cells: &mut [String], random: &mut Random) {
    for cell in cells {
        if random.below(2) == 0 {
            cell.clear();
        }
    }
}

/// Moves the last cells to the left, over a lost one, or to the right, past an empty or a further
/// one.
fn shift(cells: &mut Vec<String>, random: &mut Random) {
    let at = random.below(cells.len());
    match random.below(4) {
        0 => _ = cells.remove(at),
        1 => cells.insert(at, cells[0].clone()),
        _ => cells.insert(at, String::new()),
    }
}

fn filled(cells: &[String]) -> Vec<&String> {
    cells.iter().filter(|cell| !cell.is_empty()).collect()
}

/// How many tables of each kind were tried.
#[derive(Debug, Default)]
struct Tried {
    whole: usize,
    with_hole: usize,
    with_further_column: usize,
    with_long_later_row: usize,
}

fn break_tables(problem: &Problem) -> Tried {
    let mut random = Random(29);
    let pool = problem.pool(&mut random);
    let mut tried = Tried::default();
    for _ in 0..3000 {
        let table = Table::random(problem, &pool, &mut random);
        let lines = table.lines(problem, random.pick(&[",", ";", "\t", ", "]));
        let line_end = random.pick(&["\n", "\r\n"]);
        let input = lines.join(line_end) + line_end;
        let run = by_every_reader(&input);
        if table.further.is_some() {
            assert_eq!(run.stdout, "", "{input}");
            run.assert_refused("is no part of a case");
            tried.with_further_column += 1;
            continue;
        }

        let rows = (usize::from(table.has_header)..).zip(&table.rows);
        let rows: Vec<_> = rows
            .filter(|(_, (cells, _))| !filled(cells).is_empty())
            .collect();
        // With no header, a lone number at the top has a plainer reading: it is a count.
        if let Some((index, (cells, _))) = rows.first()
            && let [lone] = filled(cells)[..]
            && lone.parse::<u64>().is_ok()
            && !table.has_header
        {
            let mut counted = lines.clone();
            counted[*index] = lone.clone();
            assert_eq!(
                run,
                by_every_reader(&(counted.join("\n") + "\n")),
                "{input}"
            );
            continue;
        }

        let width = problem.header.len();
        let hole = rows
            .iter()
            .position(|(_, (cells, _))| filled(cells).len() != width || cells.len() != width);
        let whole_rows = &rows[..hole.unwrap_or(rows.len())];
        let answers: Vec<_> = whole_rows
            .iter()
            .map(|(_, (_, answer))| &**answer)
            .collect();
        assert_eq!(run.stdout, answers.join(problem.answer_gap), "{input}");
        let is_whole = hole.is_none() && !rows.is_empty();
        assert_eq!(run.status, if is_whole { 0 } else { 2 }, "{input}");
        if let Some(hole) = hole {
            assert_has(&run.stderr, &format!("line {}: expected", rows[hole].0 + 1));
            let (_, (cells, _)) = rows[hole];
            tried.with_long_later_row += usize::from(hole > 0 && cells.len() > width);
        }
        tried.whole += usize::from(is_whole);
        tried.with_hole += usize::from(!is_whole);
    }
    tried
}

#[test]
fn a_table_is_answered_as_far_as_its_first_broken_row() {
    for tried in at_once([&KNIGHT, &RYUMA, &MAZE], break_tables) {
        let counts = [tried.whole, tried.with_hole, tried.with_further_column];
        assert!(counts.iter().all(|&count| count > 200), "{tried:?}");
        assert!(tried.with_long_later_row > 100, "{tried:?}");
    }
}
