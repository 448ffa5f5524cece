//! `gallop explain`: every route is legal and shortest, and every picture is true.

use crate::common::inputs::{self, Pair, Point, grid};
use crate::common::{assert_has, assert_lacks, gallop, reference};

fn explanations(input: String, count: usize) -> Vec<String> {
    let text = gallop(&["explain"], input).answers();
    let blocks: Vec<_> = text.split("\n\n").map(String::from).collect();
    assert_eq!(blocks.len(), count);
    blocks
}

/// The route, once it is known to join `pair` in `moves` legal moves.
fn route(
    text: &str,
    parse: fn(&str) -> Point,
    pair: Pair,
    moves: usize,
    is_move: fn(Point, Point) -> bool,
) -> Vec<Point> {
    let line = text
        .lines()
        .find_map(|line| line.strip_prefix("route: "))
        .unwrap();
    let route: Vec<_> = line.split(" -> ").map(parse).collect();
    assert_eq!(
        (route.len(), (route[0], route[moves])),
        (moves + 1, pair),
        "{text}"
    );
    assert!(
        route.windows(2).all(|step| is_move(step[0], step[1])),
        "{text}"
    );
    route
}

fn point(text: &str) -> Point {
    let (row, column) = text.trim_matches(['(', ')']).split_once(',').unwrap();
    (row.parse().unwrap(), column.parse().unwrap())
}

/// What the board shows at `column` of the line labelled `row`.
fn cell(text: &str, row: i64, column: i64) -> &str {
    let line = text
        .lines()
        .find(|line| line.starts_with(&format!("{row} ")));
    line.unwrap()
        .split_whitespace()
        .nth(column as usize)
        .unwrap()
}

fn place(sequence: &[Point], square: Point) -> String {
    sequence
        .iter()
        .position(|&other| other == square)
        .map_or(".".into(), |at| at.to_string())
}

#[test]
fn knight_routes_and_boards_on_every_pair() {
    let pairs = inputs::all_pairs(8);
    let named = |name: &str| {
        grid(1, 8)
            .find(|&square| inputs::knight_name(square) == name)
            .unwrap()
    };
    for (&pair, text) in pairs
        .iter()
        .zip(explanations(inputs::knight(&pairs), pairs.len()))
    {
        let route = route(
            &text,
            named,
            pair,
            reference::knight(pair),
            reference::is_knight_move,
        );
        for (file, rank) in grid(1, 8) {
            assert_eq!(
                cell(&text, rank, file),
                place(&route, (file, rank)),
                "{text}"
            );
        }
    }
}

#[test]
fn ryuma_routes_and_kinds_on_every_boundary() {
    let far = 10_i64.pow(18) - 6;
    let mut pairs: Vec<_> = grid(-15, 15).map(|goal| ((1, -2), goal)).collect();
    for (a, b) in grid(-1, 1) {
        pairs.extend(grid(-6, 6).map(|(r, c)| ((-far, far), (a * far + r, b * far + c))));
        pairs.extend(grid(-6, 6).map(|(r, c)| ((far, far), (a * far + r, b * far + c))));
    }
    for (&pair, text) in pairs
        .iter()
        .zip(explanations(inputs::ryuma(&pairs), pairs.len()))
    {
        let route = route(
            &text,
            point,
            pair,
            reference::ryuma(pair),
            reference::is_ryuma_move,
        );
        let (r, c) = (pair.1.0 - pair.0.0, pair.1.1 - pair.0.1);
        assert!(text.contains(&format!("r = {r}, c = {c},")), "{text}");
        for (number, step) in (1..).zip(route.windows(2)) {
            let (r, c) = (step[1].0 - step[0].0, step[1].1 - step[0].1);
            let ((row, column), distance) = (step[0], r.abs() + c.abs());
            let kinds = [
                (format!("A, row + column stays {} (", row + column), r == -c),
                (format!("B, row - column stays {} (", row - column), r == c),
                (format!("C, a distance of {distance} ("), distance <= 3),
            ];
            let is_named = |(kind, fits)| fits && text.contains(&format!("move {number}: {kind}"));
            assert!(kinds.into_iter().any(is_named), "{text}");
        }
    }
}

#[test]
fn ryuma_names_the_deciding_condition() {
    for (goal, condition) in [
        ("0 0", "r = c = 0"),
        ("9 -9", "r = -c"),
        ("9 9", "r = c"),
        ("1 2", "|r|+|c| = 3 <= 3"),
        ("0 5", "|r|+|c| = 5 <= 6"),
        ("9 -6", "|r+c| = 3 <= 3"),
        ("9 8", "|r-c| = 1 <= 3"),
        ("0 8", "r+c is even"),
        (
            "1 6",
            "r+c is odd, |r|+|c| = 7 > 6, |r+c| = 7 > 3 and |r-c| = 5 > 3",
        ),
    ] {
        let text = gallop(&["explain", "ryuma"], format!("0 0 {goal}")).answers();
        assert!(text.ends_with(&format!(", and {condition}\n")), "{text}");
    }
}

