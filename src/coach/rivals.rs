//! The moves that a good move is compared with.

use std::cmp::Reverse;

use crate::{
    board::{Played, SortFew, Squares},
    ideas::Study,
    solver::Goal,
};

/// In discs: how much a corner, or a threat to take the goal's square, adds to a move's appeal.
const LURE: i32 = 12;
/// No two moves are more discs apart, so with this margin each gets an estimate and not a bound.
const WIDEST_GAP: i32 = 128;

const LESSER_RIVALS: usize = 2;
/// The midgame has more moves to choose from.
const ESTIMATED_LESSER_RIVALS: usize = 5;
const SMALL_REGION: usize = 5;

pub(super) struct Rivals {
    /// The most tempting wrong move, and then the one that scores most, if that is another.
    pub chief: Vec<Played>,
    pub lesser: Vec<Played>,
    /// Under a goal about the score, every move that misses it. None may share the key's reason.
    pub missing: Vec<Played>,
}

/// Moves in the order in which they catch the eye: by the evaluation at a glance, by the discs
/// that they flip, and by the prize that they seem to win.
pub(super) fn by_temptation(study: &mut Study, beside: Played, moves: Squares) -> Vec<Played> {
    let position = beside.before;
    let targets = study.goal_of(beside).map_or(Squares::NONE, Goal::targets);
    let glance = study.look_ahead(position, 1, WIDEST_GAP);
    let appeal = |played: &Played| {
        let entry = glance.iter().find(|&&(square, _)| square == played.square);
        let value = entry.map_or(0, |&(_, discs)| discs);
        let is_lure = played.square.is_corner() || played.threats().meets(targets);
        let lure = if is_lure { LURE } else { 0 };
        2 * (value + lure) + played.flips().len() as i32
    };
    let mut moves: Vec<Played> =
        study.in_order(moves).into_iter().map(|square| Played::of(position, square)).collect();
    moves.sort_few_by_key(|played| Reverse(appeal(played)));
    moves
}

impl Rivals {
    pub fn of(study: &mut Study, good: Played, wrong: Squares, miss_a_goal: bool) -> Rivals {
        let mut moves = by_temptation(study, good, wrong);
        let missing =
            if miss_a_goal && study.is_about_score() { moves.clone() } else { Vec::new() };
        let mut chief = Vec::from_iter(moves.first().copied());
        if !study.is_about_score() {
            return Rivals { chief, lesser: Vec::new(), missing };
        }
        let scores_more = |best: Played, next: Played| {
            let to_beat = study.worth(best);
            if study.scores(next.side(), next.after, to_beat + 1) { next } else { best }
        };
        let strongest = moves.iter().copied().reduce(scores_more);
        chief.extend(strongest.filter(|&strongest| strongest != moves[0]));
        moves.retain(|played| !chief.contains(played));
        // The other way into the same region is the move that a player would compare.
        let region = good.before.region_of(good.square);
        moves.sort_few_by_key(|played| {
            !(region.len() <= SMALL_REGION && region.contains(played.square))
        });
        moves.truncate(if study.is_exact() { LESSER_RIVALS } else { ESTIMATED_LESSER_RIVALS });
        Rivals { chief, lesser: moves, missing }
    }
}
