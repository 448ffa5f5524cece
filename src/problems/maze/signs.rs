//! What a wrong walk can be seen to do, and the rule that each such sign breaks.

use std::collections::HashSet;

use super::parting::{Parting, Point, Trail, Walks, is_inside, name, squares};
use super::rules::{STEP_CAP, Square};
use crate::contract::{Case, SignCount};
use crate::problems::board::joined;
use crate::text::content;

struct Sign<Test> {
    text: &'static str,
    rule: &'static str,
    is_shown: Test,
}

/// It is plain to see, wherever the walk goes.
type SignOfForm = Sign<fn(&Walks) -> bool>;
/// It is a reading of the first wrong step.
type SignOfStep = Sign<fn(&Walks, &Parting) -> bool>;

const OF_FORM: [SignOfForm; 6] = [
    PUNCTUATION,
    NO_START,
    WRONG_START,
    NO_GOAL,
    PAST_GOAL,
    PAST_CAP,
];

/// One step may have several readings, and the more telling come first.
const OF_STEP: [SignOfStep; 9] = [
    KNIGHTS_MOVE,
    OFF_BOARD,
    BARE_PATH,
    NO_STEP_BACK,
    STONES_LEFT,
    SMALL_BOARD,
    EARLY_STEP_BACK,
    ONTO_STONE,
    WRONG_ORDER,
];

const PUNCTUATION: SignOfForm = Sign {
    text: "the punctuation differs",
    rule: "a square is written (1,1), and a comma and a space stand only between squares",
    is_shown: |walks| {
        let written = &walks.printed[usize::from(walks.lacks_start)..];
        let tidy = || joined(written.iter().copied().map(name), ",");
        // Of a longer walk, only the opening has been read.
        walks.printed.len() < STEP_CAP && !content(walks.text).eq(tidy().bytes())
    },
};

const NO_START: SignOfForm = Sign {
    text: "the start is left out",
    rule: "the walk begins with the start square",
    is_shown: |walks| walks.lacks_start,
};

const WRONG_START: SignOfForm = Sign {
    text: "the walk begins at the wrong square",
    rule: NO_START.rule,
    is_shown: |walks| !walks.begin_together(),
};

const NO_GOAL: SignOfForm = Sign {
    text: "the goal is left out",
    rule: "the walk ends with the goal square",
    is_shown: |walks| walks.right.split_last() == Some((&walks.goal, &walks.printed)),
};

const PAST_GOAL: SignOfForm = Sign {
    text: "the walk goes on past the goal",
    rule: "the walk ends at the first arrival at the goal",
    is_shown: |walks| {
        let all_but_last = &walks.printed[..walks.printed.len() - 1];
        walks.begin_together() && all_but_last.contains(&walks.goal)
    },
};

const PAST_CAP: SignOfForm = Sign {
    text: "the walk has 50000 squares or more",
    rule: "stop after 50000 steps, those back included, and print only: more than 50000 steps",
    is_shown: |walks| walks.printed.len() >= STEP_CAP,
};

const KNIGHTS_MOVE: SignOfStep = Sign {
    text: "the first wrong step is a real knight's move",
    rule: "a step goes one square diagonally, whatever the statement calls it",
    is_shown: |_, step| matches!(distances(step.here, step.went), (1, 2) | (2, 1)),
};

const OFF_BOARD: SignOfStep = Sign {
    text: "the first wrong step leaves the board",
    rule: "rows and columns run from 1 to 9",
    is_shown: |_, step| is_diagonal_step(step.here, step.went) && !is_inside(step.went),
};

const BARE_PATH: SignOfStep = Sign {
    text: "the walk is a bare path, with no dead end",
    rule: "every square stood on is printed, dead ends and steps back included",
    is_shown: |Walks { printed, .. }, _| {
        let is_joined = printed
            .windows(2)
            .all(|pair| is_diagonal_step(pair[0], pair[1]));
        is_joined && Trail::of(printed).entered == *printed
    },
};

const NO_STEP_BACK: SignOfStep = Sign {
    text: "a step back is not printed",
    rule: "each step back is counted and printed",
    is_shown: |_, step| {
        let is_beside = |&stone: &Point| is_diagonal_step(stone, step.went);
        !step.is_due_forward() && step.is_free(step.went) && step.stones.iter().any(is_beside)
    },
};

const STONES_LEFT: SignOfStep = Sign {
    text: "the walk avoids a square that it has been on before",
    rule: "a stone is picked up on the step back, so its square is free again",
    is_shown: |walks, step| {
        let is_due_again = walks.right[..step.number].contains(&step.due);
        step.is_due_forward() && is_due_again && enters_no_square_twice(&walks.printed)
    },
};

