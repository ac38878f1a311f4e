//! What the parts of one thread's exact search share. Each part's file adds its own methods.

use super::table::Table;
use crate::{
    board::{Discs, kernel::Kernel},
    solver::{crew::Seat, ending::Ending, limits::Meter, selective::Hints},
};

/// One thread's search.
pub(super) struct Search<'a, K> {
    pub kernel: K,
    pub meter: Meter,
    pub table: &'a Table,
    pub hints: Hints<'a>,
    pub ending: Ending<'a, K>,
    pub seat: Seat<'a>,
}

impl<K: Kernel> Search<'_, K> {
    #[inline(always)]
    pub fn near_the_end(&mut self, discs: Discs, target: i32) -> i32 {
        let bound = self.ending.bound(discs, target);
        self.meter.nodes += std::mem::take(&mut self.ending.nodes);
        bound
    }
}
