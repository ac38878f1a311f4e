//! Short forced wipe-outs, which the evaluation cannot see and a selective search would prune.

use std::cmp::Reverse;

use super::DISC;
use crate::board::{Discs, Square, Squares};

/// The value of taking every disc.
pub(in crate::solver) const EVERY_DISC: i32 = 64 * DISC;

/// A wipe-out is looked for within this many moves, and one more against a side with few discs.
const MOVES: u8 = 3;
const FEW_DISCS: usize = 8;

/// What a short proof says of a move, from the worst for its player to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::solver) enum WipeOut {
    Suffered,
    Unproved,
    /// Within this many more moves.
    Forced(Reverse<u8>),
}

impl WipeOut {
    pub fn after(discs: Discs, square: Square) -> WipeOut {
        let after = discs.play(square);
        let enough =
            (0..moves_against(discs.opponent)).rev().take_while(|&more| cannot_escape(after, more));
        match enough.last() {
            Some(fewest) => WipeOut::Forced(Reverse(fewest)),
            None if wipes_out(after) => WipeOut::Suffered,
            None => WipeOut::Unproved,
        }
    }

    /// What the move is proved to be worth.
    pub fn value(self) -> Option<i32> {
        match self {
            WipeOut::Suffered => Some(-EVERY_DISC),
            WipeOut::Unproved => None,
            WipeOut::Forced(_) => Some(EVERY_DISC),
        }
    }
}

/// Whether the mover takes every disc by force, in a few moves.
pub(in crate::solver) fn wipes_out(discs: Discs) -> bool {
    within(discs, moves_against(discs.opponent))
}

fn moves_against(victim: u64) -> u8 {
    MOVES + u8::from(Squares(victim).len() <= FEW_DISCS)
}

/// Whether the mover takes every disc within this many moves. A pass is no move.
fn within(discs: Discs, moves: u8) -> bool {
    let victim = Squares(discs.opponent);
    if moves == 0 || victim.meets(Squares::CORNERS) {
        return false;
    }
    // The last move has to flip every disc, unless a pass comes first.
    if moves == 1 && !can_be_in_line(victim, discs.empty()) && !discs.moves().is_empty() {
        return false;
    }
    match discs.moves() {
        Squares::NONE => !discs.is_over() && cannot_escape(discs.pass(), moves),
        squares => squares.iter().any(|square| cannot_escape(discs.play(square), moves - 1)),
    }
}

/// Whether the mover has no disc, or loses them all within this many of the opponent's moves.
fn cannot_escape(discs: Discs, moves: u8) -> bool {
    if discs.mover == 0 || moves == 0 {
        return discs.mover == 0;
    }
    match discs.moves() {
        Squares::NONE => within(discs.pass(), moves),
        replies => replies.iter().all(|reply| within(discs.play(reply), moves)),
    }
}

/// Whether some empty square is in line with all of the discs.
fn can_be_in_line(discs: Squares, mut empty: Squares) -> bool {
    for disc in discs {
        empty = empty & disc.lines();
        if empty.is_empty() {
            return false;
        }
    }
    true
}
