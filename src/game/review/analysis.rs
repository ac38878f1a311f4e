//! All that is known of a game so far. Later moves pass what they know back to earlier ones.

use super::{Assessment, turn::Turn};
use crate::{
    board::Game,
    ideas::EXACT_EMPTIES,
    solver::{Solver, Stopped, Value},
};

#[derive(Clone, Debug)]
pub(crate) struct Analysis {
    pub(super) turns: Vec<Turn>,
    assessments: Vec<Assessment>,
}

impl Analysis {
    /// Every move at a glance. The first `given` were not chosen by the players.
    pub fn new(game: &Game, given: usize) -> Analysis {
        let turns = game.placed().enumerate().map(|(at, played)| Turn::new(played, at < given));
        let mut analysis = Analysis { turns: turns.collect(), assessments: Vec::new() };
        analysis.carry_back();
        analysis
    }

    /// In the order played.
    pub fn assessments(&self) -> &[Assessment] {
        &self.assessments
    }

    /// Whether the moves that are always solved have been.
    pub fn has_its_ending(&self) -> bool {
        self.turns.iter().all(|turn| turn.judge.is_solved() || turn.empties() > EXACT_EMPTIES)
    }

    /// Brings the assessments up to date with the turns.
    pub(super) fn reassess(&mut self, solver: &mut Solver) -> Result<(), Stopped> {
        self.carry_back();
        for (turn, assessment) in self.turns.iter_mut().zip(&self.assessments) {
            if assessment.loss() > 0 {
                turn.find_tactic(solver)?;
            }
        }
        self.carry_back();
        Ok(())
    }

    /// A move is worth what the best move after it leaves, so the score holds along best play.
    fn carry_back(&mut self) {
        self.assessments.clear();
        for (at, turn) in self.turns.iter().enumerate().rev() {
            let side = turn.judge.played.side();
            let end = turn.judge.played.after;
            let sequel = match self.assessments.last() {
                Some(next) if next.played.side() == side => Some(next.best_value),
                Some(next) => Some(-next.best_value),
                None => end.is_over().then(|| Value::Proved(end.score(side))),
            };
            self.assessments.push(turn.assessment(at + 1, sequel));
        }
        self.assessments.reverse();
    }
}
