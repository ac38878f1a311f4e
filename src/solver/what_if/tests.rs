use proptest::prelude::*;

use super::naive::naive_score_if;
use crate::{
    board::{Position, Side, Squares, testing::*},
    solver::{Goal, Rule, Solver, Twist},
};

/// Each kind of rule, for each side.
fn twists(position: Position) -> Vec<Twist> {
    let squares = position.empty().iter().step_by(2);
    let rules = squares
        .flat_map(|square| [Rule::Admit(square), Rule::Bar(square)])
        .chain([Rule::FreePass, Rule::Uncounted(Squares(0xff))]);
    rules.flat_map(|rule| Side::BOTH.map(|side| rule.applied_to(side))).collect()
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn every_changed_rule_gives_the_score_of_plain_minimax(game in games(54..=56)) {
        let position = game.position();
        let mut solver = Solver::default();
        prop_assume!(position.empty().len() <= 6);
        for twist in twists(position) {
            let expected = naive_score_if(twist, position);
            prop_assert_eq!(solver.score_if(twist, position, 0), Ok(expected), "{:?}", twist);
        }
    }

    /// Here the search sorts, remembers, and hands over to the upper layers.
    #[test]
    fn far_from_the_end_a_rule_that_helps_never_costs_and_an_idle_one_changes_nothing(game in games(47..=48)) {
        let position = game.position();
        let mut solver = Solver::default();
        prop_assume!(position.empty().len() <= 13);
        let mover = position.to_move();
        let score = solver.score(position).unwrap().discs();
        let mut score_if = |rule: Rule, side| solver.score_if(rule.applied_to(side), position, 0).unwrap();
        prop_assert_eq!(score_if(Rule::Uncounted(Squares::NONE), mover), score);
        for rule in position.empty().iter().take(2).map(Rule::Admit).chain([Rule::FreePass]) {
            prop_assert!(score_if(rule, mover) >= score && score_if(rule, mover.other()) <= score);
        }
    }
}

#[test]
fn a_free_pass_stops_a_squeeze_and_not_a_threat() {
    let holds = |moves: &str, rule: Rule, side| {
        let after = game(moves).position();
        Solver::default().holds_if(rule.applied_to(side), after, Side::Black, Goal::Corner(1))
    };
    let squeeze = "f5f4f3d6c6b6c3d3c4g6e3f2c5c2b3a3c1e6a4a5f6d1e1f7d2e2b4b5d7d8e7f8e8";
    let threat = "e6f4c3c6c4d6f6b4b3g6a5a2a3";
    assert_eq!(holds(squeeze, Rule::FreePass, Side::White), Ok(false));
    assert_eq!(holds(squeeze, Rule::Bar(square("h8")), Side::Black), Ok(true));
    assert_eq!(holds(threat, Rule::FreePass, Side::White), Ok(true));
    assert_eq!(holds(threat, Rule::Bar(square("a1")), Side::Black), Ok(false));
    assert_eq!(holds(threat, Rule::Admit(square("a1")), Side::White), Ok(true));
}
