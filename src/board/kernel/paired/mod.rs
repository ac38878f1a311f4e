//! The kernel for vectors of two lanes, which every ARM64 processor and every browser has.
//!
//! One lane has the board, and the other has it upside down. So three rising directions cover the
//! columns and diagonals, and the rows are left to the ordinary registers.

/// Implements an operator of `Pair` by an expression in the two vectors.
macro_rules! operator {
    ($name:ident, $method:ident, |$left:ident, $right:ident| $work:expr) => {
        impl std::ops::$name for Pair {
            type Output = Pair;

            #[inline(always)]
            fn $method(self, Pair($right): Pair) -> Pair {
                let $left = self.0;
                Pair($work)
            }
        }
    };
}

#[cfg_attr(target_arch = "aarch64", path = "neon.rs")]
#[cfg_attr(target_arch = "wasm32", path = "simd128.rs")]
mod vectors;

use vectors::Pair;

use super::{Kernel, Units, WeightBlocks};
use crate::board::{
    Discs, Square, Squares,
    discs::{self, INNER_COLUMNS},
    ray::RAYS,
};

#[derive(Clone, Copy)]
pub(crate) struct Paired;

impl Kernel for Paired {
    #[inline(always)]
    fn moves(self, discs: Discs) -> Squares {
        let mover = Pair::both_ways_up(discs.mover);
        let enemy = Pair::both_ways_up(discs.opponent);
        let inner = enemy & Pair::of([INNER_COLUMNS; 2]);
        let ends =
            run_ends(mover, enemy, 8) | run_ends(mover, inner, 7) | run_ends(mover, inner, 9);
        let in_rows = discs::run_ends::<1>(discs.mover, discs.opponent & INNER_COLUMNS);
        discs.empty() & Squares(ends.upright() | in_rows)
    }

    #[inline(always)]
    fn flips(self, discs: Discs, square: Square) -> Squares {
        let mover = Pair::both_ways_up(discs.mover);
        let enemy = Pair::both_ways_up(discs.opponent);
        let mut flips = Pair::of([0; 2]);
        for &ray in &PAIRED_RAYS[square.index()] {
            // With every other bit set, a carry runs to the nearest square without an enemy disc.
            let ray = Pair::of(ray);
            let anchor = ((enemy | ray.inverted()) + Pair::of([1; 2])) & ray & mover;
            flips = flips | anchor.bits_below() & ray;
        }
        let [right, _, _, _, left, ..] = RAYS[square.index()];
        Squares(flips.upright() | discs.flips_rising(right) | discs.flips_falling(left))
    }

    #[inline(always)]
    fn weighted_sums(self, units: &Units, weights: &WeightBlocks) -> [i32; 8] {
        vectors::weighted_sums(units, weights)
    }
}

/// The rays that go down the board from each square, beside those from its mirror image.
static PAIRED_RAYS: [[[u64; 2]; 3]; 64] = {
    let mut rays = [[[0; 2]; 3]; 64];
    let mut entry = 0;
    while entry < 64 * 3 {
        let (square, axis) = (entry / 3, entry % 3);
        rays[square][axis] = [RAYS[square][axis + 1], RAYS[square ^ 56][axis + 1]];
        entry += 1;
    }
    rays
};

#[inline(always)]
fn run_ends(mover: Pair, enemy: Pair, step: u32) -> Pair {
    let pairs = enemy & enemy.shifted(step);
    let mut run = enemy & mover.shifted(step);
    run = run | enemy & run.shifted(step);
    run = run | pairs & run.shifted(2 * step);
    run = run | pairs & run.shifted(2 * step);
    run.shifted(step)
}
