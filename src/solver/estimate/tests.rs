use fastrand::Rng;
use proptest::prelude::*;

use super::{Effort, Estimate, Outlook, WipeOut, value::is_lopsided};
use crate::{
    board::{Played, Square, testing::*},
    solver::{
        Budget, Inquiry, Solver,
        fitting::{
            self_play::random_position,
            testing::{SAMPLE, WipeOuts},
        },
    },
};

fn assert_agree(moves: &[(Square, Estimate)], proved: WipeOuts) {
    assert!(proved.is_sound(moves[0].0), "{proved:?}: {moves:?}");
    for &(square, estimate) in moves {
        if let Some(discs) = proved.discs_of(square) {
            assert_eq!((estimate.discs(), estimate.error()), (discs, 0.0), "{square} {proved:?}");
        }
    }
}

fn assert_proves_the_same(proved: WipeOuts) {
    for square in proved.position.legal_moves() {
        let value = WipeOut::after(proved.position.pair(), square).value();
        let discs = value.map(|eighths| f64::from(eighths) / 8.0);
        assert_eq!(discs, proved.discs_of(square), "{square} {proved:?}");
    }
}

#[test]
fn a_move_that_looks_best_but_allows_a_wipe_out_is_the_worst() {
    let position = game("f5d6c3d3c4f4d7e3f2").position();
    let moves = Solver::default().forecast(position, Budget::Nodes(100_000)).unwrap().moves;
    let &(worst, estimate) = moves.last().unwrap();
    assert_eq!((worst, estimate.discs()), (square("f3"), -64.0));
}

#[test]
fn the_short_proofs_are_the_provers_where_there_are_wipe_outs() {
    SAMPLE.iter().copied().for_each(assert_proves_the_same);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_short_proofs_are_the_provers_at_every_stage(position in positions()) {
        assert_proves_the_same(WipeOuts::of(position, &mut Solver::default()));
    }
}

#[test]
fn outlooks_agree_with_short_wipe_outs_at_any_depth_and_margin() {
    for &proved in SAMPLE.iter() {
        for (depth, margin) in [(1, 128), (2, 0), (3, 4), (6, 128)] {
            assert_agree(&Outlook::of(proved.position, depth, margin).moves, proved);
        }
    }
}

#[test]
fn forecasts_agree_with_short_wipe_outs_at_any_budget() {
    let mut solver = Solver::default();
    for &proved in SAMPLE.iter() {
        for budget in [0, 2_000, 300_000].map(Budget::Nodes) {
            assert_agree(&solver.forecast(proved.position, budget).unwrap().moves, proved);
        }
    }
}

#[test]
fn a_proved_wipe_out_cannot_be_moved_to_another_value() {
    let position = game("f5d6c3d3c4f4d7e3f2").position();
    let lost = Inquiry::of_move(Played::of(position, square("f3"))).estimate();
    assert_eq!((lost.moved_to(-40.0).discs(), (-lost).moved_to(40.0).discs()), (-64.0, 64.0));
    let guessed = Estimate::of_discs(64, Effort::Plies(5), 40);
    assert_eq!(guessed.moved_to(40.0).discs(), 40.0);
}

#[test]
fn the_error_follows_the_value() {
    let [close, lopsided] = [3, 30].map(|discs| Estimate::of_discs(discs, Effort::Plies(8), 40));
    assert!(lopsided.error() > close.error());
    assert_eq!((close.moved_to(-30.0), lopsided.moved_to(3.0)), (-lopsided, close));
}

#[test]
fn lopsided_estimates_are_about_as_far_out_as_they_say() {
    let random = &mut Rng::with_seed(2);
    let mut solver = Solver::default();
    let estimated = std::iter::repeat_with(|| random_position(15, random))
        .filter_map(|position| Some((position, Outlook::of(position, 3, 0).moves.first()?.1)));
    let (mut found, mut said) = (0.0, 0.0);
    for (position, estimate) in estimated.filter(|(_, it)| is_lopsided(it.eighths())).take(100) {
        found += (estimate.discs() - f64::from(solver.score(position).unwrap().discs())).abs();
        said += estimate.error();
    }
    assert!((0.75..1.25).contains(&(found / said)), "{found} but said {said}");
}
