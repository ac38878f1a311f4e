//! The sums in WebAssembly's vectors. The site's tests compare its searches with the program's.

use std::arch::wasm32::{
    i16x8_extend_low_i8x16, i32x4_add, i32x4_dot_i16x8, i32x4_extract_lane, i32x4_splat,
    u16x8_extend_low_u8x16, u32x4_splat, u64x2_splat,
};

#[inline(always)]
pub(super) fn weighted_sums(inputs: &[u8; 128], weights: &[[u8; 32]; 32]) -> [i32; 8] {
    // Each vector has both halves of two sums.
    let mut halves = [i32x4_splat(0); 4];
    for (block, weights) in weights.iter().enumerate() {
        let four = u32::from_le_bytes(inputs.as_chunks().0[block]);
        let twice = u16x8_extend_low_u8x16(u32x4_splat(four));
        for (pair, half) in halves.iter_mut().enumerate() {
            let eight = u64x2_splat(u64::from_le_bytes(weights.as_chunks().0[pair]));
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
