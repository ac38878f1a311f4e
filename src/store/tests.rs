use std::fs;

use rusqlite::Connection;

use super::*;
use crate::{
    board::testing::square,
    puzzle::{Library, Request},
    solver::Solver,
};

fn home() -> (tempfile::TempDir, Home) {
    let folder = tempfile::tempdir().unwrap();
    let home = Home(folder.path().join("new"));
    (folder, home)
}

fn lesson() -> Lesson {
    let text = include_str!("../../tests/fixtures/lesson-1.toml");
    crate::lesson::read(&crate::notation::Source::new(
        crate::notation::Origin::named("fixture"),
        text,
    ))
    .unwrap()
}

#[test]
fn places_and_attempts_outlive_the_program() {
    let ((_folder, home), lesson) = (home(), lesson());
    let (puzzle, solver) = (Library::shipped().puzzles.remove(0), &mut Solver::default());
    let mut progress = Progress::new(&home);
    let mut attempt = Attempt::begin(&puzzle, solver).unwrap().0;
    progress.give_up(&puzzle, &attempt);
    assert!(progress.results().is_empty() && !home.0.exists());
    attempt.respond(Request::Play(square("a3")), solver).unwrap();
    progress.give_up(&puzzle, &attempt);
    progress.save_place(&lesson, lesson.steps.len());
    progress.save_place(&lesson, 2);

    let mut later = Progress::new(&home);
    assert_eq!(later.place(&lesson), Place { step: 2, is_done: true });
    assert_eq!(later.results(), HashMap::from([("rulebook-1".into(), false)]));
    assert_eq!(later.take_notice(), None);
}

#[test]
fn a_store_that_cannot_be_used_is_reported_once_and_left_untouched() {
    let database = |sql: &'static str| {
        move |path: &PathBuf| Connection::open(path).unwrap().execute_batch(sql).unwrap()
    };
    type Make<'a> = &'a dyn Fn(&PathBuf);
    let cases: [(Make, &str); 3] = [
        (&|path| fs::write(path, "my diary, which is not a database").unwrap(), "not a database"),
        (&database("CREATE TABLE other (x)"), "not an outflank store"),
        (
            &database("PRAGMA application_id = 1330007115; PRAGMA user_version = 999"),
            "newer outflank",
        ),
    ];
    for (make, notice) in cases {
        let (_folder, home) = home();
        let mut progress = Progress::new(&home);
        fs::create_dir(&home.0).unwrap();
        make(&progress.path);
        let before = fs::read(&progress.path).unwrap();
        progress.save_place(&lesson(), 1);
        assert!(progress.take_notice().unwrap().contains(notice));
        assert_eq!((progress.place(&lesson()), progress.take_notice()), (Place::default(), None));
        assert_eq!(fs::read(&progress.path).unwrap(), before);
    }
}

#[test]
fn copies_that_start_together_all_save() {
    let (_folder, home) = home();
    std::thread::scope(|scope| {
        for copy in 0..6 {
            let mut progress = Progress::new(&home);
            scope.spawn(move || {
                progress.save_place(&Lesson { id: copy.to_string(), ..lesson() }, 1)
            });
        }
    });
    assert_eq!(Progress::new(&home).places().len(), 6);
}

#[test]
fn a_store_of_the_first_schema_is_migrated_with_what_it_held() {
    let (_folder, home) = home();
    let mut progress = Progress::new(&home);
    fs::create_dir(&home.0).unwrap();
    let rows = "INSERT INTO lesson_place VALUES ('fixture', 3, 0, 0); PRAGMA application_id = 1330007115; PRAGMA user_version = 1";
    Connection::open(&progress.path)
        .unwrap()
        .execute_batch(&format!("{}{rows}", store::MIGRATIONS[0]))
        .unwrap();
    let (mut id, game) =
        (None, Match::playing_out(crate::board::testing::game("f5d6"), crate::board::Side::White));
    progress.save_game(&mut id, &game);
    assert_eq!(
        (progress.place(&lesson()).step, progress.unfinished_game()),
        (3, id.map(|id| (id, game)))
    );
    assert_eq!(progress.take_notice(), None);
}
