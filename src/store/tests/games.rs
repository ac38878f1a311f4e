use super::*;

#[test]
fn a_game_that_goes_on_in_two_copies_is_kept_twice() {
    let (_folder, mut first) = new_store();
    let mut second = Disk::new(&first.home);
    let resumed = first.save_game(None, &match_after("e6f4"), NOW);
    let mut own = first.save_game(resumed, &match_after("e6f4e3"), NOW);
    let other = second.save_game(resumed, &match_after("e6f4c3"), NOW);
    own = first.save_game(own, &match_after(WIPE_OUT), NOW);
    second.save_game(other, &match_after("e6f4c3c6"), NOW);
    assert_eq!(stored_games(&first), [["e6f4c3c6"], [WIPE_OUT]]);

    // Taking back its last move leaves the finished game as it was, too.
    first.save_game(own, &match_after(&WIPE_OUT[..16]), NOW);
    assert_eq!(stored_games(&first), [vec![&WIPE_OUT[..16], "e6f4c3c6"], vec![WIPE_OUT]]);
}

#[test]
fn the_game_played_last_is_resumed_whatever_the_clock_says() {
    let (_folder, mut store) = new_store();
    store.save_game(None, &match_after("f5"), NOW);
    store.save_game(None, &match_after("c4"), EARLIER);
    assert_eq!(store.unfinished_game().unwrap().game, match_after("c4"));
}

#[test]
fn a_damaged_row_is_reported_and_hides_no_other() {
    let (_folder, mut store) = new_store();
    for moves in ["f5", "c4", "d3"] {
        store.save_game(None, &match_after(moves), NOW);
    }
    store.save_place(&lesson(), at_step(1));
    let damage = "UPDATE game SET moves = 'a1' WHERE moves = 'd3';
        UPDATE game SET level = -1 WHERE moves = 'c4';
        INSERT INTO lesson_place (lesson, step, done, updated_at) VALUES ('other', -1, 0, 0)";
    let other = Connection::open(&store.path).unwrap();
    other.execute_batch(damage).unwrap();
    assert_eq!(stored_games(&store)[0], ["f5"]);
    assert_eq!(store.places().of(&lesson()), Some(&at_step(1)));
    assert!(matches!(store.take_notice(), Some(ProgressMessage::DamagedGames { games: 2, .. })));

    store.import(store.export().unwrap()).unwrap();
    assert_eq!(other.query_row("SELECT count(*) FROM game", [], |row| row.get(0)), Ok(3));
}
