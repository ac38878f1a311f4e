//! The algorithms of `Discs` with one axis of the board in each of four vector lanes.

#![allow(
    unsafe_code,
    reason = "calling code that needs instructions which not every processor has"
)]

use std::{arch::x86_64::*, sync::LazyLock};

use super::{Kernel, Units, WeightBlocks, four_of};
use crate::board::{Discs, Square, Squares, discs::INNER_COLUMNS, ray::RAYS};

/// Proof that this processor has AVX2 and the bit instructions that came with it.
#[derive(Clone, Copy)]
pub(crate) struct Avx2(());

impl Avx2 {
    #[inline]
    pub fn detect() -> Option<Avx2> {
        static HAS_ALL: LazyLock<bool> = LazyLock::new(|| {
            is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2")
                && is_x86_feature_detected!("lzcnt")
                && is_x86_feature_detected!("popcnt")
        });
        HAS_ALL.then_some(Avx2(()))
    }
}

/// Implements `Kernel::compiled_with` for a type that proves these features.
macro_rules! compiled_with {
    ($($features:literal),+) => {
        #[inline(always)]
        fn compiled_with<A, B, C, D, T>(
            self,
            a: A,
            b: B,
            c: C,
            d: D,
            work: impl FnOnce(A, B, C, D) -> T,
        ) -> T {
            $(#[target_feature(enable = $features)])+
            #[inline(never)]
            fn with_features<A, B, C, D, T>(
                a: A,
                b: B,
                c: C,
                d: D,
                work: impl FnOnce(A, B, C, D) -> T,
            ) -> T {
                work(a, b, c, d)
            }
            // SAFETY: `self` exists only if its `detect` found the instructions.
            unsafe { with_features(a, b, c, d, work) }
        }
    };
}
pub(super) use compiled_with;

impl Kernel for Avx2 {
    #[inline(always)]
    fn moves(self, discs: Discs) -> Squares {
        // SAFETY: an `Avx2` exists only if `detect` found the instructions.
        discs.empty() & Squares(unsafe { run_ends(discs.mover, discs.opponent) })
    }

    #[inline(always)]
    fn flips(self, discs: Discs, square: Square) -> Squares {
        // SAFETY: as above.
        Squares(unsafe { flips(discs.mover, discs.opponent, &RAYS[square.index()]) })
    }

    #[inline(always)]
    fn weighted_sums(self, units: &Units, weights: &WeightBlocks) -> [i32; 8] {
        // SAFETY: as above.
        unsafe { weighted_sums(units, weights) }
    }

    #[inline(always)]
    fn prefetch<T>(self, soon_needed: &T) {
        // SAFETY: every x86-64 processor has the instruction, and it reads nothing.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(soon_needed).cast()) }
    }

    compiled_with!("avx2,bmi1,bmi2,lzcnt,popcnt");
}

/// This many steps along each axis, in the order of `RAYS`.
#[inline]
#[target_feature(enable = "avx2")]
fn steps(count: u64) -> __m256i {
    lanes(&[count, 8 * count, 9 * count, 7 * count])
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn lanes(values: &[u64]) -> __m256i {
    _mm256_setr_epi64x(values[0] as i64, values[1] as i64, values[2] as i64, values[3] as i64)
}

#[inline]
#[target_feature(enable = "avx2")]
pub(super) fn union_of_lanes(lanes: __m256i) -> u64 {
    let half = _mm_or_si128(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256::<1>(lanes));
    _mm_cvtsi128_si64(_mm_or_si128(half, _mm_unpackhi_epi64(half, half))) as u64
}

#[inline]
#[target_feature(enable = "avx2")]
fn run_ends(mover: u64, opponent: u64) -> u64 {
    use {
        _mm256_and_si256 as and, _mm256_or_si256 as or, _mm256_sllv_epi64 as up,
        _mm256_srlv_epi64 as down,
    };
    let step = steps(1);
    let double = steps(2);
    let mover = _mm256_set1_epi64x(mover as i64);
    let enemy = and(
        _mm256_set1_epi64x(opponent as i64),
        lanes(&[INNER_COLUMNS, u64::MAX, INNER_COLUMNS, INNER_COLUMNS]),
    );
    let mut rising = and(enemy, up(mover, step));
    let mut falling = and(enemy, down(mover, step));
    rising = or(rising, and(enemy, up(rising, step)));
    falling = or(falling, and(enemy, down(falling, step)));
    let pairs_rising = and(enemy, up(enemy, step));
    let pairs_falling = down(pairs_rising, step);
    for _ in 0..2 {
        rising = or(rising, and(pairs_rising, up(rising, double)));
        falling = or(falling, and(pairs_falling, down(falling, double)));
    }
    union_of_lanes(or(up(rising, step), down(falling, step)))
}

#[inline]
#[target_feature(enable = "avx2")]
fn flips(mover: u64, opponent: u64, rays: &[u64; 8]) -> u64 {
    use {
        _mm256_and_si256 as and, _mm256_andnot_si256 as without, _mm256_or_si256 as or,
        _mm256_srlv_epi64 as down,
    };
    let mover = _mm256_set1_epi64x(mover as i64);
    let opponent = _mm256_set1_epi64x(opponent as i64);
    let zero = _mm256_setzero_si256();

    // Rising: subtracting one from the stops sets every bit below the nearest.
    let ray = lanes(&rays[..4]);
    let stops = without(opponent, ray);
    let upto_stop =
        and(_mm256_xor_si256(_mm256_add_epi64(stops, _mm256_set1_epi64x(-1)), stops), ray);
    let unanchored = _mm256_cmpeq_epi64(and(upto_stop, mover), zero);
    let rising = without(unanchored, and(upto_stop, opponent));

    // Falling: there is no vector count of leading zeros, so each stop is smeared down its ray.
    let ray = lanes(&rays[4..]);
    let mut beyond = without(opponent, ray);
    for count in [1, 2, 4] {
        beyond = or(beyond, down(beyond, steps(count)));
    }
    let run = without(beyond, ray);
    let unanchored = _mm256_cmpeq_epi64(and(down(run, steps(1)), and(mover, ray)), zero);
    union_of_lanes(or(rising, without(unanchored, run)))
}

#[inline]
#[target_feature(enable = "avx2")]
fn weighted_sums(units: &Units, weights: &WeightBlocks) -> [i32; 8] {
    let ones = _mm256_set1_epi16(1);
    let mut sums = _mm256_setzero_si256();
    for (block, &weights) in weights.iter().enumerate() {
        // SAFETY: both types are 32 bytes, of which any value is valid.
        let weights: __m256i = unsafe { std::mem::transmute(weights) };
        let four = _mm256_set1_epi32(i32::from_le_bytes(four_of(units, block)));
        let pairs = _mm256_maddubs_epi16(four, weights);
        sums = _mm256_add_epi32(sums, _mm256_madd_epi16(pairs, ones));
    }
    // SAFETY: as above.
    unsafe { std::mem::transmute(sums) }
}
