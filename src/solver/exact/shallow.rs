//! The last few moves: no table, and odd quadrants first, since the last move in a region pays.

use super::Search;
use crate::board::{Discs, Squares};

/// This layer takes over at so many empties.
pub(super) const EMPTIES: usize = 6;

const QUADRANTS: [u64; 4] = [0x0f0f_0f0f, 0xf0f0_f0f0, 0x0f0f_0f0f << 32, 0xf0f0_f0f0 << 32];

impl Search<'_> {
    pub(super) fn shallow(&mut self, discs: Discs, target: i32) -> i32 {
        self.meter.nodes += 1;
        let empty = discs.empty();
        let is_odd = |quadrant: &u64| (empty.0 & quadrant).count_ones() % 2 == 1;
        let odd = Squares(QUADRANTS.into_iter().filter(is_odd).sum());
        let mut best = None;
        for square in (empty & odd).iter().chain(empty - odd) {
            let flips = discs.flips(square);
            if !flips.is_empty() {
                best = best.max(Some(-self.shallow(discs.with_flips(square, flips), 2 - target)));
                if best >= Some(target) {
                    break;
                }
            }
        }
        match best {
            Some(bound) => bound,
            None if empty.is_empty() || discs.pass().moves().is_empty() => {
                discs.final_score().discs()
            }
            None => -self.shallow(discs.pass(), 2 - target),
        }
    }
}
