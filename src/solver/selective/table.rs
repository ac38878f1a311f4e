//! Estimated bounds on scores, shared between threads.
//!
//! An entry is one word, so it needs no lock. It holds only part of a hash, so a rare hit is false:
//! that can spoil an estimate, and nothing here is ever taken for a proof.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::{
    board::{Discs, Square, Symmetry, kernel::Kernel},
    solver::estimate::{DISC, Effort, INFINITE, Window},
};

const WAYS: usize = 4;
const MOST_BUCKETS: u64 = 1 << 19;
/// Most of a search's nodes are leaves, which are not stored.
const NODES_PER_BUCKET: u64 = 32;

/// What is known of one position. Its searches to the end have an entry of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct StoredEstimate {
    check: u32,
    lower: i32,
    upper: i32,
    pub best: Square,
    /// The plies of the search, or its confidence.
    level: u8,
    /// Roughly the logarithm of the work that it stands for; 0 in an empty entry.
    worth: u8,
}

impl StoredEstimate {
    /// The value to give for a search, if this entry answers it.
    #[inline(always)]
    pub fn settles(self, effort: Effort, window: Window) -> Option<i32> {
        if self.level < level_of(effort) {
            None
        } else if self.lower >= window.beta || self.lower == self.upper {
            Some(self.lower)
        } else {
            (self.upper <= window.alpha).then_some(self.upper)
        }
    }

    /// From the top: 26 bits of check, 4 of worth, 6 of level, 6 of move and 11 for each bound.
    #[inline(always)]
    fn bits(self) -> u64 {
        u64::from(self.check) << 38
            | u64::from(self.worth) << 34
            | u64::from(self.level) << 28
            | (self.best.index() as u64) << 22
            | ((self.upper + INFINITE) as u64) << 11
            | (self.lower + INFINITE) as u64
    }

    #[inline(always)]
    fn from_bits(bits: u64) -> StoredEstimate {
        StoredEstimate {
            check: (bits >> 38) as u32,
            worth: (bits >> 34 & 15) as u8,
            level: (bits >> 28 & 63) as u8,
            best: Square::from_index((bits >> 22 & 63) as u32),
            upper: (bits >> 11 & 2047) as i32 - INFINITE,
            lower: (bits & 2047) as i32 - INFINITE,
        }
    }
}

#[inline(always)]
fn level_of(effort: Effort) -> u8 {
    let (Effort::Plies(level) | Effort::ToTheEnd(level)) = effort;
    level
}

#[derive(Default)]
#[repr(align(32))]
struct EstimateBucket([AtomicU64; WAYS]);

#[derive(Default)]
pub(super) struct EstimateTable {
    buckets: Vec<EstimateBucket>,
}

impl EstimateTable {
    /// Empties it, with room for a search of about this many nodes.
    pub fn reset(&mut self, nodes: u64) {
        self.buckets.clear();
        let size = (nodes / NODES_PER_BUCKET).clamp(64, MOST_BUCKETS);
        self.buckets.resize_with(size as usize, EstimateBucket::default);
    }

    pub fn has_room(&self) -> bool {
        !self.buckets.is_empty()
    }

    /// Both entries of a position share a bucket, and differ in the lowest bit of their check.
    #[inline(always)]
    fn place(&self, discs: Discs, effort: Effort) -> (&EstimateBucket, u32) {
        let hash = discs.hash();
        let at = (u128::from(hash) * self.buckets.len() as u128) >> 64;
        let is_to_the_end = matches!(effort, Effort::ToTheEnd(_));
        (&self.buckets[at as usize], (hash as u32 | 2) & 0x3ff_fffe | u32::from(is_to_the_end))
    }

    #[inline(always)]
    pub fn prefetch(&self, kernel: impl Kernel, discs: Discs) {
        kernel.prefetch(self.place(discs, Effort::FULL).0);
    }

    #[inline(always)]
    pub fn get(&self, discs: Discs, effort: Effort) -> Option<StoredEstimate> {
        let (bucket, check) = self.place(discs, effort);
        for way in &bucket.0 {
            let entry = StoredEstimate::from_bits(way.load(Relaxed));
            if entry.check == check {
                return Some(entry);
            }
        }
        None
    }

    /// The best move of the deepest search so far. It may not be legal.
    #[inline(always)]
    pub fn best(&self, discs: Discs) -> Option<Square> {
        let entry = self.get(discs, Effort::FULL).or_else(|| self.get(discs, Effort::Plies(0)));
        entry.map(|entry| entry.best)
    }

    #[inline(always)]
    pub fn store(&self, discs: Discs, effort: Effort, window: Window, value: i32, best: Square) {
        let (bucket, check) = self.place(discs, effort);
        let work = match effort {
            Effort::Plies(plies) => usize::from(plies),
            Effort::ToTheEnd(_) => discs.empty().len().saturating_sub(7),
        };
        let mut new = StoredEstimate {
            check,
            lower: if value > window.alpha { value } else { -INFINITE },
            upper: if value < window.beta { value } else { INFINITE },
            best,
            level: level_of(effort),
            worth: work.clamp(1, 15) as u8,
        };
        // It replaces itself, or else the entry that was least work.
        let mut cheapest = (u8::MAX, 0);
        for (way, bits) in bucket.0.iter().enumerate() {
            let old = StoredEstimate::from_bits(bits.load(Relaxed));
            if old.check != check {
                cheapest = cheapest.min((old.worth, way));
                continue;
            } else if old.level > new.level {
                return;
            }
            if old.level == new.level && old.lower <= new.upper && new.lower <= old.upper {
                new.lower = new.lower.max(old.lower);
                new.upper = new.upper.min(old.upper);
            }
            if value <= window.alpha {
                new.best = old.best;
            }
            cheapest = (0, way);
            break;
        }
        bucket.0[cheapest.1].store(new.bits(), Relaxed);
    }
}

/// The moves that a selective search found best, for the exact search to try first.
#[derive(Clone, Copy)]
pub(in crate::solver) struct MoveHints<'a> {
    pub(super) table: &'a EstimateTable,
    /// How the board was turned for that search, if there was one.
    pub(super) turn: Option<Symmetry>,
}

impl MoveHints<'_> {
    /// A move that was found to reach the target, or nearly. It may not be legal.
    pub fn best(self, discs: Discs, target: i32) -> Option<Square> {
        let turn = self.turn?;
        let entry = self.table.get(turn.discs(discs), Effort::FULL)?;
        (entry.lower >= (target - 4) * DISC).then(|| turn.inverse().square(entry.best))
    }
}
