//! The moves that a good move is compared with.

use std::cmp::Reverse;

use crate::{
    board::{Played, Squares},
    ideas::Study,
    solver::Goal,
};

/// In discs: how much a corner, or a threat to take the goal's square, adds to a move's appeal.
const LURE: f64 = 12.0;
/// No two moves are more discs apart, so with this margin each gets an estimate and not a bound.
const WIDEST_GAP: i32 = 128;
const SMALL_REGION: usize = 5;

/// The other moves in the order in which they catch the eye: by the evaluation at a glance, by the
/// discs that they flip, and by the prize that they seem to win.
pub(super) fn by_temptation(study: &mut Study, beside: Played) -> Vec<Played> {
    let position = beside.before;
    let targets = study.goal_of(beside).map_or(Squares::NONE, Goal::targets);
    let glance = study.ask(|solver| Ok(Some(solver.outlook(position, 1, WIDEST_GAP))));
    let appeal = |played: &Played| {
        let value = glance.as_ref().and_then(|glance| glance.discs_of(played.square));
        let is_lure = played.square.is_corner() || played.threats().meets(targets);
        let lure = if is_lure { LURE } else { 0.0 };
        (2.0 * (value.unwrap_or(0.0) + lure)).round() as i32 + played.flips().len() as i32
    };
    let others = study.in_order(position.legal_moves() - beside.square).into_iter();
    let mut moves = Vec::from_iter(others.map(|square| Played::of(position, square)));
    moves.sort_by_cached_key(|played| Reverse(appeal(played)));
    // The other way into a small region is a move that a player would compare.
    let region = position.region_of(beside.square);
    let is_apart = |played: &Played| region.len() > SMALL_REGION || !region.contains(played.square);
    if let [_, rest @ ..] = &mut moves[..] {
        rest.sort_by_key(is_apart);
    }
    moves
}
