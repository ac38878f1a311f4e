//! The last four squares. They are passed down in an array, and each is simply tried: that is
//! quicker than generating the moves.

use std::hint::select_unpredictable;

use super::{last_flips, search::Search};
use crate::board::{Discs, Square, Squares, kernel::Kernel};

/// Below any score, for "no move was legal".
const NO_MOVE: i32 = -66;

#[inline(always)]
fn quadrant(square: Square) -> usize {
    square.index() & 0b100_100
}

/// The exact score with one square left, where only the number of flips matters.
#[inline(always)]
fn last_one(discs: Discs, square: Square) -> i32 {
    let lead = 2 * discs.mover.count_ones() as i32 - 63;
    let gained = last_flips::count(discs.mover, square);
    let lost = last_flips::count(discs.opponent, square);
    let after_pass = select_unpredictable(lost > 0, lead - 1 - 2 * lost, lead + lead.signum());
    select_unpredictable(gained > 0, lead + 1 + 2 * gained, after_pass)
}

impl<K: Kernel> Search<'_, K> {
    /// `squares` has those of odd quadrants first.
    #[inline(always)]
    pub(super) fn last_four(&mut self, discs: Discs, target: i32, squares: [Square; 4]) -> i32 {
        self.kernel.compiled(
            #[inline(always)]
            || {
                let [a, b, c, d] = squares;
                let choices = [(a, [b, c, d]), (b, [a, c, d]), (c, [a, b, d]), (d, [a, b, c])];
                match self.best_of(
                    discs,
                    target,
                    choices,
                    #[inline(always)]
                    |search, discs, target, rest| search.last_three(discs, target, rest),
                ) {
                    NO_MOVE => self
                        .score_if_over(discs)
                        .unwrap_or_else(|| -self.last_four(discs.pass(), 2 - target, squares)),
                    bound => bound,
                }
            },
        )
    }

    #[inline(always)]
    fn last_three(&mut self, discs: Discs, target: i32, [a, b, c]: [Square; 3]) -> i32 {
        self.kernel.compiled(
            #[inline(always)]
            || {
                // The square that is alone in its quadrant goes first.
                let (a, c) = if quadrant(a) == quadrant(b) { (c, a) } else { (a, c) };
                let (a, b) = if quadrant(a) == quadrant(c) { (b, a) } else { (a, b) };
                match self.best_of(
                    discs,
                    target,
                    [(a, [b, c]), (b, [a, c]), (c, [a, b])],
                    #[inline(always)]
                    |search, discs, _, rest| search.last_two(discs, rest),
                ) {
                    NO_MOVE => self
                        .score_if_over(discs)
                        .unwrap_or_else(|| -self.last_three(discs.pass(), 2 - target, [a, b, c])),
                    bound => bound,
                }
            },
        )
    }

    /// Both orders are worked out without a branch: a wrong guess by the processor would cost more.
    #[inline(always)]
    fn last_two(&mut self, discs: Discs, [a, b]: [Square; 2]) -> i32 {
        let first = self.kernel.flips(discs, a);
        let second = self.kernel.flips(discs, b);
        self.meter.nodes += 1 + u64::from(!first.is_empty()) + u64::from(!second.is_empty());
        if (first | second).is_empty() {
            return self.kernel.compiled(
                #[inline(always)]
                || {
                    let can_move = !(self.kernel.flips(discs.pass(), a)
                        | self.kernel.flips(discs.pass(), b))
                    .is_empty();
                    if can_move {
                        -self.last_two(discs.pass(), [a, b])
                    } else {
                        discs.final_score().discs()
                    }
                },
            );
        }
        let by_first = select_unpredictable(
            first.is_empty(),
            NO_MOVE,
            -last_one(discs.with_flips(a, first), b),
        );
        let by_second = select_unpredictable(
            second.is_empty(),
            NO_MOVE,
            -last_one(discs.with_flips(b, second), a),
        );
        by_first.max(by_second)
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
        self.meter.nodes += 1;
        let mut best = NO_MOVE;
        // Finding all the flips at once overlaps their delays, which pays for those never used.
        let mut all_flips = [Squares::NONE; N];
        for at in 0..N {
            all_flips[at] = self.kernel.flips(discs, choices[at].0);
        }
        for at in 0..N {
            let (square, rest) = choices[at];
            let flips = all_flips[at];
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
