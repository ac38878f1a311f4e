//! A guess at the final score: a sum of fitted weights, one for each pattern of discs.

use std::ops::Range;

use super::patterns::{GROUPS, PATTERN_WEIGHTS, Patterns, STARTS};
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

/// The places of the weights for what is counted: the empties, and each side's moves.
#[inline(always)]
fn counted_terms(kernel: impl Kernel, discs: Discs) -> [usize; 3] {
    [
        EMPTIES + discs.empty().len(),
        MOBILITY[0] + kernel.moves(discs).len(),
        MOBILITY[1] + kernel.moves(discs.pass()).len(),
    ]
}

/// The places of all the weights that [`Weights::evaluate`] adds up.
#[cfg(any(test, feature = "tools"))]
pub(in crate::solver) fn terms(
    kernel: impl Kernel,
    discs: Discs,
    patterns: &Patterns,
) -> [usize; GROUPS + 3] {
    let numbers = patterns.numbers();
    let [empties, own_moves, other_moves] = counted_terms(kernel, discs);
    let mut terms = [empties; GROUPS + 3];
    for group in 0..GROUPS {
        terms[group] = STARTS[group] + usize::from(numbers[group]);
    }
    terms[GROUPS] = own_moves;
    terms[GROUPS + 1] = other_moves;
    terms
}

#[inline(always)]
fn sum_of(groups: Range<usize>, stage: &[u8], numbers: &[u16]) -> i32 {
    let mut sum = 0;
    for group in groups {
        sum += i32::from(stage[STARTS[group] + usize::from(numbers[group])].cast_signed());
    }
    sum
}

impl Weights<'_> {
    /// The mover's likely score, in eighths of a disc.
    #[inline(always)]
    pub fn evaluate(self, kernel: impl Kernel, discs: Discs, patterns: &Patterns) -> i32 {
        let start = stage_of(discs.empty().len()) * STAGE_SIZE;
        let stage = &self.0[start..start + VIEW];
        let numbers = patterns.numbers();
        // Read back from memory one at a time, the numbers cost less than picked out of vectors.
        let numbers = std::hint::black_box(&numbers);
        // In runs this short the loops are unrolled, and lose their bounds checks.
        let mut sum = sum_of(0..12, stage, numbers)
            + sum_of(12..24, stage, numbers)
            + sum_of(24..36, stage, numbers)
            + sum_of(36..GROUPS, stage, numbers);
        for &term in &counted_terms(kernel, discs) {
            sum += i32::from(stage[term].cast_signed());
        }
        sum.clamp(-63 * DISC, 63 * DISC)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::board::{kernel::Portable, testing::*};

    proptest! {
        #![proptest_config(seeded(50))]

        #[test]
        fn the_evaluation_adds_up_the_terms_that_are_fitted(position in positions()) {
            let discs = position.pair();
            let patterns = Patterns::of(discs);
            let stage = &SHIPPED.0[stage_of(discs.empty().len()) * STAGE_SIZE..];
            let weights = terms(Portable, discs, &patterns).map(|term| i32::from(stage[term].cast_signed()));
            let sum = weights.iter().sum::<i32>().clamp(-63 * DISC, 63 * DISC);
            prop_assert_eq!(SHIPPED.evaluate(Portable, discs, &patterns), sum);
        }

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
