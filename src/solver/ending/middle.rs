//! The middle layer: moves that leave few replies first, and a table small enough for the cache.

use super::{
    bounds::Bounds,
    local_table::LocalTable,
    node::{Node, quadrant_of},
    search::{Ending, stability_cap},
    shallow,
};
use crate::board::{Discs, Square, Squares, kernel::Kernel};

/// This layer takes over at so many empties.
pub(in crate::solver) const EMPTIES: usize = 10;

impl<K: Kernel> Ending<'_, K> {
    #[inline(always)]
    pub(super) fn middle(&mut self, node: Node, target: i32) -> i32 {
        if node.discs.empty().len() <= shallow::EMPTIES {
            return self.shallow(node, target);
        }
        self.kernel.compiled_with(
            self,
            node.discs,
            (node.moves, node.odd),
            target,
            #[inline(always)]
            |search, discs, (moves, odd), target| {
                search.by_mobility(Node { discs, moves, odd }, target)
            },
        )
    }

    #[inline(always)]
    fn by_mobility(&mut self, node: Node, target: i32) -> i32 {
        self.nodes += 1;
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
            return match self.score_if_over(discs) {
                Some(score) => score,
                None => -self.middle(node.after_a_pass(self.kernel), 2 - target),
            };
        }
        // Each cost has its child's place in the low bits.
        let mut children = [(Discs::default(), Squares::NONE); EMPTIES];
        let mut squares = [Square::from_index(0); EMPTIES];
        let mut costs = [u16::MAX; 16];
        let mut cheapest = u16::MAX;
        let prices = Prices::at(node);
        for (place, square) in node.moves.iter().take(EMPTIES).enumerate() {
            let child = self.kernel.play(discs, square);
            let replies = self.kernel.moves(child);
            children[place] = (child, replies);
            squares[place] = square;
            costs[place] = prices.of(square, child, replies) << 4 | place as u16;
            cheapest = cheapest.min(costs[place]);
        }
        let mut best = -64;
        for _ in 0..node.moves.len() {
            let place = usize::from(cheapest & 15);
            let (discs, moves) = children[place];
            let child = Node { discs, moves, odd: node.odd ^ quadrant_of(squares[place]) };
            best = best.max(-self.middle(child, 2 - target));
            if best >= target {
                break;
            }
            // The next cheapest, without a branch: costs already tried wrap round to the top.
            let floor = cheapest + 1;
            let mut rise = u16::MAX;
            for cost in &costs {
                rise = rise.min(cost.wrapping_sub(floor));
            }
            cheapest = floor.wrapping_add(rise);
        }
        self.local.0[slot] = (discs, known.with(target, best, None));
        best
    }
}

/// What makes a move slow to prove. The weights were fitted to the sizes of real subtrees.
struct Prices {
    beside_corners: Squares,
    frontier: Squares,
    odd: Squares,
}

impl Prices {
    #[inline(always)]
    fn at(node: Node) -> Prices {
        let empty = node.discs.empty();
        Prices {
            beside_corners: (empty & Squares::CORNERS).neighbours(),
            frontier: empty.neighbours(),
            odd: node.odd,
        }
    }

    #[inline(always)]
    fn of(&self, square: Square, child: Discs, replies: Squares) -> u16 {
        let count = |squares: Squares| squares.len() as u16;
        let is_in = |squares: Squares| u16::from(squares.contains(square));
        let own = Squares(child.opponent);
        4 * (count(replies) + count(replies & Squares::RIM) + count(replies & Squares::CORNERS))
            + 2 * (is_in(!self.odd) + is_in(!Squares::CORNERS) + is_in(self.beside_corners))
            + count(own & self.frontier)
            + count(Squares::RIM - own)
    }
}
