//! The ways through the tree of variations.

use super::Analysing;
use crate::{
    activity::prelude::*,
    board::Game,
    message::{AnalysisMessage, GameMessage},
};

impl Analysing {
    pub(super) fn go_to(&mut self, line: Game) {
        self.before_removal = None;
        self.variations.add(line.clone());
        if !self.path.begins_with(&line) {
            self.path = line.clone();
        }
        let keeps_to = |followed: &Game| followed.begins_with(&line) && *followed != line;
        let is_forward = line.begins_with(&self.shown);
        if !is_forward || !self.followed.as_ref().is_some_and(keeps_to) {
            self.followed = None;
        }
        self.shown = line;
        self.is_comparing = false;
    }

    /// The whole line that going forward leads along.
    pub(super) fn way_forward(&self) -> Game {
        self.variations.through(&self.path).unwrap_or(&self.shown).clone()
    }

    /// One move along a longer line, and past any pass.
    fn step_along(&mut self, line: &Game) {
        self.go_to(line.prefix(self.shown.moves().len() + 1).past_a_pass());
    }

    /// At the end of what has been entered, it goes on with the best line.
    pub(super) fn go_forward(&mut self) {
        let line = self.way_forward();
        if line == self.shown { self.follow_the_best() } else { self.step_along(&line) }
    }

    pub(super) fn follow_the_best(&mut self) {
        let best = self.searches.sheet(self.shown.position()).line.moves().to_vec();
        let line = self.followed.take().unwrap_or_else(|| self.shown.clone().followed_by(best));
        if line == self.shown {
            return self.refuse(AnalysisMessage::EndOfGame);
        }
        self.followed = Some(line.clone());
        self.step_along(&line);
    }

    pub(super) fn go_back(&mut self) {
        match self.shown.before_last_move() {
            Some(line) => self.go_to(line),
            None => self.refuse(GameMessage::NothingToUndo),
        }
    }

    /// It brings back what has just been removed, and otherwise goes back a move.
    pub(super) fn undo(&mut self) {
        let Some((variations, shown)) = self.before_removal.take() else { return self.go_back() };
        self.variations = variations;
        self.go_to(shown);
    }

    /// Goes to the next or the previous move at the last fork on the way here.
    pub(super) fn switch_variation(&mut self, step: isize) {
        let turns = self.shown.moves().iter().enumerate().rev();
        let mut forks = turns.filter_map(|(turn, own)| {
            let fork = self.shown.prefix(turn);
            let moves = self.variations.continuations(&fork);
            let at = moves.iter().position(|each| each == own).filter(|_| moves.len() > 1)?;
            let other = (at + moves.len()).wrapping_add_signed(step) % moves.len();
            Some(fork.followed_by([moves[other]]))
        });
        match forks.next() {
            Some(line) => self.go_to(line.past_a_pass()),
            None => self.refuse(AnalysisMessage::NoOtherVariation),
        }
    }

    pub(super) fn remove_last_move(&mut self) {
        let Some((before, square)) = self.shown.before_last_move().zip(self.shown.squares().last())
        else {
            return self.refuse(GameMessage::NothingToUndo);
        };
        let whole = (self.variations.clone(), self.shown.clone());
        self.variations.cut(&self.shown, before.moves().len());
        self.path = before.clone();
        self.go_to(before);
        self.before_removal = Some(whole);
        self.notice = Some((Tone::Strong, AnalysisMessage::Removed(square).into()));
    }
}
