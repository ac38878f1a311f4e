//! What is kept from one sitting to the next, and what happens when it cannot be.

use super::*;
use crate::{
    game::{Level, Match},
    message::{AnalysisMessage, EditorMessage, OpeningMessage, PathMessage, ProgressMessage},
    practice::{
        Change, Imported, Journal, Ledger, Mode, Progress, StoreFailure,
        tests::{WIPE_OUT, import, text_of},
    },
};

struct FullDisk;

impl Journal for FullDisk {
    fn read_into(&mut self, _: &mut Progress) -> Result<(), StoreFailure> {
        Ok(())
    }

    fn write(&mut self, _: &[Change]) -> Result<(), StoreFailure> {
        Err(StoreFailure::Unusable("full".into()))
    }
}

fn save_as(driver: &mut Driver, name: &str) {
    driver.send(Action::SaveAnalysis).send(Command::Answer(name.into()));
}

/// The export from before a deed changes nothing after it.
fn assert_it_stays_done(driver: &mut Driver, deed: impl FnOnce(&mut Driver)) {
    let older = text_of(&driver.world.ledger);
    deed(driver);
    let after = text_of(&driver.world.ledger);
    assert_eq!(import(&mut driver.world.ledger, &older), Imported::default());
    assert!(after != older && text_of(&driver.world.ledger) == after);
}

fn uncoached(moves: &str) -> Playing {
    let game = Match::new(game(moves), Side::Black, Level::DEFAULT, 0);
    Playing::new(Match { given: 0, ..game }).without_coach()
}

#[test]
fn an_older_export_brings_back_no_variation_no_opening_and_no_move() {
    let mut driver = Driver::new(|_| Analysing::new(game("f5d6c3")));
    save_as(driver.send(Action::PreviousMove).play("c5"), "T");
    assert_it_stays_done(&mut driver, |driver| save_as(driver.send(Action::RemoveVariation), "T"));
    assert_eq!(driver.world.progress().analyses()[0].1.variations.lines(), [game("f5d6c3")]);

    let mut driver = driver.then(|world| Explorer::new(game("f5d6c3d3c4"), world));
    driver.send(Action::AddToRepertoire).send(Action::Choose);
    assert_it_stays_done(&mut driver, |driver| {
        driver.send(Action::ShowRepertoire).send(Action::Remove).send(Command::Confirm(true));
    });
    assert_eq!(driver.world.progress().repertoire().lines, []);

    let mut driver = driver.then(|_| uncoached("f5d6"));
    driver.play("c3");
    let mut driver = driver.then(|world| Playing::resumed(world).unwrap());
    assert_it_stays_done(&mut driver, |driver| {
        driver.send(Action::TakeBack);
    });
    assert_eq!(driver.then(|world| Playing::resumed(world).unwrap()).board().line, game("f5d6"));
}

#[test]
fn an_opening_that_was_removed_has_its_schedule_on_another_machine() {
    let tiger = |world: &mut World| Explorer::new(game("f5d6c3d3c4"), world);
    let mut driver = Driver::new(tiger);
    driver.send(Action::AddToRepertoire).send(Action::Choose);
    let line = driver.world.progress().repertoire().lines.remove(1);
    driver.world.record([Change::recall(&line, crate::practice::Try { time: 5, is_clean: true })]);
    let before = driver.world.progress().repertoire();
    driver.send(Action::ShowRepertoire).send(Action::Remove).send(Command::Confirm(true));

    let mut laptop = Driver::new(tiger);
    import(&mut laptop.world.ledger, &text_of(&driver.world.ledger));
    laptop.send(Action::AddToRepertoire).send(Action::Choose);
    assert_eq!(laptop.world.progress().repertoire(), before);
}

#[test]
fn a_finished_game_is_never_replaced_and_one_that_goes_on_twice_is_kept_twice() {
    let mut driver = Driver::new(|_| uncoached(&WIPE_OUT[..16]));
    driver.play("c5").send(Action::TakeBack);
    assert_eq!(driver.world.progress().game_tally().won, 1);

    let [first, second] = [0; 2].map(|_| Playing::resumed(&driver.world).unwrap());
    let mut driver = driver.then(|_| first);
    driver.play("c5");
    let mut driver = driver.then(|_| second);
    driver.play("g4");
    let resumed = driver.world.progress().game_to_resume().unwrap().game().unwrap();
    assert!(resumed.line.begins_with(&game(&format!("{}g4", &WIPE_OUT[..16]))));
    assert_eq!(driver.world.progress().game_tally().won, 2);
}

#[test]
fn what_could_not_be_saved_is_not_called_saved() {
    let mut driver = Driver::new(|world| {
        world.ledger = Ledger::open(FullDisk);
        Analysing::new(game("f5"))
    });
    driver.play("d6").send(Action::PreviousMove).play("f6");
    save_as(&mut driver, "T");
    assert!(says!(driver, Message::Progress(ProgressMessage::SaveFailed(_))));
    assert!(!says!(driver, Message::Analysis(AnalysisMessage::Saved(_))));
    driver.send(Action::Leave).send(Action::Leave);
    assert!(says!(driver, Message::Editor(EditorMessage::AskToDiscard)));

    let mut driver = driver.then(|world| Explorer::new(game("f5d6c3"), world));
    driver.send(Action::AddToRepertoire).send(Action::Choose);
    assert!(says!(driver, Message::Progress(ProgressMessage::SaveFailed(_))));
    assert!(!says!(driver, Message::Opening(OpeningMessage::Added { .. })));
    assert!(driver.world.progress().repertoire().lines.is_empty());
}

#[test]
fn a_round_goes_on_where_it_was_left_and_a_finished_one_does_not() {
    let train = |world: &mut World| Solving::training(Mode::any_training(), world).unwrap();
    let mut driver = Driver::new(train);
    driver.send(Action::Hint).send(Action::NextPuzzle).send(Action::NextPuzzle);
    let left = (driver.view().pips, driver.position());
    let mut driver = driver.then(train);
    assert_eq!((driver.view().pips, driver.position()), left);
    assert!(says!(driver, Message::Path(PathMessage::RoundGoesOn)));

    // A miss counts even if the program is killed before the puzzle is left.
    driver.send(Action::Hint);
    let mut driver = Driver::in_world(driver.world, train);
    assert_eq!(driver.view().pips[..4], [Pip::Missed, Pip::Skipped, Pip::Missed, Pip::ToCome]);
    for _ in 3..10 {
        driver.send(Action::NextPuzzle);
    }
    assert!(says!(driver, Message::Path(PathMessage::Score { .. })));
    assert_eq!(driver.then(train).view().pips, [Pip::ToCome; 10]);
}

#[test]
fn counting_goes_on_with_its_round_and_its_length_of_line() {
    let line_of = |driver: &Driver| {
        let line = driver.said().into_iter().find_map(|message| match message {
            Message::Board(BoardMessage::Line(line)) => Some(line),
            _ => None,
        });
        line.unwrap()
    };
    let mut driver = Driver::new(Quiz::<Counting>::new);
    for _ in 0..3 {
        let line = line_of(&driver);
        let margin = line.position().score(line.start().to_move()).discs();
        driver.send(Command::Count(margin)).send(Action::Forward);
    }
    let left = line_of(&driver);
    let driver = driver.then(Quiz::<Counting>::new);
    assert_eq!(line_of(&driver), left);
    assert_eq!(driver.view().pips[2..4], [Pip::Clean, Pip::ToCome]);
    assert_eq!(line_of(&driver).squares().count(), 4);
}
