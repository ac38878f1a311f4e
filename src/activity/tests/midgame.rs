//! `strong move` puzzles, the drills that go with them, and the clock.

use std::{cell::Cell, rc::Rc};

use super::*;
use crate::{
    board::{Measure, Position},
    game::{Clock, GameRecord, Level, Match},
    message::{
        GameMessage,
        Message::{Path, Puzzle as Said},
        PathMessage, PuzzleMessage, QuizMessage,
    },
    notation::{Origin, Tags},
    popularity::Popularity,
    practice::{DAY, Mode, NextStep, Now, Standing, chapters_known_at},
    puzzle::{CATALOGUE, Puzzle, Selection},
    solver::{Goal, Solver},
};

fn midgame_puzzle() -> Puzzle {
    CATALOGUE.iter().find(|listing| listing.title == "Midgame 1").unwrap().puzzle().unwrap()
}

fn in_round(mode: Mode) -> Driver {
    Driver::new(|world| Solving::training(mode, world).unwrap())
}

fn goal_on_show(driver: &Driver) -> Goal {
    told!(driver, Said(PuzzleMessage::Task { goal, .. }) => goal)
}

fn play_the_key(driver: &mut Driver, goal: Goal) {
    let key = Solver::default().clearest_key(driver.position(), goal).unwrap();
    driver.send(Command::Play(key.unwrap()));
}

/// A world whose time, in seconds, the test sets.
fn world_with_time() -> (World, Rc<Cell<i64>>) {
    let time = Rc::new(Cell::new(0));
    let mut world = World::in_memory(|_| "a name".into());
    let read = time.clone();
    world.clock = Box::new(move || Now { seconds: read.get(), utc_offset: 0 });
    (world, time)
}

