//! The middle layer: moves that leave few replies first, and a table small enough for the cache.

use super::{
    Search,
    shallow::{self, odd_quadrants, quadrant_of},
    stability_cap,
    table::Bounds,
};
use crate::board::{Discs, Square, Squares, kernel::Kernel};

/// This layer takes over at so many empties.
pub(super) const EMPTIES: usize = 10;
const SLOTS: usize = 1 << 13;

/// Transpositions this near the end are close together in time, so the newest entry always wins.
pub(super) struct LocalTable(Box<[(Discs, Bounds); SLOTS]>);

impl LocalTable {
    #[inline(always)]
    fn slot(discs: Discs) -> usize {
        let mixed =
            (discs.mover ^ discs.opponent.rotate_left(29)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (mixed >> (64 - SLOTS.ilog2())) as usize
    }
}

impl Default for LocalTable {
    fn default() -> LocalTable {
        LocalTable(Box::new([(Discs::default(), Bounds::UNKNOWN); SLOTS]))
    }
}

/// How freely a side can answer, a corner counting twice. Searching the replies with the least freedom first is
/// quickest, even where they are not the best: their trees are small.
#[inline(always)]
pub(super) fn freedom(moves: Squares) -> i32 {
    (moves.len() + (moves & Squares::CORNERS).len()) as i32
}

/// A position, with what its parent had to work out about it anyway.
#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    pub discs: Discs,
    pub moves: Squares,
    pub odd: Squares,
}

impl Node {
    #[inline(always)]
    pub fn of(kernel: impl Kernel, discs: Discs) -> Node {
        Node { discs, moves: kernel.moves(discs), odd: odd_quadrants(discs.empty()) }
    }

    #[inline(always)]
    pub fn after(self, kernel: impl Kernel, square: Square) -> Node {
        let discs = kernel.play(self.discs, square);
        Node { discs, moves: kernel.moves(discs), odd: self.odd ^ quadrant_of(square) }
    }
}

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
        let (discs, slot) = (node.discs, LocalTable::slot(node.discs));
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
        let (mut children, mut costs) = ([Node::default(); EMPTIES], [u16::MAX; 16]);
        let beside_corners = (discs.empty() & Squares::CORNERS).neighbours();
        for (place, square) in node.moves.iter().take(EMPTIES).enumerate() {
            let child = node.after(self.kernel, square);
            self.kernel.prefetch(&self.local.0[LocalTable::slot(child.discs)]);
            let is_in = |squares: Squares| i32::from(squares.contains(square));
            // One reply counts 16; parity and the corners only decide between near equals.
            let cost =
                32 + 16 * freedom(child.moves) - 8 * is_in(node.odd) - 12 * is_in(Squares::CORNERS)
                    + 4 * is_in(beside_corners);
            (children[place], costs[place]) = (child, (cost as u16) << 4 | place as u16);
        }
        let (mut best, mut floor) = (-64, 0);
        for _ in 0..node.moves.len() {
            // The next cheapest, without a branch: costs already tried wrap round to the top.
            let cheapest =
                floor + costs.iter().map(|cost| cost.wrapping_sub(floor)).min().unwrap_or(0);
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
