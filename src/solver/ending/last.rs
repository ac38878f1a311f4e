//! The last four squares. They are passed down in an array, and each is simply tried: that is
//! quicker than generating the moves.

use std::hint::select_unpredictable;

use super::{last_flips, node::Node, search::Ending};
use crate::board::{Discs, Square, kernel::Kernel};

/// Below any score, for "no move was legal".
const NO_MOVE: i32 = -66;

#[inline(always)]
fn quadrant(square: Square) -> usize {
    square.index() & 0b100_100
}

/// The exact score with one square left, where only the number of flips matters.
#[inline(always)]
fn last_one(mover: u64, square: Square) -> i32 {
    let lead = 2 * mover.count_ones() as i32 - 63;
    let flips = last_flips::counts(mover, square);
    let unplayed = select_unpredictable(lead > 0, lead + 1, lead - 1);
    let after_pass =
        select_unpredictable(flips.opponent > 0, lead - 1 - 2 * flips.opponent, unplayed);
    select_unpredictable(flips.mover > 0, lead + 1 + 2 * flips.mover, after_pass)
}

impl<K: Kernel> Ending<'_, K> {
    /// `squares` has those of odd quadrants first.
    #[inline(always)]
    pub(super) fn last_four(&mut self, discs: Discs, target: i32, squares: [Square; 4]) -> i32 {
        let [a, b, c, d] = squares;
        let choices = [(a, [b, c, d]), (b, [a, c, d]), (c, [a, b, d]), (d, [a, b, c])];
        match self.best_of(
            discs,
            target,
            choices,
            #[inline(always)]
            |search, discs, target, rest| search.last_three(discs, target, rest),
        ) {
            NO_MOVE => match self.score_if_over(discs) {
                Some(score) => score,
                None => -self.shallow(Node::of(self.kernel, discs.pass()), 2 - target),
            },
            bound => bound,
        }
    }

    #[inline(always)]
    fn last_three(&mut self, discs: Discs, target: i32, squares: [Square; 3]) -> i32 {
        self.kernel.compiled_with(
            self,
            discs,
            target,
            squares,
            #[inline(always)]
            |search, discs, target, [a, b, c]| {
                // The square that is alone in its quadrant goes first.
                let (a, c) = select_unpredictable(quadrant(a) == quadrant(b), (c, a), (a, c));
                let (a, b) = select_unpredictable(quadrant(a) == quadrant(c), (b, a), (a, b));
                match search.best_of(
                    discs,
                    target,
                    [(a, [b, c]), (b, [a, c]), (c, [a, b])],
                    #[inline(always)]
                    |search, discs, target, rest| search.last_two(discs, target, rest),
                ) {
                    NO_MOVE => match search.score_if_over(discs) {
                        Some(score) => score,
                        None => -search.last_three(discs.pass(), 2 - target, [a, b, c]),
                    },
                    bound => bound,
                }
            },
        )
    }

    #[inline(always)]
    fn last_two(&mut self, discs: Discs, target: i32, [a, b]: [Square; 2]) -> i32 {
        self.nodes += 2;
        let first = self.score_after(discs, a, b);
        if first >= target {
            return first;
        }
        self.nodes += 1;
        match first.max(self.score_after(discs, b, a)) {
            NO_MOVE => self.kernel.compiled(
                #[inline(always)]
                || {
                    let passed = discs.pass();
                    match self.score_after(passed, a, b).max(self.score_after(passed, b, a)) {
                        NO_MOVE => discs.final_score().discs(),
                        score => -score,
                    }
                },
            ),
            best => best,
        }
    }

    /// It has no branch for an illegal move: a wrong guess by the processor would cost more.
    #[inline(always)]
    fn score_after(&self, discs: Discs, first: Square, last: Square) -> i32 {
        let flips = self.kernel.flips(discs, first);
        select_unpredictable(flips.is_empty(), NO_MOVE, -last_one(discs.opponent ^ flips.0, last))
    }

    /// Tries each square in turn, and hands the others to the layer below.
    #[inline(always)]
    fn best_of<const N: usize, Rest: Copy>(
        &mut self,
        discs: Discs,
        target: i32,
        choices: [(Square, Rest); N],
        below: impl Fn(&mut Self, Discs, i32, Rest) -> i32,
    ) -> i32 {
        self.nodes += 1;
        let mut best = NO_MOVE;
        for &(square, rest) in &choices {
            let flips = self.kernel.flips(discs, square);
            if !flips.is_empty() {
                best = best.max(-below(self, discs.with_flips(square, flips), 2 - target, rest));
                if best >= target {
                    break;
                }
            }
        }
        best
    }
}
