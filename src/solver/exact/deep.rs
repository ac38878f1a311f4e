//! The upper layer: the shared table, careful move ordering, and the sharing between threads.

use super::search::Search;
use crate::{
    board::{Discs, Square, Squares, kernel::Kernel},
    solver::{
        crew::Interrupt,
        ending::{self, stability_cap},
        estimate::{MoveList, Patterns},
    },
};

/// With fewer empties than this, a node is over too soon to be worth sharing.
const SHARED_EMPTIES: usize = 13;
/// With fewer than this, a selective search's move is no better than the usual order.
const HINTED_EMPTIES: usize = 15;
/// Up to here, a slim hope is not worth an evaluation of each move.
const SLIM_EMPTIES: usize = 14;

/// Whether the mover is likely to reach the target, as the move that led here was evaluated.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Hope {
    Fair,
    /// Every move will probably have to be searched, so their order matters little.
    Slim,
}

/// The best bound so far, and its move.
type Best = (i32, Option<Square>);

impl<K: Kernel> Search<'_, K> {
    #[inline(always)]
    pub(super) fn deep(
        &mut self,
        discs: Discs,
        patterns: &Patterns,
        target: i32,
        hope: Hope,
    ) -> Result<i32, Interrupt> {
        let empties = discs.empty().len();
        if empties <= ending::EMPTIES {
            return Ok(self.near_the_end(discs, target));
        }
        self.seat.search_node(
            discs,
            self.shares(empties),
            #[inline(always)]
            || self.node(discs, patterns, target, hope),
        )
    }

    #[inline(always)]
    fn shares(&self, empties: usize) -> bool {
        self.seat.has_company() && empties >= SHARED_EMPTIES
    }

    #[inline(always)]
    fn node(
        &mut self,
        discs: Discs,
        patterns: &Patterns,
        target: i32,
        hope: Hope,
    ) -> Result<i32, Interrupt> {
        self.kernel.compiled(
            #[inline(always)]
            || {
                self.seat.visit(&mut self.meter)?;
                let known = self.table.get(discs);
                if let Some(bound) = known
                    .settles(target)
                    .or_else(|| stability_cap(discs, discs.empty().len(), target))
                {
                    return Ok(bound);
                }
                let moves = self.kernel.moves(discs);
                if moves.is_empty() {
                    if let Some(score) = self.ending.score_if_over(discs) {
                        return Ok(score);
                    }
                    return Ok(-self.deep(
                        discs.pass(),
                        &patterns.pass(),
                        2 - target,
                        Hope::Fair,
                    )?);
                }
                let mut hinted = known.best();
                if hinted.is_none() && discs.empty().len() >= HINTED_EMPTIES {
                    hinted = self.hints.best(discs, target);
                }
                let (bound, best) = self.best_move(discs, patterns, target, hope, moves, hinted)?;
                self.table.store(discs, target, bound, best);
                Ok(bound)
            },
        )
    }

    #[inline(always)]
    fn bound_of(
        &mut self,
        square: Square,
        discs: Discs,
        patterns: &Patterns,
        target: i32,
        their_hope: Hope,
    ) -> Result<i32, Interrupt> {
        let flips = self.kernel.flips(discs, square);
        let child = discs.with_flips(square, flips);
        if child.empty().len() <= ending::EMPTIES {
            return Ok(-self.near_the_end(child, 2 - target));
        }
        Ok(-self.deep(child, &patterns.after(square, flips), 2 - target, their_hope)?)
    }

    #[inline(always)]
    fn best_move(
        &mut self,
        discs: Discs,
        patterns: &Patterns,
        target: i32,
        hope: Hope,
        mut moves: Squares,
        hinted: Option<Square>,
    ) -> Result<Best, Interrupt> {
        let mut best: Best = (-66, None);
        let empties = discs.empty().len();
        // A child that is already in the table may settle this node, or rule its own move out.
        if empties > ending::EMPTIES + 1 {
            // Asking for all the entries first lets their cache misses overlap.
            for square in moves {
                self.table.prefetch(self.kernel, self.kernel.play(discs, square));
            }
            for square in moves {
                if let Some(bound) =
                    self.table.get(self.kernel.play(discs, square)).settles(2 - target)
                {
                    best = best.max((-bound, Some(square)));
                    moves = moves - square;
                }
            }
        }
        // The move that worked last time is tried before the others are even sorted.
        let mut is_first = true;
        if let Some(square) = hinted.filter(|&square| best.0 < target && moves.contains(square)) {
            best = best
                .max((self.bound_of(square, discs, patterns, target, Hope::Fair)?, Some(square)));
            moves = moves - square;
            is_first = false;
        }
        if best.0 >= target {
            return Ok(best);
        }
        let mut list = MoveList::new();
        let promising = if hope == Hope::Slim && empties <= SLIM_EMPTIES {
            self.sort_cheaply(discs, moves, &mut list);
            Squares::NONE
        } else {
            self.sort(discs, patterns, target, moves, &mut list)
        };
        let is_shared = self.shares(empties - 1);
        while best.0 < target
            && let Some(square) =
                self.seat.next_move(self.kernel, discs, &mut list, is_shared && !is_first)
        {
            let their_hope = if promising.contains(square) { Hope::Slim } else { Hope::Fair };
            best = best
                .max((self.bound_of(square, discs, patterns, target, their_hope)?, Some(square)));
            is_first = false;
        }
        Ok(best)
    }
}
