//! The search from eleven empty squares down to five.

use super::{
    children::Children,
    table::{Bounds, LocalTable},
};
use crate::board::{Discs, Square, Squares, kernel::Kernel, stable_discs};

/// How freely a side can answer, a corner counting twice. Searching the moves that leave the least
/// freedom first is quickest, even where they are not the best: their trees are small.
#[inline(always)]
pub(in crate::solver) fn freedom(moves: Squares) -> i32 {
    (moves.len() + (moves & Squares::CORNERS).len()) as i32
}

/// A position, with what its parent had to work out about it anyway.
#[derive(Clone, Copy, Default)]
pub(super) struct EndingNode {
    pub discs: Discs,
    pub moves: Squares,
    pub odd: Squares,
}

impl EndingNode {
    #[inline(always)]
    pub fn of(kernel: impl Kernel, discs: Discs) -> EndingNode {
        EndingNode { discs, moves: kernel.moves(discs), odd: odd_quadrants(discs.empty()) }
    }

    #[inline(always)]
    pub fn after_a_pass(self, kernel: impl Kernel) -> EndingNode {
        let discs = self.discs.pass();
        EndingNode { discs, moves: kernel.moves(discs), ..self }
    }

    #[inline(always)]
    pub fn after(self, kernel: impl Kernel, square: Square) -> EndingNode {
        let discs = kernel.play(self.discs, square);
        EndingNode { discs, moves: kernel.moves(discs), odd: self.odd ^ quadrant_of(square) }
    }
}

/// Every square of the quadrants that have an odd number of empties.
#[inline(always)]
fn odd_quadrants(empty: Squares) -> Squares {
    let mut odd = 0;
    for quadrant in Squares::QUADRANTS {
        odd |= quadrant.0 * u64::from((empty.0 & quadrant.0).count_ones() & 1);
    }
    Squares(odd)
}

#[inline(always)]
fn quadrant_of(square: Square) -> Squares {
    Squares(0x0f0f_0f0f << (square.index() & 0b100_100))
}

/// One thread's search of the last squares.
pub(in crate::solver) struct EndingSearch<'a, K> {
    pub(super) kernel: K,
    local: &'a mut LocalTable,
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

impl<'a, K: Kernel> EndingSearch<'a, K> {
    pub fn new(kernel: K, local: &'a mut LocalTable) -> Self {
        EndingSearch { kernel, local, nodes: 0 }
    }

    /// A bound on the mover's score: a lower one if it reaches the even target.
    #[inline(always)]
    pub fn bound(&mut self, discs: Discs, target: i32) -> i32 {
        self.middle(EndingNode::of(self.kernel, discs), target)
    }

    /// The final score if the opponent cannot move either.
    #[inline(always)]
    pub fn score_if_over(&self, discs: Discs) -> Option<i32> {
        self.kernel.moves(discs.pass()).is_empty().then(|| discs.final_score().discs())
    }
}

/// The search takes over at this many empties, and tries moves that leave few replies first.
pub(in crate::solver) const EMPTIES: usize = 11;

impl<K: Kernel> EndingSearch<'_, K> {
    #[inline(always)]
    fn middle(&mut self, node: EndingNode, target: i32) -> i32 {
        if node.discs.empty().len() <= SHALLOW_EMPTIES {
            return self.shallow(node, target);
        }
        self.kernel.compiled_with(
            self,
            node.discs,
            (node.moves, node.odd),
            target,
            #[inline(always)]
            |search, discs, (moves, odd), target| {
                search.by_mobility(EndingNode { discs, moves, odd }, target)
            },
        )
    }

    #[inline(always)]
    fn by_mobility(&mut self, node: EndingNode, target: i32) -> i32 {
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
        let mut children = Children::of(self.kernel, node);
        if discs.empty().len() > SHALLOW_EMPTIES + 1 {
            for place in 0..node.moves.len() {
                self.kernel.prefetch(&self.local.0[LocalTable::slot(children.at(place))]);
            }
        }
        let mut best = -64;
        for _ in 0..node.moves.len() {
            let (child, moves) = children.take_cheapest();
            let square = Square::from_index((discs.empty() - child.empty()).0.trailing_zeros());
            let child = EndingNode { discs: child, moves, odd: node.odd ^ quadrant_of(square) };
            best = best.max(-self.middle(child, 2 - target));
            if best >= target {
                break;
            }
        }
        self.local.0[slot] = (discs, known.with(target, best, None));
        best
    }
}

/// From this many empties down there is no table and no sorting, and odd quadrants come first:
/// whoever starts on a quadrant with an odd number of empties tends to get its last move too.
const SHALLOW_EMPTIES: usize = 6;

/// The preferred squares among `all` if there are any, and otherwise all.
#[inline(always)]
fn favouring(all: Squares, preferred: Squares) -> Squares {
    std::hint::select_unpredictable(all.meets(preferred), all & preferred, all)
}

impl<K: Kernel> EndingSearch<'_, K> {
    #[inline(always)]
    pub(super) fn shallow(&mut self, node: EndingNode, target: i32) -> i32 {
        self.kernel.compiled_with(
            self,
            node.discs,
            (node.moves, node.odd),
            target,
            #[inline(always)]
            |search, discs, (moves, odd), target| {
                search.by_parity(EndingNode { discs, moves, odd }, target)
            },
        )
    }

    #[inline(always)]
    fn by_parity(&mut self, node: EndingNode, target: i32) -> i32 {
        self.nodes += 1;
        let EndingNode { discs, mut moves, odd } = node;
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
