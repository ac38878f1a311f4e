//! What is known of one move of a game, and of the moves that were not played.

use super::{Assessment, Exemption};
use crate::{
    board::{Played, Score, Squares, Symmetry},
    coach::Tactic,
    ideas::{EXACT_EMPTIES, Measure, Study},
    opening::BOOK,
    solver::{Effort, Goal, Inquiry, Solver, Stopped, Value},
};

/// When the rest of the game shows that a move was misjudged, its rivals were probably misjudged
/// the same way. They are moved by this share of the surprise.
const SHARED_SURPRISE: f64 = 0.5;

#[derive(Clone, Debug)]
struct Solved {
    best: Squares,
    best_score: Score,
    score: Score,
}

#[derive(Clone, Debug)]
pub(super) struct Turn {
    pub played: Played,
    /// The move, and any that is its mirror image.
    twins: Squares,
    book_moves: Squares,
    is_given: bool,
    own: Inquiry,
    /// Nothing if there was no other choice.
    rivals: Option<Inquiry>,
    solved: Option<Solved>,
    /// Nothing until it has been looked for.
    tactic: Option<Option<Tactic>>,
    /// How often the player has asked for a deeper look.
    pub looks: i32,
}

impl Turn {
    pub fn new(played: Played, is_given: bool) -> Turn {
        let position = played.before;
        let image = Symmetry::standard_image(played.after);
        let twins = position
            .legal_moves()
            .filter(|square| Symmetry::standard_image(position.after(square)) == image);
        Turn {
            played,
            twins,
            book_moves: BOOK.playable(position),
            is_given,
            own: Inquiry::of_move(played),
            rivals: Inquiry::new(position, position.legal_moves() - twins),
            solved: None,
            tactic: None,
            looks: 0,
        }
    }

    pub fn empties(&self) -> usize {
        self.played.before.empty().len()
    }

    pub fn is_solved(&self) -> bool {
        self.solved.is_some()
    }

    /// The least that any of its moves has had.
    pub fn effort(&self) -> Effort {
        self.rivals.iter().map(Inquiry::effort).fold(self.own.effort(), Effort::min)
    }

    /// Brings the move and its rivals to the same, greater effort.
    pub fn deepen(&mut self, solver: &mut Solver) -> Result<(), Stopped> {
        let effort = self.effort();
        let inquiries = [&mut self.own].into_iter().chain(&mut self.rivals);
        inquiries.filter(|inquiry| inquiry.effort() == effort).try_for_each(|it| solver.deepen(it))
    }

    pub fn solve(&mut self, solver: &mut Solver) -> Result<(), Stopped> {
        let score = -solver.score(self.played.after)?;
        let best_score = solver.score(self.played.before)?;
        let best = solver.key_squares(self.played.before, Goal::Best)?;
        self.solved = Some(Solved { best, best_score, score });
        Ok(())
    }

    /// Looks once for a corner that the move misses or allows.
    pub fn find_tactic(&mut self, solver: &mut Solver) -> Result<(), Stopped> {
        // An ending is studied exactly, which is cheap only once it has been solved.
        if self.tactic.is_none() && (self.is_solved() || self.empties() > EXACT_EMPTIES) {
            let position = self.played.before;
            let mut study = Study::new(solver, position, Measure::of_score(position));
            let tactic = Tactic::of(&mut study, self.played);
            self.tactic = Some(study.finish(tactic)?);
        }
        Ok(())
    }

    /// `sequel` is what the rest of the game says that the move was worth, if the game went on.
    pub fn assessment(&self, ply: usize, sequel: Option<Value>) -> Assessment {
        let (best, best_value, value) = match (&self.solved, sequel) {
            (Some(solved), _) => {
                (solved.best, Value::Proved(solved.best_score), Value::Proved(solved.score))
            }
            // Nothing beats taking every disc, however early that is.
            (_, Some(all @ Value::Proved(score))) if score.discs() == 64 => (self.twins, all, all),
            _ => self.estimates(sequel),
        };
        let (exemption, best) = match self.played.square {
            square if self.is_given => (Some(Exemption::Given), square.into()),
            square if self.book_moves.contains(square) => (Some(Exemption::Book), self.book_moves),
            _ => (None, best),
        };
        let is_at_fault = exemption.is_none() && value.discs() < best_value.discs();
        let tactic = self.tactic.flatten().filter(|_| is_at_fault);
        Assessment { ply, played: self.played, best, best_value, value, tactic, exemption }
    }

    /// The best moves, their value, and the value of the move played.
    fn estimates(&self, sequel: Option<Value>) -> (Squares, Value, Value) {
        let own = self.own.estimate();
        let carried = sequel.map_or(own.discs(), Value::unrounded);
        let value = Value::Estimated(own.moved_to(carried));
        let Some(rivals) = &self.rivals else { return (self.twins, value, value) };
        let rival = rivals.estimate();
        let shifted = rival.discs() + SHARED_SURPRISE * (carried - own.discs());
        let rival_value = Value::Estimated(rival.moved_to(shifted.clamp(-64.0, 64.0)));
        if rival_value.discs() > value.discs() {
            (rivals.best().into(), rival_value, value)
        } else {
            (self.twins, value, value)
        }
    }
}
