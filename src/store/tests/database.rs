use fastrand::Rng;
use rusqlite::Connection;
use tempfile::TempDir;

use super::*;
use crate::{
    board::{Game, Side, testing::game},
    game::{GameRecord, Subject},
    notation::Tags,
    practice::{Change, DAY, GameId, Imported, SavedGame, StoreFailure, tests::*},
    store::{database::Database, schema::MIGRATIONS},
};

/// A home that does not exist yet.
struct Store {
    _folder: TempDir,
    home: Home,
}

impl Store {
    fn new() -> Store {
        let folder = tempfile::tempdir().unwrap();
        Store { home: Home(folder.path().join("new")), _folder: folder }
    }

    fn with_file(bytes: &[u8]) -> Store {
        let store = Store::new();
        fs::create_dir(&store.home.0).unwrap();
        fs::write(store.path(), bytes).unwrap();
        store
    }

    fn with_schema(version: usize, rows: &str) -> Store {
        let store = Store::with_file(b"");
        let marks = format!("PRAGMA application_id = 1330007115; PRAGMA user_version = {version}");
        store
            .sql()
            .execute_batch(&format!("{} {rows}; {marks}", MIGRATIONS[..version].concat()))
            .unwrap();
        store
    }

    fn path(&self) -> std::path::PathBuf {
        self.home.0.join("progress.sqlite")
    }

    fn open(&self) -> Ledger {
        Ledger::open(Database::new(&self.home))
    }

    fn sql(&self) -> Connection {
        Connection::open(self.path()).unwrap()
    }

    fn count(&self, table: &str) -> i64 {
        self.sql()
            .query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get(0))
            .unwrap()
    }
}

fn cause(ledger: &mut Ledger) -> Option<String> {
    ledger.take_failure().map(|failure| format!("{failure:?}"))
}

#[test]
fn two_copies_end_with_one_progress_which_opens_again_with_or_without_the_snapshot() {
    let store = Store::new();
    let mut copies = [store.open(), store.open()];
    assert!(!store.home.0.exists());
    let mut random = Rng::with_seed(1);
    for _ in 0..150 {
        let copy = &mut copies[random.usize(..2)];
        let changes = something_done(copy, &mut random);
        copy.record(changes);
        if random.u8(..5) == 0 {
            copy.catch_up();
        }
    }
    copies.iter_mut().for_each(Ledger::catch_up);
    let expected = all_of(&copies[0]);
    assert_eq!(all_of(&copies[1]), expected);
    drop(copies);
    assert_eq!(store.count("snapshot"), 1);
    assert_eq!(all_of(&store.open()), expected);
    for spoiling in ["progress = x'ff'", "build = 'another', progress = zeroblob(200)"] {
        store.sql().execute_batch(&format!("UPDATE snapshot SET {spoiling}")).unwrap();
        assert_eq!(all_of(&store.open()), expected);
    }
}

#[test]
fn a_game_takes_one_row_however_often_it_is_saved() {
    let store = Store::new();
    let mut ledger = store.open();
    let id = GameId::new(&mut Rng::with_seed(0));
    for moves in ["e6", "e6f4", "e6", WIPE_OUT] {
        let state = SavedGame::new(id, &match_after(moves), NOW, ledger.stamp(NOW));
        ledger.record([Change::Game(state)]);
    }
    assert_eq!((store.count("change"), store.open().progress().game_tally().played), (1, 1));
}

#[test]
fn a_store_that_cannot_be_used_is_reported_once_and_left_untouched() {
    for (sql, notice) in [
        (None, "not a database"),
        (Some("CREATE TABLE other (x)"), "not an outflank store"),
        (Some("PRAGMA application_id = 1330007115; PRAGMA user_version = 999"), "newer outflank"),
    ] {
        let store = Store::with_file(if sql.is_some() {
            b""
        } else {
            b"my diary, which is not a database"
        });
        sql.inspect(|sql| store.sql().execute_batch(sql).unwrap());
        let before = fs::read(store.path()).unwrap();
        let mut ledger = store.open();
        assert!(cause(&mut ledger).unwrap().contains(notice));
        ledger.record([Change::Streak(3)]);
        assert_eq!((cause(&mut ledger), ledger.progress().best_streak()), (None, 3));
        drop(ledger);
        assert_eq!(fs::read(store.path()).unwrap(), before);
    }
}

#[test]
fn a_reader_holds_up_no_save_and_what_a_writer_holds_up_is_saved_later() {
    let store = Store::new();
    let mut ledger = store.open();
    ledger.record([Change::Streak(1)]);
    let other = store.sql();
    other.execute_batch("BEGIN; SELECT * FROM change").unwrap();
    ledger.record([Change::Streak(2)]);
    assert_eq!((cause(&mut ledger), store.open().progress().best_streak()), (None, 2));

    other.execute_batch("COMMIT; BEGIN IMMEDIATE").unwrap();
    ledger.record([Change::Streak(3)]);
    assert!(cause(&mut ledger).unwrap().contains("another program has locked"));
    assert!(ledger.save(vec![Change::Streak(9)]).is_err());
    assert_eq!((cause(&mut ledger), ledger.progress().best_streak()), (None, 3));
    drop(other);
    drop(ledger);
    assert_eq!(store.open().progress().best_streak(), 3);
}

