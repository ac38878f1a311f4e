//! A search of fixed depth that ends in the evaluation. Its results are guesses, never proofs.

use super::{DISC, MoveList, Patterns, weights::Weights};
use crate::{
    board::{Discs, Square, kernel::Kernel},
    solver::Limits,
};

pub(super) const INFINITE: i32 = 65 * DISC;

const FOREGONE_MARGIN: i32 = 5 * DISC;

/// It keeps no table, so its answer depends on the position alone.
pub(in crate::solver) struct Lookahead<'a, K> {
    kernel: K,
    weights: Weights<'a>,
    pub nodes: u64,
    limits: Limits,
    /// Once the limits are passed it unwinds at once, with a meaningless result.
    pub is_stopped: bool,
}

impl<'a, K: Kernel> Lookahead<'a, K> {
    pub fn new(kernel: K, weights: Weights<'a>) -> Self {
        Lookahead { kernel, weights, nodes: 0, limits: Limits::default(), is_stopped: false }
    }

    pub fn limited(self, limits: Limits) -> Self {
        Lookahead { limits, ..self }
    }

    /// The mover's likely score, in eighths of a disc.
    #[cfg(any(test, feature = "tools"))]
    pub fn value(&mut self, discs: Discs, depth: u32) -> i32 {
        self.within(discs, &Patterns::of(discs), depth, (-INFINITE, INFINITE))
    }

    /// The same, except that a value outside the window is only a bound.
    #[inline(always)]
    pub fn within(
        &mut self,
        discs: Discs,
        patterns: &Patterns,
        depth: u32,
        window: (i32, i32),
    ) -> i32 {
        self.nodes += 1;
        if depth == 0 {
            if discs.empty().is_empty() || discs.mover == 0 {
                return discs.final_score().discs() * DISC;
            }
            return self.weights.evaluate(self.kernel, discs, patterns);
        }
        self.kernel.compiled(
            #[inline(always)]
            || self.branch(discs, patterns, depth, window),
        )
    }

    #[inline(always)]
    fn branch(
        &mut self,
        discs: Discs,
        patterns: &Patterns,
        depth: u32,
        (alpha, beta): (i32, i32),
    ) -> i32 {
        let moves = self.kernel.moves(discs);
        self.is_stopped |= depth > 3 && self.limits.check().is_err();
        if moves.is_empty() || self.is_stopped {
            return self.after_pass(discs, patterns, depth, (alpha, beta));
        }
        let mut best = -INFINITE;
        if depth == 1 {
            for square in moves {
                best = best.max(self.value_of(square, discs, patterns, 0, (alpha, beta)));
                if best >= beta {
                    break;
                }
            }
            return best;
        }
        if let Some(bound) = self.foregone(discs, patterns, depth, (alpha, beta)) {
            return bound;
        }
        let mut list = MoveList::new();
        for square in moves {
            let value = self.value_of(
                square,
                discs,
                patterns,
                depth.saturating_sub(2) / 3,
                (alpha - 8 * DISC, INFINITE),
            );
            list.push(square, -value);
        }
        while let Some(square) = list.pop() {
            // After the first move, a null window shows cheaply that a move is no better.
            let floor = alpha.max(best);
            let is_probe = best > -INFINITE && depth > 3 && floor + 1 < beta;
            let mut value = self.value_of(
                square,
                discs,
                patterns,
                depth - 1,
                (floor, if is_probe { floor + 1 } else { beta }),
            );
            if is_probe && value > floor && value < beta {
                value = self.value_of(square, discs, patterns, depth - 1, (value - 1, beta));
            }
            best = best.max(value);
            if best >= beta {
                break;
            }
        }
        best
    }

    /// Where a much shorter search lies far outside the window, the long one is taken to agree.
    #[inline(always)]
    fn foregone(
        &mut self,
        discs: Discs,
        patterns: &Patterns,
        depth: u32,
        (alpha, beta): (i32, i32),
    ) -> Option<i32> {
        if depth < 5 || depth as usize >= discs.empty().len() {
            return None;
        }
        let short = depth / 4 * 2 + depth % 2 - 2 * u32::from(depth < 8);
        let high = beta + FOREGONE_MARGIN;
        let low = alpha - FOREGONE_MARGIN;
        if high < INFINITE && self.within(discs, patterns, short, (high - 1, high)) >= high {
            return Some(beta);
        }
        (low > -INFINITE && self.within(discs, patterns, short, (low, low + 1)) <= low)
            .then_some(alpha)
    }

    /// The value of a move to its player, with `depth` plies searched after it.
    #[inline(always)]
    pub fn value_of(
        &mut self,
        square: Square,
        discs: Discs,
        patterns: &Patterns,
        depth: u32,
        (alpha, beta): (i32, i32),
    ) -> i32 {
        let flips = self.kernel.flips(discs, square);
        -self.within(
            discs.with_flips(square, flips),
            &patterns.after(square, flips),
            depth,
            (-beta, -alpha),
        )
    }

    #[cold]
    fn after_pass(
        &mut self,
        discs: Discs,
        patterns: &Patterns,
        depth: u32,
        (alpha, beta): (i32, i32),
    ) -> i32 {
        if discs.is_over() || self.is_stopped {
            return discs.final_score().discs() * DISC;
        }
        -self.within(discs.pass(), &patterns.pass(), depth, (-beta, -alpha))
    }
}
