//! Slow, plain solutions that share nothing with gallop.

use std::collections::{HashMap, VecDeque};

use super::inputs::{Pair, Point, grid};

pub fn is_knight_move((a, b): Point, (c, d): Point) -> bool {
    ((a - c) * (b - d)).abs() == 2
}

pub fn is_ryuma_move((a, b): Point, (c, d): Point) -> bool {
    a + b == c + d || a - b == c - d || (a - c).abs() + (b - d).abs() <= 3
}

/// Breadth-first search that tries every square as the next one.
pub fn distances(
    mut unseen: Vec<Point>,
    start: Point,
    is_move: impl Fn(Point, Point) -> bool,
) -> HashMap<Point, usize> {
    let mut found = HashMap::new();
    let mut queue = VecDeque::from([(start, 0)]);
    unseen.retain(|&square| square != start);
    while let Some((here, distance)) = queue.pop_front() {
        found.insert(here, distance);
        let reached = unseen.extract_if(.., |next| is_move(here, *next));
        queue.extend(reached.map(|next| (next, distance + 1)));
    }
    found
}

pub fn knight((start, goal): Pair) -> usize {
    distances(grid(1, 8).collect(), start, is_knight_move)[&goal]
}

/// Moves from (0,0) to each offset up to `radius`. The margin lets routes swing outside.
pub fn ryuma_offsets(radius: i64) -> HashMap<Point, usize> {
    let margin = radius + 6;
    distances(grid(-margin, margin).collect(), (0, 0), is_ryuma_move)
}

/// Tries every first move that could matter, so it serves at any distance.
pub fn ryuma((start, goal): Pair) -> usize {
    let near = grid(-3, 3).map(|(r, c)| (start.0 + r, start.1 + c));
    let mut after_one = near.filter(|&next| is_ryuma_move(start, next));
    if start == goal {
        0
    } else if is_ryuma_move(start, goal) {
        1
    } else if colour(start) == colour(goal) || after_one.any(|next| is_ryuma_move(next, goal)) {
        2
    } else {
        3
    }
}

pub fn colour((row, column): Point) -> i64 {
    (row + column).rem_euclid(2)
}

/// Every square stood on until the goal, or until there are more than `cap` steps.
pub fn maze_walk((start, goal): Pair, cap: usize) -> Vec<Point> {
    fn visit(here: Point, goal: Point, cap: usize, stones: &mut Vec<Point>, walk: &mut Vec<Point>) {
        let is_over = |walk: &[Point]| walk.last() == Some(&goal) || walk.len() - 1 > cap;
        walk.push(here);
        stones.push(here);
        for (r, c) in [(-1, 1), (1, 1), (1, -1), (-1, -1)] {
            let next = (here.0 + r, here.1 + c);
            let is_inside = (1..=9).contains(&next.0) && (1..=9).contains(&next.1);
            if !is_over(walk) && is_inside && !stones.contains(&next) {
                visit(next, goal, cap, stones, walk);
                if !is_over(walk) {
                    walk.push(here);
                }
            }
        }
        stones.pop();
    }
    let mut walk = Vec::new();
    visit(start, goal, cap, &mut Vec::new(), &mut walk);
    walk
}

pub fn maze((start, goal): Pair) -> String {
    if colour(start) != colour(goal) {
        return "fail".into();
    }
    let walk = maze_walk((start, goal), 50_000);
    if walk.len() - 1 > 50_000 {
        return "more than 50000 steps".into();
    }
    let squares: Vec<_> = walk.iter().map(|(r, c)| format!("({r},{c})")).collect();
    squares.join(", ")
}
