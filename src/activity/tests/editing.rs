use super::*;
use crate::{
    message::{EditorMessage::*, Message::Editor as Said},
    puzzle::Soundness,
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
    assert!(is_sound(&driver) && driver.world.store.attempts.is_empty());
}

#[test]
fn nothing_is_discarded_or_overwritten_unasked() {
    let mut driver = editing();
    let path = driver.world.store.puzzle_path("mine");
    assert!(says!(driver.send(Action::Mirror).send(Action::Leave), Said(AskToDiscard)));
    driver.send(Command::Confirm(false)).send(Action::Save).send(Command::Answer("mine".into()));
    let saved = driver.world.store.files.get(&path).cloned();
    assert!(saved.is_some());

    driver.send(Action::Rotate).send(Action::Save).send(Command::Answer("mine".into()));
    assert!(says!(driver, Said(AskToOverwrite(_))));
    assert_eq!(driver.send(Command::Confirm(false)).world.store.files.get(&path).cloned(), saved);
    driver.send(Action::Leave).send(Command::Confirm(true));
    assert!(driver.stack.view().is_none());
}

#[test]
fn a_change_that_comes_after_the_question_is_asked_about_again() {
    let mut driver = editing();
    let path = driver.world.store.puzzle_path("mine");
    let save = |driver: &mut Driver| {
        driver.send(Action::Save).send(Command::Answer("mine".into()));
    };
    save(&mut driver);
    driver.send(Action::SetTitle).send(Command::Answer("Ours".into()));
    save(&mut driver);
    let theirs = b"moves = 'f5'\ntitle = 'Theirs'\n".to_vec();
    driver.world.store.files.insert(path.clone(), theirs.clone());
    assert!(says!(driver.send(Command::Confirm(true)), Said(HasChangedSince)));
    assert_eq!(driver.world.store.files[&path], theirs);
    assert!(says!(driver.send(Command::Confirm(true)), Said(Saved(_))));
}

#[test]
fn loading_says_what_it_left_out_and_what_it_left_in() {
    let mut driver = editing();
    driver.send(Command::Load("f5d6c3\nf5f6e6".into()));
    assert!(says!(driver, Said(OnlyTheFirst)) && says!(driver, Said(OldWordsAreKept)));
}
