//! Recounts every `pattern:` line from the program's own output, for each single mistake and each
//! pair of them. The kinds and conditions here are written from their words alone. The maze's
//! signs are held to the mistakes that were planted.

use std::collections::{BTreeSet, HashMap};

use crate::common::inputs::{self, Pair, Point, grid};
use crate::common::reference::{self, is_knight_move};
use crate::common::{gallop, library, write};
use crate::contestant::Contestant;

/// A case with its right answer, as the references have them.
struct Case {
    pair: Pair,
    kind: &'static str,
    answer: String,
}

/// A case, and what the program printed for it.
type Row<'a> = (&'a Case, &'a str);

/// Whether a case has the named condition.
type Condition<'a> = &'a mut dyn FnMut(&str, &Case) -> bool;

fn recount(problem: &'static str, input: &str, cases: &[Case], faults: &str, has: Condition) {
    let contestant = Contestant::new(problem, "recount");
    let file = write(&contestant.folder, "input", input);
    let faults: Vec<_> = faults.split_whitespace().collect();
    let mut details = 0;
    for (index, &first) in faults.iter().enumerate() {
        for &second in &faults[index..] {
            let output = contestant.answers(&format!("{first}+{second}"), input);
            let report = library(&["check", &file], output.as_bytes()).stdout;
            let printed = output
                .lines()
                .step_by(if problem == "maze" { 2 } else { 1 });
            let rows: Vec<_> = cases.iter().zip(printed).collect();
            let wrong = rows.iter().filter(|row| is_wrong(row)).count();
            let total = format!("wrong: {wrong} of {} cases\n", cases.len());
            assert!(
                wrong == 0 || report.contains(&total),
                "{first} {second}: {report}"
            );

            let mut unlisted = rows;
            for line in report
                .lines()
                .filter_map(|line| line.strip_prefix("pattern: "))
            {
                let own = take_rows_of(line, &mut unlisted);
                recount_line(line, &own, [first, second], has);
                details += line.matches(';').count() - 1;
            }
            assert!(!unlisted.iter().any(is_wrong), "{first} {second}: {report}");
        }
    }
    assert!(details > faults.len(), "conditions or signs are met");
}

fn is_wrong((case, printed): &Row) -> bool {
    case.answer.trim() != printed.trim()
}

/// The rows of the kind that a line names, or of all the other kinds that have a wrong case.
fn take_rows_of<'a>(line: &str, unlisted: &mut Vec<Row<'a>>) -> Vec<Row<'a>> {
    let (name, _) = line.split_once(": ").unwrap();
    let wrong = unlisted.iter().filter(|row| is_wrong(row));
    let mut kinds: BTreeSet<_> = wrong.map(|(case, _)| case.kind).collect();
    if name != format!("{} other kinds", kinds.len()) {
        kinds.retain(|kind| name.ends_with(kind));
        assert_eq!(kinds.len(), 1, "{line}");
    }
    unlisted
        .extract_if(.., |(case, _)| kinds.contains(case.kind))
        .collect()
}

/// Checks all that a line says of its `own` rows.
fn recount_line(line: &str, own: &[Row], faults: [&str; 2], has: Condition) {
    let mut parts = line.split("; ");
    let (_, count) = parts.next().unwrap().rsplit_once(": ").unwrap();
    let wrong: Vec<_> = own.iter().copied().filter(is_wrong).collect();
    assert_eq!(
        count,
        format!("{} of {} wrong", wrong.len(), own.len()),
        "{line}"
    );
    assert!(is_what_was_printed(parts.next().unwrap(), &wrong), "{line}");
    for part in parts {
        if let Some(condition) = part.strip_prefix("where ") {
            let (name, count) = condition.rsplit_once(": ").unwrap();
            let inside: Vec<_> = own.iter().filter(|row| has(name, row.0)).collect();
            let wrong_inside = inside.iter().filter(|row| is_wrong(row)).count();
            assert_eq!(
                count,
                format!("{wrong_inside} of {}", inside.len()),
                "{line}"
            );
            assert!(
                [wrong.len(), inside.len()].contains(&wrong_inside),
                "not exact: {line}"
            );
        } else {
            let (count, sign) = part["in ".len()..].split_once(" of them, ").unwrap();
            recount_sign(sign, count.parse().unwrap(), &wrong, faults);
        }
    }
}

