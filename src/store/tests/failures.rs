use super::*;

#[test]
fn a_store_that_cannot_be_used_is_reported_once_and_left_untouched() {
    for (sql, notice) in [
        (None, "not a database"),
        (Some("CREATE TABLE other (x)"), "not an outflank store"),
        (Some("PRAGMA application_id = 1330007115; PRAGMA user_version = 999"), "newer outflank"),
    ] {
        let (_folder, mut store) = new_store();
        let path = store.path.clone();
        fs::create_dir(&store.home.0).unwrap();
        match sql {
            Some(sql) => Connection::open(&path).unwrap().execute_batch(sql).unwrap(),
            None => fs::write(&path, "my diary, which is not a database").unwrap(),
        }
        let before = fs::read(&path).unwrap();
        store.save_place(&lesson(), at_step(1));
        assert!(failure(&store).unwrap().contains(notice));
        assert_eq!(store.places().of(&lesson()), None);
        assert_eq!(failure(&store), None);
        drop(store);
        assert_eq!(fs::read(&path).unwrap(), before);
    }
}

#[test]
fn a_reader_does_not_hold_up_a_save() {
    let (_folder, mut store) = new_store();
    let id = store.save_game(None, &match_after("f5"), NOW);
    let reader = Connection::open(&store.path).unwrap();
    reader.execute_batch("BEGIN").unwrap();
    assert_eq!(reader.query_row("SELECT count(*) FROM game", [], |row| row.get(0)), Ok(1));
    store.save_game(id, &match_after("f5d6"), NOW);
    assert_eq!(failure(&store), None);
    assert_eq!(stored_games(&Disk::new(&store.home))[0], ["f5d6"]);
}

#[test]
fn what_a_writer_holds_up_is_reported_and_saved_later() {
    let (_folder, mut store) = new_store();
    let home = store.home.clone();
    let mut id = store.save_game(None, &match_after("f5"), NOW);
    let writer = Connection::open(&store.path).unwrap();
    writer.execute_batch("BEGIN IMMEDIATE").unwrap();
    for moves in ["f5d6", "f5d6c3"] {
        id = store.save_game(id, &match_after(moves), NOW);
    }
    store.save_attempt(&miss_at(0, NOW));
    assert!(failure(&store).unwrap().contains("another program has locked"));
    assert_eq!(failure(&store), None);
    drop(writer);
    drop(store);
    let later = Disk::new(&home);
    assert_eq!(stored_games(&later)[0], ["f5d6c3"]);
    assert_eq!(later.summary(NOW).attempts, 1);
}

#[test]
fn a_full_disk_is_reported_and_loses_nothing_once_there_is_room() {
    let (_folder, mut store) = new_store();
    store.save_attempt(&miss_at(0, NOW));
    // SQLite fails at this limit as it does when the disk is full.
    let limit_pages = |store: &Disk, pages: u32| {
        let limit = |connection: &Connection| {
            Ok(connection.pragma_update(None, "max_page_count", pages)?)
        };
        store.with_database(|database| database.read(limit)).unwrap();
    };
    limit_pages(&store, 1);
    for at in 1..60 {
        store.save_attempt(&miss_at(at, NOW));
    }
    assert!(failure(&store).unwrap().contains("disk is full"));
    let summary = Disk::new(&store.home).summary(NOW);
    assert!(
        (1..60).contains(&summary.attempts) && summary.attempts == summary.skills.overall.attempts
    );

    limit_pages(&store, 1000);
    store.save_streak(1);
    assert_eq!(Disk::new(&store.home).summary(NOW).attempts, 60);
}
