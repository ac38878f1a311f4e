use std::collections::HashMap;

use super::*;
use crate::{
    activity::Memory,
    practice::{Mode, Trainer},
    puzzle::Puzzle,
};

#[test]
fn places_attempts_and_streaks_outlive_the_program() {
    let (_folder, mut store) = new_store();
    assert!(store.results().is_empty() && !store.home.0.exists());
    let entry = Entry::clean(&shipped("rulebook-1"), NOW);
    store.save_attempt(&Entry { solved: false, misses: 1, ..entry });
    store.save_place(&lesson(), Place { is_done: true, ..at_step(0) });
    store.save_place(&lesson(), at_step(2));
    store.save_streak(5);
    store.save_streak(3);

    let later = Disk::new(&store.home);
    assert_eq!(later.places().of(&lesson()), Some(&Place { is_done: true, ..at_step(2) }));
    assert_eq!(later.results(), HashMap::from([("rulebook-1".into(), false)]));
    assert_eq!(later.summary(NOW).best_streak, 5);
    assert_eq!(failure(&later), None);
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
    let due = |history: &dyn History, entry: &Entry| {
        history.first_due(NOW, &|due| due.identity == entry.identity)
    };
    assert!(history().iter().all(|entry| due(&disk, entry) == due(&memory, entry)));
    assert!(disk.summary(NOW).due > 0);
}

#[test]
fn a_later_stage_of_an_attempt_takes_the_place_of_the_earlier() {
    let (_folder, mut store) = new_store();
    let miss = Entry { serial: Some(1), ..miss_at(0, NOW) };
    store.save_attempt(&miss);
    let skills = store.skills();
    store.save_attempt(&Entry { solved: true, hints: 2, ..miss.clone() });
    store.save_attempt(&Entry { serial: Some(2), ..miss });
    let summary = store.summary(NOW);
    assert_eq!((summary.attempts, summary.solved, store.skills()), (2, 1, skills));
}

#[test]
fn missed_puzzles_come_back_though_their_ids_lead_nowhere() {
    let (_folder, mut store) = new_store();
    let opened_by_path = |at| Entry { puzzle: Some(format!("pack-{at}")), ..miss_at(at, EARLIER) };
    let mut missed = Vec::from_iter((0..60).map(opened_by_path));
    missed.push(Entry { puzzle: Some("rulebook-1".into()), ..miss_at(60, EARLIER) });
    missed.push(miss_at(61, EARLIER));
    missed.iter().for_each(|entry| store.save_attempt(entry));
    store.save_attempt(&Entry { identity: "no puzzle".into(), ..miss_at(62, EARLIER) });
    assert_eq!(store.summary(NOW).due, missed.len());

    let mut trainer = Trainer::new(Mode::any_training(), 0);
    for _ in 0..2 * missed.len() {
        let puzzle: Puzzle = trainer.next(&store, NOW).unwrap();
        let is_missed = missed.iter().any(|entry| entry.identity == puzzle.identity());
        assert!(is_missed || !trainer.is_repeat());
        store.save_attempt(&Entry::clean(&puzzle, NOW));
    }
    assert_eq!(store.summary(NOW).due, 0);
}

#[test]
fn time_away_makes_the_rating_less_sure_and_quicker_to_move() {
    let (_folder, mut store) = new_store();
    for at in 0..40 {
        store.save_attempt(&Entry {
            solved: true,
            misses: at as u32 % 2,
            ..miss_at(2000 + at, NOW)
        });
    }
    let in_a_year = Now { seconds: NOW.seconds + 365 * DAY, ..NOW };
    let [fresh, rusty] = [NOW, in_a_year].map(|now| store.summary(now).skills.overall);
    // Glickman's step for a period without games, on his own scale, once for each day.
    let expected = (0..365).fold(fresh.deviation / 173.7178, |phi, _| phi.hypot(fresh.volatility));
    assert!((rusty.deviation - 173.7178 * expected).abs() < 0.01 && rusty.rating == fresh.rating);
    assert_eq!(store.summary(EARLIER).skills.overall.deviation, fresh.deviation);

    let [soon, late] = [NOW, in_a_year].map(|now| {
        let mut skills = store.skills();
        skills.rate(&miss_at(2100, now));
        fresh.rating - skills.overall.rating
    });
    assert!(late > 2.0 * soon, "{late} and {soon}");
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

    let id = store.save_game(None, &match_after("f5d6"), NOW).unwrap();
    let saved = store.unfinished_game().unwrap();
    assert_eq!((saved.id, saved.game), (id, match_after("f5d6")));
    assert_eq!(store.places().of(&lesson()), Some(&at_step(3)));
    assert_eq!(failure(&store), None);
}

#[test]
fn the_third_schema_keeps_its_ratings_and_its_repeats() {
    let (_folder, store) = new_store();
    fs::create_dir(&store.home.0).unwrap();
    fs::write(&store.path, include_bytes!("../../../tests/fixtures/progress-3.sqlite")).unwrap();
    let query = "SELECT rating, puzzle, due_at FROM skill, review WHERE theme = ''";
    let old = Connection::open(&store.path).unwrap();
    let (rating, missed, seconds): (f64, String, i64) =
        old.query_row(query, [], |row| row.try_into()).unwrap();

    let due_at = |seconds| store.first_due(Now { seconds, day: 0 }, &|_| true);
    assert_eq!((due_at(seconds - 1), due_at(seconds).unwrap().puzzle), (None, Some(missed)));
    let skills = store.skills();
    assert_eq!(skills.overall.rating, rating);
    assert!(
        skills
            .themes
            .values()
            .chain([&skills.overall])
            .all(|own| own.rated_at == Some(seconds - DAY))
    );
}
