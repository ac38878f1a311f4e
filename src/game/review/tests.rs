use proptest::prelude::*;

use super::*;
use crate::{
    board::{Game, Side, Symmetry, testing::*},
    coach::{Judgement, Tactic},
    game::GameRecord,
    ideas::LessonId,
    lesson::Course,
    notation::{Origin, Tags},
    opening::names,
    solver::{Budget, Effort, Solver, Value},
};

fn assessed(game: &Game) -> Vec<Assessment> {
    let record = GameRecord::new(game.clone(), Tags::default(), Origin::named("a game"));
    assess(&record, &mut Solver::default(), Budget::Nodes(1_000_000)).unwrap()
}

#[test]
fn corner_tactics_are_flagged_long_before_the_ending() {
    let moves = assessed(&game("e6f4c3c6c4d6f6b4b3g6a5a2e3"));
    let gift = &assessed(&game("d3c5d6e3b4c6b6c7c8b8"))[9];
    assert!(
        gift.tactic == Some(Tactic::Allowed(1)) && gift.is_mistake() && !gift.value.is_proved()
    );
    assert_eq!(moves[12].tactic, Some(Tactic::Missed(squares("a3"))));
    assert_eq!(
        moves[12].critique(&mut Solver::default(), Learner::Practised).unwrap().lesson,
        Some(LessonId::new("c-squares"))
    );
}

#[test]
fn the_opening_is_named_in_any_orientation() {
    for symmetry in
        [Symmetry::Identity, Symmetry::TurnHalf, Symmetry::Transpose, Symmetry::AntiTranspose]
    {
        let moves: String =
            game("c4e3f6e6f5c5c3b3").squares().map(|at| symmetry.square(at).to_string()).collect();
        assert_eq!(names::last_named(&game(&moves)), Some("Stephenson"));
    }
}

proptest! {
    #![proptest_config(seeded(10))]

    /// The losses of both sides add up to the change in the score, passes or not.
    #[test]
    fn exact_losses_account_for_the_result(whole in games(60..=60)) {
        let game = ending(&whole, 48);
        let moves = assessed(&game);
        let course = Course::shipped();
        prop_assume!(!moves.is_empty());
        let black = |assessment: &Assessment, value: i32| if assessment.played.side() == Side::Black { value } else { -value };
        let lost: i32 = moves.iter().map(|assessment| black(assessment, assessment.loss())).sum();
        prop_assert_eq!(black(&moves[0], moves[0].best_value.discs()) - lost, game.position().score(Side::Black).discs());
        for assessment in &moves {
            prop_assert!(assessment.value.is_proved() && assessment.best.contains(assessment.played.square) == (assessment.loss() == 0));
            let lesson = assessment.critique(&mut Solver::default(), Learner::Practised).unwrap().lesson;
            prop_assert!(lesson.is_none_or(|id| course.find(id.as_str()).is_some() && assessment.is_mistake()));
        }
    }
}

/// Its last move is at 21 empties.
const TOURNAMENT_GAME: &str =
    "f5d6c5f4e3c6d3f3e6f6g4g3e2h3d7f2e7d1f1c4b3c7b4b5g5c3d2f8e8a4g6d8h4h6f7h5g1c1a3a5";

fn improved(game: &Game, nodes: u64) -> Analysis {
    let mut analysis = Analysis::new(game, 0);
    analysis.improve(&mut Solver::default(), Budget::Nodes(nodes), |_| {}).unwrap();
    analysis
}

#[test]
fn a_larger_budget_is_exact_further_back() {
    let whole = game(TOURNAMENT_GAME);
    let last = ending(&whole, whole.moves().len() - 1);
    assert!(!improved(&last, 0).assessments()[0].value.is_proved());
    let solved = &improved(&last, 200_000_000).assessments()[0].clone();
    assert!(
        solved.value.is_proved()
            && !solved.is_mistake()
            && solved.best.contains(solved.played.square)
    );
}

#[test]
fn each_score_is_what_the_best_move_after_it_leaves() {
    let analysis = improved(&game(TOURNAMENT_GAME), 2_000_000);
    for pair in analysis.assessments().windows(2) {
        assert_eq!(pair[0].value.unrounded(), -pair[1].best_value.unrounded());
        assert!(pair[0].loss() >= 0 && pair[0].value.error() > 0.0);
        assert_eq!(pair[0].best.contains(pair[0].played.square), pair[0].loss() == 0);
    }
    assert_eq!(analysis.assessments(), improved(&game(TOURNAMENT_GAME), 2_000_000).assessments());
}

#[test]
fn the_first_report_has_every_move_and_a_budget_is_kept() {
    let solver = &mut Solver::default();
    let mut sizes = Vec::new();
    let report = |analysis: &Analysis| sizes.push(analysis.assessments().len());
    Analysis::new(&game(TOURNAMENT_GAME), 0)
        .improve(solver, Budget::Nodes(3_000_000), report)
        .unwrap();
    assert!(sizes.len() > 40 && sizes[0] == 40);
    assert!((2_000_000..3_600_000).contains(&solver.nodes()), "{}", solver.nodes());
}

#[test]
fn a_deeper_look_goes_further_each_time_and_leaves_earlier_moves_alone() {
    let mut analysis = improved(&game(TOURNAMENT_GAME), 0);
    let efforts = |analysis: &Analysis| [18, 19].map(|at| analysis.turns[at].judge.effort());
    let mut before = efforts(&analysis);
    for _ in 0..2 {
        analysis.look_deeper(19, &mut Solver::default(), Budget::Nodes(400_000), |_| {}).unwrap();
        let after = efforts(&analysis);
        assert!(after[0] == Effort::Plies(5) && after[1] > before[1], "{before:?} {after:?}");
        before = after;
    }
    analysis.look_deeper(39, &mut Solver::default(), Budget::Nodes(200_000_000), |_| {}).unwrap();
    assert!(analysis.assessments()[39].value.is_proved());
}

#[test]
fn an_estimated_loss_is_a_mistake_only_well_beyond_its_error() {
    let analysis = improved(&game(TOURNAMENT_GAME), 0);
    let assessment = &analysis.assessments()[19];
    let Value::Estimated(estimate) = assessment.value else { panic!("{assessment:?}") };
    let is_mistake = |loss: f64| {
        let value = Value::Estimated(estimate.moved_to(-loss));
        let best_value = Value::Estimated(estimate.moved_to(0.0));
        let rivals = assessment.played.before.legal_moves() - assessment.played.square;
        let judgement = Judgement::of(assessment.played, value, rivals, best_value);
        Assessment { judgement, ..assessment.clone() }.is_mistake()
    };
    assert!(estimate.error() > 2.0 && !is_mistake(5.0) && is_mistake(12.0));
}
