//! Proved bounds on scores, shared between threads.
//!
//! An entry holds the whole position, not a hash of it, so a hit is never false.

use std::sync::atomic::{
    AtomicU32, AtomicU64,
    Ordering::{Acquire, Relaxed, Release},
    fence,
};

use crate::{
    board::{Discs, Square, kernel::Kernel},
    solver::{ending::Bounds, pages::ask_for_huge_pages},
};

const WAYS: usize = 3;

/// One cache line. `version` is odd while a thread writes, and a reader that sees it change
/// takes the read for a miss.
#[derive(Default)]
#[repr(align(64))]
struct ScoreBucket {
    discs: [[AtomicU64; 2]; WAYS],
    bounds: [AtomicU32; WAYS],
    version: AtomicU32,
}

impl ScoreBucket {
    #[inline(always)]
    fn entry(&self, way: usize) -> (Discs, Bounds) {
        let discs = Discs {
            mover: self.discs[way][0].load(Relaxed),
            opponent: self.discs[way][1].load(Relaxed),
        };
        (discs, Bounds::from_bits(self.bounds[way].load(Relaxed)))
    }
}

#[derive(Default)]
pub(super) struct ScoreTable {
    buckets: Vec<ScoreBucket>,
    /// The most buckets that a problem has wanted. Memory may not have run to this many.
    wanted: usize,
    age: u8,
}

impl ScoreTable {
    /// Grows with the problem up to `most_bytes`, so a small one does not pay for a large table.
    pub fn make_room_for(&mut self, empties: usize, most_bytes: usize) {
        let wanted = (1 << empties.saturating_sub(6).clamp(4, 30))
            .min(most_bytes / size_of::<ScoreBucket>())
            .max(1);
        if self.wanted < wanted {
            self.wanted = wanted;
            // The old one goes first, so that the two never count against the limit together.
            self.buckets = Vec::new();
            let size = affordable(wanted);
            self.buckets.reserve_exact(size);
            ask_for_huge_pages(self.buckets.spare_capacity_mut());
            self.buckets.resize_with(size, ScoreBucket::default);
        }
    }

    /// Lets what was stored so far be replaced first.
    pub fn start_new_problem(&mut self) {
        self.age = self.age.wrapping_add(1);
    }

    #[inline(always)]
    fn bucket(&self, discs: Discs) -> &ScoreBucket {
        &self.buckets[((u128::from(discs.hash()) * self.buckets.len() as u128) >> 64) as usize]
    }

    #[inline(always)]
    pub fn prefetch(&self, kernel: impl Kernel, discs: Discs) {
        kernel.prefetch(self.bucket(discs));
    }

    #[inline(always)]
    pub fn get(&self, discs: Discs) -> Bounds {
        let bucket = self.bucket(discs);
        let version = bucket.version.load(Acquire);
        let mut found = Bounds::UNKNOWN;
        for way in 0..WAYS {
            let (stored, bounds) = bucket.entry(way);
            found = if stored == discs { bounds } else { found };
        }
        fence(Acquire);
        if version.is_multiple_of(2) && bucket.version.load(Relaxed) == version {
            found
        } else {
            Bounds::UNKNOWN
        }
    }

    /// If another thread is writing to the bucket, the result is not stored.
    #[inline(always)]
    pub fn store(&self, discs: Discs, target: i32, bound: i32, best: Option<Square>) {
        let bucket = self.bucket(discs);
        let version = bucket.version.load(Relaxed) & !1;
        if bucket.version.compare_exchange(version, version + 1, Acquire, Relaxed).is_err() {
            return;
        }
        fence(Release);
        // It replaces itself, or else an old entry, or else the one that was least work.
        let worth = |way: usize| match bucket.entry(way) {
            (stored, _) if stored == discs => 0,
            (stored, bounds) if bounds.age != self.age || stored == Discs::default() => 1,
            (stored, _) => 2 + stored.empty().len(),
        };
        let way = (0..WAYS).min_by_key(|&way| worth(way)).unwrap_or(0);
        let known = if worth(way) == 0 { bucket.entry(way).1 } else { Bounds::UNKNOWN };
        bucket.discs[way][0].store(discs.mover, Relaxed);
        bucket.discs[way][1].store(discs.opponent, Relaxed);
        bucket.bounds[way].store(known.with(target, bound, best).at_age(self.age).bits(), Relaxed);
        bucket.version.store(version.wrapping_add(2), Release);
    }
}

/// Halves a number of buckets until the system would give three times as many, so that the table
/// leaves room for the rest of the program and for another thread's table.
fn affordable(wanted: usize) -> usize {
    const ALWAYS_AFFORDABLE: usize = 1 << 14;
    let is_given = |size: usize| {
        let mut trial = Vec::<ScoreBucket>::new();
        let result = trial.try_reserve_exact(size.saturating_mul(3));
        // An allocation that nothing uses could be optimised away, and so never fail.
        std::hint::black_box(&mut trial);
        result.is_ok()
    };
    let mut size = wanted;
    while size > ALWAYS_AFFORDABLE && !is_given(size) {
        size /= 2;
    }
    size
}
