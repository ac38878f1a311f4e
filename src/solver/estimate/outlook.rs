//! What each move of a position is probably worth, a few plies ahead.

use std::cmp::Reverse;

use super::{DISC, Effort, Estimate, INFINITE, Lookahead, Patterns, Window, WipeOut};
use crate::board::{
    Discs, Position, Square, Symmetry,
    kernel::{Kernel, with_best_kernel},
};

/// The moves of a position, best first. They turn with the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Outlook {
    pub moves: Vec<(Square, Estimate)>,
    pub nodes: u64,
}

impl Outlook {
    /// What a move is worth in discs, if it is among the moves.
    pub fn discs_of(&self, square: Square) -> Option<f64> {
        self.moves.iter().find(|entry| entry.0 == square).map(|entry| entry.1.discs())
    }

    /// What the other moves are worth in discs, best first.
    pub fn rivals_of(&self, square: Square) -> impl Iterator<Item = f64> {
        self.moves.iter().filter(move |entry| entry.0 != square).map(|entry| entry.1.discs())
    }

    /// A move that is over `margin` discs worse than the best gets only an upper bound.
    pub fn of(position: Position, depth: u32, margin: i32) -> Outlook {
        Outlook::with(position, depth, margin, WipeOut::after)
    }

    /// The same with no look for wipe-outs, which takes far longer than a shallow search.
    #[cfg(feature = "program")]
    pub fn blind(position: Position, depth: u32, margin: i32) -> Outlook {
        Outlook::with(position, depth, margin, |_, _| WipeOut::Unproved)
    }

    fn with(
        position: Position,
        depth: u32,
        margin: i32,
        prove: fn(Discs, Square) -> WipeOut,
    ) -> Outlook {
        // The network is not quite the same in every orientation.
        let turn = Symmetry::standardising(position);
        let discs = turn.position(position).pair();
        let patterns = Patterns::of(discs);
        let unsearched = |square| (square, prove(discs, square), 0);
        let mut moves = Vec::from_iter(discs.moves().iter().map(unsearched));
        let nodes = with_best_kernel!(|kernel| kernel.compiled(
            #[inline(always)]
            || {
                let mut search = Lookahead::new(kernel);
                // A search of a third of the depth puts the moves in order.
                for plies in [depth / 3, depth].into_iter().filter(|&plies| plies > 0) {
                    let mut best = -INFINITE;
                    for (square, wipe_out, value) in &mut moves {
                        let alpha = (best - margin * DISC - 1).max(-INFINITE);
                        let window = Window { alpha, beta: INFINITE };
                        *value = match wipe_out.value() {
                            Some(proved) => proved,
                            None => search.value_of(*square, discs, &patterns, plies - 1, window),
                        };
                        best = best.max(*value);
                    }
                    moves.sort_by_key(|&(_, wipe_out, value)| Reverse((wipe_out, value)));
                }
                search.nodes
            }
        ));
        let turned_back = |(square, wipe_out, value)| {
            let is_proved = wipe_out != WipeOut::Unproved;
            let effort = if is_proved { Effort::FULL } else { Effort::Plies(depth as u8) };
            (turn.inverse().square(square), Estimate::new(value, effort, discs.empty().len()))
        };
        Outlook { moves: moves.into_iter().map(turned_back).collect(), nodes }
    }
}
