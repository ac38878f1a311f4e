//! Which puzzles a list shows.

use std::collections::HashMap;

use crate::{coach::THEMES, puzzle::Item};

const GOALS: [&str; 12] = [
    "corner in 1",
    "corner in 2",
    "corner in 3",
    "corner in 4",
    "defend",
    "leave",
    "pass",
    "wipeout",
    "control",
    "win",
    "draw",
    "best",
];
const LEVELS: [(&str, std::ops::Range<u32>); 4] =
    [("easy", 0..900), ("medium", 900..1300), ("hard", 1300..1700), ("very hard", 1700..u32::MAX)];
const STATES: [(&str, Option<bool>); 3] =
    [("new", None), ("solved", Some(true)), ("missed", Some(false))];

#[derive(Clone, Copy)]
pub(in crate::tui) enum Facet {
    Goal,
    Theme,
    Level,
    State,
}

/// For each facet, the place of the chosen value, or `None` for any.
#[derive(Default)]
pub(super) struct Filter([Option<usize>; 4]);

impl Filter {
    pub fn cycle(&mut self, facet: Facet) {
        let count = [GOALS.len(), THEMES.len(), LEVELS.len(), STATES.len()][facet as usize];
        let chosen = &mut self.0[facet as usize];
        *chosen = Some(chosen.map_or(0, |at| at + 1)).filter(|&at| at < count);
    }

    /// `results` says, by id, whether each puzzle that was tried has been solved.
    pub fn admits(&self, item: &Item, results: &HashMap<String, bool>) -> bool {
        let [goal, theme, level, state] = self.0;
        goal.is_none_or(|at| item.goal().starts_with(GOALS[at]))
            && theme.is_none_or(|at| item.has_theme(THEMES[at].name))
            && level
                .is_none_or(|at| item.rating().is_some_and(|rating| LEVELS[at].1.contains(&rating)))
            && state.is_none_or(|at| results.get(item.id()).copied() == STATES[at].1)
    }

    pub fn in_words(&self) -> String {
        let [goal, theme, level, state] = self.0;
        let names = [
            goal.map(|at| GOALS[at]),
            theme.map(|at| THEMES[at].name),
            level.map(|at| LEVELS[at].0),
            state.map(|at| STATES[at].0),
        ];
        names.into_iter().flatten().map(|name| format!(", {name}")).collect()
    }
}
