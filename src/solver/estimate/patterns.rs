//! The groups of squares that the evaluation looks at, and their contents as numbers.
//!
//! A group's contents are a number in base 3, which picks a row of weights. The board is seen from
//! each of its four sides, and the four views share their rows.

use crate::board::{Discs, Square, Squares};

/// Each shape as (column, row) pairs, in the view from the top.
const SHAPES: [&[(u8, u8)]; SHAPE_COUNT] = [
    &[(0, 0), (1, 0), (2, 0), (3, 0), (4, 0), (5, 0), (6, 0), (7, 0)],
    &[(0, 1), (1, 1), (2, 1), (3, 1), (4, 1), (5, 1), (6, 1), (7, 1)],
    &[(0, 2), (1, 2), (2, 2), (3, 2), (4, 2), (5, 2), (6, 2), (7, 2)],
    &[(0, 3), (1, 3), (2, 3), (3, 3), (4, 3), (5, 3), (6, 3), (7, 3)],
    &[(0, 0), (1, 0), (2, 0), (0, 1), (1, 1), (2, 1), (0, 2), (1, 2), (2, 2)],
    &[(0, 0), (1, 1), (2, 2), (3, 3), (4, 4), (5, 5), (6, 6), (7, 7)],
    &[(1, 0), (2, 1), (3, 2), (4, 3), (5, 4), (6, 5), (7, 6)],
    &[(2, 0), (3, 0), (4, 0), (5, 0), (2, 1), (3, 1), (4, 1), (5, 1)],
];

pub(in crate::solver) const SHAPE_COUNT: usize = 8;
pub(in crate::solver) const VIEWS: usize = 4;
const LANES: usize = VIEWS * SHAPE_COUNT;

struct PatternLayout {
    /// What a disc on each square adds to each group's number.
    places: [[u16; LANES]; 64],
    /// Where each group's rows start.
    starts: [u16; LANES],
    rows: usize,
}

/// Each view is a quarter turn clockwise from the one before.
const fn turned((mut column, mut row): (u8, u8), mut turns: usize) -> usize {
    while turns > 0 {
        (column, row) = (7 - row, column);
        turns -= 1;
    }
    (row * 8 + column) as usize
}

const LAYOUT: PatternLayout = {
    let mut layout = PatternLayout { places: [[0; LANES]; 64], starts: [0; LANES], rows: 0 };
    let mut shape = 0;
    while shape < SHAPE_COUNT {
        let squares = SHAPES[shape];
        let mut entry = 0;
        while entry < VIEWS * squares.len() {
            let view = entry / squares.len();
            let digit = entry % squares.len();
            let lane = view * SHAPE_COUNT + shape;
            layout.places[turned(squares[digit], view)][lane] = 3_u16.pow(digit as u32);
            layout.starts[lane] = layout.rows as u16;
            entry += 1;
        }
        layout.rows += 3_usize.pow(squares.len() as u32);
        shape += 1;
    }
    layout
};

static PLACES: [[u16; LANES]; 64] = LAYOUT.places;
const STARTS: [u16; LANES] = LAYOUT.starts;
/// How many rows the groups need in all.
pub(super) const PATTERN_ROWS: usize = LAYOUT.rows;

/// Each side's share of every group's number. Kept apart, they only swap when the turn does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::solver) struct Patterns {
    mover: [u16; LANES],
    opponent: [u16; LANES],
}

#[inline(always)]
fn share_of(squares: Squares) -> [u16; LANES] {
    let mut share = [0; LANES];
    for square in squares {
        let places = &PLACES[square.index()];
        for lane in 0..LANES {
            share[lane] += places[lane];
        }
    }
    share
}

impl Patterns {
    #[inline(always)]
    pub fn of(discs: Discs) -> Patterns {
        Patterns {
            mover: share_of(Squares(discs.mover)),
            opponent: share_of(Squares(discs.opponent)),
        }
    }

    #[inline(always)]
    pub fn pass(&self) -> Patterns {
        Patterns { mover: self.opponent, opponent: self.mover }
    }

    #[inline(always)]
    pub fn after(&self, square: Square, flips: Squares) -> Patterns {
        let mut next = self.pass();
        let flipped = share_of(flips);
        let placed = &PLACES[square.index()];
        for lane in 0..LANES {
            next.mover[lane] -= flipped[lane];
            next.opponent[lane] += flipped[lane] + placed[lane];
        }
        next
    }

    /// Each group's row, one view after another.
    #[inline(always)]
    pub(super) fn rows(&self) -> [u16; LANES] {
        let mut rows = STARTS;
        for (lane, row) in rows.iter_mut().enumerate() {
            *row += self.mover[lane] + 2 * self.opponent[lane];
        }
        rows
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
        fn a_quarter_turn_hands_each_view_to_the_next(position in positions()) {
            let mut rows = Patterns::of(position.pair()).rows();
            rows.rotate_right(SHAPE_COUNT);
            prop_assert_eq!(Patterns::of(Symmetry::TurnRight.discs(position.pair())).rows(), rows);
        }
    }
}
