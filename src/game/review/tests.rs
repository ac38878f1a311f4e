use proptest::prelude::*;

use super::*;
use crate::{
    board::{Symmetry, testing::*},
    ideas::LessonId,
    lesson::Course,
};

fn assessed(game: &Game) -> Vec<Assessment> {
    assess(game, &mut Solver::default(), &Limits::default()).unwrap()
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
        moves[12].critique(&mut Solver::default()).unwrap().lesson,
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
        assert_eq!(opening_of(&game(&moves)), Some("Stephenson"));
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
            let lesson = assessment.critique(&mut Solver::default()).unwrap().lesson;
            prop_assert!(lesson.is_none_or(|id| course.find(id.as_str()).is_some() && assessment.is_mistake()));
        }
    }
}

#[test]
fn near_the_ending_a_move_is_solved_before_an_estimate_may_blame_it() {
    let whole =
        game("f5d6c5f4e3c6d3f3e6f6g4g3e2h3d7f2e7d1f1c4b3c7b4b5g5c3d2f8e8a4g6d8h4h6f7h5g1c1a3a5");
    let last = ending(&whole, whole.moves().len() - 1);
    let played = last.turn(0).unwrap();
    let solver = &mut Solver::default();
    assert!(Assessment::of(1, played, None, solver).unwrap().is_mistake());
    let solved = &assessed(&last)[0];
    assert!(
        solved.value.is_proved() && !solved.is_mistake() && solved.best.contains(played.square)
    );
}
