//! What is known of one move of a game.

use super::Assessment;
use crate::{
    board::Played,
    coach::{Judge, Tactic},
    ideas::{EXACT_EMPTIES, Measure, Study},
    solver::{Solver, Stopped, Value},
};

#[derive(Clone, Debug)]
pub(super) struct Turn {
    pub judge: Judge,
    is_given: bool,
    /// Nothing until it has been looked for.
    tactic: Option<Option<Tactic>>,
    /// How often the player has asked for a deeper look.
    pub looks: i32,
}

impl Turn {
    pub fn new(played: Played, is_given: bool) -> Turn {
        Turn { judge: Judge::new(played), is_given, tactic: None, looks: 0 }
    }

    pub fn empties(&self) -> usize {
        self.judge.played.before.empty().len()
    }

    /// Looks once for a corner that the move misses or allows.
    pub fn find_tactic(&mut self, solver: &mut Solver) -> Result<(), Stopped> {
        // An ending is studied exactly, which is cheap only once it has been solved.
        if self.tactic.is_none() && (self.judge.is_solved() || self.empties() > EXACT_EMPTIES) {
            let played = self.judge.played;
            let mut study = Study::new(solver, played.before, Measure::of_score(played.before));
            let tactic = Tactic::of(&mut study, played);
            self.tactic = Some(study.finish(tactic)?);
        }
        Ok(())
    }

    /// `sequel` is what the rest of the game says that the move was worth, if the game went on.
    pub fn assessment(&self, ply: usize, sequel: Option<Value>) -> Assessment {
        let mut judgement = self.judge.judgement(sequel);
        if self.is_given {
            judgement.best = judgement.played.square.into();
        }
        let tactic = self.tactic.flatten().filter(|_| judgement.loss() > 0);
        Assessment { ply, judgement, tactic, is_given: self.is_given }
    }
}
