//! What the activities' answers and the verdicts come to in English.

use super::*;
use crate::{
    activity::{
        Learning, Playing,
        testing::{Driver, shipped},
    },
    board::{Position, Side},
    game::{Level, Match},
    lesson,
    message::{Action, CheckMessage, Command},
    notation::{Origin, Source, transcript::read_moves},
    puzzle::{Puzzle, judge},
    solver::Solver,
};

fn panel(driver: &Driver) -> Vec<String> {
    driver.said().into_iter().map(|message| say(message).to_string()).collect()
}

fn at_step(keys: &str) -> Driver {
    let source = Source::new(Origin::named("in"), &format!("title = 'T'\n[[step]]\n{keys}"));
    Driver::new(|world| {
        Learning::new(lesson::read(&source, &lesson::RULEBOOK).unwrap().into(), world)
    })
}

#[test]
fn an_illegal_move_is_explained() {
    let mut driver = Driver::solving(shipped("rulebook-diagram-4"));
    assert!(panel(driver.play("d4")).concat().contains("occupied"));
    assert!(panel(driver.play("h1")).concat().contains("outflanks nothing"));
}

#[test]
fn hints_give_the_move_away_only_at_the_third_step() {
    let mut driver = Driver::solving(shipped("rulebook-2"));
    for (lit, names_the_key) in [(0, false), (16, false), (1, true)] {
        assert_eq!(panel(driver.send(Action::Hint)).concat().contains("b1"), names_the_key);
        assert_eq!(driver.board().lit.len(), lit);
    }
}

#[test]
fn the_coachs_warning_names_the_idea() {
    let game = Match::new(game("c4c5f6f5e6f7g8f8e8d7e7d6d8c7b4c6"), Side::Black, Level::DEFAULT, 0);
    let mut driver = Driver::new(|_| Playing::new(game));
    assert!(panel(driver.play("b8")).concat().contains("White wedges in at c8"));
}

#[test]
fn facts_are_filled_in_and_their_squares_lit() {
    let driver = at_step(
        "kind = 'show'\ntext = \"{turn} has {count moves}:\\n{moves}.\\n\\n{{sic}\\u001b\"",
    );
    assert_eq!(panel(&driver), ["Black has 4: c4, d3, e6 and f5.", "{sic}?"]);
    assert_eq!(driver.board().lit, Position::START.legal_moves());
}

#[test]
fn a_wrong_pick_is_explained_from_the_position() {
    let said = |fact: &str, chosen| {
        let keys = "kind = 'pick'\ntext = 'Look.'\npuzzle = 'rulebook-diagram-4'";
        let mut driver = at_step(&format!("{keys}\npick = '{fact}'"));
        panel(driver.send(Command::Pick(squares(chosen)))).remove(1)
    };
    assert_eq!(
        said("frontier black", "e5"),
        "e5 touches no empty square, so it is not on the frontier."
    );
    assert_eq!(
        said("flips e8", "c6"),
        "c6 is in line with e8, but not inside an unbroken run from e8 to the nearest of Black's discs."
    );
    assert!(said("moves white after c8", "b2 b8 c7").contains("e8 outflanks"));
    assert!(said("stable black after e8 b2 a1", "a1 c3").contains("c3 can still be flipped"));
}

#[test]
fn a_count_of_the_score_is_played_out() {
    let board = "board = 'XO-------------------------------------------------------------- X'";
    let mut driver =
        at_step(&format!("kind = 'count'\ntext = 'Look.'\n{board}\ncount = 'score black'"));
    assert!(!panel(driver.send(Command::Count(3))).concat().contains("c1"));
    assert!(driver.board().line.moves().is_empty() && driver.board().lit.is_empty());
    assert_eq!(
        panel(driver.send(Command::Count(64)))[..2],
        ["Right: 64.", "Best play goes on: Black c1."]
    );
}

#[test]
fn a_wrong_count_of_a_line_is_told_how_to_follow_the_line() {
    let said = |fact: &str| {
        let mut driver = at_step(&format!("kind = 'count'\ntext = 'Look.'\ncount = '{fact}'"));
        panel(driver.send(Command::Count(40)))[1..].concat()
    };
    assert!(said("discs black").starts_with("Go through the board"));
    let total = said("count discs black after f5 d6");
    assert!(total.contains("When Black moves, add") && !total.contains("the board"), "{total}");
    assert!(said("discs after f5").contains("When Black moves, take away"));
    assert!(said("moves after f5 d6").starts_with("First play f5 and d6 in your head"));
}

#[test]
fn a_choice_lights_the_squares_of_its_text_and_then_of_its_note() {
    let options = "[{ text = 'Yes', when = 'f5 within moves' }, { text = 'No', when = 'over' }]";
    let keys = "kind = 'choose'\ntext = 'Is f5 legal?'\nexplain = 'It flips e5.'";
    let mut driver = at_step(&format!("{keys}\noptions = {options}"));
    assert_eq!(driver.send(Action::Hint).board().lit, squares("f5"));
    assert_eq!(driver.send(Command::Count(1)).board().lit, squares("e5"));
}

#[test]
fn each_verdict_comes_with_its_cause() {
    for (id, goal, solution, verdict) in [
        ("rulebook-1", "corner in 2", "h5 h7 h1", "sound: the only key is h5."),
        ("rulebook-1", "corner in 2", "h5", "sound: the only key is h5."),
        ("rulebook-1", "corner in 1", "h5", "unsolvable: no move of Black's meets the goal."),
        ("rulebook-2", "corner in 3", "a2", "short: it can be done sooner, with b1 b2 a1."),
        ("rulebook-1", "control", "", "cooked: a4, d1 and h5 are 3 keys, with 1 intended."),
        (
            "rulebook-1",
            "corner in 2",
            "a4",
            "wrong-solution: the author's line fails at its first move, where a4 is refuted by the reply a3.",
        ),
        (
            "rulebook-1",
            "corner in 2",
            "h5 h7 a3",
            "wrong-solution: the author's line fails after h5 h7, where a3 does not meet the goal.",
        ),
        (
            "rulebook-1",
            "control",
            "h5 h5",
            "wrong-solution: the author's line fails after h5, where h5 is occupied. A new disc goes on an empty square.",
        ),
    ] {
        let solution = read_moves(solution).unwrap().into();
        let idea = Puzzle { goal: goal.parse().ok(), solution, solutions: 1, ..shipped(id) };
        let judgement = judge(&idea, &mut Solver::default()).unwrap();
        assert_eq!(say(CheckMessage::Verdict(judgement.into())).to_string(), verdict);
    }
}
