//! A guess at the final score, from a small network in whole numbers.
//!
//! Each view of the board adds up the rows that its patterns pick. At a corner, each half of one
//! view's sums is added to the other half of the other's. The two results are multiplied, which
//! gives the corner's units: so a unit can stand for two things that hold at once. A head for the
//! stage of the game turns the units into a score.

use std::sync::LazyLock;

use super::patterns::{GROUPS, MOVE_ROWS, NearMoves, Numbers, PATTERN_ROWS, Patterns, VIEWS};
use crate::board::{
    Discs, Squares,
    kernel::{Kernel, Units},
};
use crate::bulk::Bulk;

/// Evaluations are in eighths of a disc.
pub(in crate::solver) const DISC: i32 = 8;

pub(in crate::solver) const CORNER_UNITS: usize = 32;
pub(in crate::solver) const UNITS: usize = VIEWS / 2 * CORNER_UNITS;
pub(in crate::solver) const HIDDEN: usize = 8;
pub(in crate::solver) const HEADS: usize = 8;

/// A product loses this many bits to become a unit.
pub(in crate::solver) const PRODUCT_SHIFT: u32 = 6;
/// A hidden sum loses this many bits before it meets its slope, and the total this many after.
pub(in crate::solver) const HIDDEN_SHIFT: u32 = 4;
pub(in crate::solver) const OUTPUT_SHIFT: u32 = 12;

/// A row of the first layer is one cache line.
pub(in crate::solver) type WeightRow = [u8; 64];
/// A head's weights for four units, or a number for each of its hidden sums.
type HeadBlock = [u8; 4 * HIDDEN];

type Sums = [i8; 2 * CORNER_UNITS];

/// A head is its blocks of weights, and then its biases, its slopes above zero and its slopes
/// below zero, as little-endian 32-bit numbers.
const BLOCKS: usize = UNITS / 4;
const HEAD_BLOCKS: usize = BLOCKS + 3;
const ROWS_SIZE: usize = ROWS * size_of::<WeightRow>();
/// After the heads comes a signed byte for each number of empties, which is added to the score.
pub(in crate::solver) const OFFSETS: usize =
    ROWS_SIZE + HEADS * HEAD_BLOCKS * size_of::<HeadBlock>();
pub(in crate::solver) const FILE_SIZE: usize = OFFSETS + 65;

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

/// A corner's units, from the sums of its two views.
#[inline(always)]
fn multiplied(along: &Sums, across: &Sums) -> [u8; CORNER_UNITS] {
    let mut units = [0; CORNER_UNITS];
    for (at, unit) in units.iter_mut().enumerate() {
        let first = along[at].saturating_add(across[CORNER_UNITS + at]).max(0) as u16;
        let second = across[at].saturating_add(along[CORNER_UNITS + at]).max(0) as u16;
        *unit = ((first * second + (1 << (PRODUCT_SHIFT - 1))) >> PRODUCT_SHIFT).min(127) as u8;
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
                let units = weights.units(&Inputs::of(kernel, discs, patterns));
                weights.score(kernel, &units, discs.empty().len())
            },
        )
    }

    #[inline(always)]
    fn sums(self, inputs: &Inputs, view: usize) -> Sums {
        let mut sums = [0_i8; 2 * CORNER_UNITS];
        for at in 0..VIEW_ROWS {
            let weights: WeightRow = self.0.as_chunks().0[inputs.row(view, at)];
            for (at, sum) in sums.iter_mut().enumerate() {
                *sum = sum.saturating_add(weights[at].cast_signed());
            }
        }
        sums
    }

    #[inline(always)]
    fn units(self, inputs: &Inputs) -> Units {
        let mut units = [[0; CORNER_UNITS]; VIEWS / 2];
        for (corner, units) in units.iter_mut().enumerate() {
            *units = multiplied(&self.sums(inputs, 2 * corner), &self.sums(inputs, 2 * corner + 1));
        }
        units
    }

    #[inline(always)]
    fn score(self, kernel: impl Kernel, units: &Units, empties: usize) -> i32 {
        let heads = self.0[ROWS_SIZE..].as_chunks().0.as_chunks::<HEAD_BLOCKS>().0;
        let [blocks @ .., biases, above, below] = &heads[head_of(empties)];
        let sums = kernel.weighted_sums(units, blocks);
        let mut total: i32 = 1 << (OUTPUT_SHIFT - 1);
        for (at, sum) in sums.iter().enumerate() {
            let hidden = sum.wrapping_add(number(biases, at)) >> HIDDEN_SHIFT;
            total = total
                .wrapping_add(hidden.max(0).wrapping_mul(number(above, at)))
                .wrapping_add(hidden.min(0).wrapping_mul(number(below, at)));
        }
        let offset = i32::from(self.0[OFFSETS + empties].cast_signed());
        ((total >> OUTPUT_SHIFT) + offset).clamp(-63 * DISC, 63 * DISC)
    }
}

// After the patterns' rows come those for the legal moves, and for what is counted.
const MOVES: usize = PATTERN_ROWS;
const COUNTS: usize = MOVES + 2 * MOVE_ROWS;
const EMPTIES: usize = COUNTS + 17 * 8 * 8;
pub(in crate::solver) const ROWS: usize = EMPTIES + 65;

/// How many rows a view picks.
pub(in crate::solver) const VIEW_ROWS: usize = GROUPS + 2;

/// What the network sees of a position.
pub(in crate::solver) struct Inputs {
    rows: Numbers,
    empty: Squares,
    /// The mover's, and then the opponent's.
    moves: [Squares; 2],
    near: [NearMoves; 2],
}

impl Inputs {
    #[inline(always)]
    pub fn of(kernel: impl Kernel, discs: Discs, patterns: &Patterns) -> Inputs {
        let moves = [kernel.moves(discs), kernel.moves(discs.pass())];
        let near = [NearMoves::of(moves[0]), NearMoves::of(moves[1])];
        // Read from memory, the rows come quicker than out of a vector.
        Inputs { rows: std::hint::black_box(patterns.rows()), empty: discs.empty(), moves, near }
    }

    /// One of the rows that a view picks. A corner's two views share the work on moves and counts.
    #[inline(always)]
    pub fn row(&self, view: usize, at: usize) -> usize {
        let corner = view / 2;
        let here = |squares: Squares| (squares & Squares::QUADRANTS[corner]).len();
        match (at, view % 2) {
            (..GROUPS, _) => self.rows.row(view, at),
            (GROUPS, side) => MOVES + side * MOVE_ROWS + self.near[side].at(corner),
            (_, 0) => {
                COUNTS
                    + here(self.empty) * 64
                    + here(self.moves[0]).min(7) * 8
                    + here(self.moves[1]).min(7)
            }
            _ => EMPTIES + self.empty.len(),
        }
    }
}
