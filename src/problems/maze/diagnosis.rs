//! The kinds of maze case, and what their wrong answers show.

use super::Maze;
use super::rules::{Outcome, Square};
use super::signs::{Signs, count_signs};
use crate::contract::{Case, Conditions, Diagnose, Kind, Mistake, SignCount};

const SAME: Kind = Kind("the same square");
const OTHER_COLOUR: Kind = Kind("start and goal on different colours");
const OVER_CAP: Kind = Kind("the walk takes more than 50000 steps");
const WALK: Kind = Kind("the mouse reaches the goal");
const COLOURS: &str = "colour the maze like a chessboard (row + column even or odd): a diagonal step \
                       keeps its colour, so for a goal of the other colour print fail, with no walk";

impl Diagnose for Maze {
    /// There are none unless the answer is a list of squares.
    type Clues = Option<Signs>;

    fn kind(&mut self, case: Case<Square>) -> Kind {
        match self.solver.solve(case.start, case.goal) {
            Outcome::Reached([_]) => SAME,
            Outcome::Reached(_) => WALK,
            Outcome::OtherColour => OTHER_COLOUR,
            Outcome::OverCap => OVER_CAP,
        }
    }

    fn broken_rule(_: Case<Square>, kind: Kind, mistake: &Mistake<Self>) -> Option<&'static str> {
        match kind {
            SAME => Some("when the start is the goal, the walk is that one square"),
            OTHER_COLOUR if mistake.clues.is_some() || gives_up(mistake) => Some(COLOURS),
            _ => None,
        }
    }

    /// Adds the length of the shortest walk that is given up on. That shows the program's cap only
    /// if no walk goes wrong otherwise, since another walk meets the cap at other goals.
    fn add_conditions(&mut self, conditions: &mut Conditions<Self>) {
        let mut steps = |case: Case<Square>| match self.solver.solve(case.start, case.goal) {
            Outcome::Reached(walk) => Some(walk.len() - 1),
            Outcome::OtherColour | Outcome::OverCap => None,
        };
        let mut given_up = Vec::new();
        for seen in conditions.seen {
            match &seen.mistake {
                Some(mistake) if gives_up(mistake) => given_up.extend(steps(seen.case)),
                Some(mistake) if mistake.clues.as_ref().is_some_and(|it| it.goes_astray) => return,
                _ => {}
            }
        }
        if let Some(least) = given_up.into_iter().min() {
            let rule = "give up only after more than 50000 steps, and count each step once";
            let name = format!("it takes {least} steps or more");
            conditions.add(&name, Some(rule), |case| steps(case) >= Some(least));
        }
    }

    fn clues(case: Case<Square>, printed: &[u8]) -> Option<Signs> {
        Signs::of(case, printed)
    }

    fn signs(of_kind: &[&Mistake<Self>], all: &[&Mistake<Self>]) -> Vec<SignCount> {
        count_signs(&walks(of_kind), &walks(all))
    }

    fn wording(mistake: &Mistake<Self>) -> &str {
        mistake
            .clues
            .as_ref()
            .map_or(&mistake.printed, |_| "a different walk")
    }
}

fn gives_up(mistake: &Mistake<Maze>) -> bool {
    mistake.printed.to_lowercase().starts_with("more than")
}

fn walks<'a>(wrong: &[&'a Mistake<Maze>]) -> Vec<&'a Signs> {
    wrong.iter().flat_map(|mistake| &mistake.clues).collect()
}