fn time_left(driver: &Driver) -> Option<u32> {
    match driver.view().clock? {
        Message::Board(BoardMessage::TimeLeft(seconds)) => Some(seconds),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_natural_slip_is_answered_on_the_board_and_can_be_played_on_from() {
    let puzzle = midgame_puzzle();
    let key = puzzle.stated_key().unwrap();
    let slip = Popularity::of(key.before).moves().find(|&square| square != key.square).unwrap();
    let mut driver = Driver::solving(puzzle);
    assert!(says!(driver.send(Command::Play(slip)), Said(PuzzleMessage::NotStrong(_))));
    let answered = driver.board().line;
    assert!(answered.moves().len() > 1 && answered.moves()[0] == Move::Place(slip));

    driver.send(Action::TryAgain).send(Action::PlayOut);
    assert!(driver.board().line.begins_with(&answered) && driver.view().prompt == Prompt::YourMove);
    driver.send(Action::Leave).send(Command::Play(key.square));
    assert!(says!(driver, Said(PuzzleMessage::Solved { .. })));
}

#[test]
fn every_move_that_is_about_as_good_solves_it() {
    for square in Position::START.legal_moves() {
        let start = Puzzle::bare(Game::default(), Origin::named("start"));
        let mut driver = Driver::solving(Puzzle { goal: Some(Goal::Strong), ..start });
        assert!(says!(driver.send(Command::Play(square)), Said(PuzzleMessage::Solved { .. })));
    }
}

#[test]
fn the_side_that_is_ahead_has_more_moves_and_the_smaller_frontier() {
    let mut driver = Driver::new(Quiz::<Judging>::new);
    let mut leaders = Vec::new();
    let mut asked = Vec::new();
    for _ in 0..10 {
        let position = driver.position();
        assert!(!asked.contains(&position));
        asked.push(position);
        assert!(says!(driver.send(Command::Count(3)), Message::Quiz(QuizMessage::ChooseASide)));
        let (side, is_right) = told!(driver.send(Command::Count(1)),
            Message::Quiz(QuizMessage::Judged { advantage, is_right }) => (advantage.side, is_right));
        assert_eq!(is_right, side == Side::Black);
        let counts =
            |measure: Measure| [side, side.other()].map(|own| measure.of(position, own).len());
        assert!(counts(Measure::Moves)[0] > counts(Measure::Moves)[1]);
        assert!(counts(Measure::Frontier)[0] < counts(Measure::Frontier)[1]);
        leaders.push(side);
        driver.send(Action::Forward);
    }
    let right = leaders.iter().filter(|&&side| side == Side::Black).count();
    assert!((1..10).contains(&right));
    assert!(
        says!(driver, Message::Quiz(QuizMessage::Summary { right: said, .. }) if *said == right)
    );
    assert_eq!(driver.world.progress().answers(crate::practice::QuizKind::Counting).count(), 0);
}

#[test]
fn a_squeeze_takes_several_turns_with_the_opponents_choice_in_view() {
    let mut driver = in_round(Mode::Squeeze);
    for _ in 0..5 {
        let mut goal = goal_on_show(&driver);
        let mut turns = 0;
        while let Wanted::Square = driver.view().wanted {
            play_the_key(&mut driver, goal);
            assert!(
                says!(driver, Said(PuzzleMessage::ChoiceLeft(line)) if *line == driver.board().line)
            );
            goal = goal.moves_left().map_or(goal, |moves| goal.within(moves - 1));
            turns += 1;
        }
        assert!(turns >= 3, "{goal}");
        driver.send(Action::NextPuzzle);
    }
    assert!(says!(driver, Path(PathMessage::Score { round, .. }) if round.clean() == 5));
}

#[test]
fn a_rounds_clock_runs_only_while_a_move_is_wanted_and_ends_the_round() {
    let (world, time) = world_with_time();
    let selection = Selection { empties: Some(2..=2), ..Selection::default() };
    let mode = Mode::Training { selection: selection.into(), count: None, clock: Some(60) };
    let mut driver = Driver::in_world(world, |world| Solving::training(mode, world).unwrap());
    assert_eq!(driver.position().empty().len(), 2);
    time.set(20);
    while let Wanted::Square = driver.view().wanted {
        play_the_key(&mut driver, Goal::Win);
    }
    time.set(500);
    assert_eq!(time_left(driver.send(Action::NextPuzzle)), Some(40));
    time.set(540);
    play_the_key(&mut driver, Goal::Win);
    assert!(says!(driver, Path(PathMessage::TimeIsUp)));
    assert!(says!(driver, Path(PathMessage::Score { round, .. }) if round.results.len() == 1));
    assert_eq!(driver.world.progress().attempts().count(), 1);
}

#[test]
fn a_games_clock_is_kept_and_a_game_that_is_won_too_late_is_lost() {
    let (world, time) = world_with_time();
    // Black's f4 takes every disc.
    let line = game("d3c3b3d2e1d6d7e3");
    let timed = |line| {
        let game = Match::new(line, Side::Black, Level::DEFAULT, 1);
        Playing::new(Match { clock: Some(Clock::of(60)), is_coached: false, ..game })
    };
    let mut driver = Driver::in_world(world, |_| timed(Game::default()));
    time.set(10);
    driver.play("f5");
    time.set(25);
    let driver = driver.then(|world| {
        time.set(9000);
        Playing::resumed(world).unwrap()
    });
    assert_eq!(time_left(&driver), Some(35));

    let mut driver = driver.then(|_| timed(line));
    time.set(9060);
    assert!(says!(driver.play("f4"), Message::Game(GameMessage::LostOnTime)));
    let tally = driver.world.progress().game_tally();
    assert_eq!((tally.played, tally.won), (1, 0));
}

#[test]
fn an_estimated_mistake_in_ones_own_game_comes_back_and_counts_as_no_attempt() {
    // A library game, and then the move that fewest would choose.
    let puzzle = midgame_puzzle();
    let key = puzzle.stated_key().unwrap();
    let slip = Popularity::of(key.before).moves().last().unwrap();
    let side = Some(key.side());
    let line = puzzle.game.clone().then(slip);
    let given = puzzle.game.squares().count();
    let record = GameRecord {
        player: side,
        given,
        ..GameRecord::new(line, Tags::default(), Origin::named("game"))
    };
    let (world, time) = world_with_time();

    let driver = Driver::in_world(world, |world| Reviewing::new(record.clone(), world));
    assert_eq!(driver.world.progress().attempts().all(), []);
    let own = GameRecord { own_side: side, ..record };
    let driver = driver.then(|world| Reviewing::new(own.clone(), world));
    let driver = driver.then(|world| Reporting::new(own, false, world));
    let attempts = driver.world.progress().attempts();
    assert_eq!((attempts.all().len(), attempts.summary(driver.world.now()).attempts), (1, 0));

    time.set(DAY);
    assert!(matches!(driver.world.next_step(), NextStep::Repeats(1)));
    let driver = driver.then(|world| Solving::training(Mode::Repeats(1), world).unwrap());
    assert!(says!(driver, Said(PuzzleMessage::MissedInAGame)));
    assert_eq!(driver.position().empty().len(), key.before.empty().len());
}

#[test]
fn only_the_lessons_on_mobility_lead_into_the_midgame() {
    let course = crate::lesson::Course::shipped();
    for (id, midgames) in [("quiet-moves", 3), ("tempo", 3), ("access", 0)] {
        let mut driver = in_round(Mode::Drill(course.find(id).unwrap().clone()));
        let mut goals = Vec::new();
        for _ in 0..5 {
            goals.push(goal_on_show(&driver));
            driver.send(Action::NextPuzzle);
        }
        assert_eq!(goals.iter().filter(|&&goal| goal == Goal::Strong).count(), midgames, "{id}");
    }
}

#[test]
fn a_strong_player_is_sent_to_no_lesson_and_is_not_taught_to_move() {
    let course = crate::lesson::Course::shipped();
    let mut standing = Standing::default();
    for lesson in chapters_known_at(2300.0, &course).iter().flat_map(|chapter| &chapter.lessons) {
        standing.milestones.insert(crate::practice::Milestone::placed_past(&lesson.id));
    }
    assert!(matches!(standing.next_step(&course), NextStep::Train));

    let is_taught = |mode| says!(in_round(mode), Said(PuzzleMessage::FirstSteps));
    assert!(is_taught(Mode::any_training()));
    assert!(!is_taught(Mode::training(Selection::of_theme("tempo".to_owned()))));
}
