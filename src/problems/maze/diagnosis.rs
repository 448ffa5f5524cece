//! The features of a maze case that go with known mistakes.
//!
//! The goal never steers the mouse. So a real mistake at some step spoils every longer walk from
//! the same start, which errors at random do not.

use std::collections::HashMap;

use super::parting::{Parting, Sign};
use super::rules::{Mouse, Outcome, STEP_CAP, Solver, Square};
use super::{Maze, is_one_colour};
use crate::contract::Role::{Fitted, Kind};
use crate::contract::Scope::Whole;
use crate::contract::{Case, Diagnose, Features, Mistake, Observation};

/// For each sign: what the program does, and the rule that it misses.
const SIGNS: [(Sign, &str, &str); 12] = [
    (
        Sign::Separators,
        "prints the right squares with other punctuation",
        "print squares as (1,1), joined by a comma and a space, with nothing after the last",
    ),
    (
        Sign::NoStart,
        "leaves out the start",
        "the walk begins with the start square",
    ),
    (
        Sign::NoGoal,
        "leaves out the goal",
        "the walk ends with the goal square",
    ),
    (
        Sign::PassesGoal,
        "goes on past the goal",
        "the walk ends at the first arrival at the goal",
    ),
    (
        Sign::KnightMove,
        "makes a real knight's move",
        "a step goes one square diagonally, whatever the statement calls it",
    ),
    (
        Sign::OffBoard,
        "steps off the board",
        "rows and columns run from 1 to 9",
    ),
    (
        Sign::NoStepBack,
        "does not print a step back",
        "each step back is counted and printed",
    ),
    (
        Sign::OnlyPath,
        "prints only the final path",
        "print every square stood on, dead ends and steps back included",
    ),
    (
        Sign::OtherOrder,
        "tries another direction first",
        "the order of directions is (-1,+1), (+1,+1), (+1,-1), (-1,-1)",
    ),
    (
        Sign::StoneStays,
        "avoids a square that it has been on before",
        "a stone is picked up on the step back, so its square is free again",
    ),
    (
        Sign::ShunsEdge,
        "avoids an outer row or column",
        "rows and columns run from 1 to 9, both included",
    ),
    (
        Sign::OntoStone,
        "steps onto a stone",
        "the mouse never steps forward onto a stone, and the start has one too",
    ),
];

/// What a wrong answer that is a walk shows.
#[derive(Default)]
pub struct Clues {
    steps: Option<usize>,
    /// Whether it is the mouse's walk as far as it goes.
    is_faithful: bool,
    signs: Vec<(Sign, usize)>,
}

impl Clues {
    fn step_of(&self, sign: Sign) -> Option<usize> {
        self.signs
            .iter()
            .find(|found| found.0 == sign)
            .map(|found| found.1)
    }
}

impl Diagnose for Maze {
    type Clues = Clues;

    fn clues(case: Case<Square>, printed: &[u8]) -> Clues {
        let clues = |parting: Parting| Clues {
            steps: Some(parting.printed.len() - 1),
            is_faithful: parting.step == parting.printed.len(),
            signs: parting.signs(),
        };
        Parting::new(case, printed).map(clues).unwrap_or_default()
    }

    fn features(features: &mut Features<Self>) {
        let mut solver = Solver::new(STEP_CAP);
        let lengths = features.seen.iter().filter_map(|seen| {
            match solver.solve(seen.case.start, seen.case.goal) {
                Outcome::Reached(walk) => Some((seen.case, walk.len() - 1)),
                Outcome::OtherColour | Outcome::OverCap => None,
            }
        });
        let lengths = lengths.collect();
        add_signs(features, &lengths);
        add_cap(features, &lengths);
        features
            .add(Kind, "start and goal differ in colour", |case| {
                !is_one_colour(case)
            })
            .hint(
                Whole,
                "no walk changes colour, so print fail without walking",
                |mistake| is_walk(mistake) || is_cap(mistake),
            );
        features
            .add(Kind, "start and goal are the same square", |case| {
                case.start == case.goal
            })
            .hint(
                Whole,
                "the mouse is there already: print that one square",
                |_| true,
            );
    }
}

