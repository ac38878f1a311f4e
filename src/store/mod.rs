//! What the program has of its machine: the home folder, progress in SQLite, safe saving, and threads.

mod archive;
mod cache;
mod database;
mod files;
mod home;
mod input;
mod schema;
#[cfg(test)]
mod tests;
mod threads;

use std::path::Path;

pub(crate) use home::{Home, is_scratch_file};
pub(crate) use input::{inputs_in, name_among, open_input, open_lesson, read_all_in, read_input};
pub(crate) use threads::Threads;

use crate::{
    activity::{Files, LooseFile, Rewrite, World},
    game::{ExaminedGames, GameKey, REVIEW_TIME, Slip},
    lesson::Course,
    notation::{ReadError, Source},
    opening::Archive,
    practice::{Ledger, Now},
    puzzle::Library,
    solver::Budget,
    words::Words,
};

/// The world of the real program: this home, the system's clock, and a seed of its own.
pub(crate) fn world_in(home: &Home) -> World {
    let ledger = Ledger::open(database::Database::new(home));
    let mut world =
        World::new(ledger, home.clone(), system_clock, fastrand::u64(..), Words::for_a_file);
    world.review_budget = Budget::Time(REVIEW_TIME);
    world
}

fn system_clock() -> Now {
    let now = chrono::Local::now();
    Now { seconds: now.timestamp(), utc_offset: now.offset().local_minus_utc() }
}

impl Files for Home {
    fn course(&self) -> Course {
        Home::course(self)
    }

    fn library(&self) -> Library {
        Home::library(self)
    }

    fn folder(&self) -> &Path {
        &self.0
    }

    fn open(&self, path: &Path) -> Result<Option<Source>, ReadError> {
        path.exists().then(|| Source::open(path)).transpose()
    }

    fn rewrite(&mut self, path: &Path, rewrite: Rewrite) -> Result<(), ReadError> {
        files::rewrite(path, rewrite)
    }

    fn archive(&self) -> Option<Archive> {
        Home::archive(self)
    }

    fn keep_as_archive(&mut self, files: &[LooseFile]) -> Result<(), ReadError> {
        self.copy_as_archive(files)
    }

    fn examined_games(&self) -> ExaminedGames {
        cache::all(self)
    }

    /// A game that cannot be kept is examined again by the next report.
    fn keep_examined(&mut self, key: &GameKey, slips: &[Slip]) {
        let _ = cache::keep(self, key, slips);
    }
}
