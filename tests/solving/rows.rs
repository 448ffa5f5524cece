//! Tables: the squares of different rows never pass for one case, nor columns in another order.

use crate::common::inputs::{MAZE_SAMPLE_WALK as WALK, Pair, Point, knight_name};
use crate::common::{Random, Run, assert_has, in_reads_of, reference, solve};

/// Status 2 after the `earned` answers, with `cause` in the last line of stderr.
#[track_caller]
fn assert_stops(input: &str, earned: &str, cause: &str) {
    let run = solve(&[], input);
    assert_eq!((run.status, &*run.stdout), (2, earned), "{input}: {run:?}");
    assert_has(run.stderr.lines().last().unwrap(), cause);
}

#[track_caller]
fn assert_answers(input: &str, output: &str) {
    let run = solve(&[], input);
    assert_eq!((run.status, &*run.stdout), (0, output), "{input}: {run:?}");
}

#[test]
fn every_case_is_laid_out_as_the_first() {
    let missing = "line 2: expected both squares on one line, as in the first case, \
                   found only one: a square is missing in case 2";
    let changes = "line 3: expected one square a line, as in the first case, \
                   found two: the layout changes, so a square may be missing above";
    for (input, earned, cause) in [
        ("a1 h8\nc2\nh8\na1 a1", "6\n", missing),
        ("a1\th8\nc2\t\nh8\t\na1\ta1", "6\n", missing),
        ("1 1 5 6\n1 1\n1 1\n1 1 1 1\n", "2\n", missing),
        ("(1,1) (1,2)\n(1,1)\n(1,1)\n", "fail\n", missing),
        ("a1\nh8\nc2 h8", "6\n", changes),
        ("a1\nh8\nc2-h8\n", "6\n", changes),
        ("1 1\n5 6\n1 1 1 1\n", "2\n", changes),
        ("(1,1)\n(1,2)\n(1,1) (1,1)\n", "fail\n", changes),
    ] {
        assert_stops(input, earned, cause);
    }
    let missing = missing.replace("line 2", "line 3");
    assert_stops("from,to\na1,h8\nc2,\nh8,\na1,a1", "6\n", &missing);
    assert_answers("3\na1 h8\nc2\nh8\na1 a1", "6\n5\n0\n");
}

#[test]
fn a_case_does_not_run_on_from_or_onto_an_empty_cell() {
    for (input, earned, line) in [
        ("from,to\na1,\nh8,", "", 2),
        (",a1\n,h8", "", 1),
        ("a1\n;h8", "", 2),
        ("a1\nh8;", "", 2),
        ("\"a1\",\"\"\n\"h8\",\"\"", "", 1),
        ("a1\nh8\na1\nh8\nc2,\nh8\n", "6\n6\n", 5),
        ("2,,7,\n9,,3,", "", 1),
        ("r1,c1,r2,c2\n2,,7,\n9,,3,", "", 2),
        ("1,1,,\n,,5,6", "", 1),
        ("1,,1\n5,6", "", 1),
        ("1,1\n5,6\n1,1\n5,,6\n", "2\n", 4),
        ("(1,1),\n(9,9),", "", 1),
    ] {
        let cause = format!("line {line}: expected a whole case in this row, found an empty cell");
        assert_stops(input, earned, &cause);
    }
}

#[test]
fn an_empty_cell_beside_a_whole_case_is_harmless() {
    for input in [
        "a1,h8,,",
        ",a1,h8",
        "a1,,h8",
        "1,\na1,h8\n,,",
        "a1\nh8",
        "a1\n,\nh8",
    ] {
        assert_eq!(solve(&[], input), Run::success("6\n"), "{input}");
    }
    assert_answers(",1,1,,5,6,\n,,,\n1,1,1,1", "2\n0\n");
    assert_answers("1,\n1,1,\n5,6,", "2\n");
}

#[test]
fn a_row_of_bare_numbers_has_two_or_four() {
    let long = "1 1 1 1 ".repeat(1000);
    for (input, earned, line, found) in [
        (",r1,c1,r2,c2\n0,1,1,5,6", "", 2, "5"),
        ("1,1,5,6,2", "", 1, "5"),
        ("1\t1\t5\t6\t2", "", 1, "5"),
        ("1,1,5\n6", "", 1, "3"),
        ("2;3;998 244 353;998 244 853", "", 1, "8"),
        ("1 234 567 890;2;3;4", "", 1, "7"),
        ("1 1 5 6 1 1 1,1", "", 1, "8"),
        ("3\n1,1,5,6\n1,1,1,1,1,1,1,1\n", "2\n", 3, "8"),
        ("2\n1,1\n5,6,7\n7,7,7\n", "", 3, "3"),
        (&long.replace(' ', ";"), "", 1, "more"),
        (&format!("1,{}1,5,6,2", " ".repeat(5000)), "", 1, "5"),
        // Only the opening of an endless line can be looked over before it is answered.
        (&format!("{long}1;1 1 1\n"), &"0\n".repeat(1000), 1, "more"),
    ] {
        let cause = format!(
            "line {line}: expected 2 or 4 numbers in a row with commas, semicolons or tabs, \
             found {found}"
        );
        assert_stops(input, earned, &cause);
    }
    assert_answers("1 1 5 6 1 1 1 1", "2\n0\n");
    assert_answers("\t1 1 5 6 1 1 1 1,\n", "2\n0\n");
    assert_answers("\t1 1\n\t5 6\t\n1 1\n1 1", "2\n0\n");
    assert_answers("ryuma 1,1,5,6", "2\n");
}