/// The number of steps in each answer that is a walk.
type Lengths = HashMap<Case<Square>, usize>;

fn add_signs(features: &mut Features<Maze>, lengths: &Lengths) {
    let is_wrong_walk =
        |seen: &&Observation<Maze>| seen.mistake.is_some() && lengths.contains_key(&seen.case);
    let wrong = features.seen.iter().filter(is_wrong_walk).count();
    for (sign, deed, rule) in SIGNS {
        let (mut earliest, mut shown) = (HashMap::new(), 0);
        for seen in features.seen {
            if let Some(step) = seen
                .mistake
                .as_ref()
                .and_then(|mistake| mistake.clues.step_of(sign))
            {
                let first = earliest.entry(seen.case.start).or_insert(step);
                *first = step.min(*first);
                shown += 1;
            }
        }
        if 4 * shown < wrong {
            continue;
        }
        let reaches = |case: Case<Square>| {
            earliest
                .get(&case.start)
                .zip(lengths.get(&case))
                .is_some_and(|(step, length)| step <= length)
        };
        // A walk gone astray may end as `fail` or at the cap, which says nothing either way.
        features
            .add(
                Fitted,
                format!("walks that reach a step where your program {deed}"),
                reaches,
            )
            .hint(Whole, rule, |mistake| {
                !is_walk(mistake) || mistake.clues.step_of(sign).is_some()
            });
    }
}

fn add_cap(features: &mut Features<Maze>, lengths: &Lengths) {
    let is_over = |case| is_one_colour(case) && !lengths.contains_key(&case);
    let is_right_walk = |mistake: &Mistake<Maze>| mistake.clues.is_faithful;
    let wrong = || {
        features
            .seen
            .iter()
            .filter_map(|seen| Some((seen.case, seen.mistake.as_deref()?)))
    };
    let shortest_capped = wrong()
        .filter(|(_, mistake)| is_cap(mistake))
        .filter_map(|(case, _)| lengths.get(&case).copied())
        .min();
    let longest_printed = wrong()
        .filter(|&(case, _)| is_over(case))
        .filter_map(|(_, mistake)| mistake.clues.steps)
        .max();
    let are_walks_right = wrong().all(|(_, mistake)| !is_walk(mistake) || is_right_walk(mistake));
    let has_a_cap = features
        .seen
        .iter()
        .any(|seen| is_over(seen.case) && seen.mistake.is_none());

    features
        .add(
            Kind,
            format!("the walk takes more than {STEP_CAP} steps"),
            is_over,
        )
        .hint(
            Whole,
            format!("stop at the cap, and print only: more than {STEP_CAP} steps"),
            is_right_walk,
        );
    // Another walk than the mouse's meets the cap at other goals.
    if let Some(steps) = shortest_capped.filter(|_| are_walks_right) {
        features
            .add(
                Fitted,
                format!("the walk takes from {steps} to {STEP_CAP} steps"),
                |case| lengths.get(&case) >= Some(&steps),
            )
            .hint(
                Whole,
                format!("you give up too soon: the cap is {STEP_CAP} steps, each counted once"),
                is_cap,
            );
    }
    if let Some(steps) = longest_printed.filter(|_| has_a_cap) {
        let is_within = |case: Case<Square>| {
            is_over(case)
                && Mouse::new(case.start)
                    .take(steps)
                    .any(|square| square == case.goal)
        };
        features
            .add(
                Fitted,
                format!("the walk takes from {} to {steps} steps", STEP_CAP + 1),
                is_within,
            )
            .hint(
                Whole,
                format!("you give up too late: the cap is {STEP_CAP} steps, and steps back count"),
                is_right_walk,
            );
    }
}

fn is_walk(mistake: &Mistake<Maze>) -> bool {
    mistake.clues.steps.is_some()
}

fn is_cap(mistake: &Mistake<Maze>) -> bool {
    mistake.printed.starts_with("more than")
}
