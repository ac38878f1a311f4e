//! Lessons, rounds and games, and how each leads into the next.

use super::*;
use crate::{
    game::{Level, Match},
    lesson::Content,
    message::{
        LessonMessage,
        Message::{Path, Progress},
        PathMessage::*,
        ProgressMessage, PuzzleMessage, QuizMessage,
    },
    practice::{Change, DAY, GameId, Milestone, Mode, NextStep, Now, Place, SavedGame},
    puzzle::Selection,
    solver::Solver,
};

fn at_lesson(id: &'static str) -> Driver {
    Driver::new(|world| Learning::new(world.course().find(id).unwrap().clone(), world))
}

fn in_round(mode: Mode) -> Driver {
    Driver::new(|world| Solving::training(mode, world).unwrap())
}

/// Plays the puzzle on show to its end, with no miss.
fn solve(driver: &mut Driver) -> &mut Driver {
    let mut goal = told!(driver, Message::Puzzle(PuzzleMessage::Task { goal, .. }) => goal);
    while let Wanted::Square = driver.view().wanted {
        let key = Solver::default().clearest_key(driver.position(), goal).unwrap();
        driver.send(Command::Play(key.unwrap()));
        goal = goal.moves_left().map_or(goal, |moves| goal.within(moves - 1));
    }
    driver
}

/// Answers every exercise from here on with what its last hint shows, and stops at the lesson's end.
fn finish_lesson(driver: &mut Driver) -> &mut Driver {
    while !says!(driver, Message::Lesson(LessonMessage::End(_))) {
        if let Wanted::Nothing = driver.view().wanted {
            driver.send(Action::NextStep);
        } else {
            answer_from_the_hints(driver);
        }
    }
    driver
}

fn answer_from_the_hints(driver: &mut Driver) {
    let takes_all = matches!(driver.view().wanted, Wanted::Squares);
    let answer = told!(driver.send(Action::Hint).send(Action::Hint).send(Action::Hint),
        Message::Lesson(LessonMessage::AnswerIs(number)) => Command::Count(number),
        Message::Lesson(LessonMessage::Answer(all)) if takes_all => Command::Pick(all),
        Message::Lesson(LessonMessage::Answer(any)) => Command::Play(any.first().unwrap()),
        Message::Puzzle(PuzzleMessage::Play(key)) => Command::Play(key),
    );
    driver.send(answer);
}

/// The step is counted from 1.
fn at_step(id: &str, step: usize) -> Driver {
    Driver::new(|world| {
        Learning::at_step(world.course().find(id).unwrap().clone(), step - 1, None, world)
    })
}

#[test]
fn marked_squares_stay_as_they_are_through_every_hint() {
    let mut driver = at_step("why-corners", 7);
    let marked = driver.position().legal_moves();
    assert_eq!(driver.send(Command::Pick(Squares::NONE)).board().lit, marked);
    for _ in 0..3 {
        assert_eq!(driver.send(Action::Hint).board().lit, marked);
    }
}

#[test]
fn named_squares_stay_lit_beside_those_of_a_hint() {
    for (id, step, named) in [("quiet-moves", 3, "h3"), ("poisoned-moves", 8, "g8")] {
        let mut driver = at_step(id, step);
        assert_eq!(driver.send(Action::Hint).board().lit, squares(named));
        for _ in 0..2 {
            let lit = driver.send(Action::Hint).board().lit;
            assert!(lit.contains(square(named)) && lit.len() > 1, "{id}: {lit}");
        }
    }
}

#[test]
fn named_squares_come_back_after_a_miss_and_go_out_after_a_right_move() {
    let mut driver = at_step("poisoned-moves", 8);
    let miss = (driver.position().legal_moves() - square("g7")).first().unwrap();
    assert_eq!(driver.send(Command::Play(miss)).send(Action::TryAgain).board().lit, squares("g8"));
    assert_eq!(driver.play("d4").board().lit, squares("g8"));
    assert_eq!(driver.play("g7").board().lit, Squares::NONE);
}

#[test]
fn every_solved_move_of_the_course_lights_the_squares_of_its_note() {
    let mut notes = 0;
    for lesson in crate::lesson::Course::shipped().lessons {
        for (step, number) in lesson.steps.iter().zip(1..).filter(|(step, _)| step.is_exercise()) {
            let page = step.page(&mut Solver::default()).unwrap();
            let (Content::Play { .. }, Some(noted)) = (&page.content, page.noted()) else {
                continue;
            };
            let mut driver = at_step(lesson.id.as_str(), number);
            while let Wanted::Square = driver.view().wanted {
                answer_from_the_hints(&mut driver);
            }
            assert_eq!(driver.board().lit, noted, "{}", step.origin);
            notes += 1;
        }
    }
    assert!(notes > 50);
}

