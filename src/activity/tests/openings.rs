use std::collections::HashSet;

use super::*;
use crate::{
    board::Symmetry,
    message::{DrillTally, Message::Opening as Said, OpeningMessage::*},
    practice::{Change, DAY, Line, Now, Try},
};

const TIGER: &str = "f5d6c3d3c4";

/// White's line f5 d6 c3 d3, which has been learnt and is due.
fn drilling_a_due_line() -> Driver {
    Driver::new(|world| {
        let moves = game("f5d6c3d3");
        let line = Line { side: Side::White, stem: moves.clone(), moves, tries: Vec::new() };
        let stamp = world.stamp();
        world.record([
            Change::line(&line, stamp),
            Change::recall(&line, Try { time: 0, is_clean: true }),
        ]);
        world.clock = Box::new(|| Now { seconds: 30 * DAY, utc_offset: 0 });
        drill_repertoire(None, world)
    })
}

/// Plays a square that is named as it would be in a game that starts with f5.
fn play_turned<'a>(driver: &'a mut Driver, name: &str) -> &'a mut Driver {
    let first = driver.board().line.prefix(1).position();
    let fits = |turn: &Symmetry| turn.position(game("f5").position()) == first;
    let turn = Symmetry::ALL.into_iter().find(fits).unwrap();
    driver.send(Command::Play(turn.square(square(name))))
}

fn tries(driver: &Driver) -> Vec<bool> {
    driver.world.progress().repertoire().lines[0].tries.iter().map(|each| each.is_clean).collect()
}

#[test]
fn the_explorer_names_openings_and_says_where_the_book_ends() {
    let mut driver = Driver::new(|world| Explorer::new(Game::default(), world));
    driver.play("c4 e3 f6 e6 f5");
    assert!(matches!(driver.view().title, Said(Title(Some("Tiger")))));
    assert!(driver.board().scores.iter().all(|score| !score.is_exact));
    driver.send(Command::Load("d3c5d6e3b4c6b6c7c8b8".into()));
    assert!(
        driver.board().scores.is_empty() && says!(driver.send(Action::BestMove), Said(NoBookMove))
    );
}

#[test]
fn new_lines_are_shown_and_then_asked_for_on_boards_that_are_turned() {
    let mut driver =
        Driver::new(|world| drill_opening(&game(TIGER), Some(Side::Black), None, world));
    let mut first_moves = HashSet::new();
    while driver.view().board().is_some() {
        first_moves.extend(driver.board().line.squares().next());
        if driver.view().has_offer(Action::GoOn) {
            driver.send(Action::GoOn);
            continue;
        }
        let own = driver.world.progress().repertoire().moves_in(driver.position());
        assert_eq!(says!(driver, Said(NewMove(_))), !driver.board().lit.is_empty());
        driver.send(Command::Play(own.first().unwrap()));
    }
    assert!(first_moves.len() > 1);
    assert!(says!(driver, Said(Tally(DrillTally { recalled: 5, mistakes: 0, .. }))));
    let repertoire = driver.world.progress().repertoire();
    assert_eq!(
        (repertoire.lines.len() - repertoire.unlearnt(), repertoire.due(Now::default())),
        (5, 0)
    );
}

#[test]
fn a_good_move_outside_the_repertoire_is_told_from_a_mistake() {
    let mut driver = drilling_a_due_line();
    play_turned(&mut driver, "f6");
    assert!(says!(driver, Said(GoodButNotYours(_))) && !driver.board().is_aside);
    play_turned(&mut driver, "d6");
    play_turned(&mut driver, "f3");
    assert!(says!(driver, Said(Mistake(_))) && says!(driver, Message::Coach(_)));
    assert!(driver.board().is_aside);
    play_turned(driver.send(Action::TryAgain), "d3");
    assert!(says!(driver, Said(LineIsDone { days: None })));
    assert_eq!(tries(&driver), [true, false]);
}

#[test]
fn a_line_that_is_remembered_comes_back_much_later() {
    let mut driver = drilling_a_due_line();
    for name in ["a1", "d6", "d3"] {
        play_turned(&mut driver, name);
    }
    assert!(says!(driver, Said(LineIsDone { days: Some(10..) })));
    assert_eq!(tries(&driver), [true, true]);
}
