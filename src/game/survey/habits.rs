//! The ideas that a player's mistakes keep coming back to.

use std::{cmp::Reverse, collections::HashSet};

use super::{Slip, Subject};
use crate::{
    board::{Game, Played, Score, Squares},
    coach::{Judgement, THEMES, Theme},
    game::{Assessment, GameRecord, Mistake, review::weight_of_loss},
    solver::{Effort, Estimate, Goal, Solver, Stopped, Value},
};

/// Nothing is concluded from fewer games than this.
pub(crate) const FEWEST_GAMES: usize = 5;

/// An idea is a habit only if it has cost something in this many games.
const GAMES_OF_A_HABIT: usize = 3;

const EXAMPLES: usize = 3;

/// About how deep a survey looks at a move that it cannot solve.
const USUAL_EFFORT: Effort = Effort::Plies(10);

/// A slip, with the game that it is in.
#[derive(Clone, Debug)]
pub(crate) struct Case {
    /// The place of the game among the player's, counted from 1.
    pub number: usize,
    pub record: GameRecord,
    pub played: Played,
    pub slip: Slip,
}

impl Case {
    /// `None` if the stored slip does not fit the game.
    pub(super) fn of(number: usize, subject: &Subject, slip: &Slip) -> Option<Case> {
        let played = subject.record.line.placed().nth(slip.ply.checked_sub(1)?)?;
        let best = Squares::from(slip.best);
        let fits = !best.is_empty()
            && (best - played.before.legal_moves()).is_empty()
            && (-64..=64).contains(&slip.score)
            && (0..=128).contains(&slip.loss);
        fits.then(|| Case { number, record: subject.record.clone(), played, slip: slip.clone() })
    }

    /// The game up to and with the move.
    pub fn line(&self) -> Game {
        self.record.line.through(self.played.square)
    }

    /// As a puzzle, if it makes a fair one. A proved one asks for the best score, whose keys are known.
    pub fn as_mistake(&self, solver: &mut Solver) -> Result<Option<Mistake>, Stopped> {
        let Slip { ply, best, is_exact, .. } = self.slip;
        if !is_exact {
            return Mistake::of(&self.assessment(), solver);
        }
        let keys = Squares::from(best).len();
        Ok(Some(Mistake { ply, played: self.played, goal: Goal::Best, keys }))
    }

    pub fn assessment(&self) -> Assessment {
        let Slip { ply, loss, score, is_exact, best, .. } = self.slip;
        let empties = self.played.before.empty().len();
        let value = |discs| {
            if is_exact {
                Value::Proved(Score::new(discs))
            } else {
                Value::Estimated(Estimate::of_discs(discs, USUAL_EFFORT, empties))
            }
        };
        Assessment {
            ply,
            judgement: Judgement::of(self.played, value(score), best.into(), value(score + loss)),
            tactic: None,
            is_given: false,
        }
    }
}

/// A habit over many games.
#[derive(Clone, Debug)]
pub(crate) struct Weakness {
    pub idea: Theme,
    pub count: usize,
    pub games: usize,
    pub discs: i32,
    /// How many of those discs are proved.
    pub exact_discs: i32,
    /// The cases that did most to the result, the costliest first.
    pub examples: Vec<Case>,
}

pub(super) fn among(mut mistakes: Vec<Case>) -> Vec<Weakness> {
    let weight = |case: &Case| weight_of_loss(&case.assessment());
    mistakes.sort_by(|a, b| weight(b).total_cmp(&weight(a)));
    let weakness = |&idea: &Theme| {
        let cases = mistakes.iter().filter(|case| case.slip.idea.as_deref() == Some(idea.name));
        let exact = cases.clone().filter(|case| case.slip.is_exact);
        let mut examples = Vec::from_iter(cases.clone().take(EXAMPLES).cloned());
        examples.sort_by_key(|case| Reverse(case.slip.loss));
        Weakness {
            idea,
            count: cases.clone().count(),
            games: cases.clone().map(|case| case.number).collect::<HashSet<_>>().len(),
            discs: cases.clone().map(|case| case.slip.loss).sum(),
            exact_discs: exact.map(|case| case.slip.loss).sum(),
            examples,
        }
    };
    let mut habits = Vec::from_iter(THEMES.iter().map(weakness));
    habits.retain(|habit| habit.games >= GAMES_OF_A_HABIT);
    habits.sort_by_key(|habit| Reverse(habit.discs));
    habits
}
