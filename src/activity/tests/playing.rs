use proptest::prelude::*;
use rayon::prelude::*;

use super::*;
use crate::{
    board::Position,
    game::{GameRecord, Level, Match},
    message::{Action, GameMessage::*, Message::Game as Said},
    notation::{Origin, Source, Tags},
    puzzle::{Soundness, judge, read_file},
    solver::{Goal, Solver},
};

fn playing(line: Game, level: Level) -> Driver {
    Driver::new(|_| Playing::new(Match { given: 0, ..Match::new(line, Side::Black, level, 0) }))
}

#[test]
fn the_coach_warns_once_about_a_corner_and_can_be_switched_off() {
    let start = game("c4c5f6f5e6f7g8f8e8d7e7d6d8c7b4c6");
    let mut coached = playing(start.clone(), Level::DEFAULT);
    assert!(says!(coached.play("b8"), Said(PlayAgainToInsist(Square::B8))));
    assert_eq!(coached.send(Action::TryAgain).board().line, start);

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
        let hinted =
            told!(driver.send(Action::Hint).send(Action::Hint), Said(Try(square)) => square);
        assert!(driver.board().lit.contains(hinted));
        driver.send(Command::Play(hinted));
    }
    assert!(says!(driver, Said(Ended(score)) if score.discs() > 0));
}

proptest! {
    #![proptest_config(seeded(10))]

    #[test]
    fn saved_mistakes_are_sound_puzzles_and_are_saved_once(whole in games(60..=60)) {
        let record = GameRecord::new(ending(&whole, 50), Tags::default(), Origin::named("game"));
        let driver = Driver::new(|world| Reporting::new(record.clone(), true, world));
        let path = driver.world.files.puzzle_path("mistakes");
        let pack = driver.file("mistakes");
        prop_assume!(pack.is_some());

        let mut driver = driver.then(|world| Reporting::new(record, true, world));
        driver.send(Action::Hint);
        prop_assert_eq!(&driver.file("mistakes"), &pack);

        let source = Source::read(Origin::of(&path), pack.unwrap().as_bytes()).unwrap();
        for puzzle in read_file(&source).map(Result::unwrap) {
            prop_assert_eq!(judge(&puzzle, &mut Solver::default()).unwrap().soundness, Soundness::Sound);
            prop_assert_eq!(puzzle.source.as_deref(), Some("game"));
        }
    }
}

/// How often the coach doubts a move, praises one and names a threat, in a game between two levels.
fn comments_in_a_game(player: Level, opponent: Level, seed: u32) -> [usize; 3] {
    let mut driver =
        Driver::new(|_| Playing::new(Match::new(Game::default(), Side::Black, opponent, seed)));
    let mut counts = [0; 3];
    while !driver.position().is_over() {
        let position = driver.position();
        let square =
            player.choose(position, (seed + 1).into(), &mut Solver::default()).unwrap().unwrap();
        if says!(driver.send(Command::Play(square)), Said(AreYouSure)) {
            assert!(
                driver.board().is_aside
                    && driver.board().line.placed().any(|turn| turn.before == position)
            );
            counts[0] += 1;
            driver.send(Action::TryAgain).send(Command::Play(square));
        } else if says!(driver, Said(GoodMove(_))) {
            assert!(!driver.board().lit.is_empty() && driver.position() == position.after(square));
            counts[1] += 1;
            driver.send(Action::Proceed);
        }
        if says!(driver, Said(Threat(_))) {
            let if_passed = driver.position().pass();
            assert!(
                Solver::default().holds(if_passed, Goal::Corner(2)).unwrap()
                    && !driver.board().lit.is_empty()
            );
            counts[2] += 1;
        }
    }
    counts
}

#[test]
fn the_coach_speaks_a_few_times_a_game_in_each_of_its_ways() {
    let level = |number| Level::new(number).unwrap();
    let mut all = [0; 3];
    for (player, opponent) in [(2, 2), (3, 3), (4, 4), (5, 4)] {
        let game = |seed| comments_in_a_game(level(player), level(opponent), seed);
        let games: Vec<[usize; 3]> = (0..3).into_par_iter().map(game).collect();
        println!("level {player} against {opponent}: doubts, praise and threats {games:?}");
        for counts in games {
            assert!((2..=12).contains(&counts.iter().sum::<usize>()), "{counts:?}");
            all = [0, 1, 2].map(|kind| all[kind] + counts[kind]);
        }
    }
    assert!(all.iter().all(|&count| count >= 3), "{all:?}");
}

#[test]
fn a_win_leads_to_the_next_level() {
    let mut driver = playing(game("e6f4e3f6g5d6e7f5"), Level::DEFAULT);
    assert!(says!(driver.play("c5"), Said(TryNextLevel(level)) if level.number() == 3));
    assert!(
        says!(driver.send(Action::NewGame), Said(Introduction(Side::Black, level)) if level.number() == 3)
    );
    assert_eq!(driver.position(), Position::START);
}