#[test]
fn a_placement_that_is_older_than_a_lesson_has_passed_it_with_its_chapter() {
    let mut driver = at_lesson("first-move");
    let world = &mut driver.world;
    for id in ["greed", "frontier", "quiet-moves", "poisoned-moves", "tempo", "running-out"] {
        world.record([Change::Milestone(Milestone(format!("placed {id}")))]);
    }
    let standing = world.standing();
    for lesson in &world.course().lessons {
        assert_eq!(
            standing.is_placed_past(lesson),
            lesson.chapter == "Mobility",
            "{:?}",
            lesson.id
        );
    }
}

#[test]
fn a_lesson_is_done_only_once_its_skipped_exercises_are_answered() {
    let mut driver = at_lesson("first-move");
    let lesson = driver.world.course().lessons[0].clone();
    driver.send(Action::NextStep).send(Action::NextStep).send(Action::NextStep);
    assert!(says!(finish_lesson(&mut driver), Message::Lesson(LessonMessage::Skipped(1))));
    assert!(!driver.world.progress().places().is_done(&lesson));

    // A later sitting goes straight to that exercise, and from there to the end.
    let mut driver = driver.then(|world| Learning::new(lesson.clone(), world));
    driver.send(Action::Glossary).send(Action::Leave).play("c4").send(Action::Forward);
    assert!(says!(driver, Path(GoOnTo(NextStep::Lesson(next))) if next.id.as_str() == "flipping"));
    assert!(driver.world.progress().places().is_done(&lesson));
}

#[test]
fn a_lesson_leads_into_five_unrated_puzzles_on_its_idea() {
    let mut driver = at_lesson("wedges");
    assert!(says!(finish_lesson(&mut driver), Path(GoOnTo(NextStep::Drill(_)))));
    driver.send(Action::GoOn);
    for _ in 0..5 {
        solve(&mut driver).send(Action::NextPuzzle);
    }
    assert!(says!(driver, Path(Score { round, .. }) if round.clean() == 5));
    let progress = driver.world.progress();
    assert!(progress.attempts().all().iter().all(|entry| entry.themes[0].as_str() == "wedge"));
    assert_eq!(progress.attempts().skills().overall.attempts, 0);
    assert!(progress.milestones().contains(&Milestone::drill(&"wedges".to_owned().into())));
}

#[test]
fn a_drill_or_a_test_that_is_skipped_through_is_not_done() {
    let course = crate::lesson::Course::shipped();
    let drill = Mode::Drill(course.find("wedges").unwrap().clone());
    for (mode, length) in [(drill, 5), (Mode::Test(course.chapters().remove(0)), 10)] {
        let mut driver = in_round(mode);
        for _ in 0..length {
            driver.send(Action::NextPuzzle);
        }
        assert_eq!(driver.view().pips, vec![Pip::Skipped; length]);
        assert!(
            says!(driver, Path(Score { .. })) && driver.world.progress().milestones().is_empty()
        );
    }
}

#[test]
fn the_path_goes_through_every_lesson_with_a_test_and_a_game_after_each_chapter() {
    let mut driver = at_lesson("first-move");
    let mut taken = String::new();
    loop {
        let step = driver.world.next_step();
        let world = &mut driver.world;
        let stamp = world.stamp();
        match step {
            NextStep::Lesson(lesson) => {
                world.record(Change::place(
                    &lesson,
                    Place { is_done: true, ..Place::default() },
                    stamp,
                ));
                taken.push('l');
            }
            NextStep::Drill(lesson) => {
                world.record([Change::Milestone(Milestone::drill(&lesson.id))])
            }
            NextStep::Test(chapter) => {
                world.record([Change::Milestone(Milestone::test(&chapter))]);
                taken.push('T');
            }
            NextStep::Game(level) => {
                let won = Match {
                    line: game("e6f4e3f6g5d6e7f5c5"),
                    ..Match::new(Game::default(), Side::Black, level, 0)
                };
                let id = GameId::new(&mut world.random);
                world.record([Change::Game(SavedGame::new(id, &won, Now::default(), stamp))]);
                taken += &level.number().to_string();
            }
            _ => break,
        }
    }
    assert_eq!(taken, "llllllllllT1lllllT2llllllllT3llllT4llllT5lllllT6");
    assert_eq!(driver.world.progress().game_tally().beaten.last(), Some(&Level::STRONGEST));
}

