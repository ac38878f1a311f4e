//! Two lanes in NEON.

#![allow(unsafe_code, reason = "Rust asks for it at each instruction that is not general")]
#![allow(
    clippy::undocumented_unsafe_blocks,
    reason = "one reason holds for all: this file is built only where there is NEON, no instruction \
        here touches memory, and each transmute is between plain numbers of one size"
)]

use std::{arch::aarch64::*, mem::transmute};

use crate::board::kernel::{Units, WeightBlocks, four_of};

#[derive(Clone, Copy)]
pub(super) struct Pair(uint64x2_t);

operator!(Add, add, |left, right| unsafe { vaddq_u64(left, right) });
operator!(BitAnd, bitand, |left, right| unsafe { vandq_u64(left, right) });
operator!(BitOr, bitor, |left, right| unsafe { vorrq_u64(left, right) });

impl Pair {
    #[inline(always)]
    pub fn of(lanes: [u64; 2]) -> Pair {
        Pair(unsafe { transmute::<[u64; 2], uint64x2_t>(lanes) })
    }

    #[inline(always)]
    pub fn both_ways_up(bits: u64) -> Pair {
        Pair::of([bits, bits.swap_bytes()])
    }

    /// The squares of both lanes, on a board that is the right way up.
    #[inline(always)]
    pub fn upright(self) -> u64 {
        let [upright, turned]: [u64; 2] = unsafe { transmute(self.0) };
        upright | turned.swap_bytes()
    }

    #[inline(always)]
    pub fn inverted(self) -> Pair {
        Pair(unsafe { veorq_u64(self.0, vdupq_n_u64(u64::MAX)) })
    }

    #[inline(always)]
    pub fn shifted(self, bits: u32) -> Pair {
        Pair(unsafe { vshlq_u64(self.0, vdupq_n_s64(bits.into())) })
    }

    /// Each lane has one bit or none.
    #[inline(always)]
    pub fn bits_below(self) -> Pair {
        Pair(unsafe { vqsubq_u64(self.0, vdupq_n_u64(1)) })
    }
}

#[inline(always)]
pub(super) fn weighted_sums(units: &Units, weights: &WeightBlocks) -> [i32; 8] {
    unsafe {
        let twice = |block: usize| {
            vreinterpret_s8_u32(vdup_n_u32(u32::from_le_bytes(four_of(units, block))))
        };
        // Each vector has both halves of two sums.
        let mut halves = [vdupq_n_s32(0); 4];
        // The products of two blocks still fit in 16 bits.
        for (at, &two_blocks) in weights.as_chunks::<2>().0.iter().enumerate() {
            let [first, second]: [[int8x8_t; 4]; 2] = transmute(two_blocks);
            for (pair, half) in halves.iter_mut().enumerate() {
                let products = vmull_s8(twice(2 * at), first[pair]);
                *half = vpadalq_s16(*half, vmlal_s8(products, twice(2 * at + 1), second[pair]));
            }
        }
        transmute([vpaddq_s32(halves[0], halves[1]), vpaddq_s32(halves[2], halves[3])])
    }
}
