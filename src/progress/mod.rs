//! What the player has done, kept under their home.

mod advice;
mod attempts;
mod games;
mod skill;
mod store;
#[cfg(test)]
mod tests;
mod trainer;
#[cfg(test)]
mod training_tests;
mod transfer;

use std::{collections::HashMap, io, path::PathBuf};

use crate::{
    lesson::{Course, Lesson},
    notation::one_line_of,
    play::Match,
    puzzle::{Attempt, Home, Puzzle},
};
use attempts::Entry;
pub(crate) use attempts::{Skills, Summary};
pub(crate) use games::GameId;
use store::{Store, StoreError};
pub(crate) use trainer::{Mode, Trainer};
pub(crate) use transfer::Export;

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
    home: Home,
    path: PathBuf,
    store: Option<Store>,
    notice: Option<String>,
    has_failed: bool,
    pub hides_rating: bool,
}

impl Progress {
    /// Touches nothing yet: the file is created by the first thing that is saved.
    pub fn new(home: &Home) -> Progress {
        Progress {
            home: home.clone(),
            path: home.0.join("progress.sqlite"),
            store: None,
            notice: None,
            has_failed: false,
            hides_rating: false,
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

    /// By id, whether each puzzle that was tried has been solved.
    pub fn results(&mut self) -> HashMap<String, bool> {
        self.read(|store| store.results())
    }

    pub fn has_tried(&mut self, puzzle: &Puzzle) -> bool {
        self.read(|store| store.has_tried(&puzzle.identity()))
    }

    fn has_tried_id(&mut self, id: &str) -> bool {
        self.read(|store| store.has_tried_id(id))
    }

    pub fn skills(&mut self) -> Skills {
        self.read(|store| store.skills())
    }

    pub fn summary(&mut self) -> Summary {
        Summary { is_rating_hidden: self.hides_rating, ..self.read(|store| store.summary(now())) }
    }

    /// The ids of some of the missed puzzles that are due again.
    pub fn due(&mut self) -> Vec<String> {
        self.read(|store| store.due(now(), 50))
    }

    fn save_streak(&mut self, length: u32) {
        self.write(|store| store.save_streak(length));
    }

    /// Returns what the attempt did to the rating, if it did anything.
    pub fn save_attempt(&mut self, puzzle: &Puzzle, attempt: &Attempt) -> Option<String> {
        let (before, tally) = (self.skills().overall, attempt.tally());
        self.write(|store| {
            store.save_attempt(&Entry {
                misses: tally.misses,
                hints: tally.hints,
                ..entry_for(puzzle, attempt.was_solved())
            })
        });
        let after = self.skills().overall;
        (after != before && !self.hides_rating).then(|| {
            format!("Your rating: {:.0} ({:+.0}).", after.rating, after.rating - before.rating)
        })
    }

    pub fn export(&mut self) -> io::Result<Export> {
        if self.exists() {
            self.attempt(Store::export).map_err(|error| self.refusal(&error))
        } else {
            Ok(Export::empty())
        }
    }

    /// Returns the number of attempts that were new.
    pub fn import(&mut self, export: Export) -> io::Result<usize> {
        self.attempt(|store| store.import(export)).map_err(|error| self.refusal(&error))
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
        self.read(|store| games::games(&store.0, false))
            .into_iter()
            .next()
            .map(|saved| (saved.id, saved.game))
    }

    /// The latest first.
    pub fn finished_games(&mut self) -> Vec<Puzzle> {
        self.read(|store| games::games(&store.0, true))
            .into_iter()
            .map(|saved| saved.game.record(Some(saved.date)))
            .collect()
    }

    fn exists(&self) -> bool {
        self.store.is_some() || self.path.exists()
    }

    fn refusal(&self, error: &StoreError) -> io::Error {
        io::Error::other(one_line_of(&format!(
            "{error}. {} is left as it is.",
            self.path.display()
        )))
    }

    fn attempt<T>(
        &mut self,
        work: impl FnOnce(&mut Store) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        let store = self.store.take().map_or_else(|| Store::open(&self.path), Ok)?;
        work(self.store.insert(store))
    }

    fn read<T: Default>(&mut self, query: impl FnOnce(&mut Store) -> Result<T, StoreError>) -> T {
        if self.exists() { self.write(query) } else { T::default() }
    }

    fn write<T: Default>(&mut self, change: impl FnOnce(&mut Store) -> Result<T, StoreError>) -> T {
        self.attempt(change).unwrap_or_else(|error| {
            if !std::mem::replace(&mut self.has_failed, true) {
                self.notice =
                    Some(format!("Progress is not being saved: {}", self.refusal(&error)));
            }
            T::default()
        })
    }
}

fn now() -> i64 {
    chrono::Utc::now().timestamp()
}

fn entry_for(puzzle: &Puzzle, solved: bool) -> Entry {
    let (themes, identity) = (puzzle.themes.clone(), puzzle.identity());
    Entry {
        puzzle: puzzle.id.clone(),
        identity,
        solved,
        misses: 0,
        hints: 0,
        rating: puzzle.rating,
        themes,
        finished_at: now(),
    }
}
