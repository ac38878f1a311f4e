//! A guess at the final score: a sum of fitted weights, one for each pattern of discs.

use super::patterns::{GROUPS, PATTERN_WEIGHTS, Patterns};
use crate::board::{Discs, kernel::Kernel};

/// Evaluations are in eighths of a disc.
pub(in crate::solver) const DISC: i32 = 8;

/// The game has a set of weights for each run of this many empty squares.
const EMPTIES_PER_STAGE: usize = 4;
pub(in crate::solver) const STAGES: usize = 14;
/// After the patterns come tables for each side's number of moves, and for the empties.
const MOBILITY: [usize; 2] = [PATTERN_WEIGHTS, PATTERN_WEIGHTS + 65];
const EMPTIES: usize = PATTERN_WEIGHTS + 2 * 65;
pub(in crate::solver) const STAGE_SIZE: usize = EMPTIES + 65;
const TERMS: usize = GROUPS + 3;

/// A stage's view runs on past its end, so that no 16-bit number can index outside it and the
/// sum needs no bounds checks.
const VIEW: usize = STAGE_SIZE + (1 << 16);
pub(in crate::solver) const FILE_SIZE: usize = (STAGES - 1) * STAGE_SIZE + VIEW;

/// Signed bytes, used where they lie in the program: nothing is read until it is needed.
#[derive(Clone, Copy)]
pub(in crate::solver) struct Weights<'a>(pub &'a [u8; FILE_SIZE]);

pub(in crate::solver) static SHIPPED: Weights = Weights(include_bytes!("weights.bin"));

#[inline(always)]
pub(in crate::solver) fn stage_of(empties: usize) -> usize {
    (empties.saturating_sub(5) / EMPTIES_PER_STAGE).min(STAGES - 1)
}

/// The places of the weights that make up a position's evaluation.
#[inline(always)]
pub(in crate::solver) fn terms(
    kernel: impl Kernel,
    discs: Discs,
    patterns: &Patterns,
) -> [usize; TERMS] {
    let mut terms = [EMPTIES + discs.empty().len(); TERMS];
    terms[..GROUPS].copy_from_slice(&patterns.indices());
    terms[GROUPS] = MOBILITY[0] + kernel.moves(discs).len();
    terms[GROUPS + 1] = MOBILITY[1] + kernel.moves(discs.pass()).len();
    terms
}

impl Weights<'_> {
    /// The mover's likely score, in eighths of a disc.
    #[inline(always)]
    pub fn evaluate(self, kernel: impl Kernel, discs: Discs, patterns: &Patterns) -> i32 {
        let start = stage_of(discs.empty().len()) * STAGE_SIZE;
        let stage = &self.0[start..start + VIEW];
        let mut sum = 0;
        for term in terms(kernel, discs, patterns) {
            sum += i32::from(stage[term].cast_signed());
        }
        sum.clamp(-63 * DISC, 63 * DISC)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::board::testing::*;

    proptest! {
        #![proptest_config(seeded(50))]

        #[test]
        fn patterns_kept_up_move_by_move_equal_those_read_afresh(game in games(60..=60)) {
            let mut patterns = Patterns::of(game.start().pair());
            for ply in game.plies() {
                patterns = ply.played.square().map_or(patterns.pass(), |square| patterns.after(square, ply.flips()));
                prop_assert_eq!(patterns, Patterns::of(ply.after.pair()));
            }
        }
    }
}
