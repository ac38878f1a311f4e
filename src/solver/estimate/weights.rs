//! A guess at the final score, from a small network in whole numbers.
//!
//! Each view of the board adds up the rows that its patterns pick. Half of a row goes to the units
//! of the quadrant on the view's left and half to those on its right, so a quadrant's units get
//! every row and column that crosses it. A head for the stage of the game turns the units into a
//! score.

use std::sync::LazyLock;

use super::patterns::{PATTERN_ROWS, Patterns, SHAPE_COUNT, VIEWS};
use crate::board::{
    Discs, Squares,
    kernel::{Kernel, Units},
};
use crate::bulk::Bulk;

/// Evaluations are in eighths of a disc.
pub(in crate::solver) const DISC: i32 = 8;

pub(in crate::solver) const QUADRANT_UNITS: usize = 32;
pub(in crate::solver) const UNITS: usize = VIEWS * QUADRANT_UNITS;
pub(in crate::solver) const HIDDEN: usize = 8;
pub(in crate::solver) const HEADS: usize = 8;

/// A hidden sum loses this many bits before it meets its slope, and the total this many after.
pub(in crate::solver) const HIDDEN_SHIFT: u32 = 4;
pub(in crate::solver) const OUTPUT_SHIFT: u32 = 12;

/// A row of the first layer is one cache line.
pub(in crate::solver) type WeightRow = [u8; 64];
/// A head's weights for four units, or a number for each of its hidden sums.
type HeadBlock = [u8; 4 * HIDDEN];

type Sums = [i8; 2 * QUADRANT_UNITS];

/// A head is its blocks of weights, and then its biases, its slopes above zero and its slopes
/// below zero, as little-endian 32-bit numbers.
const BLOCKS: usize = UNITS / 4;
const HEAD_BLOCKS: usize = BLOCKS + 3;
const ROWS_SIZE: usize = ROWS * size_of::<WeightRow>();
pub(in crate::solver) const FILE_SIZE: usize =
    ROWS_SIZE + HEADS * HEAD_BLOCKS * size_of::<HeadBlock>();

/// The bytes of a `weights.bin`, used where they lie: nothing is read until it is needed.
#[derive(Clone, Copy)]
pub(in crate::solver) struct Weights<'a>(pub &'a [u8; FILE_SIZE]);

pub(in crate::solver) static SHIPPED: LazyLock<Weights> = LazyLock::new(|| {
    Weights(Bulk::Evaluation.bytes().try_into().expect("the weights have the network's size"))
});

#[inline(always)]
pub(in crate::solver) fn head_of(empties: usize) -> usize {
    (empties / 8).min(HEADS - 1)
}

#[inline(always)]
fn number(block: &HeadBlock, at: usize) -> i32 {
    i32::from_le_bytes(block.as_chunks().0[at])
}

/// The units of the quadrant that two neighbouring views share.
#[inline(always)]
fn between(before: &Sums, view: &Sums) -> [u8; QUADRANT_UNITS] {
    let mut units = [0; QUADRANT_UNITS];
    for (at, unit) in units.iter_mut().enumerate() {
        *unit = view[at].saturating_add(before[QUADRANT_UNITS + at]).max(0).cast_unsigned();
    }
    units
}

impl<'a> Weights<'a> {
    /// The mover's likely score, in eighths of a disc.
    #[inline(always)]
    pub fn evaluate(self, kernel: impl Kernel, discs: Discs, patterns: &Patterns) -> i32 {
        kernel.compiled_with(
            self,
            discs,
            patterns,
            kernel,
            #[inline(always)]
            |weights, discs, patterns, kernel| {
                let units = weights.units(kernel, discs, patterns);
                weights.score(kernel, &units, head_of(discs.empty().len()))
            },
        )
    }

    #[inline(always)]
    fn lines(self) -> &'a [WeightRow] {
        self.0.as_chunks().0
    }

    #[inline(always)]
    fn added<const N: usize>(self, mut sums: Sums, rows: &[u16; N]) -> Sums {
        for &row in rows {
            let weights = self.lines()[usize::from(row)];
            for (at, sum) in sums.iter_mut().enumerate() {
                *sum = sum.saturating_add(weights[at].cast_signed());
            }
        }
        sums
    }

    /// The views are written out, since the compiler keeps a loop's sums in memory.
    #[inline(always)]
    fn units(self, kernel: impl Kernel, discs: Discs, patterns: &Patterns) -> Units {
        let inputs = Inputs::of(kernel, discs, patterns);
        let common = self.added([0; 2 * QUADRANT_UNITS], &[inputs.empties]);
        let top = self.view(common, &inputs, 0);
        let right = self.view(common, &inputs, 1);
        let bottom = self.view(common, &inputs, 2);
        let left = self.view(common, &inputs, 3);
        [
            between(&left, &top),
            between(&top, &right),
            between(&right, &bottom),
            between(&bottom, &left),
        ]
    }

    #[inline(always)]
    fn view(self, common: Sums, inputs: &Inputs, view: usize) -> Sums {
        self.added(self.added(common, inputs.patterns(view)), &[inputs.quadrants[view]])
    }

    #[inline(always)]
    fn score(self, kernel: impl Kernel, units: &Units, head: usize) -> i32 {
        let heads = self.0[ROWS_SIZE..].as_chunks().0.as_chunks::<HEAD_BLOCKS>().0;
        let [blocks @ .., biases, above, below] = &heads[head];
        let sums = kernel.weighted_sums(units, blocks);
        let mut total: i32 = 1 << (OUTPUT_SHIFT - 1);
        for (at, sum) in sums.iter().enumerate() {
            let hidden = sum.wrapping_add(number(biases, at)) >> HIDDEN_SHIFT;
            total = total
                .wrapping_add(hidden.max(0).wrapping_mul(number(above, at)))
                .wrapping_add(hidden.min(0).wrapping_mul(number(below, at)));
        }
        (total >> OUTPUT_SHIFT).clamp(-63 * DISC, 63 * DISC)
    }
}

/// As many as a 16-bit number can name, so that no look-up needs a bounds check.
pub(in crate::solver) const ROWS: usize = 1 << 16;

// After the patterns' rows come those for what is counted.
const EMPTIES: usize = PATTERN_ROWS;
const QUADRANT: usize = EMPTIES + 65;
const _: () = assert!(QUADRANT + 17 * 8 * 8 <= ROWS);

/// The rows that a position picks.
pub(in crate::solver) struct Inputs {
    /// The row for the number of empties, which every view has.
    pub empties: u16,
    /// For each view, the row for the empties and both sides' moves in the quadrant on its left.
    pub quadrants: [u16; VIEWS],
    patterns: [u16; VIEWS * SHAPE_COUNT],
}

impl Inputs {
    #[inline(always)]
    pub fn of(kernel: impl Kernel, discs: Discs, patterns: &Patterns) -> Inputs {
        let own = kernel.moves(discs);
        let other = kernel.moves(discs.pass());
        let mut quadrants = [0; VIEWS];
        for (view, row) in quadrants.iter_mut().enumerate() {
            let here = |squares: Squares| (squares & Squares::QUADRANTS[view]).len();
            let moves = here(own).min(7) * 8 + here(other).min(7);
            *row = (QUADRANT + here(discs.empty()) * 64 + moves) as u16;
        }
        let empties = (EMPTIES + discs.empty().len()) as u16;
        Inputs { empties, quadrants, patterns: patterns.rows() }
    }

    #[inline(always)]
    pub fn patterns(&self, view: usize) -> &[u16; SHAPE_COUNT] {
        &self.patterns.as_chunks().0[view]
    }
}
