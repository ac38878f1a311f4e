//! A long ending is solved while the player thinks, so that the verdict does not wait.

use super::Attempt;
use crate::{
    board::{Played, Position},
    coach::{self, Explanation},
    solver::{Goal, Outlook, Solver, Stopped},
};

/// With fewer empties than this, any move is judged and explained within a frame or two.
const SLOW_EMPTIES: usize = 14;

/// What has been worked out about a move that has not been played.
#[derive(Clone, Debug)]
pub(in crate::activity) enum Foreseen {
    Verdict(Played, bool),
    Reasons(Box<Explanation>),
}

impl Attempt {
    /// The position, if the player is to move in one that is slow to solve.
    pub fn slow_turn(&self) -> Option<Position> {
        let is_slow = self.rest?.is_about_score() && self.position().empty().len() >= SLOW_EMPTIES;
        is_slow.then(|| self.position())
    }

    /// Reports the verdict on every move, and then the reasons, the likeliest moves first.
    pub fn foresee(&self, solver: &mut Solver, report: impl Fn(Foreseen)) -> Result<(), Stopped> {
        let Some(goal) = self.rest else { return Ok(()) };
        let position = self.position();
        let tempting = Outlook::of(position, 1, 128).moves.into_iter();
        let mut moves = Vec::new();
        for played in tempting.map(|(square, _)| Played::of(position, square)) {
            let works = self.works(played, goal, solver)?;
            report(Foreseen::Verdict(played, works));
            moves.push((played, works));
        }
        moves.sort_by_key(|&(_, works)| !works);
        for (played, _) in moves {
            report(Foreseen::Reasons(Box::new(self.explanation(played, goal, solver)?)));
        }
        Ok(())
    }

    pub fn take_in(&mut self, foreseen: Vec<Foreseen>) {
        self.foreseen.extend(foreseen);
    }

    pub(super) fn works(
        &self,
        played: Played,
        goal: Goal,
        solver: &mut Solver,
    ) -> Result<bool, Stopped> {
        let known = self.foreseen.iter().find_map(|known| match *known {
            Foreseen::Verdict(own, works) if own == played => Some(works),
            _ => None,
        });
        known.map_or_else(|| solver.works(played, goal), Ok)
    }

    pub(super) fn explanation(
        &self,
        played: Played,
        goal: Goal,
        solver: &mut Solver,
    ) -> Result<Explanation, Stopped> {
        let known = self.foreseen.iter().find_map(|known| match known {
            Foreseen::Reasons(own) if own.played == played => Some((**own).clone()),
            _ => None,
        });
        known.map_or_else(|| coach::explain(solver, played, Some(goal)), Ok)
    }
}
