//! The rules on bitboards, for the mover and the opponent whatever their colours.

use super::{Score, Square, Squares, ray::RAYS};

/// The discs of the side to move and of the other side. A move returns a new pair.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Discs {
    pub mover: u64,
    pub opponent: u64,
}

/// Columns b to g. A run along a row or a diagonal traps discs only there, so it never wraps round.
pub(crate) const INNER_COLUMNS: u64 = 0x7e7e_7e7e_7e7e_7e7e;

/// Seven steps of 8, 1, 7 and 9 squares.
const RAYS_FROM_A1: [u64; 4] =
    [0x0101_0101_0101_0100, 0xfe, 0x0002_0408_1020_4080, 0x8040_2010_0804_0200];

impl Discs {
    #[inline]
    pub fn empty(self) -> Squares {
        Squares(!(self.mover | self.opponent))
    }

    /// The same discs with the other side to move.
    #[inline]
    pub fn pass(self) -> Discs {
        Discs { mover: self.opponent, opponent: self.mover }
    }

    #[inline(always)]
    pub fn moves(self) -> Squares {
        let inner = self.opponent & INNER_COLUMNS;
        let ends = run_ends::<1>(self.mover, inner)
            | run_ends::<8>(self.mover, self.opponent)
            | run_ends::<7>(self.mover, inner)
            | run_ends::<9>(self.mover, inner);
        self.empty() & Squares(ends)
    }

    /// The discs that a move on an empty square would flip; none if it is illegal.
    #[inline]
    pub fn flips(self, square: Square) -> Squares {
        let (rising, falling) = RAYS[square.index()].split_at(4);
        let mut flips = 0;
        for &ray in rising {
            flips |= self.flips_rising(ray);
        }
        for &ray in falling {
            flips |= self.flips_falling(ray);
        }
        Squares(flips)
    }

    /// The nearest square of a ray that has no enemy disc must hold one of the mover's.
    #[inline(always)]
    pub(super) fn flips_rising(self, ray: u64) -> u64 {
        let stops = ray & !self.opponent;
        let anchor = stops & stops.wrapping_neg() & self.mover;
        anchor.saturating_sub(1) & ray
    }

    #[inline(always)]
    pub(super) fn flips_falling(self, ray: u64) -> u64 {
        let stops = ray & !self.opponent;
        let anchor = 1 << (stops | 1).ilog2() & self.mover & ray;
        (anchor << 1).wrapping_neg() & ray
    }

    /// The same by a square's index and with no table, so that a loop of it can become vectors.
    #[inline(always)]
    pub fn flips_in_a_lane(self, square: u64) -> u64 {
        let mut flips = 0;
        for (axis, ray) in RAYS_FROM_A1.iter().enumerate() {
            // A ray that wraps round the board is stopped at its side.
            let enemy = if axis == 0 { self.opponent } else { self.opponent & INNER_COLUMNS };
            let rising = ray.wrapping_shl(square as u32);
            let stops = rising & !enemy;
            let anchor = stops & stops.wrapping_neg() & self.mover;
            flips |= (anchor as i64).wrapping_sub(1).max(0) as u64 & rising;
            let falling = ray.reverse_bits().wrapping_shr(square as u32 ^ 63);
            let anchor = 1 << 63 >> (falling & !enemy | 1).leading_zeros() & self.mover & falling;
            flips |= anchor.wrapping_neg() & falling;
        }
        flips & self.opponent
    }

    #[inline(always)]
    pub fn after_in_a_lane(self, square: u64, flips: u64) -> Discs {
        let placed = 1_u64.wrapping_shl(square as u32);
        Discs { mover: self.opponent ^ flips, opponent: self.mover | flips | placed }
    }

    /// The discs after a legal move, with the opponent to move.
    #[inline]
    pub fn play(self, square: Square) -> Discs {
        self.with_flips(square, self.flips(square))
    }

    #[inline]
    pub fn with_flips(self, square: Square, flips: Squares) -> Discs {
        self.after_in_a_lane(square.index() as u64, flips.0)
    }

    #[inline]
    pub fn is_over(self) -> bool {
        self.moves().is_empty() && self.pass().moves().is_empty()
    }

    /// The mover's score if the game ended here.
    #[inline]
    pub fn final_score(self) -> Score {
        let lead = self.mover.count_ones() as i32 - self.opponent.count_ones() as i32;
        Score::new(lead + lead.signum() * self.empty().len() as i32)
    }

    /// A well-mixed hash, for the solver's tables.
    #[inline]
    pub fn hash(self) -> u64 {
        let fold = |bits: u64, odd: u64| {
            let product = u128::from(bits) * u128::from(odd);
            product as u64 ^ (product >> 64) as u64
        };
        fold(self.mover, 0x9e37_79b9_7f4a_7c15)
            .wrapping_add(fold(self.opponent, 0xd6e8_feb8_6659_fd93))
    }
}

/// The squares just past each run of `enemy` discs that starts at a mover's disc, along one axis.
#[inline]
pub(super) fn run_ends<const STEP: u32>(mover: u64, enemy: u64) -> u64 {
    let mut up = enemy & mover << STEP;
    let mut down = enemy & mover >> STEP;
    up |= enemy & up << STEP;
    down |= enemy & down >> STEP;
    // With adjacent pairs known, two double steps finish the longest run, of six.
    let pairs_up = enemy & enemy << STEP;
    let pairs_down = pairs_up >> STEP;
    for _ in 0..2 {
        up |= pairs_up & up << (2 * STEP);
        down |= pairs_down & down >> (2 * STEP);
    }
    up << STEP | down >> STEP
}
