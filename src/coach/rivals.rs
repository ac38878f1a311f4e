//! The moves that a good move is compared with.

use std::cmp::Reverse;

use crate::{
    board::{Played, Squares},
    ideas::Study,
    solver::Aim,
};

/// In discs: how much a corner, or a threat to take the goal's square, adds to a move's appeal.
const LURE: i32 = 12;

/// Moves in the order in which they catch the eye: by the evaluation at a glance, by the discs
/// that they flip, and by the prize that they seem to win.
pub(super) fn by_temptation(study: &mut Study, beside: Played, moves: Squares) -> Vec<Played> {
    let position = beside.before;
    let targets = match study.aim_of(beside) {
        Some(Aim::Reach { targets, .. }) => targets,
        _ => Squares::NONE,
    };
    let glance = study.look_ahead(position, 1, 128);
    let appeal = |played: &Played| {
        let value = glance.iter().find(|entry| entry.0 == played.square).map_or(0, |entry| entry.1);
        let is_lure = played.square.is_corner() || played.threats().meets(targets);
        2 * (value + LURE * i32::from(is_lure)) + played.flips().len() as i32
    };
    let mut moves: Vec<Played> =
        study.in_order(moves).into_iter().map(|square| Played::of(position, square)).collect();
    moves.sort_by_key(|played| Reverse(appeal(played)));
    moves
}

/// The most tempting of the wrong moves, and then the one that scores most, if that is another.
pub(super) fn of(study: &mut Study, good: Played, wrong: Squares) -> Vec<Played> {
    let moves = by_temptation(study, good, wrong);
    let Some(&tempting) = moves.first() else { return Vec::new() };
    if !study.is_about_score() {
        return vec![tempting];
    }
    let mut next_best = tempting;
    for &played in &moves[1..] {
        let to_beat = study.worth(next_best);
        if study.scores(played.side(), played.after, to_beat + 1) {
            next_best = played;
        }
    }
    if next_best == tempting { vec![tempting] } else { vec![tempting, next_best] }
}
