//! Whether there is anything to solve in a puzzle.

use super::{Puzzle, check::find_goals};
use crate::{
    board::{Position, Side},
    ideas::EXACT_EMPTIES,
    solver::{Goal, Solver, Stopped},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unplayable {
    NoGoal,
    Unsolvable(Goal),
    /// The goal does not hold, and this side has no move.
    MustPass(Side),
    Over,
    Stopped(Stopped),
}

impl From<Stopped> for Unplayable {
    fn from(stopped: Stopped) -> Unplayable {
        Unplayable::Stopped(stopped)
    }
}

impl Puzzle {
    /// The goal to play for, which is proved to hold.
    pub fn playable_goal(&self, solver: &mut Solver) -> Result<Goal, Unplayable> {
        let position = self.position();
        if position.is_over() {
            return Err(Unplayable::Over);
        }
        let goal = match self.goal {
            Some(goal) => goal,
            None => natural_goal(position, solver)?,
        };
        if solver.holds(position, goal)? {
            Ok(goal)
        } else if position.must_pass() {
            Err(Unplayable::MustPass(position.to_move()))
        } else {
            Err(Unplayable::Unsolvable(goal))
        }
    }
}

/// The goal for a position that came without one.
fn natural_goal(position: Position, solver: &mut Solver) -> Result<Goal, Unplayable> {
    match solver.quickest(position, Goal::Corner(3))? {
        // An open corner is no puzzle, if the position holds a better one.
        Some(Goal::Corner(1)) => {
            let (_, good) = find_goals(position, solver)?;
            let is_better = |goal: &Goal| !matches!(goal, Goal::Defend(1) | Goal::Leave(_));
            Ok(good.into_iter().find(is_better).unwrap_or(Goal::Corner(1)))
        }
        Some(corner) => Ok(corner),
        None if position.empty().len() <= EXACT_EMPTIES => Ok(Goal::Best),
        None => Err(Unplayable::NoGoal),
    }
}
