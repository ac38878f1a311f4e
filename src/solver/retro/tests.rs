use std::collections::BTreeSet;

use proptest::prelude::*;

use super::{beam::search, likeness::LAYOUT, unmove::*, *};
use crate::{
    board::{Discs, Move, Side, Squares, testing::*},
    solver::Cancel,
};

fn key(position: Position) -> (Discs, bool) {
    (position.pair(), position.to_move() == Side::Black)
}

fn subsets(squares: Squares) -> impl Iterator<Item = u64> {
    std::iter::successors(Some(squares.0), move |bits| Some(bits.checked_sub(1)? & squares.0))
}

fn predecessors(position: Position) -> Vec<Position> {
    let mut found = Vec::new();
    LAYOUT.for_each_predecessor(position, |unmove, _| found.push(unmove.before));
    found
}

fn verdict(position: Position) -> Result<Game, Impossible> {
    match find_proof_game(position, &Limits::default()) {
        Reachability::Yes(game) => Ok(game),
        Reachability::No(reason) => Err(reason),
        Reachability::Unknown => panic!("no answer for {position}"),
    }
}

fn assert_proved(target: Position) {
    let mut replayed = Game::default();
    for played in verdict(target).unwrap().moves() {
        played.square().map_or(Ok(()), |square| replayed.play(square)).unwrap();
        if *played == Move::Pass {
            replayed.pass().unwrap();
        }
    }
    let reached = replayed.position();
    assert_eq!(
        if target.is_over() { reached.with_turn(target.to_move()) } else { reached },
        target
    );
}

#[test]
fn near_the_start_every_colouring_gets_the_answer_of_forward_play() {
    let mut layer = vec![Position::START];
    for _ in 0..=4 {
        let reached: BTreeSet<_> = layer.iter().copied().map(key).collect();
        let shapes: BTreeSet<u64> = layer.iter().map(|position| !position.empty().0).collect();
        for occupied in shapes {
            for mover in subsets(Squares(occupied)) {
                for side in Side::BOTH {
                    let position =
                        Position::from_pair(Discs { mover, opponent: occupied ^ mover }, side);
                    assert_eq!(
                        verdict(position).is_ok(),
                        reached.contains(&key(position)),
                        "{position}"
                    );
                }
            }
        }
        layer = layer
            .iter()
            .flat_map(|&at| at.legal_moves().iter().map(move |to| at.after(to)))
            .collect();
    }
}

#[test]
fn a_proof_game_may_hold_a_pass_or_end_in_one() {
    let stuck = game("d3c3b3b2f5a3a1c1").position();
    for position in [stuck, stuck.pass(), game("d3c3b3b2f5a3a1c1e3").position()] {
        assert_proved(position);
    }
}

#[test]
fn a_finished_game_is_proved_with_either_side_to_move() {
    let wipeout = game("e6f4e3f6g5d6e7f5c5").position();
    assert_proved(wipeout);
    assert_proved(wipeout.pass());
}

#[test]
fn each_impossibility_is_named() {
    let with = |name, disc| Position::START.with_disc(square(name), disc);
    assert_eq!(verdict(with("e4", None)), Err(Impossible::EmptyCentre(square("e4"))));
    assert_eq!(verdict(with("a1", Some(Side::Black))), Err(Impossible::CutOff(square("a1"))));
    assert_eq!(verdict(Position::START.pass()), Err(Impossible::NoLastMove));
    let recoloured = game("f5").position().with_disc(square("d4"), Some(Side::Black));
    assert_eq!(plainly_impossible(recoloured), None);
    assert_eq!(verdict(recoloured), Err(Impossible::Exhausted));
}

#[test]
fn a_cancelled_search_says_nothing() {
    let cancel = Cancel::default();
    cancel.cancel();
    let answer = find_proof_game(game("f5d6c3").position(), &Limits::default().cancel(cancel));
    assert!(matches!(answer, Reachability::Unknown));
}

#[test]
fn the_weights_fit_the_patterns() {
    assert_eq!(include_bytes!("weights.bin").len(), LAYOUT.weight_count);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn short_games_are_proved(game in games(0..=18)) {
        assert_proved(game.position());
    }

    #[test]
    fn no_position_of_a_game_is_ruled_out(game in games(60..=60)) {
        for ply in game.plies() {
            prop_assert_eq!(plainly_impossible(ply.after), None);
            prop_assert!(!has_unexplained_flip(ply.after));
            prop_assert!(ply.played == Move::Pass || predecessors(ply.after).contains(&ply.before));
            let narrow = search(ply.after, 1, &Limits::default());
            prop_assert!(!matches!(narrow, Ok(BeamResult::Exhausted)));
        }
    }

    #[test]
    fn predecessors_match_brute_force(game in games(1..=36)) {
        let target = game.position();
        let mut expected = BTreeSet::new();
        for last in !target.empty() - CENTRE {
            let side = target.at(last).unwrap();
            for flips in subsets((target.discs(side) & last.lines()) - last) {
                let mover = (target.discs(side) - last).0 ^ flips;
                let discs = Discs { mover, opponent: target.discs(side.other()).0 | flips };
                let before = Position::from_pair(discs, side);
                let leads_here = before.play(last).is_ok_and(|after| {
                    after == target || after.legal_moves().is_empty() && after.pass() == target
                });
                if leads_here && cut_off(!before.empty()).is_empty() {
                    expected.insert(key(before));
                }
            }
        }
        prop_assert_eq!(predecessors(target).into_iter().map(key).collect::<BTreeSet<_>>(), expected);
    }
}
