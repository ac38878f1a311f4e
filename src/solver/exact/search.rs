//! One thread's exact search above the last eleven squares, and the order in which it tries moves.

use super::table::ScoreTable;
use crate::{
    board::{Discs, Square, Squares, kernel::Kernel},
    solver::{
        crew::{Seat, Unwind},
        ending::{self, EndingSearch, ROUT, freedom, stability_cap},
        estimate::{DISC, Lookahead, MoveList, Patterns, SHIPPED, Window},
        limits::Meter,
        selective::MoveHints,
    },
};

/// One thread's search.
pub(super) struct ExactSearch<'a, K> {
    pub kernel: K,
    pub meter: Meter,
    pub table: &'a ScoreTable,
    pub hints: MoveHints<'a>,
    pub ending: EndingSearch<'a, K>,
    pub seat: Seat<'a>,
}

impl<K: Kernel> ExactSearch<'_, K> {
    #[inline(always)]
    fn near_the_end(&mut self, discs: Discs, target: i32) -> i32 {
        let bound = self.ending.bound(discs, target);
        self.meter.nodes += std::mem::take(&mut self.ending.nodes);
        bound
    }
}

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

impl<K: Kernel> ExactSearch<'_, K> {
    #[inline(always)]
    pub(super) fn deep(
        &mut self,
        discs: Discs,
        patterns: &Patterns,
        target: i32,
        hope: Hope,
    ) -> Result<i32, Unwind> {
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
    ) -> Result<i32, Unwind> {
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
    ) -> Result<i32, Unwind> {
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
    ) -> Result<Best, Unwind> {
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

/// How many plies to look ahead after each move: the larger the tree, the more a good order saves.
#[inline(always)]
fn depth_for(empties: usize) -> u32 {
    (empties.saturating_sub(14) * 2 / 7).min(6) as u32
}

impl<K: Kernel> ExactSearch<'_, K> {
    /// Fills the list, and gives the moves that look good enough for the target.
    ///
    /// Nothing decides more of the tree's size than this order. The best first move reaches the
    /// target and is quick to prove. So a move's cost weighs the opponent's freedom against its
    /// evaluation, and what an evaluation has far above the target counts for less. The numbers
    /// were fitted to the sizes of real subtrees.
    #[inline(always)]
    fn sort(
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
    fn sort_cheaply(&self, discs: Discs, moves: Squares, list: &mut MoveList) {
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
