//! The search that plays the games to learn from.
//!
//! It shares nothing with the program's own searches, whose margins are fitted to the shipped
//! weights. So a seed gives the same weights whatever was shipped before.

use crate::{
    board::{Discs, Square, Squares, kernel::Kernel},
    solver::estimate::{DISC, INFINITE, MoveList, Patterns, weights::Weights},
};

pub(super) struct Player<'a, K> {
    kernel: K,
    weights: Weights<'a>,
    /// By the plies left, the move that was last found good enough.
    killers: [Squares; 16],
}

/// A move that looks so much worse than another is not searched for so many plies.
fn margin(depth: u32) -> i32 {
    (4 + depth as i32) * DISC
}

impl<'a, K: Kernel> Player<'a, K> {
    pub fn new(kernel: K, weights: Weights<'a>) -> Self {
        Player { kernel, weights, killers: [Squares::NONE; 16] }
    }

    /// The likeliest best move and its value; `None` if there is no move.
    pub fn choice(&mut self, discs: Discs, depth: u32) -> Option<(Square, i32)> {
        let (value, best) = self.search(discs, &Patterns::of(discs), depth, -INFINITE, INFINITE);
        best.map(|best| (best, value))
    }

    #[inline(always)]
    fn search(
        &mut self,
        discs: Discs,
        patterns: &Patterns,
        depth: u32,
        alpha: i32,
        beta: i32,
    ) -> (i32, Option<Square>) {
        self.kernel.compiled(
            #[inline(always)]
            || self.best_move(discs, patterns, depth, alpha, beta),
        )
    }

    #[inline(always)]
    fn best_move(
        &mut self,
        discs: Discs,
        patterns: &Patterns,
        depth: u32,
        alpha: i32,
        beta: i32,
    ) -> (i32, Option<Square>) {
        let mut moves = self.kernel.moves(discs);
        if moves.is_empty() && discs.is_over() {
            return (discs.final_score().discs() * DISC, None);
        } else if moves.is_empty() {
            return (-self.search(discs.pass(), &patterns.pass(), depth, -beta, -alpha).0, None);
        }
        let mut best = (-INFINITE, None);
        let mut glances = [0; 64];
        let mut list = MoveList::new();
        while let Some(square) = (moves & self.killers[depth as usize]).first().or(moves.first()) {
            moves = moves - square;
            let flips = self.kernel.flips(discs, square);
            let after = patterns.after(square, flips);
            let glance =
                -self.weights.evaluate(self.kernel, discs.with_flips(square, flips), &after);
            if glance >= beta + if depth == 1 { 0 } else { margin(depth) } {
                self.killers[depth as usize] = Squares(square.bit());
                return (beta, Some(square));
            }
            glances[square.index()] = glance;
            list.push(square, -glance);
        }
        while let Some(square) = list.pop() {
            let floor = alpha.max(best.0);
            let glance = glances[square.index()];
            if depth == 1 || glance + margin(depth) <= floor {
                return if best.1.is_none() { (glance, Some(square)) } else { best };
            }
            let flips = self.kernel.flips(discs, square);
            let after = patterns.after(square, flips);
            let value =
                -self.search(discs.with_flips(square, flips), &after, depth - 1, -beta, -floor).0;
            if value > best.0 {
                best = (value, Some(square));
            }
            if value >= beta {
                self.killers[depth as usize] = Squares(square.bit());
                break;
            }
        }
        best
    }
}
