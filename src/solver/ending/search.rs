//! What the layers of one thread's search share. Each layer's file adds its own method.

use super::{local_table::LocalTable, node::Node};
use crate::board::{Discs, Squares, kernel::Kernel, stable_discs};

/// One thread's search.
pub(in crate::solver) struct Ending<'a, K> {
    pub(super) kernel: K,
    pub(super) local: &'a mut LocalTable,
    pub nodes: u64,
}

/// From this score on, a few discs decide, and they can be stable without a corner.
pub(in crate::solver) const ROUT: i32 = 40;

/// The opponent keeps its stable discs whatever happens, which caps the mover's score.
///
/// Finding them is slow, so it is tried only where it is likely to settle the target: that is high,
/// the opponent has a quarter more discs than it needs, and short of a rout it has a corner.
#[inline(always)]
pub(in crate::solver) fn stability_cap(discs: Discs, empties: usize, target: i32) -> Option<i32> {
    let cap = |kept: u64| 64 - 2 * kept.count_ones() as i32;
    let is_likely = (target >= 2 * empties as i32 - 10)
        & (cap(discs.opponent) + (64 - target) / 4 < target)
        & (Squares(discs.opponent).meets(Squares::CORNERS) | (target >= ROUT));
    if !is_likely {
        return None;
    }
    Some(cap(stable_discs(discs.opponent, discs.mover | discs.opponent)))
        .filter(|&cap| cap < target)
}

impl<'a, K: Kernel> Ending<'a, K> {
    pub fn new(kernel: K, local: &'a mut LocalTable) -> Self {
        Ending { kernel, local, nodes: 0 }
    }

    /// A bound on the mover's score: a lower one if it reaches the even target.
    #[inline(always)]
    pub fn bound(&mut self, discs: Discs, target: i32) -> i32 {
        self.middle(Node::of(self.kernel, discs), target)
    }

    /// The final score if the opponent cannot move either.
    #[inline(always)]
    pub fn score_if_over(&self, discs: Discs) -> Option<i32> {
        self.kernel.moves(discs.pass()).is_empty().then(|| discs.final_score().discs())
    }
}
