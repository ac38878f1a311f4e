//! A game gone through move by move: what was best, what was lost, and how sure that is.

mod analysis;
mod critique;
mod digest;
mod mistakes;
mod schedule;
#[cfg(test)]
mod tests;
mod turn;

use std::{ops::Deref, time::Duration};

pub(crate) use analysis::Analysis;
pub(crate) use critique::{Critique, Learner};
pub(super) use digest::weight_of_loss;
pub(crate) use digest::{Digest, Habit, KeyMoment, TotalLoss, mistakes_by_weight};
pub(crate) use mistakes::{Mistake, proved_mistakes};

use super::GameRecord;
use crate::{
    board::Side,
    coach::{Judgement, LEAST_ESTIMATED_GAP, Tactic},
    solver::{Budget, Solver, Stopped, Value},
};

/// What a game's review takes, unless the player says otherwise.
pub(crate) const REVIEW_TIME: Duration = Duration::from_secs(10);
/// Where every explanation is wanted at once, the search leaves them the rest of the budget.
const SEARCH_SHARE: f64 = 0.65;

/// In discs: the least proved loss that is a mistake by its size alone.
const EXACT_MISTAKE: f64 = 4.0;
/// An estimated loss has to be so many mean errors above the least exact one, less a disc for the
/// evenness of scores.
const ERRORS_TO_SPARE: f64 = 1.25;

/// In discs: a loss that turns a game, and a lead with which the game is no longer open.
const GREAT_LOSS: i32 = 12;
const DECIDED_LEAD: i32 = 16;

/// A judgement in its place in a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Assessment {
    /// Counted from 1, without passes.
    pub ply: usize,
    pub judgement: Judgement,
    pub tactic: Option<Tactic>,
    /// The game started from it, so nobody chose it.
    pub is_given: bool,
}

impl Deref for Assessment {
    type Target = Judgement;

    fn deref(&self) -> &Judgement {
        &self.judgement
    }
}

impl Assessment {
    /// Whether nothing can be held against the move.
    pub fn is_exempt(&self) -> bool {
        self.is_given || self.is_book
    }

    /// The loss that goes into a total. Small estimated ones would only add up the search's noise.
    pub fn clear_loss(&self) -> i32 {
        if self.value.is_proved() || self.loss() >= LEAST_ESTIMATED_GAP { self.loss() } else { 0 }
    }

    /// Whether the move made the result worse: from a win to a draw or a loss, or from a draw.
    pub fn changes_result(&self) -> bool {
        self.loss() > 0 && self.value.discs().signum() < self.best_value.discs().signum()
    }

    /// The least loss that is a mistake by its size alone.
    fn least_mistake(&self) -> f64 {
        EXACT_MISTAKE.max(EXACT_MISTAKE - 1.0 + ERRORS_TO_SPARE * self.value.error())
    }

    /// Whether the same side is far ahead after this move and after the best.
    pub fn is_decided(&self) -> bool {
        self.value.discs() >= DECIDED_LEAD || self.best_value.discs() <= -DECIDED_LEAD
    }

    /// Once a game is decided, only a corner that is missed or given is held against a move.
    pub fn is_mistake(&self) -> bool {
        let is_large = f64::from(self.loss()) >= self.least_mistake();
        if self.is_decided() {
            return is_large && self.tactic.is_some();
        }
        is_large || self.value.is_proved() && (self.changes_result() || self.tactic.is_some())
    }

    /// A mistake that changed who was winning, or cost a great deal while that was open.
    pub fn is_turning_point(&self) -> bool {
        let is_costly = self.loss() >= GREAT_LOSS && !self.is_decided();
        self.is_mistake() && (self.changes_result() || is_costly)
    }

    pub fn value_for(&self, side: Side) -> Value {
        if side == self.played.side() { self.value } else { -self.value }
    }
}

/// Every move's assessment, in the order played, with time left to explain them.
pub(crate) fn assess(
    record: &GameRecord,
    solver: &mut Solver,
    budget: Budget,
) -> Result<Vec<Assessment>, Stopped> {
    let mut analysis = Analysis::new(&record.line, record.given);
    analysis.improve(solver, budget.times(SEARCH_SHARE), |_| {})?;
    Ok(analysis.assessments().to_vec())
}
