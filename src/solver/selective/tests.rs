use std::time::Duration;

use proptest::prelude::*;

use crate::{
    board::{Position, Squares, Symmetry, testing::*},
    solver::{Budget, Cancel, Effort, Goal, Inquiry, Limits, Solver, Stopped},
};

fn can_move(position: Position) -> bool {
    !position.legal_moves().is_empty()
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn with_nothing_left_out_every_move_gets_its_exact_score(game in games(43..=52), threads in 1..=3_usize) {
        let position = game.position();
        prop_assume!(can_move(position));
        let mut solver = Solver::default().with_threads(threads);
        let forecast = solver.forecast(position, Budget::Time(Duration::from_secs(600))).unwrap();
        prop_assert_eq!((forecast.effort, forecast.moves.len()), (Effort::FULL, position.legal_moves().len()));
        for (square, estimate) in forecast.moves {
            let exact = -solver.score(position.after(square)).unwrap();
            prop_assert_eq!((estimate.discs(), estimate.error()), (f64::from(exact.discs()), 0.0));
        }
    }

    #[test]
    fn a_budget_in_nodes_is_kept_and_gives_the_same_whatever_came_before(game in games(10..=36)) {
        let position = game.position();
        prop_assume!(can_move(position));
        let budget = Budget::Nodes(60_000);
        let mut fresh = Solver::default();
        let first = fresh.forecast(position, budget).unwrap();
        let mut used = Solver::default().with_threads(2);
        used.forecast(Position::START, Budget::Nodes(20_000)).unwrap();
        prop_assert_eq!(used.forecast(position, budget).unwrap().moves, first.moves);
        prop_assert!(fresh.nodes() < 80_000, "{}", fresh.nodes());
    }

    #[test]
    fn an_outlook_turns_with_the_board(game in games(10..=55)) {
        let position = game.position();
        let outlook = Solver::default().outlook(position, 4, 128);
        for symmetry in Symmetry::ALL {
            let turned = Solver::default().outlook(symmetry.position(position), 4, 128);
            for &(square, estimate) in &outlook.moves {
                prop_assert_eq!(turned.discs_of(symmetry.square(square)), Some(estimate.discs()));
            }
        }
    }
}

/// A position of a close game, from a few seeded moves and then good ones.
fn close_position(seed: u64, empties: usize, solver: &mut Solver) -> Option<Position> {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut position = Position::START;
    while position.empty().len() > empties {
        let moves = solver.outlook(position, 2, 128).moves;
        let choices = if position.empty().len() > 50 { moves.len().min(3) } else { 1 };
        position = position.after(moves.get(random.usize(..choices.max(1)))?.0);
    }
    Some(position).filter(|&position| can_move(position))
}

#[test]
fn estimates_improve_with_effort_and_are_about_as_far_out_as_they_say() {
    let solver = &mut Solver::default();
    let positions = Vec::from_iter((0..100).filter_map(|seed| close_position(seed, 19, solver)));
    let mut errors = Vec::new();
    for effort in [Effort::Plies(1), Effort::ToTheEnd(0), Effort::ToTheEnd(2), Effort::ToTheEnd(4)]
    {
        let mut found = 0.0;
        let mut said = 0.0;
        for &position in &positions {
            solver.start_estimating(Budget::Nodes(100_000));
            let mut inquiry = Inquiry::new(position, position.legal_moves()).unwrap();
            while inquiry.effort() < effort {
                solver.deepen(&mut inquiry).unwrap();
            }
            let exact = f64::from(solver.score(position).unwrap().discs());
            found += (inquiry.estimate().discs() - exact).abs() / positions.len() as f64;
            said += inquiry.estimate().error() / positions.len() as f64;
        }
        assert!((found - said).abs() < 0.3 + 0.25 * said, "{effort:?}: {found} but said {said}");
        errors.push(found);
    }
    assert!(errors.is_sorted_by(|more, less| more > less), "{errors:?}");
}

#[test]
fn the_start_is_estimated_near_its_known_draw_at_every_depth() {
    let mut solver = Solver::default();
    let mut inquiry = Inquiry::new(Position::START, Position::START.legal_moves()).unwrap();
    while inquiry.effort() < Effort::Plies(14) {
        assert!(inquiry.estimate().discs().abs() <= 2.0, "{inquiry:?}");
        solver.deepen(&mut inquiry).unwrap();
    }
}

#[test]
fn an_empty_budget_still_gives_every_move_but_a_cancelled_search_gives_none() {
    let forecast = Solver::default().forecast(Position::START, Budget::Time(Duration::ZERO));
    assert_eq!(forecast.unwrap().moves.len(), 4);
    let cancel = Cancel::default();
    cancel.cancel();
    let mut solver = Solver::new(Limits::default().cancel(cancel));
    assert_eq!(
        solver.forecast(Position::START, Budget::Nodes(1000)).err(),
        Some(Stopped::Cancelled)
    );
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn the_strong_moves_of_an_ending_are_those_within_two_discs_of_the_best(game in games(48..=54)) {
        let position = game.past_a_pass().position();
        let solver = &mut Solver::default();
        let scores = solver.move_scores(position).unwrap();
        let near = scores.iter().filter(|(_, score)| scores[0].1.discs() - score.discs() <= 2);
        let near = Squares::from_iter(near.filter_map(|(played, _)| played.square()));
        prop_assert_eq!(solver.key_squares(position, Goal::Strong).unwrap(), near);
    }

    #[test]
    fn the_leaders_depend_on_neither_the_orientation_nor_earlier_searches(game in games(14..=36)) {
        let position = game.past_a_pass().position();
        let used = &mut Solver::default();
        let expected = used.leaders_after(position, 5000).unwrap();
        for turn in [Symmetry::ALL[3], Symmetry::ALL[6]] {
            let turned = used.leaders_after(turn.position(position), 5000).unwrap();
            prop_assert_eq!(turned.squares(), turn.squares(expected.squares()));
            prop_assert_eq!(turned.margin(), expected.margin());
        }
    }
}

#[test]
fn a_step_that_outgrows_the_search_for_leaders_is_given_up() {
    // Left to finish, a step to the end of the game takes some hundred million nodes here.
    let board = "--X--O--X-XXO---XXXO-O--XXXXOO--XXOOOO--XXXXOO--X-XX-----XXX---- O";
    let position: Position = board.parse().unwrap();
    let solver = &mut Solver::default();
    let leaders = solver.leaders_after(position, 450_000).unwrap();
    assert_eq!(leaders.squares().to_string(), "e3");
    assert!(solver.nodes() < 15_000_000, "{}", solver.nodes());
}
