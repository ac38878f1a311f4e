//! Which move to search first. Nothing else decides so much of the size of the tree.
//!
//! The best first move is one that reaches the target and is quick to prove. So a move's cost
//! weighs the opponent's freedom against its evaluation, and what an evaluation has far above
//! the target counts for less. The numbers were tuned on tournament endings.

use super::{node::freedom, search::Search};
use crate::{
    board::{Discs, Squares, kernel::Kernel},
    solver::estimate::{DISC, Lookahead, MoveList, Patterns, SHIPPED},
};

/// How many plies to look ahead after each move: the larger the tree, the more a good order saves.
fn depth_for(empties: usize) -> u32 {
    (empties.saturating_sub(16) * 2 / 7).min(8) as u32
}

impl<K: Kernel> Search<'_, K> {
    #[inline(always)]
    pub(super) fn sort(
        &mut self,
        discs: Discs,
        patterns: &Patterns,
        target: i32,
        moves: Squares,
        list: &mut MoveList,
    ) {
        if moves.len() <= 1 {
            for only in moves {
                list.push(only, 0);
            }
            return;
        }
        let mut lookahead = Lookahead::new(self.kernel, SHIPPED);
        let mut depth = depth_for(discs.empty().len());
        let needed = (target - 1) * DISC;
        // Where no move is likely to do, all must be searched, and their order matters little.
        if depth > 0 && SHIPPED.evaluate(self.kernel, discs, patterns) < needed - 5 * DISC {
            depth = depth.saturating_sub(2);
        }
        let window = (needed - 12 * DISC, needed + 22 * DISC);
        for square in moves {
            let value = lookahead.value_of(square, discs, patterns, depth, window);
            let value = value.min(window.1) + (value - window.1).max(0) * 5 / 8;
            let freedom = freedom(self.kernel.moves(self.kernel.play(discs, square)));
            list.push(square, SQUARE_ROOTS[freedom as usize % 128] - value);
        }
        self.meter.nodes += lookahead.nodes;
    }
}

/// The cost of the opponent's freedom: one move more matters most where there are few.
static SQUARE_ROOTS: [i32; 128] = {
    let mut roots = [0; 128];
    let mut freedom = 0;
    while freedom < 128 {
        roots[freedom] = ((freedom as u32 + 1) * 80 * 80).isqrt() as i32;
        freedom += 1;
    }
    roots
};
