//! Which of the library's puzzles are good enough to train on. The rest can still be opened.

use super::Puzzle;
use crate::{
    board::Played,
    coach::{RuleOfThumb, Theme},
};

/// From this rating on, a puzzle should take more than a rule of thumb.
const THOUGHTFUL: u32 = 1400;
/// One in so many of the guessable ones is served all the same. Otherwise a player could count on
/// the rule of thumb being wrong.
const GUESSABLE_SHARE: u32 = 5;

impl Puzzle {
    /// The first move of the author's solution, if it is legal.
    pub fn stated_key(&self) -> Option<Played> {
        let position = self.position();
        let square = self.solution.main().first()?.square()?;
        position.legal_moves().contains(square).then(|| Played::of(position, square))
    }

    /// The decisive idea, which is its first theme.
    pub fn idea(&self) -> Option<Theme> {
        self.themes.first()?.idea()
    }

    pub fn is_fit_for_training(&self) -> bool {
        self.idea().is_some() && (self.rating < Some(THOUGHTFUL) || !self.is_one_guess_too_many())
    }

    /// Whether a rule of thumb finds the key, and this is not one of the few that are kept.
    pub fn is_one_guess_too_many(&self) -> bool {
        let lot: u32 = self.id.iter().flat_map(|id| id.bytes()).map(u32::from).sum();
        // Where the goal counts replies, the rule finds nearly every key, so keeping fewer is no help.
        let is_kept = lot.is_multiple_of(GUESSABLE_SHARE)
            && self.goal.is_some_and(|goal| !goal.counts_replies());
        !is_kept && self.stated_key().is_some_and(RuleOfThumb::any_finds)
    }
}
