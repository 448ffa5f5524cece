//! Recounts every `pattern:` line from the program's own output, for each single mistake and each
//! pair of them. The kinds and conditions here are written from their words alone.

#![cfg(unix)]

mod common;

use std::collections::{BTreeSet, HashMap};
use std::process::Command;

use common::contestant::Contestant;
use common::inputs::{self, Pair, Point, grid};
use common::reference::{self, colour, is_knight_move};
use common::{gallop, library, run, write};

/// A case with its right answer, as the references have them.
struct Case {
    pair: Pair,
    kind: &'static str,
    answer: String,
}

/// Whether a case has the named condition.
type Condition<'a> = &'a mut dyn FnMut(&str, &Case) -> bool;

fn recount(problem: &'static str, input: &str, cases: &[Case], faults: &str, has: Condition) {
    let contestant = Contestant::new(problem, "recount");
    let file = write(&contestant.folder, "input", input);
    let faults: Vec<_> = faults.split_whitespace().collect();
    let mut details = 0;
    for (index, first) in faults.iter().enumerate() {
        for second in &faults[index..] {
            let output = run(
                Command::new(&contestant.program).args([first, second]),
                input,
            )
            .stdout;
            let report = library(&["check", &file], output.as_bytes()).stdout;
            let printed = output
                .lines()
                .step_by(if problem == "maze" { 2 } else { 1 });
            let rows: Vec<_> = cases.iter().zip(printed).collect();
            let mut claimed = 0;
            for line in report
                .lines()
                .filter_map(|line| line.strip_prefix("pattern: "))
            {
                claimed += recount_line(line, &rows, has);
                details += line.matches(';').count() - 1;
            }
            let wrong = rows.iter().filter(|row| is_wrong(row)).count();
            let total = format!("wrong: {wrong} of {} cases\n", cases.len());
            assert!(
                claimed == wrong && (wrong == 0 || report.contains(&total)),
                "{first} {second}: {report}"
            );
        }
    }
    assert!(details > faults.len(), "conditions or signs are met");
}

fn is_wrong((case, printed): &(&Case, &str)) -> bool {
    case.answer.trim() != printed.trim()
}

/// Checks all that a line says, and returns how many wrong cases it accounts for.
fn recount_line(line: &str, rows: &[(&Case, &str)], has: Condition) -> usize {
    let mut parts = line.split("; ");
    let (kind, count) = parts.next().unwrap().rsplit_once(": ").unwrap();
    let own: Vec<_> = rows
        .iter()
        .filter(|row| kind.ends_with(row.0.kind))
        .collect();
    let wrong: Vec<_> = own
        .iter()
        .filter(|row| is_wrong(row))
        .map(|row| **row)
        .collect();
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
            let (count, deed) = part["in ".len()..].split_once(" of them, ").unwrap();
            let doing = wrong
                .iter()
                .filter(|(case, printed)| does(deed, case.pair, printed));
            assert_eq!(count, doing.count().to_string(), "{line}");
        }
    }
    wrong.len()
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
            Some('(') => "a wrong walk",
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
        let kind = if ways.len() == 1 {
            ways[0].2
        } else {
            "more than one way"
        };
        let answer = answer.to_string();
        Case { pair, kind, answer }
    };
    let cases: Vec<_> = numbers.chunks(4).map(case).collect();
    let faults = "remainder-sign remainder-of-start both-even no-brackets no-colour any-colour no-a no-b \
                  no-a-plus-c no-b-plus-c no-abs mirrored-diagonal float 32-bit-product 32-bit-sum no-c \
                  jump-2 jump-4 square-jump no-c-plus-c no-jumps-up two-jumps-5 two-jumps-7 jump-after-2 \
                  jump-after-5 no-same-square colour-first scattered";
    recount("ryuma", &input, &cases, faults, &mut ryuma_has);
}

