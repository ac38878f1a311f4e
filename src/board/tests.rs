use proptest::prelude::*;

use super::{testing::*, *};

/// A pass is a ply, and a finished game is one leaf.
fn leaves(discs: Discs, depth: u32) -> u64 {
    let moves = discs.moves();
    if depth == 1 {
        moves.len().max(1) as u64
    } else if !moves.is_empty() {
        moves.iter().map(|square| leaves(discs.play(square), depth - 1)).sum()
    } else if discs.is_over() {
        1
    } else {
        leaves(discs.pass(), depth - 1)
    }
}

#[test]
fn move_counts_from_the_start_are_the_published_ones() {
    let published = [4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288, 24571284, 212258800];
    for (depth, count) in (1..).zip(published) {
        assert_eq!(leaves(Position::START.pair(), depth), count, "depth {depth}");
    }
}

#[test]
fn the_sample_game_opens_as_in_the_booklet() {
    assert_eq!(Position::START.discs(Side::White), squares("d4 e5"));
    assert_eq!(Position::START.legal_moves(), squares("c4 d3 e6 f5"));
    assert_eq!(game("c4").position().legal_moves(), squares("c3 e3 c5"));
}

#[test]
fn an_illegal_move_says_why_and_changes_nothing() {
    let mut played = game("f5");
    assert_eq!(played.play(square("f5")), Err(IllegalMove::Occupied(square("f5"))));
    assert_eq!(played.play(square("a1")), Err(IllegalMove::OutflanksNothing(square("a1"))));
    assert_eq!(played.pass(), Err(IllegalMove::MayNotPass(Side::White)));
    assert_eq!(played, game("f5"));
}

#[test]
fn a_wipeout_ends_the_game_and_scores_64() {
    let mut played = game("e6f4e3f6g5d6e7f5c5");
    assert_eq!(played.position().discs(Side::Black).len(), 13);
    assert_eq!(played.position().score(Side::White).discs(), -64);
    assert_eq!(played.play(square("a1")), Err(IllegalMove::GameOver));
}

#[test]
fn a_pass_is_recorded_but_is_not_a_move() {
    let mut played = game("d3c3b3b2f5a3a1c1");
    assert!(played.position().must_pass());
    played.play(square("e3")).unwrap();
    assert_eq!(played.moves()[8..], [Move::Pass, Move::Place(square("e3"))]);
    assert_eq!(played.after_moves(9), Some(played.clone()));
    assert_eq!(played.after_moves(10), None);
}

#[test]
fn symmetries_move_a_square_as_named() {
    let images = Symmetry::ALL.map(|symmetry| symmetry.square(square("b1")).to_string());
    assert_eq!(images, ["b1", "h2", "g8", "a7", "g1", "b8", "a2", "h7"]);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn moves_and_flips_match_the_array_rules(position in positions()) {
        let naive = Naive::of(position);
        let side = position.to_move();
        prop_assert_eq!(position.legal_moves(), naive.moves(side));
        for at in Squares::ALL {
            prop_assert_eq!(position.flips(at), naive.flips(side, at));
        }
        for at in position.legal_moves() {
            prop_assert_eq!(Naive::of(position.after(at)), naive.play(side, at));
            let trapped: Squares = position.runs(at).into_iter().flat_map(|run| run.discs).collect();
            prop_assert_eq!(trapped, position.flips(at));
        }
    }

    #[test]
    fn measures_match_their_definitions(position in positions()) {
        let naive = Naive::of(position);
        for side in Side::BOTH {
            prop_assert_eq!(position.safe_moves(side), naive.safe_moves(side));
            prop_assert_eq!(position.frontier(side), naive.frontier(side));
            prop_assert_eq!(position.stable(side), naive.stable(side));
        }
        let regions = position.regions();
        prop_assert_eq!(regions.iter().map(|region| region.len()).sum::<usize>(), position.empty().len());
        for region in regions {
            prop_assert_eq!(region, naive.region(region.first().unwrap()));
        }
    }

    #[test]
    fn a_stable_disc_is_never_flipped(game in games(60..=60)) {
        let mut stable = Squares::NONE;
        for ply in game.plies() {
            prop_assert!(!ply.flips().meets(stable));
            stable = stable | ply.after.stable(Side::Black) | ply.after.stable(Side::White);
        }
    }

    #[test]
    fn the_rules_hold_under_every_symmetry(position in positions()) {
        for symmetry in Symmetry::ALL {
            let turned = symmetry.position(position);
            prop_assert_eq!(turned.legal_moves(), symmetry.squares(position.legal_moves()));
            prop_assert_eq!(turned.stable(Side::Black), symmetry.squares(position.stable(Side::Black)));
        }
    }

    #[test]
    fn the_one_line_form_round_trips(position in positions()) {
        prop_assert_eq!(position.to_string().parse(), Ok(position));
    }
}
