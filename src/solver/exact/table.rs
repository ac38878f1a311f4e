//! Proved bounds on the scores of positions already searched.

use crate::board::{Discs, Square};

#[derive(Clone, Copy)]
pub(super) struct Entry {
    discs: Discs,
    lower: i8,
    upper: i8,
    pub best: Option<Square>,
}

impl Entry {
    fn unknown(discs: Discs) -> Entry {
        Entry { discs, lower: -64, upper: 64, best: None }
    }

    /// The bound that answers whether the score reaches `target`, if one does.
    pub fn settles(self, target: i32) -> Option<i32> {
        let (lower, upper) = (self.lower.into(), self.upper.into());
        if lower >= target { Some(lower) } else { (upper < target).then_some(upper) }
    }
}

/// Each bucket keeps the position with the most empties, and the newest one.
#[derive(Default)]
pub(in crate::solver) struct Table(Vec<[Entry; 2]>);

impl Table {
    /// Grows with the problem, so that a small one does not pay for a large table.
    pub(super) fn make_room_for(&mut self, empties: usize) {
        let buckets = 1 << empties.saturating_sub(2).clamp(8, 22);
        if self.0.len() < buckets {
            let full = Discs { mover: u64::MAX, opponent: u64::MAX };
            self.0 = vec![[Entry::unknown(full); 2]; buckets];
        }
    }

    pub(super) fn get(&self, discs: Discs) -> Option<Entry> {
        self.0.get(self.index(discs))?.iter().find(|entry| entry.discs == discs).copied()
    }

    pub(super) fn store(&mut self, discs: Discs, target: i32, bound: i32, best: Option<Square>) {
        let index = self.index(discs);
        let bucket = &mut self.0[index];
        let slot = bucket.iter().position(|entry| entry.discs == discs).unwrap_or_else(|| {
            let slot = usize::from(bucket[0].discs.empty().len() > discs.empty().len());
            bucket[slot] = Entry::unknown(discs);
            slot
        });
        if bound >= target {
            (bucket[slot].lower, bucket[slot].best) = (bound as i8, best);
        } else {
            bucket[slot].upper = bound as i8;
        }
    }

    fn index(&self, discs: Discs) -> usize {
        discs.hash() as usize & self.0.len().wrapping_sub(1)
    }
}
