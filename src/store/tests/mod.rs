mod failures;
mod files;
mod games;
mod preparation;
mod progress;
mod transfer;

use std::fs;

use rusqlite::Connection;
use tempfile::TempDir;

use super::*;
use crate::{
    activity::{Store, testing::shipped},
    board::{Side, testing::game},
    game::{Level, Match},
    lesson::Lesson,
    message::ProgressMessage,
    notation::{Origin, Source, transcript},
    practice::{Entry, History, Place},
    puzzle::CATALOGUE,
};

const DAY: i64 = 86_400;
const NOW: Now = Now { seconds: 100 * DAY, day: 100 };
const EARLIER: Now = Now { seconds: 50 * DAY, day: 50 };
/// The shortest whole game.
const WIPE_OUT: &str = "e6f4e3f6g5d6e7f5c5";

/// A store in a home that does not exist yet.
fn new_store() -> (TempDir, Disk) {
    let folder = tempfile::tempdir().unwrap();
    let store = Disk::new(&Home(folder.path().join("new")));
    (folder, store)
}

fn lesson() -> Lesson {
    let text = include_str!("../../../tests/fixtures/lesson-1.toml");
    crate::lesson::read(&Source::new(Origin::named("fixture"), text)).unwrap()
}

fn at_step(step: usize) -> Place {
    Place { step, ..Place::default() }
}

fn match_after(moves: &str) -> Match {
    Match { given: 0, ..Match::new(game(moves), Side::White, Level::STRONGEST, 7) }
}

/// The moves of the unfinished games and of the finished ones, the latest first.
fn stored_games(store: &Disk) -> [Vec<String>; 2] {
    let moves = |saved: SavedGame| transcript::write(&saved.game.line);
    [false, true].map(|are_finished| store.games(are_finished).into_iter().map(moves).collect())
}

fn miss_at(place: usize, now: Now) -> Entry {
    Entry { solved: false, misses: 1, ..Entry::clean(&CATALOGUE[place].puzzle().unwrap(), now) }
}

/// An attempt a day at a dozen puzzles, so that most are repeats.
fn history() -> Vec<Entry> {
    let mut random = fastrand::Rng::with_seed(1);
    let mut entries = Vec::new();
    for days_ago in (0..40).rev() {
        let puzzle = CATALOGUE[300 * random.usize(..12)].puzzle().unwrap();
        let finished_at = NOW.seconds - days_ago * DAY;
        entries.push(Entry { misses: random.u32(..2), finished_at, ..Entry::clean(&puzzle, NOW) });
    }
    entries
}

/// Why the store says that it is not saving, if it does.
fn failure(store: &Disk) -> Option<String> {
    match store.take_notice()? {
        ProgressMessage::NotSaved(why) => Some(why),
        other => panic!("{other:?}"),
    }
}
