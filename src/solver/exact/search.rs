//! What the layers of one thread's search share. Each layer's file adds its own method.

use super::{crew::Seat, local_table::LocalTable, table::Table};
use crate::{
    board::{Discs, kernel::Kernel, stable_discs},
    solver::limits::Meter,
};

/// One thread's search.
pub(super) struct Search<'a, K> {
    pub kernel: K,
    pub meter: Meter,
    pub table: &'a Table,
    pub local: &'a mut LocalTable,
    pub seat: Seat<'a>,
}

/// The opponent keeps its stable discs whatever happens, which caps the mover's score.
///
/// Finding them is slow, so it is tried only for targets so high that it is likely to settle them.
#[inline(always)]
pub(super) fn stability_cap(discs: Discs, empties: usize, target: i32) -> Option<i32> {
    let cap = |kept: u64| 64 - 2 * kept.count_ones() as i32;
    if target < 2 * empties as i32 - 6 || cap(discs.opponent) >= target {
        return None;
    }
    Some(cap(stable_discs(discs.opponent, discs.mover | discs.opponent)))
        .filter(|&cap| cap < target)
}

impl<K: Kernel> Search<'_, K> {
    /// The final score if the opponent cannot move either.
    #[inline(always)]
    pub fn score_if_over(&self, discs: Discs) -> Option<i32> {
        self.kernel.moves(discs.pass()).is_empty().then(|| discs.final_score().discs())
    }
}
