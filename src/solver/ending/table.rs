//! Proved bounds on scores, and one thread's table of them, which is small enough for the cache.

use crate::board::{Discs, Square};

/// What is known of one position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::solver) struct Bounds {
    pub lower: i8,
    pub upper: i8,
    /// The move that proved the lower bound, or else the likeliest; 64 for none.
    best: u8,
    /// Which problem it was stored for.
    pub age: u8,
}

impl Bounds {
    pub const UNKNOWN: Bounds = Bounds { lower: -64, upper: 64, best: 64, age: 0 };

    /// The bound that answers whether the score reaches `target`, if one does.
    #[inline(always)]
    pub fn settles(self, target: i32) -> Option<i32> {
        let lower = self.lower.into();
        let upper = self.upper.into();
        if lower >= target { Some(lower) } else { (upper < target).then_some(upper) }
    }

    #[inline(always)]
    pub fn best(self) -> Option<Square> {
        (self.best < 64).then(|| Square::from_index(self.best.into()))
    }

    /// These bounds with the result of one more search.
    #[inline(always)]
    pub fn with(self, target: i32, bound: i32, best: Option<Square>) -> Bounds {
        if bound >= target {
            Bounds {
                lower: self.lower.max(bound as i8),
                best: best.map_or(64, |best| best.index() as u8),
                ..self
            }
        } else {
            Bounds { upper: self.upper.min(bound as i8), ..self }
        }
    }

    #[inline(always)]
    pub fn at_age(self, age: u8) -> Bounds {
        Bounds { age, ..self }
    }

    #[inline(always)]
    pub fn from_bits(bits: u32) -> Bounds {
        let [lower, upper, best, age] = bits.to_le_bytes();
        Bounds { lower: lower.cast_signed(), upper: upper.cast_signed(), best, age }
    }

    #[inline(always)]
    pub fn bits(self) -> u32 {
        u32::from_le_bytes([
            self.lower.cast_unsigned(),
            self.upper.cast_unsigned(),
            self.best,
            self.age,
        ])
    }
}

const SLOTS: usize = 1 << 12;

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
