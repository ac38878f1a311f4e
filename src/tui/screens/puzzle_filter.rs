//! Which puzzles a list shows.

use std::collections::HashMap;

use crate::{
    coach::{THEMES, Theme},
    message::{Band, MenuMessage, Tried},
    puzzle::{GoalKind, Item},
    solver::Goal,
};

const GOALS: [GoalKind; 12] = [
    GoalKind::Exactly(Goal::Corner(1)),
    GoalKind::Exactly(Goal::Corner(2)),
    GoalKind::Exactly(Goal::Corner(3)),
    GoalKind::Exactly(Goal::Corner(4)),
    GoalKind::Defend,
    GoalKind::Leave,
    GoalKind::Pass,
    GoalKind::Wipeout,
    GoalKind::Exactly(Goal::Control),
    GoalKind::Exactly(Goal::Win),
    GoalKind::Exactly(Goal::Draw),
    GoalKind::Exactly(Goal::Best),
];
const BANDS: [Band; 4] = [Band::Easy, Band::Medium, Band::Hard, Band::VeryHard];
const STATES: [Tried; 3] = [Tried::Never, Tried::Solved, Tried::Missed];

#[derive(Clone, Copy)]
pub(in crate::tui) enum Facet {
    Goal,
    Theme,
    Band,
    Tried,
}

/// A facet with no value admits every puzzle.
#[derive(Default)]
pub(super) struct Filter {
    goal: Option<GoalKind>,
    theme: Option<Theme>,
    band: Option<Band>,
    tried: Option<Tried>,
}

/// The value after the chosen one, and none after the last.
fn next<T: Copy + PartialEq>(chosen: Option<T>, values: &[T]) -> Option<T> {
    let at = values.iter().position(|&value| Some(value) == chosen);
    values.get(at.map_or(0, |at| at + 1)).copied()
}

fn band_of(rating: u32) -> Band {
    match rating {
        ..900 => Band::Easy,
        900..1300 => Band::Medium,
        1300..1700 => Band::Hard,
        1700.. => Band::VeryHard,
    }
}

/// `results` says, by id, whether each puzzle that was tried has been solved.
pub(super) fn tried(item: &Item, results: &HashMap<String, bool>) -> Tried {
    match item.id().and_then(|id| results.get(id)) {
        None => Tried::Never,
        Some(true) => Tried::Solved,
        Some(false) => Tried::Missed,
    }
}

impl Filter {
    pub fn cycle(&mut self, facet: Facet) {
        match facet {
            Facet::Goal => self.goal = next(self.goal, &GOALS),
            Facet::Theme => self.theme = next(self.theme, &THEMES),
            Facet::Band => self.band = next(self.band, &BANDS),
            Facet::Tried => self.tried = next(self.tried, &STATES),
        }
    }

    pub fn admits(&self, item: &Item, results: &HashMap<String, bool>) -> bool {
        self.goal.is_none_or(|kind| item.goal().map(GoalKind::of) == Some(kind))
            && self.theme.is_none_or(|theme| item.has_theme(theme.name))
            && self.band.is_none_or(|band| item.rating().map(band_of) == Some(band))
            && self.tried.is_none_or(|state| tried(item, results) == state)
    }

    pub fn title(&self, count: usize) -> MenuMessage {
        let Filter { goal, theme, band, tried } = *self;
        MenuMessage::Puzzles { goal, theme, band, tried, count }
    }
}
