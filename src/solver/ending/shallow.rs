//! A few squares from the end: no table and no sorting, but odd quadrants first.
//!
//! Whoever starts on a quadrant with an odd number of empties tends to get its last move too.

use super::{
    node::{Node, quadrant_of},
    search::{Ending, stability_cap},
};
use crate::board::{Discs, Square, Squares, kernel::Kernel};

/// This layer takes over at so many empties.
pub(super) const EMPTIES: usize = 6;

/// The preferred squares among `all` if there are any, and otherwise all.
#[inline(always)]
fn favouring(all: Squares, preferred: Squares) -> Squares {
    std::hint::select_unpredictable(all.meets(preferred), all & preferred, all)
}

impl<K: Kernel> Ending<'_, K> {
    #[inline(always)]
    pub(super) fn shallow(&mut self, node: Node, target: i32) -> i32 {
        self.kernel.compiled_with(
            self,
            node.discs,
            (node.moves, node.odd),
            target,
            #[inline(always)]
            |search, discs, (moves, odd), target| {
                search.by_parity(Node { discs, moves, odd }, target)
            },
        )
    }

    #[inline(always)]
    fn by_parity(&mut self, node: Node, target: i32) -> i32 {
        self.nodes += 1;
        let Node { discs, mut moves, odd } = node;
        if let Some(cap) = stability_cap(discs, discs.empty().len(), target) {
            return cap;
        }
        if moves.is_empty() {
            return match self.score_if_over(discs) {
                Some(score) => score,
                None => -self.shallow(node.after_a_pass(self.kernel), 2 - target),
            };
        }
        let mut best = -64;
        let x_squares = (discs.empty() & Squares::CORNERS).neighbours() - Squares::RIM;
        let alone = !discs.empty().neighbours();
        while let Some(square) = favouring(
            favouring(favouring(favouring(moves, alone), !x_squares), odd),
            Squares::CORNERS,
        )
        .first()
        {
            best = best.max(match discs.empty().len() {
                5 => -self.four_left(
                    self.kernel.play(discs, square),
                    2 - target,
                    odd ^ quadrant_of(square),
                ),
                _ => -self.shallow(node.after(self.kernel, square), 2 - target),
            });
            if best >= target {
                break;
            }
            moves = moves - square;
        }
        best
    }

    #[inline(always)]
    fn four_left(&mut self, discs: Discs, target: i32, odd: Squares) -> i32 {
        if let Some(cap) = stability_cap(discs, 4, target) {
            self.nodes += 1;
            return cap;
        }
        let mut squares = [Square::from_index(0); 4];
        let mut left = discs.empty();
        for square in &mut squares {
            *square = Square::from_index(favouring(left, odd).0.trailing_zeros());
            left = left - *square;
        }
        self.last_four(discs, target, squares)
    }
}
