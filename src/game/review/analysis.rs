//! All that is known of a game so far. Later moves pass what they know back to earlier ones.

use super::Assessment;
use crate::{
    board::{Game, Played},
    coach::{Judge, Tactic},
    ideas::{EXACT_EMPTIES, Measure, Study},
    solver::{Budget, Solver, Spending, Stopped, Value},
};

#[derive(Clone, Debug)]
pub(crate) struct Analysis {
    pub(super) turns: Vec<ReviewedMove>,
    assessments: Vec<Assessment>,
    pub(super) stopped: Option<Outlay>,
}

/// Where a run's budget has gone. A run that is stopped leaves it for the next to go on from.
#[derive(Clone, Debug)]
pub(super) struct Outlay {
    pub budget: Budget,
    pub spending: Spending,
    /// The share of the budget that each move's estimates have had, and that the last solve took.
    pub spent: Vec<f64>,
    pub last_solve: f64,
    pub has_shown_first_look: bool,
}

impl Analysis {
    /// Every move at a glance. The first `given` were not chosen by the players.
    pub fn new(game: &Game, given: usize) -> Analysis {
        let turns =
            game.placed().enumerate().map(|(at, played)| ReviewedMove::new(played, at < given));
        let mut analysis =
            Analysis { turns: turns.collect(), assessments: Vec::new(), stopped: None };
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

/// What is known of one move of a game.
#[derive(Clone, Debug)]
pub(super) struct ReviewedMove {
    pub judge: Judge,
    is_given: bool,
    /// `None` until it has been looked for.
    tactic: Option<Option<Tactic>>,
    /// How often the player has asked for a deeper look.
    pub looks: i32,
}

impl ReviewedMove {
    pub fn new(played: Played, is_given: bool) -> ReviewedMove {
        ReviewedMove { judge: Judge::new(played), is_given, tactic: None, looks: 0 }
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