#[test]
fn maze_steps_and_stones_follow_the_reference_walk() {
    let mut pairs = inputs::all_pairs(9);
    pairs.retain(|&pair| reference::maze(pair).starts_with('('));
    for (&pair, text) in pairs.iter().zip(explanations(inputs::maze(&pairs), 3210)) {
        let walk = reference::maze_walk(pair, 50_000);
        let (mut trail, mut steps) = (vec![pair.0], Vec::new());
        for &square in &walk[1..] {
            let is_back = trail.contains(&square);
            steps.push((if is_back { "back" } else { "forward" }, square));
            if is_back {
                _ = trail.pop()
            } else {
                trail.push(square)
            }
        }
        let back = steps.iter().filter(|step| step.0 == "back").count();
        assert!(
            text.contains(&format!(" {} forward and {back} back", steps.len() - back)),
            "{text}"
        );

        let unlisted = text
            .split_once("... and ")
            .map(|(_, rest)| rest.split(' ').next().unwrap());
        assert_eq!(
            unlisted.map_or(0, |number| number.parse().unwrap()),
            steps.len().saturating_sub(100)
        );
        assert!(text.contains(&format!(": {} step", steps.len())), "{text}");

        let runs = text
            .lines()
            .filter_map(|line| line.split_once(": "))
            .skip(1);
        let listed =
            runs.flat_map(|(way, squares)| squares.split(' ').map(move |at| (way, point(at))));
        assert!(listed.eq(steps.into_iter().take(100)), "{text}");
        for square in grid(1, 9) {
            let expected = if square == pair.1 {
                "G".into()
            } else {
                place(&trail, square)
            };
            assert_eq!(cell(&text, square.0, square.1), expected, "{text}");
        }
    }
}

#[test]
fn maze_colours_and_true_counts() {
    let texts = explanations("(1,1) (1,2) (7,1) (1,5) (2,2) (1,1)".into(), 3);
    assert!(texts[0].contains("fail\n(1,1) is dark") && texts[0].contains("(1,2) is light"));
    assert!(texts[1].contains("more than 50000 steps\nwith no cap: 51772 steps"));
    assert!(texts[2].contains("with no cap: 21913243 steps"));
}

#[test]
fn bad_input_keeps_earlier_explanations() {
    let run = gallop(&["explain"], "a1 b3\ni9");
    run.assert_refused("line 2");
    assert!(run.stdout.contains("route: a1 -> b3\n"));
}

#[test]
fn ryuma_routes_keep_to_positive_squares_and_near_ones_are_drawn() {
    let pairs: Vec<_> = grid(1, 3)
        .flat_map(|start| grid(1, 14).map(move |goal| (start, goal)))
        .flat_map(|(a, b)| [(a, b), (b, a)])
        .collect();
    let mut drawn = 0;
    for (&pair, text) in pairs
        .iter()
        .zip(explanations(inputs::ryuma(&pairs), pairs.len()))
    {
        let route = route(
            &text,
            point,
            pair,
            reference::ryuma(pair),
            reference::is_ryuma_move,
        );
        assert!(
            route.iter().all(|&(row, column)| row >= 1 && column >= 1),
            "{text}"
        );
        let mut lines = text
            .lines()
            .filter(|line| line.starts_with(' '))
            .map(|line| line.split_whitespace());
        let columns: Vec<i64> = lines
            .next()
            .into_iter()
            .flatten()
            .map(|label| label.parse().unwrap())
            .collect();
        for mut cells in lines {
            let row = cells.next().unwrap().parse().unwrap();
            assert!(
                cells.eq(columns.iter().map(|&column| place(&route, (row, column)))),
                "{text}"
            );
        }
        drawn += usize::from(!columns.is_empty());
    }
    assert!(drawn > pairs.len() / 3);
}

#[test]
fn a_ryuma_picture_has_up_to_7_rows_and_12_columns() {
    let text = |case| gallop(&["explain"], case).answers();
    assert_has(&text("1 1 7 7"), "\n  7  .  .  .  .  .  .  1\n");
    assert_has(
        &text("1 1 1 12"),
        "\n     1  2  3  4  5  6  7  8  9 10 11 12\n",
    );
    for case in ["1 1 8 8", "1 1 1 13"] {
        assert_lacks(&text(case), " . ");
    }
}
