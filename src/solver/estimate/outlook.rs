//! What each move of a position is probably worth.

use std::ops::Neg;

use super::{DISC, Lookahead, Patterns, SHIPPED, lookahead::INFINITE};
use crate::{
    board::{Position, SortFew, Square, kernel::with_best_kernel},
    solver::{Limits, limits::Meter},
};

/// A guess at a score. It is a type of its own so that it cannot be passed off as a proved one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Estimate(i32);

impl Estimate {
    pub fn of_discs(discs: i32) -> Estimate {
        Estimate(discs * DISC)
    }

    pub fn discs(self) -> f64 {
        f64::from(self.0) / f64::from(DISC)
    }
}

impl Neg for Estimate {
    type Output = Estimate;

    fn neg(self) -> Estimate {
        Estimate(-self.0)
    }
}

/// The moves of a position after a search of some depth, best first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Outlook {
    pub moves: Vec<(Square, Estimate)>,
    pub depth: u32,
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

    /// Looks one ply further each time, until `most_depth` or the limits. It always has an answer.
    ///
    /// A move that is over `margin` discs worse than the best gets only an upper bound.
    pub(in crate::solver) fn of(
        position: Position,
        most_depth: u32,
        margin: i32,
        meter: &mut Meter,
    ) -> Outlook {
        let discs = position.pair();
        let patterns = Patterns::of(position.pair());
        let mut outlook = Outlook {
            moves: discs.moves().iter().map(|square| (square, Estimate(0))).collect(),
            depth: 0,
        };
        with_best_kernel!(|kernel| {
            for depth in 1..=most_depth.min(discs.empty().len() as u32) {
                let limits = if depth == 1 { Limits::default() } else { meter.limits.clone() };
                let mut search = Lookahead::new(kernel, SHIPPED).limited(limits);
                let mut moves = outlook.moves.clone();
                let mut best = -INFINITE;
                for (square, value) in &mut moves {
                    let window = ((best - margin * DISC - 1).max(-INFINITE), INFINITE);
                    value.0 = search.value_of(*square, discs, &patterns, depth - 1, window);
                    best = best.max(value.0);
                }
                meter.nodes += search.nodes;
                if search.is_stopped {
                    break;
                }
                moves.sort_few_by_key(|&(_, value)| -value.0);
                outlook = Outlook { moves, depth };
            }
        });
        let bias = parity_bias(discs.empty().len(), outlook.depth);
        for (_, Estimate(value)) in &mut outlook.moves {
            let is_wipe_out = value.abs() >= 64 * DISC;
            if !is_wipe_out {
                *value = (*value - bias).clamp(-63 * DISC, 63 * DISC);
            }
        }
        outlook
    }
}

/// Each stage of the evaluation is fitted to the next, and a lean towards the side with an even
/// number of empties builds up. It reaches ten discs at the start, which is known to be a draw.
fn parity_bias(empties: usize, depth: u32) -> i32 {
    let lean = empties.saturating_sub(depth as usize + 8).min(42) as i32 * DISC / 4;
    if empties.is_multiple_of(2) { lean } else { -lean }
}
