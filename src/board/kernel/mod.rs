//! Move generation for the searches, in a portable form and a vector form chosen at run time.

#[cfg(target_arch = "x86_64")]
mod avx2;

#[cfg(target_arch = "x86_64")]
pub(crate) use avx2::Avx2;

use super::{Discs, Square, Squares};

/// A way to compute moves and flips. Every kernel gives the answers of [`Discs`].
pub(crate) trait Kernel: Copy + Send + Sync {
    fn moves(self, discs: Discs) -> Squares;

    fn flips(self, discs: Discs, square: Square) -> Squares;

    /// Starts to bring memory into the cache, where the processor can be asked to.
    #[inline(always)]
    fn prefetch<T>(self, _soon_needed: &T) {}

    /// Runs `work` in a function that is compiled for this kernel's instructions.
    ///
    /// Only code inlined into that function gains by it. So a search wraps the body of each
    /// recursive function in this, and marks the closure and its helpers `#[inline(always)]`.
    /// It also does without `zip` and an array's `map`, which are inlined only with LTO.
    fn compiled<T>(self, work: impl FnOnce() -> T) -> T;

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
    fn compiled<T>(self, work: impl FnOnce() -> T) -> T {
        work()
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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::board::testing::{positions, seeded};

    proptest! {
        #![proptest_config(seeded(2000))]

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
