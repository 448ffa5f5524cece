//! What a wrong walk can be seen to do, and the rule that each deed breaks.

use std::collections::HashSet;

use super::parting::{Parting, Point, Walks, follow, is_inside, name, point};
use super::rules::{STEP_CAP, Square};
use crate::contract::{Case, SignCount};
use crate::problems::board::joined;
use crate::text::content;

/// A deed, and its rule.
type Deed = (&'static str, &'static str);

/// Deeds that are plain to see, wherever the walk goes.
const OF_FORM: [Deed; 6] = [
    (
        "the punctuation differs",
        "a square is written (1,1), and a comma and a space stand only between squares",
    ),
    (
        "the start is left out",
        "the walk begins with the start square",
    ),
    (
        "the walk begins at the wrong square",
        "the walk begins with the start square",
    ),
    ("the goal is left out", "the walk ends with the goal square"),
    (
        "the walk goes on past the goal",
        "the walk ends at the first arrival at the goal",
    ),
    (
        "the walk runs to the cap or past it",
        "stop at the cap: after 50000 steps, those back included, print only: more than 50000 steps",
    ),
];

/// Readings of the first wrong step. One step may have several, and the more telling come first.
const OF_PARTING: [Deed; 9] = [
    (
        "the first wrong step is a real knight's move",
        "a step goes one square diagonally, whatever the statement calls it",
    ),
    (
        "the first wrong step leaves the board",
        "rows and columns run from 1 to 9",
    ),
    (
        "the walk is a bare path, with no dead end",
        "every square stood on is printed, dead ends and steps back included",
    ),
    (
        "a step back is not printed",
        "each step back is counted and printed",
    ),
    (
        "the walk avoids a square that it has been on before",
        "a stone is picked up on the step back, so its square is free again",
    ),
    (
        "the walk avoids an outer row or column",
        "rows and columns run from 1 to 9, both included",
    ),
    (
        "the walk steps back with a direction untried",
        "the mouse steps back only when it has tried all four directions",
    ),
    (
        "the walk steps onto a stone",
        "the mouse never steps forward onto a stone, and the start has one too",
    ),
    (
        "the walk tries another direction first",
        "the order of directions is (-1,+1), (+1,+1), (+1,-1), (-1,-1)",
    ),
];

/// Which deeds one wrong walk shows, in the order of the two tables.
pub struct Deeds {
    of_form: [bool; OF_FORM.len()],
    /// There are none if the walk goes the mouse's way as far as both go.
    of_parting: Option<[bool; OF_PARTING.len()]>,
}

impl Deeds {
    pub fn goes_astray(&self) -> bool {
        self.of_parting.is_some()
    }

    pub fn of(case: Case<Square>, text: &[u8]) -> Option<Self> {
        let walks = Walks::new(case, text)?;
        let (printed, goal) = (&walks.printed, point(case.goal));
        let written = printed.iter().skip(usize::from(walks.lacks_start));
        let is_long = printed.len() >= STEP_CAP;
        let begins_right = walks.agreeing() > 0;
        let of_form = [
            !is_long && !content(text).eq(joined(written.copied().map(name), ",").bytes()),
            walks.lacks_start,
            !begins_right,
            walks.right.split_last() == Some((&goal, printed)),
            begins_right && printed[..printed.len() - 1].contains(&goal),
            is_long,
        ];
        let of_parting = match walks.parting() {
            Some(parting) => Some(readings(&walks, &parting)),
            None => (!begins_right).then(Default::default),
        };
        Some(Self {
            of_form,
            of_parting,
        })
    }
}

fn readings(Walks { printed, right, .. }: &Walks, parting: &Parting) -> [bool; OF_PARTING.len()] {
    let &Parting {
        step,
        ref stones,
        here,
        due,
        went,
    } = parting;
    let change = |from: Point, to: Point| ((to.0 - from.0).abs(), (to.1 - from.1).abs());
    let is_diagonal_step = |pair: &[Point]| change(pair[0], pair[1]) == (1, 1);
    let (is_diagonal, is_due_forward) = (is_diagonal_step(&[here, went]), !stones.contains(&due));
    let goes_back = stones.iter().nth_back(1) == Some(&went);
    let entered = follow(printed).1;
    let enters_each_once = entered.iter().collect::<HashSet<_>>().len() == entered.len();
    let shuns = |line: fn(&Point) -> i64| {
        matches!(line(&due), 1 | 9) && entered[1..].iter().all(|square| line(square) != line(&due))
    };
    let is_beside_trail = stones.iter().any(|&stone| is_diagonal_step(&[stone, went]));
    [
        matches!(change(here, went), (1, 2) | (2, 1)),
        is_diagonal && !is_inside(went),
        entered.len() == printed.len() && printed.windows(2).all(is_diagonal_step),
        !is_due_forward && !stones.contains(&went) && is_inside(went) && is_beside_trail,
        is_due_forward && right[..step].contains(&due) && enters_each_once,
        is_due_forward && (shuns(|at| at.0) || shuns(|at| at.1)),
        is_due_forward && goes_back,
        // A step back to the start looks the same as a step forward onto it.
        is_diagonal && stones.contains(&went) && (!goes_back || went == stones[0]),
        is_due_forward && is_diagonal && is_inside(went) && !stones.contains(&went),
    ]
}

/// The deeds of form that most walks of one `kind` show, and the one or two readings that between
/// them account for `all` that go astray.
pub fn signs(kind: &[&Deeds], all: &[&Deeds]) -> Vec<SignCount> {
    let sign = |(text, rule): Deed, count| SignCount { text, rule, count };
    let mut signs = Vec::new();
    for (index, deed) in OF_FORM.into_iter().enumerate() {
        let count = kind.iter().filter(|walk| walk.of_form[index]).count();
        signs.extend((2 * count > kind.len()).then(|| sign(deed, count)));
    }
    let readings = 0..OF_PARTING.len();
    let singles = readings.clone().map(|only| vec![only]);
    let pairs = readings.flat_map(|last| (0..last).map(move |first| vec![first, last]));
    let covers = |chosen: &Vec<usize>| {
        let mut astray = all.iter().filter_map(|walk| walk.of_parting);
        astray.all(|fits| chosen.iter().any(|&index| fits[index]))
    };
    for index in singles.chain(pairs).find(covers).unwrap_or_default() {
        let astray = kind.iter().filter_map(|walk| walk.of_parting);
        let count = astray.filter(|fits| fits[index]).count();
        signs.extend((count > 0).then(|| sign(OF_PARTING[index], count)));
    }
    signs
}
