//! A shortest route, drawn on the board.

use std::iter;

use super::Knight;
use super::rules::{Solver, Square};
use crate::contract::{Case, Explain};
use crate::problems::board::{board_line, joined, number_in};
use crate::text::counted;

impl Explain for Knight {
    fn explain(&mut self, case: Case<Square>) -> String {
        let route = route(&mut self.solver, case);
        let moves = counted(route.len() as u64 - 1, "move");
        let mut text = format!("{case}: {moves}\nroute: {}\n", joined(&route, " -> "));
        for rank in (0..8).rev() {
            let squares = Square::all().filter(|square| square.rank() == rank);
            text += &board_line(rank + 1, squares.map(|square| number_in(&route, square)));
        }
        text + &board_line(' ', 'a'..='h')
    }

    fn contrast(&mut self, case: Case<Square>, _printed: &[u8]) -> String {
        if case.start == case.goal {
            return format!("{case}: 0 moves, since the start is the goal\n");
        }
        self.explain(case)
    }
}

/// Any move that leaves the goal nearer lies on a shortest route.
fn route(solver: &mut Solver, Case { start, goal }: Case<Square>) -> Vec<Square> {
    let nearer = |&here: &Square| {
        let left = solver.moves(goal, here);
        Square::all().find(|&next| solver.moves(here, next) == 1 && solver.moves(goal, next) < left)
    };
    iter::successors(Some(start), nearer).collect()
}
