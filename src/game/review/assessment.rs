//! One move of a reviewed game: what it lost, whether that is a mistake, and what it can teach.

use std::{ops::Deref, sync::Arc};

use crate::{
    board::{Side, Square, Squares},
    coach::{self, Account, Contrast, Judgement, Label, Secrecy, Tactic, Theme, Voice},
    ideas::{Idea, LessonId},
    popularity::Popularity,
    solver::{LEAST_ESTIMATED_GAP, Solver, Stopped, Value},
};

/// In discs: the least proved loss that is a mistake by its size alone.
const EXACT_MISTAKE: f64 = 4.0;
/// An estimated loss has to be this many mean errors above the least exact one, less a disc for the
/// evenness of scores.
const ERRORS_TO_SPARE: f64 = 1.25;

/// In discs: a loss that turns a game, and a lead with which the game is no longer open.
const GREAT_LOSS: i32 = 12;
const DECIDED_LEAD: i32 = 16;

/// Shares of tournament players: a move that fewer choose is hard to find, and a mistake that more
/// make is a common one.
const FEW: f64 = 0.1;
const MANY: f64 = 0.25;

/// How a mistake would look to tournament players.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Naturalness {
    /// With the share who would make it.
    CommonSlip(Square, f64),
    /// Hardly anyone would find the best moves.
    HardToFind(Squares),
}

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
    pub(super) fn least_mistake(&self) -> f64 {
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

    /// Nothing, for a good move, or for a mistake that they would seldom make.
    pub fn naturalness(&self) -> Option<Naturalness> {
        let popularity = self.is_mistake().then(|| Popularity::of(self.played.before))?;
        let square = self.played.square;
        let share = popularity.share(square);
        if share < MANY {
            None
        } else if popularity.share(self.best) < FEW {
            Some(Naturalness::HardToFind(self.best))
        } else {
            Some(Naturalness::CommonSlip(square, share))
        }
    }

    /// Whether it is this side's move. If none is named, either's will do.
    pub fn is_by(&self, side: Option<Side>) -> bool {
        side.is_none_or(|side| self.played.side() == side)
    }

    pub fn is_mistake_by(&self, side: Option<Side>) -> bool {
        self.is_mistake() && self.is_by(side)
    }

    pub fn value_for(&self, side: Side) -> Value {
        if side == self.played.side() { self.value } else { -self.value }
    }

    pub fn critique(&self, solver: &mut Solver, learner: Learner) -> Result<Critique, Stopped> {
        let mut explanation = coach::explain_judged(solver, self)?;
        if !explanation.is_good {
            explanation.findings.sort_by_key(|finding| !learner.needs(Theme::of(finding.idea())));
        }
        let contrast = explanation.contrast(Label::Played).filter(|_| !explanation.is_good);
        let account = Account::of(explanation, Voice::Named, Secrecy::Scores);
        let lesson = account.lesson.filter(|_| self.is_mistake());
        Ok(Critique { account, contrast, lesson, naturalness: self.naturalness() })
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Critique {
    /// It leaves the scores to the assessment.
    pub account: Arc<Account>,
    pub contrast: Option<Contrast>,
    /// The lesson that covers the mistake.
    pub lesson: Option<LessonId>,
    pub naturalness: Option<Naturalness>,
}

impl Critique {
    /// The decisive idea.
    pub fn idea(&self) -> Option<Theme> {
        self.account.explanation.idea()
    }
}

/// Who a review is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Learner {
    /// Has done no lesson, and hears of a corner that was given away before anything else.
    Novice,
    Practised,
}

impl Learner {
    /// Whether an idea is the one to tell first, where several hold.
    pub fn needs(self, idea: Theme) -> bool {
        let gifts =
            [Idea::OpenCorner, Idea::XSquare, Idea::CSquare, Idea::CornerDefence].map(Theme::of);
        self == Learner::Novice && gifts.contains(&idea)
    }
}
