//! The groups of squares that the evaluation looks at, and their contents as numbers.
//!
//! A group's contents are a number in base 3, which picks a row of weights. The board is seen from
//! each corner, along each of its two edges, and these eight views share their rows.

use crate::board::{Discs, Square, Squares};

pub(in crate::solver) const VIEWS: usize = 8;
/// The groups of one view.
pub(super) const GROUPS: usize = 8;
const LANES: usize = VIEWS * GROUPS;

/// As seen from a1 along the top edge. The last two are the same along both edges of a corner, so
/// its two views have one each.
const SHAPES: [u64; GROUPS + 1] = [
    0x0000_0000_0000_00ff, // a1 to h1
    0x0000_0000_0000_ff00, // a2 to h2
    0x0000_0000_00ff_0000, // a3 to h3
    0x0080_4020_1008_0402, // the diagonal from b1 to h7
    0x0000_0000_0000_0f0f, // the block from a1 to d2
    0x0000_0000_0000_3c3c, // the block from c1 to f2
    0x0000_0000_1e1e_0000, // the block from b3 to e4
    0x0000_0000_0007_0707, // the block from a1 to c3
    0x8040_2010_0804_0201, // the diagonal from a1 to h8
];

/// The squares whose legal moves count: the quadrant of a1, without d3, c4 and d4.
const NEAR_THE_CORNER: u64 = 0x0307_0f0f;
pub(super) const MOVE_ROWS: usize = 1 << NEAR_THE_CORNER.count_ones();

/// Where each shape's rows start, and then how many there are in all.
const STARTS: [usize; SHAPES.len() + 1] = {
    let mut starts = [0; SHAPES.len() + 1];
    let mut shape = 0;
    while shape < SHAPES.len() {
        starts[shape + 1] = starts[shape] + 3_usize.pow(SHAPES[shape].count_ones());
        shape += 1;
    }
    starts
};
pub(super) const PATTERN_ROWS: usize = STARTS[SHAPES.len()];

/// A shape's rows are counted from here, so that 16 bits reach them and no bounds are checked.
#[inline(always)]
const fn origin_of(shape: usize) -> usize {
    if shape == 0 { 0 } else { STARTS[1] }
}

/// The row of each group when it is empty, from its origin.
const FIRST_ROWS: Numbers = {
    let mut rows = Numbers([0; LANES]);
    let mut lane = 0;
    while lane < LANES {
        let shape = shape_of(lane / GROUPS, lane % GROUPS);
        rows.0[lane] = (STARTS[shape] - origin_of(shape)) as u16;
        lane += 1;
    }
    rows
};

#[inline(always)]
const fn shape_of(view: usize, group: usize) -> usize {
    if group == GROUPS - 1 { group + view % 2 } else { group }
}

/// What a square counts for in a shape's number. The corners follow one another clockwise.
const fn place_value(square: usize, shape: u64, view: usize, base: u16) -> u16 {
    let (mut column, mut row) = (square % 8, square / 8);
    let mut turns = view / 2;
    while turns > 0 {
        (column, row) = (row, 7 - column);
        turns -= 1;
    }
    let bit = 1 << if view % 2 == 1 { column * 8 + row } else { row * 8 + column };
    if shape & bit == 0 { 0 } else { base.pow((shape & (bit - 1)).count_ones()) }
}

/// A number for each group of each view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(align(64))]
pub(super) struct Numbers([u16; LANES]);

/// What a disc on each square adds to them.
static PLACES: [Numbers; 64] = {
    let mut places = [Numbers([0; LANES]); 64];
    let mut entry = 0;
    while entry < 64 * LANES {
        let (square, lane) = (entry / LANES, entry % LANES);
        let (view, group) = (lane / GROUPS, lane % GROUPS);
        places[square].0[lane] = place_value(square, SHAPES[shape_of(view, group)], view, 3);
        entry += 1;
    }
    places
};

/// By a row of the board and the moves in it, what they add to the four corners' 16-bit numbers.
static MOVE_PLACES: [[u64; 256]; 8] = {
    let mut places = [[0; 256]; 8];
    let mut entry = 0;
    while entry < 8 * 256 {
        let (row, moves): (usize, usize) = (entry / 256, entry % 256);
        if moves != 0 {
            let column = moves.trailing_zeros() as usize;
            let corner = if row < 4 { column / 4 } else { 3 - column / 4 };
            let first = place_value(row * 8 + column, NEAR_THE_CORNER, 2 * corner, 2) as u64;
            places[row][moves] = places[row][moves & (moves - 1)] + (first << (16 * corner));
        }
        entry += 1;
    }
    places
};