#[test]
fn a_damaged_change_is_reported_and_hides_no_other() {
    let store = Store::new();
    store.open().record([Change::Streak(1), Change::Day(5), Change::Streak(2)]);
    store.sql().execute_batch("UPDATE change SET body = '{' WHERE id = 2").unwrap();
    let mut ledger = store.open();
    assert!(matches!(ledger.take_failure(), Some(StoreFailure::PartlyDamaged(1))));
    assert_eq!((ledger.progress().best_streak(), store.count("change")), (2, 3));
}

#[test]
fn copies_that_start_together_all_save() {
    let store = Store::new();
    std::thread::scope(|scope| {
        for day in 0..6 {
            let store = &store;
            scope.spawn(move || store.open().record([Change::Day(day)]));
        }
    });
    assert_eq!(store.open().progress().days(NOW).in_all, 6);
}

#[test]
fn the_first_schema_is_migrated_with_what_it_held() {
    let store = Store::with_schema(1, "INSERT INTO lesson_place VALUES ('fixture', 3, 0, 0)");
    let places = store.open().progress().places();
    assert_eq!(places.0[&"fixture".to_owned().into()].step, 3);
}

#[test]
fn the_third_schema_keeps_its_ratings_and_its_repeats() {
    let store = Store::with_file(include_bytes!("../../../tests/fixtures/progress-3.sqlite"));
    let query = "SELECT rating, puzzle, due_at FROM skill, review WHERE theme = ''";
    let (rating, missed, seconds): (f64, String, i64) =
        store.sql().query_row(query, [], |row| row.try_into()).unwrap();

    let ledger = store.open();
    let attempts = ledger.progress().attempts();
    let due_at = |seconds| attempts.overdue(Now { seconds, utc_offset: 0 }).next();
    assert_eq!((due_at(seconds - 1), due_at(seconds).unwrap().puzzle), (None, Some(missed)));
    let overall = attempts.skills().overall;
    assert_eq!((overall.rating, overall.rated_at), (rating, Some(seconds - DAY)));
}

#[test]
fn the_sixth_schema_keeps_what_was_removed_or_taken_back_and_rows_that_cannot_be_read() {
    let start = Game::default().start();
    let rows = format!(
        r"INSERT INTO game VALUES (1, '{start}', 'f5 d6', 'black', 3, 1, 1, 0, 50, 1, 0),
            (2, '{start}', 'a1', 'black', -1, 1, 2, 0, 60, 2, 0);
        INSERT INTO taken_back VALUES ('{start}', 1, 'f5 d6 c3 d3');
        INSERT INTO recall VALUES ('black', 'f5d6c3', 70, 1);
        INSERT INTO attempt VALUES (1, NULL, 'x', 1, 0, 0, 5, NULL, 'a\n' || char(10) || 'b', NULL, NULL)"
    );
    let store = Store::with_schema(6, &rows);
    let mut ledger = store.open();
    let export: serde_json::Value = serde_json::from_str(&text_of(&ledger)).unwrap();
    assert_eq!(export["attempts"][0]["themes"], serde_json::json!([r"a\n", "b"]));
    assert_eq!(export["removed"]["repertoire"][0]["recalls"][0]["time"], 70);
    assert_eq!(store.count("game"), 2);

    let older = format!(
        r#"{{"format":1,"attempts":[],"lessons":[],"best_streak":0,"games":[{{"start":"{start}",
        "moves":"f5 d6 c3","player":"black","level":3,"coached":true,"seed":1,"finished":false,"updated_at":40}}]}}"#
    );
    assert_eq!(import(&mut ledger, &older), Imported::default());
    assert_eq!(ledger.progress().game_to_resume().unwrap().game().unwrap().line, game("f5d6"));
}

#[test]
fn a_cut_line_of_the_cache_spoils_no_other() {
    let Store { mut home, _folder } = Store::new();
    let key = |moves| {
        let record = GameRecord::new(game(moves), Tags::default(), Origin::named("a game"));
        GameKey::of(&Subject { record, side: Side::Black })
    };
    let slip =
        Slip { ply: 3, loss: 4, score: -2, is_exact: false, is_mistake: true, best: 1, idea: None };
    home.keep_examined(&key("f5d6c7"), std::slice::from_ref(&slip));
    home.keep_examined(&key("f5f6"), &[]);
    let file = fs::read_dir(home.0.join("cache")).unwrap().next().unwrap().unwrap().path();
    let whole = fs::read(&file).unwrap();
    fs::write(&file, &whole[..whole.len() - 3]).unwrap();
    home.keep_examined(&key("f5f4"), &[]);
    assert_eq!(home.examined_games(), [(key("f5d6c7"), vec![slip]), (key("f5f4"), vec![])].into());
}