fn is_what_was_printed(claim: &str, wrong: &[(&Case, &str)]) -> bool {
    let claim = claim.strip_prefix("you print ").unwrap();
    let (claim, answer) = claim.split_once(", the answer is ").unwrap_or((claim, ""));
    let excess = |(case, printed): &(&Case, &str)| {
        printed.parse::<i64>().unwrap() - case.answer.parse::<i64>().unwrap()
    };
    let names = wrong
        .iter()
        .map(|&(_, printed)| match printed.chars().next() {
            None => "nothing",
            Some('(') => "a different walk",
            _ => printed,
        });
    let names: BTreeSet<_> = names.collect();
    let is_true = match claim.split(' ').collect::<Vec<_>>()[..] {
        [by, "too", "many"] => wrong.iter().all(|row| excess(row).to_string() == by),
        [by, "too", "few"] => wrong.iter().all(|row| (-excess(row)).to_string() == by),
        ["too", "high", ..] => wrong.iter().all(|row| excess(row) > 0),
        ["too", "low", ..] => wrong.iter().all(|row| excess(row) < 0),
        [count, "different", "answers"] => count == names.len().to_string(),
        _ => names == claim.split(" or ").collect(),
    };
    is_true && (answer.is_empty() || wrong.iter().all(|(case, _)| case.answer == answer))
}

#[test]
fn knight() {
    let distances = |is_move: &dyn Fn(Point, Point) -> bool| {
        let from = |start| {
            (
                start,
                reference::distances(grid(1, 8).collect(), start, is_move),
            )
        };
        grid(1, 8).map(from).collect::<HashMap<_, _>>()
    };
    let (pairs, moves) = (inputs::all_pairs(8), distances(&is_knight_move));
    let is_corner = |(file, rank): Point| file % 7 == 1 && rank % 7 == 1;
    let case = |&pair @ (start, goal): &Pair| {
        let is_diagonal = (start.0 - goal.0).abs() == 1 && (start.1 - goal.1).abs() == 1;
        let kind = match moves[&start][&goal] {
            0 => "the same square",
            1 => "one move",
            _ if is_diagonal && (is_corner(start) || is_corner(goal)) => "diagonal neighbour",
            _ => "longer routes",
        };
        let answer = moves[&start][&goal].to_string();
        Case { pair, kind, answer }
    };
    let cases: Vec<_> = pairs.iter().map(case).collect();
    let mut without = HashMap::new();
    let mut has = |name: &str,
                   &Case {
                       pair: (start, goal),
                       ref answer,
                       ..
                   }: &Case| {
        if let Some(jump) = name.strip_prefix("every shortest route has the move ") {
            let is_other = |a: Point, b: Point| {
                is_knight_move(a, b)
                    && jump != format!("(file {:+}, rank {:+})", b.0 - a.0, b.1 - a.1)
            };
            let table = without
                .entry(jump.to_owned())
                .or_insert_with(|| distances(&is_other));
            return table[&start].get(&goal) != Some(&moves[&start][&goal]);
        }
        let (which, place) = name.split_once(" is ").unwrap();
        let is_there = |at: Point| match place {
            "in a corner" => is_corner(at),
            "on an edge" => at.0 % 7 == 1 || at.1 % 7 == 1,
            _ => inputs::knight_name(at).contains(&place[place.len() - 1..]),
        };
        match which {
            "the answer" => answer == place,
            "the goal" => is_there(goal),
            "the start" => is_there(start),
            _ => is_there(start) || is_there(goal),
        }
    };
    let faults = "missing-move another-missing-move no-file-h no-rank-1 no-edges depth-first missed-corner \
                  no-edge same-square at-most-five counts-squares constant scattered";
    recount("knight", &inputs::knight(&pairs), &cases, faults, &mut has);
}

#[test]
fn ryuma() {
    let input = gallop(&["generate", "ryuma", "--all"], "").answers();
    let numbers: Vec<i64> = input
        .split_whitespace()
        .map(|word| word.parse().unwrap())
        .collect();
    let case = |n: &[i64]| {
        let (pair, r, c) = (((n[0], n[1]), (n[2], n[3])), n[2] - n[0], n[3] - n[1]);
        let (answer, distance) = (reference::ryuma(pair), r.abs() + c.abs());
        let ways = [
            (0, true, "the same square"),
            (1, r == -c, "(A)"),
            (1, r == c, "(B)"),
            (1, distance <= 3, "(C)"),
            (2, distance % 2 == 0, "(A + B)"),
            (2, distance <= 6, "(C + C)"),
            (2, (r + c).abs() <= 3, "(A + C)"),
            (2, (r - c).abs() <= 3, "(B + C)"),
            (3, true, "three moves"),
        ];
        let ways: Vec<_> = ways.iter().filter(|way| way.0 == answer && way.1).collect();
        let kind = match ways[..] {
            [&(_, _, only)] => only,
            _ if answer == 1 => "one square diagonally",
            _ => "in more than one way",
        };
        let answer = answer.to_string();
        Case { pair, kind, answer }
    };
    let cases: Vec<_> = numbers.chunks(4).map(case).collect();
    let faults = "remainder-sign remainder-of-start both-even no-brackets no-colour any-colour no-a no-b \
                  no-a-plus-c no-b-plus-c no-abs extra-abs float 32-bit-product 32-bit-sum no-c \
                  jump-2 jump-4 square-jump no-c-plus-c no-jumps-up two-jumps-5 two-jumps-7 jump-after-2 \
                  jump-after-5 no-same-square colour-first scattered mirrored-b colour-in-one \
                  counts-squares";
    recount("ryuma", &input, &cases, faults, &mut ryuma_has);
}

