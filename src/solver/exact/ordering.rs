//! Which move to search first. Nothing else decides so much of the size of the tree.
//!
//! The best first move is one that reaches the target and is quick to prove. So a move's cost
//! weighs the opponent's freedom against its evaluation, and what an evaluation has far above
//! the target counts for less. The numbers were fitted to the sizes of real subtrees.

use super::search::Search;
use crate::{
    board::{Discs, Square, Squares, kernel::Kernel},
    solver::{
        ending::{ROUT, freedom},
        estimate::{DISC, Lookahead, MoveList, Patterns, SHIPPED, Window},
    },
};

/// How many plies to look ahead after each move: the larger the tree, the more a good order saves.
fn depth_for(empties: usize) -> u32 {
    (empties.saturating_sub(14) * 2 / 7).min(6) as u32
}

impl<K: Kernel> Search<'_, K> {
    /// It gives the moves that look good enough for the target.
    #[inline(always)]
    pub(super) fn sort(
        &mut self,
        discs: Discs,
        patterns: &Patterns,
        target: i32,
        moves: Squares,
        list: &mut MoveList,
    ) -> Squares {
        if moves.len() <= 1 {
            for only in moves {
                list.push(only, 0);
            }
            return Squares::NONE;
        }
        let mut lookahead = Lookahead::new(self.kernel);
        let mut depth = depth_for(discs.empty().len());
        let needed = (target - 1) * DISC;
        // Where no move is likely to do, all must be searched, and their order matters little.
        if depth > 0 && SHIPPED.evaluate(self.kernel, discs, patterns) < needed - 5 * DISC {
            depth = depth.saturating_sub(2);
        }
        let window = Window { alpha: needed - 8 * DISC, beta: needed + 20 * DISC };
        let old_replies = self.kernel.moves(discs.pass());
        // The evaluation tells little about a side that is being routed.
        let breadth_weight = if target <= -ROUT { 2 } else { 1 };
        let mut promising = Squares::NONE;
        for square in moves {
            let flips = self.kernel.flips(discs, square);
            let child = discs.with_flips(square, flips);
            let after = patterns.after(square, flips);
            let mut value = -lookahead.value(child, &after, 0, -window);
            if depth > 0 && value > window.alpha - 4 * DISC {
                value = (value + 3 * -lookahead.value(child, &after, depth, -window)) / 4;
            }
            if value >= needed + 3 * DISC {
                promising = promising | square;
            }
            let ample = needed + 8 * DISC;
            let value = value.min(ample) + (value - ample).max(0) * 3 / 4;
            list.push(square, breadth_weight * self.breadth(square, child, old_replies) - value);
        }
        self.meter.nodes += lookahead.nodes;
        promising
    }

    #[inline(always)]
    pub(super) fn sort_cheaply(&self, discs: Discs, moves: Squares, list: &mut MoveList) {
        for square in moves {
            list.push(square, freedom(self.kernel.moves(self.kernel.play(discs, square))));
        }
    }

    /// How bushy the tree after a move is likely to be, in eighths of a disc.
    #[inline(always)]
    fn breadth(&self, square: Square, child: Discs, old_replies: Squares) -> i32 {
        let replies = self.kernel.moves(child);
        let awkward = (replies & Squares::RIM).len() + (replies - old_replies).len();
        let own_moves = self.kernel.moves(child.pass()).len() as i32;
        SQUARE_ROOTS[(2 * freedom(replies) as usize + awkward) % 256]
            - 4 * own_moves
            - 8 * i32::from(old_replies.contains(square))
    }
}

/// The cost of the opponent's freedom: one move more matters most where there are few.
static SQUARE_ROOTS: [i32; 256] = {
    let mut roots = [0; 256];
    let mut freedom = 0;
    while freedom < 256 {
        roots[freedom] = ((freedom as u32 + 4) * 47 * 47).isqrt() as i32;
        freedom += 1;
    }
    roots
};
