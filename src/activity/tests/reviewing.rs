//! A review keeps to the player's side.

use super::*;
use crate::{
    game::{GameRecord, Level},
    message::{Message::Review as Said, PathMessage, ReviewMessage::*},
    notation::{Origin, Tags},
    practice::Mode,
    puzzle::read_file,
    solver::Solver,
};

/// Two beginners, who both go wrong often.
fn record(player: Option<Side>) -> GameRecord {
    let mut line = Game::default();
    while !line.position().is_over() {
        let chosen = Level::DEFAULT.choose(line.position(), 4, &mut Solver::default()).unwrap();
        line.push(chosen.map_or(Move::Pass, Move::Place));
    }
    GameRecord { player, ..GameRecord::new(line, Tags::default(), Origin::named("game")) }
}

fn side_on_show(driver: &Driver) -> Side {
    driver.board().line.placed().last().unwrap().side()
}

#[test]
fn it_opens_on_three_moments_and_a_habit_and_steps_through_one_sides_mistakes() {
    let mut driver = Driver::new(|world| Reviewing::new(record(Some(Side::White)), world));
    assert!(says!(driver, Said(Moments { moments, .. }) if moments.len() == 3));
    let timeline = driver.view().timeline.unwrap();
    let mut marked = timeline.moves.iter().filter(|moment| moment.grade != Grade::Unremarkable);
    assert!(marked.all(|moment| moment.side == Side::White));
    for _ in 0..3 {
        assert!(says!(driver.send(Action::NextMoment), Said(Verdict(each)) if each.is_mistake()));
        assert_eq!(side_on_show(&driver), Side::White);
    }

    let idea = told!(driver.send(Action::NextMoment), Said(Habit(Some(habit))) => habit.idea);
    let Message::Path(PathMessage::InRound { mode, .. }) = driver.send(Action::Drill).view().title
    else {
        panic!()
    };
    assert!(
        matches!(mode, Mode::Training { selection, .. } if selection.theme == Some(idea.into()))
    );
    driver.send(Action::Leave);

    for action in [Action::NextMistake, Action::PreviousMistake, Action::TurningPoint].repeat(8) {
        assert_eq!(side_on_show(driver.send(action).send(action)), Side::White);
    }
    driver.send(Action::SwitchSide).send(Action::SwitchSide);
    assert_eq!(side_on_show(driver.send(Action::NextMistake)), Side::Black);
}

#[test]
fn only_the_players_mistakes_are_retried() {
    for side in Side::BOTH {
        let driver = Driver::new(|world| Reporting::new(record(Some(side)), true, world));
        let path = driver.world.files.puzzle_path("mistakes");
        let pack = driver.world.files.open(&path).unwrap();
        let sides =
            Vec::from_iter(read_file(pack.unwrap()).map(|read| read.unwrap().position().to_move()));
        assert!(!sides.is_empty() && sides.iter().all(|&own| own == side));
    }
}
