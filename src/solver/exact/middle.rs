//! The middle layer: moves that leave few replies first, and a table small enough for the cache.

use super::{
    local_table::LocalTable,
    node::{Node, freedom},
    search::{Search, stability_cap},
    shallow,
    table::Bounds,
};
use crate::board::{Squares, kernel::Kernel};

/// This layer takes over at so many empties.
pub(super) const EMPTIES: usize = 10;

impl<K: Kernel> Search<'_, K> {
    #[inline(always)]
    pub(super) fn middle(&mut self, node: &Node, target: i32) -> i32 {
        if node.discs.empty().len() <= shallow::EMPTIES {
            return self.shallow(node, target);
        }
        self.kernel.compiled(
            #[inline(always)]
            || self.by_mobility(node, target),
        )
    }

    #[inline(always)]
    fn by_mobility(&mut self, node: &Node, target: i32) -> i32 {
        self.meter.nodes += 1;
        let discs = node.discs;
        let slot = LocalTable::slot(node.discs);
        let (stored, bounds) = self.local.0[slot];
        let known = if stored == discs { bounds } else { Bounds::UNKNOWN };
        if let Some(bound) = known.settles(target) {
            return bound;
        }
        if let Some(cap) = stability_cap(discs, discs.empty().len(), target) {
            return cap;
        }
        if node.moves.is_empty() {
            return self
                .score_if_over(discs)
                .unwrap_or_else(|| -self.middle(&Node::of(self.kernel, discs.pass()), 2 - target));
        }
        // Each cost has its child's place in the low bits.
        let mut children = [Node::default(); EMPTIES];
        let mut costs = [u16::MAX; 16];
        let beside_corners = (discs.empty() & Squares::CORNERS).neighbours();
        for (place, square) in node.moves.iter().take(EMPTIES).enumerate() {
            let child = node.after(self.kernel, square);
            self.kernel.prefetch(&self.local.0[LocalTable::slot(child.discs)]);
            let is_in = |squares: Squares| i32::from(squares.contains(square));
            // One reply counts 16; parity and the corners only decide between near equals.
            let cost =
                32 + 16 * freedom(child.moves) - 8 * is_in(node.odd) - 12 * is_in(Squares::CORNERS)
                    + 4 * is_in(beside_corners);
            children[place] = child;
            costs[place] = (cost as u16) << 4 | place as u16;
        }
        let mut best = -64;
        let mut floor = 0;
        for _ in 0..node.moves.len() {
            // The next cheapest, without a branch: costs already tried wrap round to the top.
            let mut rise = u16::MAX;
            for cost in &costs {
                rise = rise.min(cost.wrapping_sub(floor));
            }
            let cheapest = floor + rise;
            best = best.max(-self.middle(&children[usize::from(cheapest & 15)], 2 - target));
            if best >= target {
                break;
            }
            floor = cheapest + 1;
        }
        self.local.0[slot] = (discs, known.with(target, best, None));
        best
    }
}
