use proptest::prelude::*;

use super::*;
use crate::{
    board::Position,
    game::{GameRecord, Level, Match},
    message::{Action, GameMessage::*, Message::Game as Said},
    notation::{Origin, Source, Tags},
    puzzle::{Soundness, judge, read_file},
    solver::Solver,
};

fn playing(line: Game, level: Level) -> Driver {
    Driver::new(|_| Playing::new(None, Match::new(line, Side::Black, level, 0)))
}

#[test]
fn the_coach_warns_once_about_a_corner_and_can_be_switched_off() {
    let start = game("c4c5f6f5e6f7g8f8e8d7e7d6d8c7b4c6");
    let mut coached = playing(start.clone(), Level::DEFAULT);
    assert!(says!(coached.play("b8"), Said(PlayAgainToInsist(Square::B8))));
    assert_eq!(coached.board().line, start);

    let mut alone = playing(start.clone(), Level::DEFAULT);
    alone.send(Action::SwitchCoach).play("b8");
    assert!(!says!(alone, Said(AreYouSure | Mobility(..))));
    assert_eq!(coached.play("b8").board().line, alone.board().line);
    assert_eq!(coached.board().line.moves().len(), start.moves().len() + 2);
    assert_eq!(coached.send(Action::TakeBack).board().line, start);
}

#[test]
fn the_coach_warns_when_a_proved_win_is_thrown_away() {
    let position: Position =
        "--O-XXXX--O--XOXXXOOOXXXXXOOXOXXXXOXOXOXXOOXXOXXX-XXXO-X--XXXXX- X".parse().unwrap();
    let mut driver = playing(Game::new(position), Level::STRONGEST);
    assert!(says!(driver.play("b1"), Said(ThrowsAwayTheWin)));
    assert_eq!(driver.play("g7").board().line.turn(0).unwrap().square, Square::G7);
}

#[test]
fn following_the_hints_wins_a_rulebook_puzzle_against_the_strongest_level() {
    let mut driver = playing(Game::new(shipped("rulebook-1").position()), Level::STRONGEST);
    driver.send(Action::SwitchCoach);
    while !driver.position().is_over() {
        assert!(!says!(driver.send(Action::Hint), Said(Try(_))));
        let said = driver.send(Action::Hint).send(Action::Hint).said();
        let hinted = said.iter().find_map(|message| match message {
            Said(Try(square)) => Some(*square),
            _ => None,
        });
        assert!(driver.board().lit.contains(hinted.unwrap()));
        driver.send(Command::Play(hinted.unwrap()));
    }
    assert!(says!(driver, Said(Ended(score)) if score.discs() > 0));
}

proptest! {
    #![proptest_config(seeded(10))]

    #[test]
    fn saved_mistakes_are_sound_puzzles_and_are_saved_once(whole in games(60..=60)) {
        let record = GameRecord::new(ending(&whole, 50), Tags::default(), Origin::named("game"));
        let mut driver = Driver::new(|world| Reporting::new(record.clone(), true, world));
        let path = driver.world.store.puzzle_path("mistakes");
        let pack = driver.world.store.files.get(&path).cloned();
        prop_assume!(pack.is_some());

        let again = Reporting::new(record, true, &mut driver.world);
        driver.stack = Stack::new(Box::new(again), Solver::default());
        driver.send(Action::Hint);
        prop_assert_eq!(&driver.world.store.files.get(&path).cloned(), &pack);

        let source = Source::read(Origin::of(&path), &pack.unwrap()[..]).unwrap();
        for puzzle in read_file(&source).map(Result::unwrap) {
            prop_assert_eq!(judge(&puzzle, &mut Solver::default()).unwrap().soundness, Soundness::Sound);
            prop_assert_eq!(puzzle.source.as_deref(), Some("game"));
        }
    }
}
