use super::*;
use crate::store::transfer::Imported;

/// By way of its text.
pub(super) fn exported(store: &Disk) -> Export {
    Export::parse(&serde_json::to_string(&store.export().unwrap()).unwrap()).unwrap()
}

#[test]
fn an_export_imports_whole_and_only_once() {
    let (_folder, mut first) = new_store();
    let (_other_folder, mut second) = new_store();
    for entry in history() {
        first.save_attempt(&entry);
    }
    for moves in ["e6", WIPE_OUT, "e6f4"] {
        first.save_game(None, &match_after(moves), NOW);
    }
    for (attempts, games) in [(40, 3), (0, 0)] {
        assert_eq!(
            second.import(exported(&first)).unwrap(),
            Imported { attempts, games, ..Imported::default() }
        );
    }
    assert_eq!(second.summary(NOW), first.summary(NOW));
    let text = serde_json::to_string(&exported(&first)).unwrap().replace("\"e6\"", "\"a1\"");
    let refusal = second.import(Export::parse(&text).unwrap()).unwrap_err();
    assert!(refusal.to_string().contains("game 1 of the export"));
    assert_eq!(exported(&second), exported(&first));
}

#[test]
fn an_older_export_changes_nothing_and_a_newer_one_catches_up() {
    let (_folder, mut store) = new_store();
    let (_other_folder, mut laptop) = new_store();
    let miss = Entry { serial: Some(1), ..miss_at(0, NOW) };
    store.save_attempt(&miss);
    let mut id = None;
    let mut exports = Vec::new();
    for moves in ["", "e6f4", "e6f4c3", "e6f4", "e6f4e3"] {
        id = store.save_game(id, &match_after(moves), NOW);
        exports.push(exported(&store));
    }
    laptop.import(exported(&store)).unwrap();
    store.save_game(id, &match_after(WIPE_OUT), EARLIER);
    store.save_attempt(&Entry { solved: true, ..miss });

    let latest = exported(&store);
    for older in exports {
        assert_eq!(store.import(older).unwrap(), Imported::default());
        assert_eq!(exported(&store), latest);
    }
    assert_eq!(
        laptop.import(latest).unwrap(),
        Imported { attempts: 0, games: 1, ..Imported::default() }
    );
    assert_eq!(stored_games(&laptop), [vec![], vec![WIPE_OUT]]);
    assert_eq!(laptop.summary(NOW), store.summary(NOW));
}

#[test]
fn a_clock_that_was_set_back_changes_nothing_in_an_import() {
    let (_folder, mut store) = new_store();
    let (_other_folder, mut laptop) = new_store();
    store.save_attempt(&miss_at(0, NOW));
    store.save_game(None, &match_after("f5"), NOW);
    laptop.import(exported(&store)).unwrap();
    store.save_attempt(&Entry { solved: true, misses: 0, ..miss_at(0, EARLIER) });
    store.save_game(None, &match_after("c4"), EARLIER);

    let before = (store.summary(NOW), stored_games(&store));
    let (_third_folder, fresh) = new_store();
    for mut copy in [Disk::new(&store.home), laptop, fresh] {
        copy.import(exported(&store)).unwrap();
        assert_eq!((copy.summary(NOW), stored_games(&copy)), before);
    }
}

#[test]
fn an_import_gives_what_saving_one_by_one_does() {
    let (_folder, mut imported) = new_store();
    let (_other_folder, mut saved) = new_store();
    history().iter().for_each(|entry| saved.save_attempt(entry));
    imported.import(Export::of_attempts(history())).unwrap();
    assert_eq!(imported.summary(NOW), saved.summary(NOW));
}
