//! The inner loops of the searches, in a portable form and a vector form chosen at run time.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod portable;
#[cfg(target_feature = "simd128")]
mod simd128;

#[cfg(target_arch = "x86_64")]
pub(crate) use avx2::Avx2;
pub(crate) use portable::{Kernel, Portable};

use super::{Discs, Square, Squares};

/// Evaluates an expression with the fastest kernel that this processor has.
#[cfg(target_arch = "x86_64")]
macro_rules! with_best_kernel {
    (|$kernel:ident| $work:expr) => {
        if let Some($kernel) = $crate::board::kernel::Avx2::detect() {
            $work
        } else {
            let $kernel = $crate::board::kernel::Portable;
            $work
        }
    };
}
#[cfg(not(target_arch = "x86_64"))]
macro_rules! with_best_kernel {
    (|$kernel:ident| $work:expr) => {{
        let $kernel = $crate::board::kernel::Portable;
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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::board::testing::{positions, seeded};

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn every_kernel_gives_the_plain_weighted_sums(seed: u64) {
            let mut random = fastrand::Rng::with_seed(seed);
            // The extremes are where a narrow sum would overflow.
            let inputs = [(); 128].map(|()| random.u8(..200).min(127));
            let weights = [(); 32].map(|()| [(); 32].map(|()| random.i32(-200..200).clamp(-128, 127) as u8));
            let product = |sum: usize, at: usize| i32::from(inputs[at]) * i32::from(weights[at / 4][4 * sum + at % 4].cast_signed());
            let plain: [i32; 8] = std::array::from_fn(|sum| (0..128).map(|at| product(sum, at)).sum());
            prop_assert_eq!(Portable.weighted_sums(&inputs, &weights), plain);
            prop_assert_eq!(with_best_kernel!(|kernel| kernel.weighted_sums(&inputs, &weights)), plain);
        }

        #[test]
        fn the_best_kernel_equals_the_portable_one(position in positions()) {
            let discs = position.pair();
            prop_assert_eq!(with_best_kernel!(|kernel| kernel.moves(discs)), Portable.moves(discs));
            for square in discs.empty() {
                prop_assert_eq!(with_best_kernel!(|kernel| kernel.flips(discs, square)), Portable.flips(discs, square));
            }
        }
    }
}
