//! Which puzzles a player has asked for.

use std::ops::RangeInclusive;

use super::{Item, ThemeName};
use crate::solver::Goal;

/// What has no value admits every puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Selection {
    pub goal: Option<Goal>,
    pub theme: Option<ThemeName>,
    pub ratings: Option<RangeInclusive<u32>>,
}

impl Selection {
    /// "Which move wins?", with so few squares left that it can be counted out.
    pub const EASY_ENDINGS: Selection =
        Selection { goal: Some(Goal::Win), theme: None, ratings: Some(0..=950) };

    pub fn of_theme(theme: impl Into<ThemeName>) -> Selection {
        Selection { theme: Some(theme.into()), ..Selection::default() }
    }

    pub fn admits(&self, item: &Item) -> bool {
        let is_in =
            |ratings: &RangeInclusive<u32>| item.rating().is_some_and(|own| ratings.contains(&own));
        self.goal.is_none_or(|goal| item.goal() == Some(goal))
            && self.ratings.as_ref().is_none_or(is_in)
            && self.theme.as_ref().is_none_or(|theme| item.has_theme(theme.as_str()))
    }
}