/// One side's moves near each corner, as numbers in base 2.
#[derive(Clone, Copy)]
pub(super) struct NearMoves(u64);

impl NearMoves {
    #[inline(always)]
    pub fn of(moves: Squares) -> NearMoves {
        let mut numbers = 0;
        for (row, places) in MOVE_PLACES.iter().enumerate() {
            numbers |= places[usize::from(moves.0.to_le_bytes()[row])];
        }
        NearMoves(numbers)
    }

    #[inline(always)]
    pub fn at(self, corner: usize) -> usize {
        (self.0 >> (16 * corner)) as usize % MOVE_ROWS
    }
}

// No number overflows. The sums wrap only so that they are vectors in a build with checks too.
impl Numbers {
    #[inline(always)]
    fn of(squares: Squares) -> Numbers {
        let mut numbers = Numbers([0; LANES]);
        for square in squares {
            numbers = numbers.plus(&PLACES[square.index()]);
        }
        numbers
    }

    #[inline(always)]
    fn plus(mut self, other: &Numbers) -> Numbers {
        for lane in 0..LANES {
            self.0[lane] = self.0[lane].wrapping_add(other.0[lane]);
        }
        self
    }

    #[inline(always)]
    fn minus(mut self, other: &Numbers) -> Numbers {
        for lane in 0..LANES {
            self.0[lane] = self.0[lane].wrapping_sub(other.0[lane]);
        }
        self
    }

    /// The row of weights that a group picks.
    #[inline(always)]
    pub fn row(&self, view: usize, group: usize) -> usize {
        origin_of(shape_of(view, group)) + usize::from(self.0[view * GROUPS + group])
    }
}

/// Each side's share of every group's number. Kept apart, they only swap when the turn does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::solver) struct Patterns {
    mover: Numbers,
    opponent: Numbers,
}

impl Patterns {
    #[inline(always)]
    pub fn of(discs: Discs) -> Patterns {
        Patterns {
            mover: Numbers::of(Squares(discs.mover)),
            opponent: Numbers::of(Squares(discs.opponent)),
        }
    }

    #[inline(always)]
    pub fn pass(&self) -> Patterns {
        Patterns { mover: self.opponent, opponent: self.mover }
    }

    #[inline(always)]
    pub fn after(&self, square: Square, flips: Squares) -> Patterns {
        let flipped = Numbers::of(flips);
        Patterns {
            mover: self.opponent.minus(&flipped),
            opponent: self.mover.plus(&flipped).plus(&PLACES[square.index()]),
        }
    }

    #[inline(always)]
    pub(super) fn rows(&self) -> Numbers {
        FIRST_ROWS.plus(&self.mover).plus(&self.opponent).plus(&self.opponent)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::board::{Symmetry, testing::*};

    proptest! {
        #![proptest_config(seeded(50))]

        #[test]
        fn patterns_kept_up_move_by_move_equal_those_read_afresh(game in games(60..=60)) {
            let mut patterns = Patterns::of(game.start().pair());
            for ply in game.plies() {
                patterns = ply.played.square().map_or(patterns.pass(), |square| patterns.after(square, ply.flips()));
                prop_assert_eq!(patterns, Patterns::of(ply.after.pair()));
            }
        }

        #[test]
        fn a_quarter_turn_hands_each_corners_numbers_to_the_next(position in positions()) {
            let (discs, turned) = (position.pair(), Symmetry::TurnRight.discs(position.pair()));
            let mut numbers = Patterns::of(discs).rows();
            numbers.0.rotate_right(2 * GROUPS);
            prop_assert_eq!(Patterns::of(turned).rows(), numbers);
            let moves = NearMoves::of(discs.moves());
            prop_assert_eq!(NearMoves::of(turned.moves()).0, moves.0.rotate_left(16));
            prop_assert_eq!(moves.at(0).count_ones(), (discs.moves().0 & NEAR_THE_CORNER).count_ones());
        }
    }
}