#[test]
fn the_placement_starts_a_strong_player_further_on_and_a_weak_one_at_the_beginning() {
    let mut strong = in_round(Mode::Placement);
    let mut weak = in_round(Mode::Placement);
    for number in 0..6 {
        if number < 3 {
            solve(&mut strong);
        }
        strong.send(Action::NextPuzzle);
        weak.send(Action::NextPuzzle);
    }
    let chapter_of = |driver: &Driver| match driver.world.next_step() {
        NextStep::Lesson(lesson) => lesson.chapter.clone(),
        other => panic!("{other:?}"),
    };
    assert_eq!(chapter_of(&weak), "The rulebook");
    assert!(
        ["Mobility", "Openings", "Edges"].contains(&chapter_of(&strong).as_str()),
        "{}",
        chapter_of(&strong)
    );
}

#[test]
fn a_round_ends_in_a_summary_and_what_was_missed_is_the_next_step_a_day_later() {
    let mut driver = in_round(Mode::any_training());
    for number in 0..10 {
        if number % 2 == 0 {
            driver.send(Action::Hint);
        }
        assert!(!says!(solve(&mut driver), Progress(ProgressMessage::Rating { .. })));
        driver.send(Action::NextPuzzle);
    }
    assert!(says!(driver, Path(Score { round, .. }) if (round.clean(), round.solved()) == (5, 10)));
    assert!(says!(driver, Path(WorkOn { tally, .. }) if tally.missed() > 0));
    assert!(says!(driver, Path(ComeBack(days)) if *days == [(1, 5)].into()));
    assert!(says!(
        solve(driver.send(Action::AnotherRound)),
        Progress(ProgressMessage::Rating { .. })
    ));

    assert!(matches!(driver.world.next_step(), NextStep::Lesson(_)));
    driver.world.clock = Box::new(|| Now { seconds: DAY, utc_offset: 0 });
    assert!(matches!(driver.world.next_step(), NextStep::Repeats(5)));
    let mut driver = driver.then(|world| HomeMenu::new(world));
    driver.send(Action::Open);
    for _ in 0..5 {
        assert!(says!(
            driver.send(Action::Hint).send(Action::Restart),
            Message::Puzzle(PuzzleMessage::MissedBefore)
        ));
        driver.send(Action::NextPuzzle);
    }
    assert!(says!(driver, Path(GoOnTo(NextStep::Lesson(_)))));
}

#[test]
fn the_rulebooks_puzzles_are_not_rated() {
    let mut driver = Driver::solving(shipped("rulebook-1"));
    driver.send(Action::Hint).play("h5 h8");
    assert_eq!(
        (driver.world.progress().attempts().count(), driver.world.progress().attempts().skills()),
        (1, &Default::default())
    );
}

#[test]
fn a_theme_that_is_new_is_introduced_by_its_lesson_which_leads_back() {
    let mut driver = in_round(Mode::training(Selection::of_theme("wedge".to_owned())));
    assert!(says!(driver, Path(NewIdea(lesson)) if lesson.id.as_str() == "wedges"));
    let puzzle = driver.position();
    finish_lesson(driver.send(Action::Lesson)).send(Action::Forward);
    assert_eq!(driver.position(), puzzle);
}

#[test]
fn the_counting_drill_takes_discs_or_the_margin_and_its_lines_follow_the_player() {
    let mut driver = Driver::new(Quiz::<Counting>::new);
    let mut lengths = Vec::new();
    for number in 0..10 {
        let line = told!(driver, Message::Board(BoardMessage::Line(line)) => line);
        let side = line.start().to_move();
        let end = line.position();
        assert!(end.is_over() && driver.position() == line.start());
        lengths.push(line.squares().count());
        assert!(says!(driver.send(Command::Count(99)), Message::Quiz(QuizMessage::NoSuchScore)));
        let answer = [end.discs(side).len() as i32, end.score(side).discs(), -63][number % 3];
        driver.send(Command::Count(answer));
        assert!(
            says!(driver, Message::Quiz(QuizMessage::Counted { is_right, .. }) if *is_right == (answer != -63))
        );
        driver.send(Action::Forward);
    }
    assert_eq!(lengths, [1, 2, 3, 2, 3, 4, 3, 4, 5, 4]);
    assert!(says!(driver, Message::Quiz(QuizMessage::Summary { right: 7, .. })));
}
