//! The player's things on disk: the home folder, settings, progress in SQLite, and safe saving.

mod attempts;
mod database;
mod files;
mod games;
mod home;
mod input;
mod settings;
#[cfg(test)]
mod tests;
mod transfer;

use std::{
    cell::{Cell, OnceCell, RefCell},
    collections::HashMap,
    io,
    path::{Path, PathBuf},
};

use database::{Database, StoreError};
pub(crate) use games::SavedGame;
pub(crate) use home::{Home, files_in, is_scratch_file};
pub(crate) use input::{hold_all, open_input, open_lesson, read_input};
pub(crate) use settings::{Palette, Settings};
pub(crate) use transfer::Export;

use crate::{
    activity::{GameId, Store, World},
    game::Match,
    lesson::{Course, Lesson},
    notation::{ReadError, one_line_of},
    practice::{Entry, History, Now, Place, Places, Skills, Summary},
    puzzle::{Library, Puzzle, Save},
    words::Words,
};

/// No sitting gets through more repeats than this.
const MOST_DUE: u32 = 50;

/// The store under a home. Its failures become a notice, so that the player can always go on.
pub(crate) struct Disk {
    pub home: Home,
    path: PathBuf,
    database: RefCell<Option<Database>>,
    course: OnceCell<Course>,
    has_failed: Cell<bool>,
    notice: Cell<Option<String>>,
}

/// The world of the real program: this home, the system's clock, and a seed of its own.
pub(crate) fn world_in(home: &Home) -> World<Disk> {
    World::new(Disk::new(home), system_clock, fastrand::u64(..), Words::for_a_file)
}

fn system_clock() -> Now {
    let now = chrono::Local::now();
    Now { seconds: now.timestamp(), day: now.date_naive().to_epoch_days() }
}

impl Disk {
    /// Touches nothing yet: the file is created by the first thing that is saved.
    pub fn new(home: &Home) -> Disk {
        Disk {
            home: home.clone(),
            path: home.0.join("progress.sqlite"),
            database: RefCell::new(None),
            course: OnceCell::new(),
            has_failed: Cell::new(false),
            notice: Cell::new(None),
        }
    }

    /// By id, whether each puzzle that was tried has been solved.
    pub fn results(&self) -> HashMap<String, bool> {
        self.read(|database| database.results())
    }

    pub fn summary(&self, now: Now) -> Summary {
        self.read(|database| database.summary(now))
    }

    /// The one that was played in last.
    pub fn unfinished_game(&self) -> Option<SavedGame> {
        self.read(|database| games::games(&database.0, false)).into_iter().next()
    }

    /// The latest first.
    pub fn finished_games(&self) -> Vec<SavedGame> {
        self.read(|database| games::games(&database.0, true))
    }

    pub fn export(&self) -> io::Result<Export> {
        if !self.exists() {
            return Ok(Export::empty());
        }
        self.with_database(Database::export).map_err(|error| io::Error::other(self.refusal(&error)))
    }

    /// Returns the number of attempts that were new.
    pub fn import(&mut self, export: Export) -> io::Result<usize> {
        let imported = self.with_database(|database| database.import(export));
        imported.map_err(|error| io::Error::other(self.refusal(&error)))
    }

    fn exists(&self) -> bool {
        self.database.borrow().is_some() || self.path.exists()
    }

    fn refusal(&self, error: &StoreError) -> String {
        one_line_of(&format!("{error}. {} is left as it is.", self.path.display()))
    }

    /// Opens the file if that has not been done, and creates it if there is none.
    fn with_database<T>(
        &self,
        work: impl FnOnce(&mut Database) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        match &mut *self.database.borrow_mut() {
            Some(database) => work(database),
            closed => work(closed.insert(Database::open(&self.path)?)),
        }
    }

    /// With no file, or one that fails, the answer is that of an empty store.
    fn read<T: Default>(&self, query: impl FnOnce(&Database) -> Result<T, StoreError>) -> T {
        if !self.exists() {
            return T::default();
        }
        self.noting_failure(self.with_database(|database| query(database))).unwrap_or_default()
    }

    fn change<T>(
        &mut self,
        change: impl FnOnce(&mut Database) -> Result<T, StoreError>,
    ) -> Option<T> {
        self.noting_failure(self.with_database(change))
    }

    fn noting_failure<T>(&self, result: Result<T, StoreError>) -> Option<T> {
        if let Err(error) = &result
            && !self.has_failed.get()
        {
            self.has_failed.set(true);
            self.notice.set(Some(self.refusal(error)));
        }
        result.ok()
    }
}

impl History for Disk {
    fn skills(&self) -> Skills {
        self.read(|database| attempts::skills(&database.0))
    }

    fn has_tried_id(&self, id: &str) -> bool {
        self.read(|database| database.has_tried_id(id))
    }

    fn due(&self, now: Now) -> Vec<String> {
        self.read(|database| database.due(now, MOST_DUE))
    }

    fn library(&self) -> Library {
        self.home.library()
    }
}

impl Store for Disk {
    fn take_notice(&self) -> Option<String> {
        self.notice.take()
    }

    fn course(&self) -> &Course {
        self.course.get_or_init(|| self.home.course())
    }

    fn places(&self) -> Places {
        self.read(Database::places)
    }

    fn save_place(&mut self, lesson: &Lesson, place: Place) {
        self.change(|database| database.save_place(&lesson.id, place));
    }

    fn has_tried(&self, puzzle: &Puzzle) -> bool {
        self.read(|database| database.has_tried(&puzzle.identity()))
    }

    fn save_attempt(&mut self, entry: &Entry) {
        self.change(|database| database.save_attempt(entry));
    }

    fn save_streak(&mut self, length: u32) {
        self.change(|database| database.save_streak(length));
    }

    fn save_game(&mut self, id: Option<GameId>, game: &Match) -> Option<GameId> {
        self.change(|database| database.save_game(id, game))
    }

    fn puzzle_path(&self, name: &str) -> PathBuf {
        self.home.0.join("puzzles").join(format!("{name}.toml"))
    }

    fn content(&self, path: &Path) -> Result<Option<Vec<u8>>, ReadError> {
        files::content(path)
    }

    fn write(&mut self, save: &Save) -> io::Result<()> {
        files::write(save)
    }
}
