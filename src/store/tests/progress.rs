use std::fs;

use rusqlite::Connection;
use tempfile::TempDir;

use crate::{
    activity::{Memory, testing::shipped},
    board::{Side, testing::game},
    game::Level,
    notation::{Origin, Source},
    puzzle::CATALOGUE,
    store::*,
};

const DAY: i64 = 86_400;
const NOW: Now = Now { seconds: 100 * DAY, day: 100 };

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
    Place { step, is_done: false }
}

fn match_after(moves: &str) -> Match {
    Match::new(game(moves), Side::White, Level::STRONGEST, 7)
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

#[test]
fn places_attempts_and_streaks_outlive_the_program() {
    let (_folder, mut store) = new_store();
    assert!(store.results().is_empty() && !store.home.0.exists());
    let entry = Entry::clean(&shipped("rulebook-1"), NOW);
    store.save_attempt(&Entry { solved: false, misses: 1, ..entry });
    store.save_place(&lesson(), Place { step: 0, is_done: true });
    store.save_place(&lesson(), at_step(2));
    store.save_streak(5);
    store.save_streak(3);

    let later = Disk::new(&store.home);
    assert_eq!(later.places().of(&lesson()), Some(Place { step: 2, is_done: true }));
    assert_eq!(later.results(), HashMap::from([("rulebook-1".into(), false)]));
    assert_eq!(later.summary(NOW).best_streak, 5);
    assert_eq!(later.take_notice(), None);
}

#[test]
fn the_disk_and_the_memory_agree_on_ratings_and_repeats() {
    let (_folder, mut disk) = new_store();
    let mut memory = Memory::default();
    for entry in history() {
        disk.save_attempt(&entry);
        memory.save_attempt(&entry);
        assert_eq!(disk.skills(), memory.skills());
    }
    let [mut on_disk, mut in_memory] = [disk.due(NOW), memory.due(NOW)];
    on_disk.sort();
    in_memory.sort();
    assert!(!on_disk.is_empty());
    assert_eq!(on_disk, in_memory);
}

#[test]
fn a_store_that_cannot_be_used_is_reported_once_and_left_untouched() {
    for (sql, notice) in [
        (None, "not a database"),
        (Some("CREATE TABLE other (x)"), "not an outflank store"),
        (Some("PRAGMA application_id = 1330007115; PRAGMA user_version = 999"), "newer outflank"),
    ] {
        let (_folder, mut store) = new_store();
        fs::create_dir(&store.home.0).unwrap();
        match sql {
            Some(sql) => Connection::open(&store.path).unwrap().execute_batch(sql).unwrap(),
            None => fs::write(&store.path, "my diary, which is not a database").unwrap(),
        }
        let before = fs::read(&store.path).unwrap();
        store.save_place(&lesson(), at_step(1));
        assert!(store.take_notice().unwrap().contains(notice));
        assert_eq!(store.places().of(&lesson()), None);
        assert_eq!(store.take_notice(), None);
        assert_eq!(fs::read(&store.path).unwrap(), before);
    }
}

#[test]
fn copies_that_start_together_all_save() {
    let (_folder, store) = new_store();
    std::thread::scope(|scope| {
        for number in 0..6 {
            let mut copy = Disk::new(&store.home);
            let lesson = Lesson { id: number.to_string().into(), ..lesson() };
            scope.spawn(move || copy.save_place(&lesson, at_step(1)));
        }
    });
    assert_eq!(store.places().0.len(), 6);
}

#[test]
fn a_store_of_the_first_schema_is_migrated_with_what_it_held() {
    let (_folder, mut store) = new_store();
    fs::create_dir(&store.home.0).unwrap();
    let rows = "INSERT INTO lesson_place VALUES ('fixture', 3, 0, 0);
        PRAGMA application_id = 1330007115; PRAGMA user_version = 1";
    let first_schema = format!("{}{rows}", database::MIGRATIONS[0]);
    Connection::open(&store.path).unwrap().execute_batch(&first_schema).unwrap();

    let id = store.save_game(None, &match_after("f5d6")).unwrap();
    let saved = store.unfinished_game().unwrap();
    assert_eq!((saved.id, saved.game), (id, match_after("f5d6")));
    assert_eq!(store.places().of(&lesson()), Some(at_step(3)));
    assert_eq!(store.take_notice(), None);
}

#[test]
fn an_export_imports_whole_and_only_once() {
    let (_folder, mut first) = new_store();
    let (_other_folder, mut second) = new_store();
    for entry in history() {
        first.save_attempt(&entry);
    }
    first.save_game(None, &match_after("f5"));
    let text = serde_json::to_string(&first.export().unwrap()).unwrap();
    for new_attempts in [40, 0] {
        assert_eq!(second.import(Export::parse(&text).unwrap()).unwrap(), new_attempts);
    }
    assert_eq!(second.summary(NOW), first.summary(NOW));
    assert!(second.import(Export::parse(&text.replace("\"f5\"", "\"a1\"")).unwrap()).is_err());
    assert_eq!(second.export().unwrap(), first.export().unwrap());
}
