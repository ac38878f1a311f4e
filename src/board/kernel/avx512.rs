//! As `avx2`, with the instructions that count leading zeros and multiply bytes. Its vectors are
//! also wide enough for the compiler to work on eight boards at once.

#![allow(
    unsafe_code,
    reason = "calling code that needs instructions which not every processor has"
)]

use std::{arch::x86_64::*, mem::transmute, sync::LazyLock};

use super::{
    Avx2, Kernel, Units, WeightBlocks,
    avx2::{compiled_with, lanes, union_of_lanes},
    four_of,
};
use crate::board::{Discs, Square, Squares, ray::RAYS};

/// Proof that this processor has AVX-512 as Ice Lake and Zen 4 do. Older ones slow down for it.
#[derive(Clone, Copy)]
pub(crate) struct Avx512(Avx2);

impl Avx512 {
    #[inline]
    pub fn detect() -> Option<Avx512> {
        static HAS_ALL: LazyLock<bool> = LazyLock::new(|| {
            is_x86_feature_detected!("avx512vl")
                && is_x86_feature_detected!("avx512dq")
                && is_x86_feature_detected!("avx512cd")
                && is_x86_feature_detected!("avx512vbmi2")
                && is_x86_feature_detected!("avx512vnni")
                && is_x86_feature_detected!("avx512vpopcntdq")
        });
        Avx2::detect().filter(|_| *HAS_ALL).map(Avx512)
    }
}

impl Kernel for Avx512 {
    const IS_WIDE: bool = true;

    #[inline(always)]
    fn moves(self, discs: Discs) -> Squares {
        self.0.moves(discs)
    }

    #[inline(always)]
    fn flips(self, discs: Discs, square: Square) -> Squares {
        // SAFETY: an `Avx512` exists only if `detect` found the instructions.
        Squares(unsafe { flips(discs.mover, discs.opponent, &RAYS[square.index()]) })
    }

    #[inline(always)]
    fn weighted_sums(self, units: &Units, weights: &WeightBlocks) -> [i32; 8] {
        use _mm256_add_epi32 as plus;
        // SAFETY: as above, and each transmute is between 32 bytes of which any value is valid.
        unsafe {
            // Four running sums, so that no multiplication waits for the one before.
            let mut sums = [_mm256_setzero_si256(); 4];
            for (round, blocks) in weights.as_chunks::<4>().0.iter().enumerate() {
                for (part, sum) in sums.iter_mut().enumerate() {
                    let four =
                        _mm256_set1_epi32(i32::from_le_bytes(four_of(units, 4 * round + part)));
                    *sum = _mm256_dpbusd_epi32(
                        *sum,
                        four,
                        transmute::<[u8; 32], __m256i>(blocks[part]),
                    );
                }
            }
            transmute(plus(plus(sums[0], sums[1]), plus(sums[2], sums[3])))
        }
    }

    #[inline(always)]
    fn first_eight(self, squares: Squares) -> [u64; 8] {
        // SAFETY: as above.
        unsafe { first_eight(squares.0) }
    }

    #[inline(always)]
    fn prefetch<T>(self, soon_needed: &T) {
        self.0.prefetch(soon_needed);
    }

    compiled_with!(
        "avx512vl,avx512dq,avx512cd,avx512vbmi2,avx512vnni,avx512vpopcntdq",
        "bmi1,bmi2,lzcnt,popcnt"
    );
}

/// It compares nothing, since a comparison's mask takes as long as four other steps.
#[inline]
#[target_feature(enable = "avx512vl,avx512cd")]
fn flips(mover: u64, opponent: u64, rays: &[u64; 8]) -> u64 {
    use {_mm256_and_si256 as and, _mm256_andnot_si256 as without, _mm256_sub_epi64 as minus};
    let mover = _mm256_set1_epi64x(mover as i64);
    let opponent = _mm256_set1_epi64x(opponent as i64);
    let zero = _mm256_setzero_si256();

    let ray = lanes(&rays[..4]);
    let stops = without(opponent, ray);
    let anchor = and(and(minus(zero, stops), stops), mover);
    let rising = and(_mm256_max_epi64(minus(anchor, _mm256_set1_epi64x(1)), zero), ray);

    let ray = lanes(&rays[4..]);
    let above_the_stop = _mm256_lzcnt_epi64(without(opponent, ray));
    let anchor = and(_mm256_srlv_epi64(_mm256_set1_epi64x(i64::MIN), above_the_stop), mover);
    let falling = and(minus(zero, anchor), ray);
    union_of_lanes(and(_mm256_or_si256(rising, falling), opponent))
}

#[inline]
#[target_feature(enable = "avx512vbmi2")]
fn first_eight(squares: u64) -> [u64; 8] {
    // Its bytes count from 0 to 63.
    let row = |row: i64| 0x0706_0504_0302_0100 + row * 0x0808_0808_0808_0808;
    let every = _mm512_setr_epi64(row(0), row(1), row(2), row(3), row(4), row(5), row(6), row(7));
    let packed = _mm512_castsi512_si128(_mm512_maskz_compress_epi8(squares, every));
    // SAFETY: both types are 64 bytes, of which any value is valid.
    unsafe { transmute(_mm512_cvtepu8_epi64(packed)) }
}
