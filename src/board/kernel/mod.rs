//! The inner loops of the searches: a portable form, and one for each kind of vector.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
#[cfg(any(all(target_arch = "aarch64", target_feature = "neon"), target_feature = "simd128"))]
mod paired;
mod portable;

#[cfg(any(all(target_arch = "aarch64", target_feature = "neon"), target_feature = "simd128"))]
pub(crate) use paired::Paired as Baseline;
#[cfg(test)]
pub(crate) use portable::Portable;
#[cfg(not(any(
    all(target_arch = "aarch64", target_feature = "neon"),
    target_feature = "simd128"
)))]
pub(crate) use portable::Portable as Baseline;
pub(crate) use portable::{Kernel, Units};
use portable::{WeightBlocks, four_of};
#[cfg(target_arch = "x86_64")]
pub(crate) use {avx2::Avx2, avx512::Avx512};

use super::{Discs, Square, Squares};

/// Evaluates an expression with the fastest kernel that this processor has. `Baseline` is the one
/// that every processor of its family has.
#[cfg(target_arch = "x86_64")]
macro_rules! with_best_kernel {
    (|$kernel:ident| $work:expr) => {
        if let Some($kernel) = $crate::board::kernel::Avx512::detect() {
            $work
        } else if let Some($kernel) = $crate::board::kernel::Avx2::detect() {
            $work
        } else {
            let $kernel = $crate::board::kernel::Baseline;
            $work
        }
    };
}
#[cfg(not(target_arch = "x86_64"))]
macro_rules! with_best_kernel {
    (|$kernel:ident| $work:expr) => {{
        let $kernel = $crate::board::kernel::Baseline;
        $work
    }};
}
pub(crate) use with_best_kernel;

/// The moves by the fastest kernel, for code outside the searches.
pub(super) fn moves(discs: Discs) -> Squares {
    with_best_kernel!(|kernel| kernel.compiled_with(
        kernel,
        discs,
        (),
        (),
        |kernel, discs, (), ()| kernel.moves(discs)
    ))
}

/// The same for the flips of a move on an empty square.
pub(super) fn flips(discs: Discs, square: Square) -> Squares {
    with_best_kernel!(|kernel| kernel.compiled_with(
        kernel,
        discs,
        square,
        (),
        |kernel, discs, square, ()| kernel.flips(discs, square)
    ))
}

/// Runs a statement with every kernel that this processor has.
#[cfg(test)]
macro_rules! with_each_kernel {
    (|$kernel:ident| $work:expr) => {{
        #[cfg(target_arch = "x86_64")]
        use $crate::board::kernel::{Avx2, Avx512};
        use $crate::board::kernel::{Baseline, Portable};
        let $kernel = Portable;
        $work;
        let $kernel = Baseline;
        $work;
        #[cfg(target_arch = "x86_64")]
        if let Some($kernel) = Avx2::detect() {
            $work;
        }
        #[cfg(target_arch = "x86_64")]
        if let Some($kernel) = Avx512::detect() {
            $work;
        }
    }};
}
#[cfg(test)]
pub(crate) use with_each_kernel;

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::Kernel;
    use crate::board::testing::{positions, seeded};

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn every_kernel_gives_the_plain_weighted_sums(seed: u64) {
            let mut random = fastrand::Rng::with_seed(seed);
            // The extremes are where a narrow sum would overflow.
            let inputs = [(); 4].map(|()| [(); 32].map(|()| random.u8(..200).min(127)));
            let weights = [(); 32].map(|()| [(); 32].map(|()| random.i32(-200..200).clamp(-128, 127) as u8));
            let product = |sum: usize, at: usize| i32::from(inputs[at / 32][at % 32]) * i32::from(weights[at / 4][4 * sum + at % 4].cast_signed());
            let plain: [i32; 8] = std::array::from_fn(|sum| (0..128).map(|at| product(sum, at)).sum());
            with_each_kernel!(|kernel| prop_assert_eq!(kernel.weighted_sums(&inputs, &weights), plain));
        }

        #[test]
        fn every_kernel_gives_the_portable_moves_and_flips(position in positions()) {
            let discs = position.pair();
            let moves = discs.moves();
            with_each_kernel!(|kernel| {
                prop_assert_eq!(kernel.moves(discs), moves);
                prop_assert_eq!(kernel.first_eight(moves), Portable.first_eight(moves));
            });
            for square in discs.empty() {
                let flips = discs.flips(square);
                prop_assert_eq!(discs.flips_in_a_lane(square.index() as u64), flips.0);
                with_each_kernel!(|kernel| prop_assert_eq!(kernel.flips(discs, square), flips));
            }
        }
    }
}
