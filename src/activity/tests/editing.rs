use super::*;
use crate::{
    message::{Detail, EditorMessage::*, Message::Editor as Said},
    notation::{Origin, Source},
    puzzle::{Puzzle, Soundness, read_source},
};

fn editing() -> Driver {
    Driver::new(|_| Editing::new(shipped("rulebook-diagram-4")))
}

fn is_sound(driver: &Driver) -> bool {
    says!(driver, Said(Verdict(judgement)) if judgement.soundness == Soundness::Sound)
}

#[test]
fn the_verdict_follows_a_change_a_repair_and_undo() {
    let mut driver = editing();
    let start = driver.position();
    assert!(is_sound(&driver));
    assert!(!is_sound(driver.send(Command::Paint(squares("c3"), None))));
    assert!(is_sound(driver.send(Action::Repair).send(Action::Apply)));
    assert!(!is_sound(driver.send(Action::Undo)));
    assert_eq!(driver.send(Action::Undo).position(), start);
}

#[test]
fn trying_a_draft_leaves_no_trace_in_the_progress() {
    let mut driver = editing();
    driver.send(Action::Try).play("c8 e8 a1").send(Action::Leave);
    assert!(is_sound(&driver) && driver.world.progress().attempts().count() == 0);
}

#[test]
fn nothing_is_discarded_or_overwritten_unasked() {
    let mut driver = editing();
    assert!(says!(driver.send(Action::Mirror).send(Action::Leave), Said(AskToDiscard)));
    driver.send(Command::Confirm(false)).send(Action::Save).send(Command::Answer("mine".into()));
    let saved = driver.file("mine");
    assert!(saved.is_some());

    driver.send(Action::Rotate).send(Action::Save).send(Command::Answer("mine".into()));
    assert!(says!(driver, Said(AskToOverwrite(_))));
    assert_eq!(driver.send(Command::Confirm(false)).file("mine"), saved);
    driver.send(Action::Leave).send(Command::Confirm(true));
    assert!(driver.stack.top_view().is_none());
}

#[test]
fn a_change_that_comes_after_the_question_is_asked_about_again() {
    let mut driver = editing();
    let path = driver.world.files.puzzle_path("mine");
    let save = |driver: &mut Driver| {
        driver.send(Action::Save).send(Command::Answer("mine".into()));
    };
    save(&mut driver);
    driver.send(Action::SetTitle).send(Command::Answer("Ours".into()));
    save(&mut driver);
    let theirs = "moves = 'f5'\ntitle = 'Theirs'\n";
    driver.world.files.rewrite(&path, &mut |_| Ok(Some(theirs.into()))).unwrap();
    assert!(says!(driver.send(Command::Confirm(true)), Said(HasChangedSince)));
    assert_eq!(driver.file("mine").unwrap(), theirs);
    assert!(says!(driver.send(Command::Confirm(true)), Said(Saved(_))));
}

#[test]
fn loading_says_what_it_left_out_and_what_it_left_in() {
    let mut driver = editing();
    driver.send(Command::Load("f5d6c3\nf5f6e6".into()));
    assert!(says!(driver, Said(OnlyTheFirst)) && says!(driver, Said(OldWordsAreKept)));
}

fn set(driver: &mut Driver, detail: Detail, text: &str) {
    driver.send(Action::SetDetail(detail)).send(Command::Answer(text.into()));
}

fn saved(driver: &mut Driver) -> Puzzle {
    driver.world.files = World::in_memory(|_| String::new()).files;
    driver.send(Action::Save).send(Command::Answer("own".into()));
    let text = driver.file("own").unwrap();
    read_source(Source::new(Origin::named("own"), &text)).next().unwrap().unwrap()
}

#[test]
fn every_detail_is_edited_and_turns_with_the_board() {
    let mut driver = editing();
    set(&mut driver, Detail::Solution, "e8 b2 a1");
    set(&mut driver, Detail::Hint, "White's b2 opens A1, on the left.");
    set(&mut driver, Detail::Themes, "Waiting move, club night");
    driver.send(Action::Details).send(Command::GoTo(5)).send(Action::Choose);
    driver.send(Command::Answer("Ann".into())).send(Action::SwapColours).send(Action::Mirror);
    assert!(is_sound(&driver) && says!(driver, Said(DirectionIsKept("left"))));
    let puzzle = saved(&mut driver);
    assert_eq!(puzzle.solution.to_string(), "d8 g2 h1");
    assert_eq!(puzzle.hint.unwrap(), "Black's g2 opens H1, on the left.");
    assert_eq!(
        Vec::from_iter(puzzle.themes.iter().map(|name| name.as_str())),
        ["waiting-move", "club night"]
    );
    assert!(puzzle.author.unwrap() == "Ann" && puzzle.rating.is_some());

    set(&mut driver, Detail::Solution, "d8 (z9)(c3");
    assert!(matches!(driver.view().wanted, Wanted::Answer { .. }));
}

#[test]
fn another_position_keeps_only_what_is_still_true() {
    let mut driver = editing();
    driver.send(Command::Paint(squares("h4"), Some(Side::Black)));
    assert!(says!(driver, Said(LabelsAreDropped { rating: true, .. })));
    let puzzle = saved(&mut driver);
    assert!(puzzle.rating.is_none() && puzzle.solution.keys() == squares("e8"));

    driver.send(Command::Paint(squares("e8"), Some(Side::Black)));
    assert!(says!(driver, Said(LineIsDropped(_))) && saved(&mut driver).solution.all().is_empty());
    assert_eq!(saved(driver.send(Action::Undo)).solution, puzzle.solution);

    // A line that the author writes is theirs to put right.
    set(&mut driver, Detail::Solution, "c8");
    assert!(says!(driver, Said(Verdict(own)) if own.soundness == Soundness::WrongSolution));
}

#[test]
fn a_drag_is_one_undo() {
    let mut driver = editing();
    let before = driver.send(Command::Paint(squares("a1"), Some(Side::White))).position();
    driver.send(Command::Paint(squares("h1"), Some(Side::Black)));
    for name in ["h2", "h2", "h3"] {
        driver.send(Command::PaintOn(squares(name), Some(Side::Black)));
    }
    let after = driver.position();
    assert_eq!(driver.send(Action::Undo).position(), before);
    assert_eq!(driver.send(Action::Redo).position(), after);
}

#[test]
fn a_disc_that_is_put_back_brings_the_solution_and_the_game_back() {
    let mut driver = editing();
    driver.send(Command::Paint(squares("e8"), Some(Side::Black)));
    assert!(says!(driver, Said(LineIsDropped(_))));
    let puzzle = saved(driver.send(Command::Paint(squares("e8"), None)));
    let Puzzle { game, solution, rating, .. } = shipped("rulebook-diagram-4");
    assert_eq!((puzzle.game, puzzle.solution, puzzle.rating), (game, solution, rating));
}
