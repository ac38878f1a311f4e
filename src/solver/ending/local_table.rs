//! One thread's own bounds on scores near the end, in a table small enough for the cache.

use super::bounds::Bounds;
use crate::board::Discs;

const SLOTS: usize = 1 << 13;

/// Transpositions this near the end are close together in time, so the newest entry always wins.
pub(in crate::solver) struct LocalTable(pub(super) Box<[(Discs, Bounds); SLOTS]>);

impl LocalTable {
    #[inline(always)]
    pub fn slot(discs: Discs) -> usize {
        let mixed =
            (discs.mover ^ discs.opponent.rotate_left(29)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (mixed >> (64 - SLOTS.ilog2())) as usize
    }
}

impl Default for LocalTable {
    fn default() -> LocalTable {
        LocalTable(Box::new([(Discs::default(), Bounds::UNKNOWN); SLOTS]))
    }
}
