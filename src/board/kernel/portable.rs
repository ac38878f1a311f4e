//! What a kernel does, and the one that runs on any processor.

use crate::board::{Discs, Square, Squares};

/// What the network's first layer gives, a quadrant at a time. None is over 127.
pub(crate) type Units = [[u8; 32]; 4];
/// Each block is for four units, and has four signed bytes for each of eight sums in turn.
pub(crate) type WeightBlocks = [[u8; 32]; 32];

/// The units of one block.
#[inline(always)]
pub(super) fn four_of(units: &Units, block: usize) -> [u8; 4] {
    units[block / 8].as_chunks().0[block % 8]
}

/// A way to compute moves, flips and sums. Every kernel gives the answers of these defaults.
pub(crate) trait Kernel: Copy + Send + Sync {
    /// Whether a loop over eight boards costs it little more than one board does.
    const IS_WIDE: bool = false;

    #[inline(always)]
    fn moves(self, discs: Discs) -> Squares {
        discs.moves()
    }

    #[inline(always)]
    fn flips(self, discs: Discs, square: Square) -> Squares {
        discs.flips(square)
    }

    #[inline(always)]
    fn weighted_sums(self, units: &Units, weights: &WeightBlocks) -> [i32; 8] {
        let mut sums = [0; 8];
        for (block, weights) in weights.iter().enumerate() {
            let mut products = [0; 32];
            for (at, product) in products.iter_mut().enumerate() {
                let input = i16::from(four_of(units, block)[at % 4]);
                *product = input * i16::from(weights[at].cast_signed());
            }
            for (at, sum) in sums.iter_mut().enumerate() {
                let four = &products[4 * at..];
                *sum += i32::from(four[0] + four[1]) + i32::from(four[2] + four[3]);
            }
        }
        sums
    }

    /// The indices of the first eight squares, and zeros after the last.
    #[inline(always)]
    fn first_eight(self, squares: Squares) -> [u64; 8] {
        let mut indices = squares.iter().map(|square| square.index() as u64);
        [(); 8].map(|()| indices.next().unwrap_or(0))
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

    #[inline(always)]
    fn play(self, discs: Discs, square: Square) -> Discs {
        discs.with_flips(square, self.flips(discs, square))
    }
}

#[allow(dead_code, reason = "where there are always vectors, only the tests use it")]
#[derive(Clone, Copy)]
pub(crate) struct Portable;

impl Kernel for Portable {}