#[test]
fn a_header_in_another_order_is_refused() {
    for header in [
        "r1,r2,c1,c2",
        "x1 x2 y1 y2",
        "c1,c2,r1,r2",
        "c1 c2 r1 r2",
        "h1\th2\tw1\tw2",
        "r1;c1;c2;r2",
        "sx,gx,sy,gy",
        "\"Start Row\",\"Goal Row\",\"Start Col\",\"Goal Col\"",
        "from_x,to_x,from_y,to_y",
        "startX,endX,startY,endY",
        "行1,行2,列1,列2",
        "# r1,r2,c1,c2",
        "r1,r2,c1,c2\nint,int,int,int",
        "r1,r2,c1,c2\n# more\n1",
    ] {
        let cause = "line 1: expected columns in the order r1,c1,r2,c2, found";
        assert_stops(&format!("{header}\n1,5,1,6"), "", cause);
    }
    for header in [
        "goal,start",
        "To\tFrom",
        "end start",
        "goal square;start square;",
    ] {
        let cause = "line 1: expected columns in the order start,goal, found";
        assert_stops(&format!("{header}\n(1,3),(1,1)"), "", cause);
    }
}

#[test]
fn an_order_that_changes_no_answer_is_read() {
    assert_answers("goal,start\nh8,a1", "6\n");
    for header in [
        "c2,r2,c1,r1",
        "r2,c1,r1,c2",
        "sx sy gx gy",
        "a,b,c,d",
        "col1,col2,col3,col4",
        "start1,start2,goal1,goal2",
    ] {
        assert_answers(&format!("{header}\n6,5,1,1"), "2\n");
    }
    for title in [
        "start,goal",
        "How to walk, from the corner",
        "Back to start",
    ] {
        assert_answers(&format!("{title}\n(1,1),(9,9)"), WALK);
    }
}

/// What it takes to write one problem's cases as a table.
struct Table {
    header: &'static [&'static str],
    side: usize,
    cells: fn(Point) -> Vec<String>,
    answer: fn(Pair) -> String,
    answer_gap: &'static str,
}

const TABLES: [Table; 3] = [
    Table {
        header: &["from", "to"],
        side: 8,
        cells: |square| vec![knight_name(square)],
        answer: |pair| reference::knight(pair).to_string(),
        answer_gap: "",
    },
    Table {
        header: &["r1", "c1", "r2", "c2"],
        side: 30,
        cells: |(row, column)| vec![row.to_string(), column.to_string()],
        answer: |pair| reference::ryuma(pair).to_string(),
        answer_gap: "",
    },
    Table {
        header: &["start", "goal"],
        side: 9,
        cells: |(row, column)| vec![format!("\"({row},{column})\"")],
        answer: reference::maze,
        answer_gap: "\n",
    },
];

impl Table {
    /// Some cases with their answers, of which none is so long that it would slow the test.
    fn pool(&self, random: &mut Random) -> Vec<(Vec<String>, String)> {
        let mut pool = Vec::new();
        while pool.len() < 200 {
            let [a, b, c, d] = [(); 4].map(|()| 1 + random.below(self.side) as i64);
            let answer = (self.answer)(((a, b), (c, d))) + "\n";
            if answer.len() < 200 {
                pool.push(([(a, b), (c, d)].map(self.cells).concat(), answer));
            }
        }
        pool
    }
}

#[test]
fn a_table_with_blanks_is_answered_as_far_as_its_first_broken_row() {
    let mut random = Random(29);
    for table in TABLES {
        let pool = table.pool(&mut random);
        let mut outcomes = [0; 2];
        for _ in 0..600 {
            let divider = random.pick(&[",", ";", ", "]);
            let line_end = random.pick(&["\n", "\r\n"]);
            let rows = random.pick(&[1, 2, 3, 5, 8, 40, 700]);
            // Blanks come in runs, as they do when a column was left unfilled.
            let blanked = random.below(2 * rows);
            let blanked = blanked..blanked + 1 + random.below(4);

            let mut lines = Vec::new();
            if random.below(2) == 0 {
                lines.push(table.header.join(divider));
            }
            let mut answers = Vec::new();
            let mut broken_line = None;
            for row in 0..rows {
                let (whole, answer) = &pool[random.below(pool.len())];
                let mut cells = whole.clone();
                for cell in &mut cells {
                    if blanked.contains(&row) && random.below(2) == 0 {
                        cell.clear();
                    }
                }
                let filled = cells.iter().filter(|cell| !cell.is_empty()).count();
                let is_first = answers.is_empty() && broken_line.is_none();
                if is_first && filled == 1 && cells.len() == 4 {
                    // A lone number at the top is a count.
                    continue;
                }
                lines.push(cells.join(divider));
                if filled == cells.len() && broken_line.is_none() {
                    answers.push(answer.as_str());
                } else if filled > 0 {
                    broken_line.get_or_insert(lines.len());
                }
            }

            let input = lines.join(line_end) + line_end;
            let run = in_reads_of(usize::MAX, &[], &input);
            assert_eq!(run.stdout, answers.join(table.answer_gap), "{input}");
            let is_whole = broken_line.is_none() && !answers.is_empty();
            assert_eq!(run.status, if is_whole { 0 } else { 2 }, "{input}");
            if let Some(line) = broken_line {
                assert_has(&run.stderr, &format!("line {line}: expected"));
            }
            assert_eq!(in_reads_of(1, &[], &input), run, "{input}");
            outcomes[usize::from(is_whole)] += 1;
        }
        assert!(outcomes.iter().all(|&count| count > 100), "{outcomes:?}");
    }
}
