//! The mistakes of a game that make puzzles.

use super::{Assessment, mistakes_by_weight};
use crate::{
    board::{Played, Side},
    coach::Tactic,
    solver::{Goal, Solver, Stopped},
};

/// A move with a goal that it is proved to miss, and that other moves meet.
#[derive(Clone, Debug)]
pub(crate) struct Mistake {
    /// Counted from 1, without passes.
    pub ply: usize,
    pub played: Played,
    pub goal: Goal,
    pub keys: usize,
}

fn goal_missed(assessment: &Assessment) -> Option<Goal> {
    let is_proved = assessment.value.is_proved();
    match assessment.tactic {
        _ if is_proved && assessment.changes_result() => {
            Some(if assessment.best_value.discs() > 0 { Goal::Win } else { Goal::Draw })
        }
        _ if is_proved => Some(Goal::Best),
        Some(Tactic::Missed(_)) => Some(Goal::Corner(2)),
        Some(Tactic::Allowed(moves)) => Some(Goal::Defend(moves)),
        None => None,
    }
}

/// Of one side, or of both if none is named. The one that mattered most comes first.
pub(crate) fn proved_mistakes(
    moves: &[Assessment],
    side: Option<Side>,
    solver: &mut Solver,
) -> Result<Vec<Mistake>, Stopped> {
    let mut mistakes = Vec::new();
    for assessment in mistakes_by_weight(moves, side) {
        let Some(goal) = goal_missed(assessment) else { continue };
        let keys = solver.key_squares(assessment.played.before, goal)?.len();
        mistakes.push(Mistake { ply: assessment.ply, played: assessment.played, goal, keys });
    }
    Ok(mistakes)
}
