use std::cell::RefCell;

use proptest::prelude::*;

use super::*;
use crate::{
    board::{Squares, testing::*},
    solver::{Budget, Solver, Value},
};

#[test]
fn each_quick_level_beats_the_one_below() {
    for upper in 2..Level::STRONGEST.number() {
        let [level, below] = [upper, upper - 1].map(|number| Level::new(number).unwrap());
        assert!(trial::wins(level, below, 40).unwrap() > 24, "level {upper}");
    }
}

#[test]
fn a_handicap_gives_black_corners_and_the_first_move() {
    assert_eq!(start_with_handicap(2).discs(Side::Black) & Squares::CORNERS, squares("a1 h8"));
    assert_eq!(
        (start_with_handicap(4).discs(Side::Black).len(), start_with_handicap(4).to_move()),
        (6, Side::Black)
    );
}

#[test]
fn a_scoresheet_reports_estimates_for_every_move_before_any_exact_score() {
    let position = game("f5d6c5f4e3c6d3f3e6f6g4g3e2h3d7f2e7d1f1c4").position();
    let efforts = RefCell::new(Vec::new());
    let mut sheet = Scoresheet::new(position);
    let report = |sheet: &Scoresheet| {
        assert_eq!(sheet.moves.len(), position.legal_moves().len());
        assert!(sheet.moves.iter().all(|each| !each.value().is_proved()));
        efforts.borrow_mut().push(sheet.effort);
    };
    sheet.improve(&mut Solver::default(), Budget::Nodes(500_000), report).unwrap();
    let efforts = efforts.into_inner();
    assert!(efforts.len() > 2 && efforts.is_sorted_by(|a, b| a < b), "{efforts:?}");
    assert!(sheet.line.moves().len() > 3);
    assert!(sheet.best().contains(sheet.line.squares().next().unwrap()));
}

#[test]
fn moves_that_are_mirror_images_have_one_score() {
    let mut sheet = Scoresheet::new(Position::START);
    sheet.improve(&mut Solver::default(), Budget::Nodes(100_000), |_| {}).unwrap();
    assert_eq!(sheet.best(), squares("c4 d3 e6 f5"));
    assert!(sheet.moves.iter().all(|each| each.value() == sheet.moves[0].value()));
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn an_ending_is_scored_as_the_solver_scores_it(whole in games(50..=56)) {
        let position = whole.past_a_pass().position();
        prop_assume!(!position.is_over());
        let mut sheet = Scoresheet::new(position);
        sheet.improve(&mut Solver::default(), Budget::Nodes(0), |_| {}).unwrap();
        for each in &sheet.moves {
            let score = -Solver::default().score(position.after(each.square)).unwrap();
            prop_assert_eq!(each.value(), Value::Proved(score));
        }
        let end = sheet.line.position();
        prop_assert!(end.is_over());
        prop_assert_eq!(end.score(position.to_move()).discs(), sheet.moves[0].value().discs());
    }
}