fn ryuma_has(name: &str, case: &Case) -> bool {
    let ((a, b), (c, d)) = case.pair;
    let (rows, columns) = ((c - a).abs(), (d - b).abs());
    if let Some((what, way @ ("falls" | "rises"))) = name.rsplit_once(' ') {
        let changes = match what {
            "row + column" => vec![(c + d) - (a + b)],
            "row - column" => vec![(c - d) - (a - b)],
            "the row" => vec![c - a],
            "the column" => vec![d - b],
            _ => vec![c - a, d - b],
        };
        return changes
            .iter()
            .any(|change| change.signum() == if way == "falls" { -1 } else { 1 });
    }
    match name.trim_start_matches("row - column is negative ") {
        "at just one square" => (a < b) != (c < d),
        "at just one square, and odd at both" => {
            (a < b) != (c < d) && colour((a, b)) + colour((c, d)) == 2
        }
        "at a square" => a < b || c < d,
        "at the start" => a < b,
        "at the goal" => c < d,
        "row and column each change by up to 3, but together by more" => {
            rows <= 3 && columns <= 3 && rows + columns > 3
        }
        "row and column both change by an odd number" => rows % 2 + columns % 2 == 2,
        "the colour stays" => colour((a, b)) == colour((c, d)),
        "the row changes" => a != c,
        "the column changes" => b != d,
        "the goal is over 30000 rows or columns away" => rows > 30000 || columns > 30000,
        "the two changes have the same square in 32 bits" => {
            rows != columns && (rows * rows - columns * columns) % (1 << 32) == 0
        }
        "the two changes round to one 32-bit float" => {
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
            "fail" => "(fail)",
            "more" => "over the cap",
            _ if pair.0 == pair.1 => "the same square",
            _ => "a walk",
        };
        Case { pair, kind, answer }
    };
    let cases: Vec<_> = pairs.iter().map(case).collect();
    let mut has = |name: &str, case: &Case| {
        let least: usize = name.split(' ').nth(2).unwrap().parse().unwrap();
        case.answer.matches('(').count() > least
    };
    let faults = "swapped-directions knight-moves three-directions row-0 no-row-9 small-cap no-cap only-path \
                  no-step-back never-picked-up bare-start no-commas no-fail no-goal past-goal no-start \
                  trailing-comma scattered-fail";
    recount("maze", &inputs::maze(&pairs), &cases, faults, &mut has);
}

/// Whether a printed walk does the named deed.
fn does(deed: &str, pair @ (start, goal): Pair, text: &str) -> bool {
    let squares = text.split('(').skip(1).map(|square| {
        let (row, column) = square.split(')').next().unwrap().split_once(',').unwrap();
        (row.parse().unwrap(), column.parse().unwrap())
    });
    let mut walk: Vec<Point> = squares.collect();
    if walk.is_empty() {
        return false;
    }
    let is_tidy = text.trim().ends_with(')') && !text.contains(") (");
    let right = reference::maze_walk(pair, 49_999.min(walk.len() + 100));
    let lacks_start = right.get(1) == Some(&walk[0]);
    walk.splice(..0, lacks_start.then_some(start));
    match deed {
        "the punctuation differs" => !is_tidy && walk.len() < 50_000,
        "the start is left out" => lacks_start,
        "the goal is left out" => [&walk[..], &[goal]].concat() == right,
        "the walk goes on past the goal" => {
            walk.iter().take(50_002).rev().skip(1).any(|&at| at == goal)
        }
        "the walk runs to the cap or past it" => walk.len() >= 50_000,
        _ => {
            let step = (0..walk.len().min(right.len())).find(|&step| walk[step] != right[step]);
            step.is_some_and(|step| step > 0 && parts_so(deed, &walk, &right, step))
        }
    }
}

/// Whether the first wrong `step` of a walk is the named deed.
fn parts_so(deed: &str, walk: &[Point], right: &[Point], step: usize) -> bool {
    // The stones at the end of a walk, and the squares that it entered forward.
    let trace = |walk: &[Point]| {
        let (mut stones, mut entered) = (vec![], vec![]);
        for &square in walk {
            match stones.len() > 1 && stones[stones.len() - 2] == square {
                true => _ = stones.pop(),
                false => [&mut stones, &mut entered]
                    .into_iter()
                    .for_each(|list| list.push(square)),
            }
        }
        (stones, entered)
    };
    let is_step = |a: Point, b: Point| (a.0 - b.0).abs() == 1 && (a.1 - b.1).abs() == 1;
    let (here, due, went) = (right[step - 1], right[step], walk[step]);
    let (stones, entered) = (trace(&walk[..step]).0, trace(walk).1);
    let (is_free, is_inside) = (!stones.contains(&due), grid(1, 9).any(|at| at == went));
    let is_back = stones.ends_with(&[went, here]);
    let shuns = |line: fn(&Point) -> i64| {
        line(&due) % 8 == 1 && !entered[1..].iter().any(|at| line(at) == line(&due))
    };
    match deed.trim_start_matches("the walk ") {
        "the first wrong step is a real knight's move" => is_knight_move(here, went),
        "the first wrong step leaves the board" => is_step(here, went) && !is_inside,
        "is a bare path, with no dead end" => {
            entered == walk && walk.is_sorted_by(|&a, &b| is_step(a, b))
        }
        "a step back is not printed" => {
            !is_free
                && is_inside
                && !stones.contains(&went)
                && stones.iter().any(|&at| is_step(at, went))
        }
        "avoids a square that it has been on before" => {
            is_free
                && walk[..step].contains(&due)
                && entered.iter().collect::<BTreeSet<_>>().len() == entered.len()
        }
        "avoids an outer row or column" => is_free && (shuns(|at| at.0) || shuns(|at| at.1)),
        "steps back with a direction untried" => is_free && is_back,
        "steps onto a stone" => {
            is_step(here, went) && stones.contains(&went) && (!is_back || went == walk[0])
        }
        "tries another direction first" => {
            is_free && is_step(here, went) && is_inside && !stones.contains(&went)
        }
        other => panic!("no recount of {other}"),
    }
}
