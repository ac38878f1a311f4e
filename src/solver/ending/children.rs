//! The positions after each move, and the order in which to search them.

use super::{
    search::{EMPTIES, EndingNode},
    wide::LANES,
};
use crate::board::{Discs, Squares, kernel::Kernel};

/// An array for each part, so that a wide kernel can fill eight places at once.
pub(super) struct Children {
    movers: [u64; EMPTIES],
    opponents: [u64; EMPTIES],
    replies: [u64; EMPTIES],
    /// Each has its child's place in the low four bits.
    costs: [u16; 16],
    /// Those under this have been given out.
    floor: u16,
}

impl Children {
    #[inline(always)]
    pub fn of<K: Kernel>(kernel: K, node: EndingNode) -> Children {
        let mut children = Children {
            movers: [0; EMPTIES],
            opponents: [0; EMPTIES],
            replies: [0; EMPTIES],
            costs: [u16::MAX; 16],
            floor: 0,
        };
        let prices = Prices::at(node);
        let count = node.moves.len();
        if K::IS_WIDE && count <= LANES {
            for (place, &square) in kernel.first_eight(node.moves).iter().enumerate() {
                let child = node.discs.after_in_a_lane(square, node.discs.flips_in_a_lane(square));
                let replies = child.moves();
                let price = prices.of(Squares(1 << (square & 63)), child, replies);
                children.put(place, child, replies, if place < count { price } else { 0xfff });
            }
        } else {
            for (place, square) in node.moves.iter().take(EMPTIES).enumerate() {
                let child = kernel.play(node.discs, square);
                let replies = kernel.moves(child);
                children.put(place, child, replies, prices.of(square.into(), child, replies));
            }
        }
        children
    }

    #[inline(always)]
    fn put(&mut self, place: usize, child: Discs, replies: Squares, price: usize) {
        self.movers[place] = child.mover;
        self.opponents[place] = child.opponent;
        self.replies[place] = replies.0;
        self.costs[place] = (price << 4 | place) as u16;
    }

    #[inline(always)]
    pub fn at(&self, place: usize) -> Discs {
        Discs { mover: self.movers[place], opponent: self.opponents[place] }
    }

    /// The cheapest that is left, and its moves. There has to be one.
    #[inline(always)]
    pub fn take_cheapest(&mut self) -> (Discs, Squares) {
        // It needs no branch: the costs under the floor wrap round to the top.
        let mut rise = u16::MAX;
        for cost in &self.costs {
            rise = rise.min(cost.wrapping_sub(self.floor));
        }
        let place = usize::from((self.floor + rise) & 15);
        self.floor += rise + 1;
        (self.at(place), Squares(self.replies[place]))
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
    fn at(node: EndingNode) -> Prices {
        let empty = node.discs.empty();
        Prices {
            beside_corners: (empty & Squares::CORNERS).neighbours(),
            frontier: empty.neighbours(),
            odd: node.odd,
        }
    }

    #[inline(always)]
    fn of(&self, placed: Squares, child: Discs, replies: Squares) -> usize {
        let is_in = |squares: Squares| usize::from(squares.meets(placed));
        let own = Squares(child.opponent);
        4 * (replies.len() + (replies & Squares::RIM).len() + (replies & Squares::CORNERS).len())
            + 2 * (is_in(!self.odd) + is_in(!Squares::CORNERS) + is_in(self.beside_corners))
            + (own & self.frontier).len()
            + (Squares::RIM - own).len()
    }
}
