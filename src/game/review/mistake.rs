//! The mistakes of a game that make fair puzzles.

use super::{Assessment, mistakes_by_weight};
use crate::{
    board::{Played, Side},
    coach::Tactic,
    solver::{Goal, Solver, Stopped},
};

/// In discs: how far the search that judges `strong move` has to put a move behind the best.
const CLEAR_LOSS: f64 = 5.0;
/// With more strong moves than this, there is nothing to find.
const MOST_KEYS: usize = 3;

/// A move with a goal that it misses, and that other moves meet.
#[derive(Clone, Debug)]
pub(crate) struct Mistake {
    /// Counted from 1, without passes.
    pub ply: usize,
    pub played: Played,
    pub goal: Goal,
    pub keys: usize,
}

impl Mistake {
    /// Nothing, if it rests on an estimate that a second search does not bear out.
    pub fn of(assessment: &Assessment, solver: &mut Solver) -> Result<Option<Mistake>, Stopped> {
        let played = assessment.played;
        let goal = goal_missed(assessment);
        let keys = solver.key_squares(played.before, goal)?.len();
        if goal == Goal::Strong {
            let (_, best) = solver.leaders(played.before)?.moves[0];
            let loss = best.discs() - solver.estimate_beside_leaders(played)?.discs();
            if loss < CLEAR_LOSS || keys > MOST_KEYS {
                return Ok(None);
            }
        }
        Ok(Some(Mistake { ply: assessment.ply, played, goal, keys }))
    }
}

fn goal_missed(assessment: &Assessment) -> Goal {
    let is_proved = assessment.value.is_proved();
    match assessment.tactic {
        _ if is_proved && assessment.changes_result() => {
            if assessment.best_value.discs() > 0 {
                Goal::Win
            } else {
                Goal::Draw
            }
        }
        _ if is_proved => Goal::Best,
        Some(Tactic::Missed(_)) => Goal::Corner(2),
        Some(Tactic::Allowed(moves)) => Goal::Defend(moves),
        None => Goal::Strong,
    }
}

/// Of one side, or of both if none is named. The one that mattered most comes first.
pub(crate) fn mistakes_as_puzzles(
    moves: &[Assessment],
    side: Option<Side>,
    most: usize,
    solver: &mut Solver,
) -> Result<Vec<Mistake>, Stopped> {
    let weightiest = mistakes_by_weight(moves, side).into_iter();
    weightiest.filter_map(|each| Mistake::of(each, solver).transpose()).take(most).collect()
}
