use super::*;
use crate::message::{AnalysisMessage::*, EditorMessage, Message::Analysis as Said, ReviewMessage};

/// Twenty empty squares are left.
const ENDING: &str =
    "f5d6c5f4e3c6d3f3e6f6g4g3e2h3d7f2e7d1f1c4b3c7b4b5g5c3d2f8e8a4g6d8h4h6f7h5g1c1a3a5";

fn analysing(moves: &str) -> Driver {
    Driver::new(|_| Analysing::new(game(moves)))
}

#[test]
fn every_legal_move_has_a_score_which_is_exact_only_if_it_is_proved() {
    for (moves, is_exact) in [("f5d6c3", false), (ENDING, true)] {
        let driver = analysing(moves);
        let scores = driver.board().scores;
        let scored = Squares::from_iter(scores.iter().map(|score| score.square));
        assert_eq!(scored, driver.position().legal_moves());
        assert!(scores[0].is_best && scores.iter().all(|score| score.is_exact == is_exact));
    }
}

#[test]
fn the_best_line_of_an_ending_leads_to_the_score_that_was_shown() {
    let mut driver = analysing(ENDING);
    let promised = driver.board().scores[0].discs;
    while !driver.position().is_over() {
        driver.send(Action::BestMove);
    }
    assert_eq!(driver.position().score(Side::Black).discs(), promised);
    assert!(says!(driver.send(Action::BestMove), Said(EndOfGame)));
}

#[test]
fn a_bad_move_gets_its_idea_beside_the_best() {
    let mut driver = analysing("d3c5d6e3b4c6b6c7c8");
    driver.play("b8");
    assert!(says!(driver, Message::Review(ReviewMessage::Verdict(own)) if own.is_mistake()));
    assert!(driver.board().lit.contains(square("a8")));
    assert!(matches!(driver.send(Action::Compare).view().figure, Figure::Comparison(_)));
}

#[test]
fn variations_are_walked_removed_saved_and_opened() {
    let mut driver = analysing("f5d6c3");
    driver.send(Action::PreviousMove).play("c5 f4").send(Action::NextVariation);
    assert_eq!(driver.board().line, game("f5d6c3"));
    driver.send(Action::PreviousVariation).send(Action::FirstMove).send(Action::LastMove);
    assert_eq!(driver.board().line, game("f5d6c5f4"));
    driver.send(Action::RemoveVariation).send(Action::SaveAnalysis);
    assert!(says!(driver.send(Command::Answer(" ".into())), Said(NameIsNeeded)));
    driver.send(Command::Answer("Two ways".into())).play("b6");
    assert_eq!(
        driver.world.progress().analyses()[0].1.variations.lines(),
        ["f5d6c3", "f5d6c5"].map(game)
    );

    assert_eq!(driver.send(Action::OpenSaved).send(Action::Choose).board().line, game("f5d6c5"));
    driver.send(Action::Leave).send(Action::Leave);
    assert!(matches!(driver.view().wanted, Wanted::YesOrNo));
    assert_eq!(driver.send(Command::Confirm(false)).board().line, game("f5d6c5b6"));
}

#[test]
fn typed_moves_go_on_from_the_board_or_are_refused_in_its_terms() {
    let mut driver = analysing("f5d6");
    driver.send(Command::Load("c4 a1".into()));
    assert!(says!(driver, Message::Verbatim(why) if why.starts_with("move 4 (a1) is illegal")));
    assert_eq!(driver.send(Command::Load("c3 d3".into())).board().line, game("f5d6c3d3"));
    assert_eq!(driver.send(Command::Load("f5f6e6".into())).board().line, game("f5f6e6"));
}

#[test]
fn a_position_becomes_a_puzzle_or_a_game() {
    let mut driver = analysing("f5d6c3");
    let position = driver.position();
    driver.send(Action::MakePuzzle);
    assert!(matches!(driver.view().wanted, Wanted::Discs) && driver.position() == position);
    driver.send(Action::Leave).send(Action::PlayOut).send(Command::GoTo(6)).send(Action::Choose);
    let line = driver.board().line;
    assert!(line.begins_with(&game("f5d6c3")) && line.moves().len() == 4);
}

#[test]
fn a_removal_is_undone_and_is_a_change_to_ask_about() {
    let mut driver = analysing("f5d6c3d3");
    driver.send(Action::SaveAnalysis).send(Command::Answer("Whole".into()));
    driver.send(Action::PreviousMove).send(Action::RemoveVariation).send(Action::Leave);
    assert!(matches!(driver.view().wanted, Wanted::YesOrNo));
    driver.send(Command::Confirm(false)).send(Action::Undo).send(Action::LastMove);
    assert_eq!(driver.board().line, game("f5d6c3d3"));
}

#[test]
fn the_puzzle_of_an_ending_has_a_best_move_as_its_key() {
    let mut driver = analysing(ENDING);
    for _ in 0..8 {
        driver.send(Action::BestMove);
    }
    let best = driver.board().scores[0].square;
    let is_a_key =
        |own: &crate::puzzle::Verdict| own.keys.iter().any(|tree| tree.key == Move::Place(best));
    driver.send(Action::MakePuzzle);
    assert!(
        says!(driver, Message::Editor(EditorMessage::Verdict(own)) if own.goal.is_about_score() && is_a_key(own))
    );
}

#[test]
fn a_move_and_the_position_after_it_have_one_value() {
    let mut driver = analysing("d3e3f4c5c4c3e2e1d2d1c1f2");
    for name in ["f1", "b4", "d6"] {
        let after = -driver.play(name).board().scores[0].discs;
        let scores = driver.send(Action::PreviousMove).board().scores;
        let listed = scores.iter().find(|score| score.square == square(name)).unwrap();
        assert_eq!(listed.discs, after, "{name}");
    }
}
