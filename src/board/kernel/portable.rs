//! What a kernel does, and the one that runs on any processor.

use crate::board::{Discs, Square, Squares};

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

    #[cfg(target_feature = "simd128")]
    #[inline(always)]
    fn weighted_sums(self, inputs: &[u8; 128], weights: &[[u8; 32]; 32]) -> [i32; 8] {
        super::simd128::weighted_sums(inputs, weights)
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
