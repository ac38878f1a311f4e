//! What the player has done, kept under their home.

mod games;
mod store;
#[cfg(test)]
mod tests;

use std::{collections::HashMap, path::PathBuf};

use crate::{
    lesson::{Course, Lesson},
    play::Match,
    puzzle::{Attempt, Home, Puzzle},
};
pub(crate) use games::GameId;
use store::{Store, StoreError};

/// How far the player is in one lesson.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Place {
    /// The step to open next, counted from 0.
    pub step: usize,
    /// Whether the end was ever reached.
    pub is_done: bool,
}

/// The store, with its failures turned into a notice so that the player can always go on.
pub(crate) struct Progress {
    path: PathBuf,
    store: Option<Store>,
    notice: Option<String>,
    has_failed: bool,
}

impl Progress {
    /// Touches nothing yet: the file is created by the first thing that is saved.
    pub fn new(home: &Home) -> Progress {
        Progress {
            path: home.0.join("progress.sqlite"),
            store: None,
            notice: None,
            has_failed: false,
        }
    }

    /// What went wrong, the first time that anything did.
    pub fn take_notice(&mut self) -> Option<String> {
        self.notice.take()
    }

    pub fn places(&mut self) -> HashMap<String, Place> {
        self.read(|store| store.places())
    }

    pub fn place(&mut self, lesson: &Lesson) -> Place {
        let place = self.places().remove(&lesson.id).unwrap_or_default();
        // A finished lesson starts again, and so does one that has been shortened.
        Place { step: if place.step < lesson.steps.len() { place.step } else { 0 }, ..place }
    }

    /// Notes the step that is open. One past the last finishes the lesson.
    pub fn save_place(&mut self, lesson: &Lesson, step: usize) {
        self.write(|store| {
            store.save_place(&lesson.id, Place { step, is_done: step >= lesson.steps.len() })
        });
    }

    /// The first lesson of the course that is not done.
    pub fn next_lesson(&mut self, course: &Course) -> Option<usize> {
        let places = self.places();
        course
            .lessons
            .iter()
            .position(|lesson| !places.get(&lesson.id).is_some_and(|place| place.is_done))
    }

    /// Whether each puzzle that was tried has been solved, by the key of [`Puzzle::identity`].
    pub fn results(&mut self) -> HashMap<String, bool> {
        self.read(|store| store.results())
    }

    pub fn save_attempt(&mut self, puzzle: &Puzzle, attempt: &Attempt) {
        self.write(|store| store.save_attempt(puzzle, attempt));
    }

    /// Keeps an attempt that is left unsolved, if it got as far as a miss or a hint.
    pub fn give_up(&mut self, puzzle: &Puzzle, attempt: &Attempt) {
        if !attempt.was_solved() && !attempt.tally().is_clean() {
            self.save_attempt(puzzle, attempt);
        }
    }

    /// `id` is filled in by the first save.
    pub fn save_game(&mut self, id: &mut Option<GameId>, game: &Match) {
        *id = self.write(|store| store.save_game(*id, game).map(Some)).or(*id);
    }

    /// The one that was played in last.
    pub fn unfinished_game(&mut self) -> Option<(GameId, Match)> {
        self.read(|store| store.games(false)).into_iter().next().map(|saved| (saved.id, saved.game))
    }

    /// The latest first.
    pub fn finished_games(&mut self) -> Vec<Puzzle> {
        self.read(|store| store.games(true))
            .into_iter()
            .map(|saved| saved.game.record(Some(saved.date)))
            .collect()
    }

    fn read<T: Default>(&mut self, query: impl FnOnce(&mut Store) -> Result<T, StoreError>) -> T {
        if self.path.exists() { self.write(query) } else { T::default() }
    }

    fn write<T: Default>(&mut self, change: impl FnOnce(&mut Store) -> Result<T, StoreError>) -> T {
        let opened = self.store.take().map_or_else(|| Store::open(&self.path), Ok);
        let result = opened.and_then(|store| change(self.store.insert(store)));
        result.unwrap_or_else(|error| {
            if !std::mem::replace(&mut self.has_failed, true) {
                let notice = format!(
                    "Progress is not being saved: {error}. {} is left as it is.",
                    self.path.display()
                );
                self.notice = Some(crate::notation::one_line_of(&notice));
            }
            T::default()
        })
    }
}