fn ryuma_has(name: &str, case: &Case) -> bool {
    let ((a, b), (c, d)) = case.pair;
    let (rows, columns) = ((c - a).abs(), (d - b).abs());
    match name {
        "row and column each change by up to 3, but together by more" => {
            rows <= 3 && columns <= 3 && rows + columns > 3
        }
        "the goal is over 30000 rows or columns away" => rows > 30000 || columns > 30000,
        "the changes in row and column, each times itself, overflow 32 bits to the same number" => {
            rows != columns && (rows * rows - columns * columns) % (1 << 32) == 0
        }
        "the changes in row and column round to the same 32-bit float" => {
            rows != columns && rows as f32 == columns as f32
        }
        "a coordinate is over 30000" => a.max(b).max(c).max(d) > 30000,
        "the coordinates add up to 2^31 or more" => a + b + c + d >= 1 << 31,
        _ => {
            name == format!("the distance is {}", rows + columns)
                || name == format!("the goal is {} off a diagonal", (rows - columns).abs())
        }
    }
}

#[test]
fn maze() {
    // Between them these starts have every kind, and short walks as well as long ones.
    let from = |start| grid(1, 9).map(move |goal| (start, goal));
    let pairs: Vec<_> = [(2, 2), (5, 5), (8, 3)]
        .into_iter()
        .flat_map(from)
        .collect();
    let case = |&pair: &Pair| {
        let answer = reference::maze(pair);
        let kind = match &answer[..4] {
            "fail" => "different colours",
            "more" => "more than 50000 steps",
            _ if pair.0 == pair.1 => "the same square",
            _ => "the mouse reaches the goal",
        };
        Case { pair, kind, answer }
    };
    let cases: Vec<_> = pairs.iter().map(case).collect();
    let mut has = |name: &str, case: &Case| {
        let least: usize = name.split(' ').nth(2).unwrap().parse().unwrap();
        case.answer.matches('(').count() > least
    };
    let faults = PLANTED.map(|(fault, _)| fault).join(" ") + " small-cap no-fail scattered-fail";
    recount("maze", &inputs::maze(&pairs), &cases, &faults, &mut has);
}

/// Each mistake that can be planted in the maze program, and the sign that it is.
const PLANTED: [(&str, &str); 17] = [
    (
        "swapped-directions",
        "the walk tries another direction first",
    ),
    (
        "knight-moves",
        "the first wrong step is a real knight's move",
    ),
    (
        "three-directions",
        "the walk steps back with a direction untried",
    ),
    ("row-0", "the first wrong step leaves the board"),
    ("no-row-9", "the walk avoids an outer row or column"),
    ("only-path", "the walk is a bare path, with no dead end"),
    ("no-step-back", "a step back is not printed"),
    (
        "never-picked-up",
        "the walk avoids a square that it has been on before",
    ),
    ("bare-start", "the walk steps onto a stone"),
    ("no-cap", "the walk has 50000 squares or more"),
    ("no-commas", "the punctuation differs"),
    ("trailing-comma", "the punctuation differs"),
    ("no-start", "the start is left out"),
    ("no-goal", "the goal is left out"),
    ("past-goal", "the walk goes on past the goal"),
    ("backwards", "the walk begins at the wrong square"),
    ("from-goal", "the walk begins at the wrong square"),
];

/// Pairs of mistakes whose walks are also those of a third.
const LOOKALIKES: [[&str; 2]; 5] = [
    ["knight-moves", "no-start"],
    ["three-directions", "no-step-back"],
    ["only-path", "no-cap"],
    ["only-path", "past-goal"],
    ["backwards", "from-goal"],
];

/// A sign must be of a mistake that the program has. If that is its only one, every wrong walk
/// shows it.
fn recount_sign(sign: &str, count: usize, wrong: &[Row], faults: [&str; 2]) {
    let is_planted = faults.iter().any(|&fault| PLANTED.contains(&(fault, sign)));
    assert!(
        is_planted || LOOKALIKES.contains(&faults),
        "{faults:?}: {sign}"
    );
    let walks = wrong
        .iter()
        .filter(|(_, printed)| printed.starts_with('('))
        .count();
    let fewest = if faults[0] == faults[1] { walks } else { 1 };
    assert!(
        (fewest..=walks).contains(&count),
        "{faults:?}: {sign}: {count} of {walks}"
    );
}
