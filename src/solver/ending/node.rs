//! A position near the end, with the measures that the lower layers sort its moves by.

use crate::board::{Discs, Square, Squares, kernel::Kernel};

/// How freely a side can answer, a corner counting twice. Searching the moves that leave the least
/// freedom first is quickest, even where they are not the best: their trees are small.
#[inline(always)]
pub(in crate::solver) fn freedom(moves: Squares) -> i32 {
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
    pub fn after_a_pass(self, kernel: impl Kernel) -> Node {
        let discs = self.discs.pass();
        Node { discs, moves: kernel.moves(discs), ..self }
    }

    #[inline(always)]
    pub fn after(self, kernel: impl Kernel, square: Square) -> Node {
        let discs = kernel.play(self.discs, square);
        Node { discs, moves: kernel.moves(discs), odd: self.odd ^ quadrant_of(square) }
    }
}

/// Every square of the quadrants that have an odd number of empties.
#[inline(always)]
pub(in crate::solver) fn odd_quadrants(empty: Squares) -> Squares {
    let mut odd = 0;
    for quadrant in Squares::QUADRANTS {
        odd |= quadrant.0 * u64::from((empty.0 & quadrant.0).count_ones() & 1);
    }
    Squares(odd)
}

#[inline(always)]
pub(super) fn quadrant_of(square: Square) -> Squares {
    Squares(0x0f0f_0f0f << (square.index() & 0b100_100))
}