const SMALL_BOARD: SignOfStep = Sign {
    text: "the walk avoids an outer row or column",
    rule: "rows and columns run from 1 to 9, both included",
    is_shown: |walks, step| {
        let (row, column) = step.due;
        let after_start = &Trail::of(&walks.printed).entered[1..];
        let avoids_row = matches!(row, 1 | 9) && after_start.iter().all(|at| at.0 != row);
        let avoids_column = matches!(column, 1 | 9) && after_start.iter().all(|at| at.1 != column);
        step.is_due_forward() && (avoids_row || avoids_column)
    },
};

const EARLY_STEP_BACK: SignOfStep = Sign {
    text: "the walk steps back with a direction untried",
    rule: "the mouse steps back only when it has tried all four directions",
    is_shown: |_, step| step.is_due_forward() && step.goes_back(),
};

const ONTO_STONE: SignOfStep = Sign {
    text: "the walk steps onto a stone",
    rule: "the mouse never steps forward onto a stone, and the start has one too",
    is_shown: |_, step| {
        // A step back to the start looks the same as a step forward onto it.
        let may_be_forward = !step.goes_back() || step.went == step.stones[0];
        is_diagonal_step(step.here, step.went) && step.stones.contains(&step.went) && may_be_forward
    },
};

const WRONG_ORDER: SignOfStep = Sign {
    text: "the walk tries another direction first",
    rule: "the order of directions is (-1,+1), (+1,+1), (+1,-1), (-1,-1)",
    is_shown: |_, step| {
        step.is_due_forward() && is_diagonal_step(step.here, step.went) && step.is_free(step.went)
    },
};

/// In rows and in columns.
fn distances(from: Point, to: Point) -> (i64, i64) {
    ((to.0 - from.0).abs(), (to.1 - from.1).abs())
}

fn is_diagonal_step(from: Point, to: Point) -> bool {
    distances(from, to) == (1, 1)
}

fn enters_no_square_twice(walk: &[Point]) -> bool {
    let entered = Trail::of(walk).entered;
    let different: HashSet<_> = entered.iter().collect();
    different.len() == entered.len()
}

/// The signs that one wrong walk shows, by their texts.
#[derive(Default)]
pub struct Signs {
    shown: Vec<&'static str>,
    /// False if the walk goes the mouse's way as far as both go.
    pub goes_astray: bool,
}

impl Signs {
    /// Gives none unless `text` is a list of squares. It shows no sign where no walk is due.
    pub fn of(case: Case<Square>, text: &[u8]) -> Option<Self> {
        let Some(walks) = Walks::new(case, text) else {
            return squares(text).map(|_| Self::default());
        };
        let of_form = OF_FORM.iter().filter(|sign| (sign.is_shown)(&walks));
        let mut shown: Vec<_> = of_form.map(|sign| sign.text).collect();
        let parting = walks.parting();
        if let Some(step) = &parting {
            let of_step = OF_STEP.iter().filter(|sign| (sign.is_shown)(&walks, step));
            shown.extend(of_step.map(|sign| sign.text));
        }
        let goes_astray = parting.is_some() || !walks.begin_together();
        Some(Self { shown, goes_astray })
    }

    fn has<Test>(&self, sign: &Sign<Test>) -> bool {
        self.shown.contains(&sign.text)
    }
}

/// The signs of form that most walks of one kind show, and the one or two readings that between
/// them account for `all` that go astray.
pub fn count_signs(of_kind: &[&Signs], all: &[&Signs]) -> Vec<SignCount> {
    let of_form = OF_FORM.iter().map(|sign| count(sign, of_kind));
    let of_step = fewest_readings(all)
        .into_iter()
        .map(|sign| count(sign, of_kind));
    let in_most = of_form.filter(|sign| 2 * sign.count > of_kind.len());
    let in_any = of_step.filter(|sign| sign.count > 0);
    in_most.chain(in_any).collect()
}

fn count<Test>(sign: &Sign<Test>, walks: &[&Signs]) -> SignCount {
    SignCount {
        text: sign.text,
        rule: sign.rule,
        count: walks.iter().filter(|walk| walk.has(sign)).count(),
    }
}

/// There are none if it takes more than two, since enough readings would fit any walks.
fn fewest_readings(walks: &[&Signs]) -> Vec<&'static SignOfStep> {
    let mut choices: Vec<_> = OF_STEP.iter().map(|only| vec![only]).collect();
    for (index, second) in OF_STEP.iter().enumerate() {
        choices.extend(OF_STEP[..index].iter().map(|first| vec![first, second]));
    }
    let accounts_for_all = |readings: &Vec<&SignOfStep>| {
        let mut astray = walks.iter().filter(|walk| walk.goes_astray);
        astray.all(|walk| readings.iter().any(|sign| walk.has(sign)))
    };
    choices
        .into_iter()
        .find(accounts_for_all)
        .unwrap_or_default()
}
