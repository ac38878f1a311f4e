//! The labels that puzzles are chosen by, and a choice of puzzles.

use std::{ops::RangeInclusive, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{Listing, Puzzle};
use crate::{
    board::Played,
    coach::{RuleOfThumb, Theme},
    notation::one_line_of,
    solver::Goal,
};

/// From this rating on, a puzzle should take more than a rule of thumb.
const THOUGHTFUL: u32 = 1400;
/// One in so many of the guessable ones is served all the same. Otherwise a player could count on
/// the rule of thumb being wrong.
const GUESSABLE_SHARE: u32 = 5;

/// A puzzle of a list, from a file that has been read or from the catalogue.
#[derive(Clone, Debug)]
pub(crate) enum Item {
    Read(Arc<Puzzle>),
    Listed(&'static Listing),
}

impl From<Puzzle> for Item {
    fn from(puzzle: Puzzle) -> Item {
        Item::Read(puzzle.into())
    }
}

impl Item {
    pub fn puzzle(&self) -> Option<Puzzle> {
        match self {
            Item::Read(puzzle) => Some((**puzzle).clone()),
            Item::Listed(listing) => listing.puzzle().ok(),
        }
    }

    /// Whether it is a copy of the other.
    pub(super) fn is(&self, other: &Item) -> bool {
        match (self, other) {
            (Item::Read(own), Item::Read(other)) => Arc::ptr_eq(own, other),
            (Item::Listed(own), Item::Listed(other)) => std::ptr::eq(*own, *other),
            _ => false,
        }
    }

    pub fn id(&self) -> Option<&str> {
        match self {
            Item::Read(puzzle) => puzzle.id.as_deref(),
            Item::Listed(listing) => Some(listing.id),
        }
    }

    pub fn name(&self) -> String {
        match self {
            Item::Read(puzzle) => puzzle.name(),
            Item::Listed(listing) => listing.title.into(),
        }
    }

    pub fn goal(&self) -> Option<Goal> {
        match self {
            Item::Read(puzzle) => puzzle.goal,
            Item::Listed(listing) => listing.goal,
        }
    }

    pub fn rating(&self) -> Option<u32> {
        match self {
            Item::Read(puzzle) => puzzle.rating,
            Item::Listed(listing) => Some(listing.rating),
        }
    }

    fn empties(&self) -> usize {
        match self {
            Item::Read(puzzle) => puzzle.position().empty().len(),
            Item::Listed(listing) => listing.empties(),
        }
    }

    pub fn has_theme(&self, theme: &str) -> bool {
        match self {
            Item::Read(puzzle) => puzzle.has_theme(theme),
            Item::Listed(listing) => listing.has_theme(theme),
        }
    }
}

/// A filter, in which a field that has no value admits every puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Selection {
    pub goal: Option<Goal>,
    pub theme: Option<ThemeName>,
    pub ratings: Option<RangeInclusive<u32>>,
    pub empties: Option<RangeInclusive<usize>>,
}

impl Selection {
    /// "Which move wins?", with so few squares left that it can be counted out.
    pub const EASY_ENDINGS: Selection =
        Selection { goal: Some(Goal::Win), theme: None, ratings: Some(0..=950), empties: None };

    pub const MIDGAME: Selection =
        Selection { goal: Some(Goal::Strong), theme: None, ratings: None, empties: None };

    pub fn of_theme(theme: impl Into<ThemeName>) -> Selection {
        Selection { theme: Some(theme.into()), ..Selection::default() }
    }

    pub fn admits(&self, item: &Item) -> bool {
        let is_in =
            |ratings: &RangeInclusive<u32>| item.rating().is_some_and(|own| ratings.contains(&own));
        self.goal.is_none_or(|goal| item.goal() == Some(goal))
            && self.ratings.as_ref().is_none_or(is_in)
            && self.empties.as_ref().is_none_or(|empties| empties.contains(&item.empties()))
            && self.theme.as_ref().is_none_or(|theme| item.has_theme(theme.as_str()))
    }
}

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
        self.idea().is_some() && !self.is_too_guessable()
    }

    /// Whether a rule of thumb would do, at a rating that promises more.
    pub fn is_too_guessable(&self) -> bool {
        self.rating >= Some(THOUGHTFUL) && self.is_one_guess_too_many()
    }

    /// Whether a rule of thumb finds the key, and this is not one of the few that are kept.
    pub fn is_one_guess_too_many(&self) -> bool {
        let lot: u32 = self.id.iter().flat_map(|id| id.bytes()).map(u32::from).sum();
        // Where the goal counts replies, a rule of thumb finds nearly every key, so none is kept.
        let is_kept = lot.is_multiple_of(GUESSABLE_SHARE)
            && self.goal.is_some_and(|goal| !goal.counts_replies());
        !is_kept && self.stated_key().is_some_and(RuleOfThumb::any_finds)
    }
}

/// A theme as a file names it: one of the coach's, or an author's own.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "String")]
pub(crate) struct ThemeName(String);

impl ThemeName {
    /// The idea of this name, if it is a reason and not only a mark for filtering.
    pub fn idea(&self) -> Option<Theme> {
        Theme::named(&self.0).filter(|theme| theme.is_an_idea())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<String> for ThemeName {
    fn from(name: String) -> ThemeName {
        ThemeName(one_line_of(&name))
    }
}

impl From<Theme> for ThemeName {
    fn from(theme: Theme) -> ThemeName {
        ThemeName(theme.name.into())
    }
}

/// Goals that a list shows together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GoalKind {
    Exactly(Goal),
    Defend,
    Leave,
    Pass,
    Wipeout,
}

impl GoalKind {
    pub fn of(goal: Goal) -> GoalKind {
        match goal {
            Goal::Defend(_) => GoalKind::Defend,
            Goal::Leave(_) => GoalKind::Leave,
            Goal::Pass(_) => GoalKind::Pass,
            Goal::Wipeout(_) => GoalKind::Wipeout,
            other => GoalKind::Exactly(other),
        }
    }
}
