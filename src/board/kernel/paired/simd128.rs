//! Two lanes in WebAssembly. The site's tests compare its searches with the program's.

use std::arch::wasm32::*;

use crate::board::kernel::{Units, WeightBlocks, four_of};

#[derive(Clone, Copy)]
pub(super) struct Pair(v128);

operator!(Add, add, |left, right| u64x2_add(left, right));
operator!(BitAnd, bitand, |left, right| v128_and(left, right));
operator!(BitOr, bitor, |left, right| v128_or(left, right));

impl Pair {
    #[inline(always)]
    pub fn of([low, high]: [u64; 2]) -> Pair {
        Pair(u64x2(low, high))
    }

    #[inline(always)]
    pub fn both_ways_up(bits: u64) -> Pair {
        let both = u64x2_splat(bits);
        Pair(u8x16_shuffle::<0, 1, 2, 3, 4, 5, 6, 7, 7, 6, 5, 4, 3, 2, 1, 0>(both, both))
    }

    /// The squares of both lanes, on a board that is the right way up.
    #[inline(always)]
    pub fn upright(self) -> u64 {
        let turned = u8x16_shuffle::<15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0>;
        u64x2_extract_lane::<0>(v128_or(self.0, turned(self.0, self.0)))
    }

    #[inline(always)]
    pub fn inverted(self) -> Pair {
        Pair(v128_not(self.0))
    }

    #[inline(always)]
    pub fn shifted(self, bits: u32) -> Pair {
        Pair(u64x2_shl(self.0, bits))
    }

    /// Each lane has one bit or none.
    #[inline(always)]
    pub fn bits_below(self) -> Pair {
        self + Pair(u64x2_eq(self.0, u64x2_splat(0))).inverted()
    }
}

#[inline(always)]
pub(super) fn weighted_sums(units: &Units, weights: &WeightBlocks) -> [i32; 8] {
    // Each vector has both halves of two sums.
    let mut halves = [i32x4_splat(0); 4];
    for (block, weights) in weights.iter().enumerate() {
        let twice = u16x8_extend_low_u8x16(u32x4_splat(u32::from_le_bytes(four_of(units, block))));
        for (pair, half) in halves.iter_mut().enumerate() {
            let eight = u64x2(u64::from_le_bytes(weights.as_chunks().0[pair]), 0);
            *half = i32x4_add(*half, i32x4_dot_i16x8(twice, i16x8_extend_low_i8x16(eight)));
        }
    }
    let mut sums = [0; 8];
    for (pair, &half) in halves.iter().enumerate() {
        sums[2 * pair] = i32x4_extract_lane::<0>(half) + i32x4_extract_lane::<1>(half);
        sums[2 * pair + 1] = i32x4_extract_lane::<2>(half) + i32x4_extract_lane::<3>(half);
    }
    sums
}
