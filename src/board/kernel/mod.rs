//! The inner loops of the searches, in a portable form and a vector form chosen at run time.

#[cfg(target_arch = "x86_64")]
mod avx2;

#[cfg(target_arch = "x86_64")]
pub(crate) use avx2::Avx2;

use super::{Discs, Square, Squares};

/// A way to compute moves, flips and sums. Every kernel gives the answers of [`Portable`].
pub(crate) trait Kernel: Copy + Send + Sync {
    fn moves(self, discs: Discs) -> Squares;

    fn flips(self, discs: Discs, square: Square) -> Squares;

    /// Eight weighted sums of 128 inputs, none of which is over 127.
    ///
    /// Each block of `weights` is for four inputs, and has four signed bytes for each sum in turn.
    #[inline(always)]
    fn weighted_sums(self, inputs: &[u8; 128], weights: &[[u8; 32]; 32]) -> [i32; 8] {
        let mut sums = [0; 8];
        for (block, weights) in weights.iter().enumerate() {
            let mut products = [0; 32];
            for (at, product) in products.iter_mut().enumerate() {
                let input = i16::from(inputs[4 * block + at % 4]);
                *product = input * i16::from(weights[at].cast_signed());
            }
            for (at, sum) in sums.iter_mut().enumerate() {
                let four = &products[4 * at..];
                *sum += i32::from(four[0] + four[1]) + i32::from(four[2] + four[3]);
            }
        }
        sums
    }

    /// Starts to bring memory into the cache, where the processor can be asked to.
    #[inline(always)]
    fn prefetch<T>(self, _soon_needed: &T) {}

    /// Runs `work` in a function that is compiled for this kernel's instructions.
    ///
    /// Only code inlined into that function gains by it. So a search wraps the body of each
    /// recursive function in this, and marks the closure and its helpers `#[inline(always)]`.
    /// It also does without `zip` and an array's `map`, which are inlined only with LTO.
    #[inline(always)]
    fn compiled<T>(self, work: impl FnOnce() -> T) -> T {
        self.compiled_with(
            (),
            (),
            (),
            (),
            #[inline(always)]
            |(), (), (), ()| work(),
        )
    }

    /// The same for the smallest functions. Arguments go in registers, and captures through memory.
    fn compiled_with<A, B, C, D, T>(
        self,
        a: A,
        b: B,
        c: C,
        d: D,
        work: impl FnOnce(A, B, C, D) -> T,
    ) -> T;

    #[inline(always)]
    fn play(self, discs: Discs, square: Square) -> Discs {
        discs.with_flips(square, self.flips(discs, square))
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Portable;

impl Kernel for Portable {
    #[inline(always)]
    fn moves(self, discs: Discs) -> Squares {
        discs.moves()
    }

    #[inline(always)]
    fn flips(self, discs: Discs, square: Square) -> Squares {
        discs.flips(square)
    }

    #[inline(never)]
    fn compiled_with<A, B, C, D, T>(
        self,
        a: A,
        b: B,
        c: C,
        d: D,
        work: impl FnOnce(A, B, C, D) -> T,
    ) -> T {
        work(a, b, c, d)
    }
}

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
