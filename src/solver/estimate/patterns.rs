//! The groups of squares that the evaluation looks at, and their contents as numbers.
//!
//! A group's contents are a number in base 3, which indexes a table of weights. The copies of a
//! shape round the board share one table.

use crate::board::{Discs, Square, Squares};

/// Each shape as (column, row) pairs, and the number of its copies.
const SHAPES: [(&[(u8, u8)], usize); 11] = [
    (&[(1, 1), (0, 0), (1, 0), (2, 0), (3, 0), (4, 0), (5, 0), (6, 0), (7, 0), (6, 1)], 4),
    (&[(0, 0), (1, 0), (2, 0), (0, 1), (1, 1), (2, 1), (0, 2), (1, 2), (2, 2)], 4),
    (&[(0, 0), (1, 0), (2, 0), (3, 0), (4, 0), (0, 1), (1, 1), (2, 1), (3, 1), (4, 1)], 8),
    (&[(0, 1), (1, 1), (2, 1), (3, 1), (4, 1), (5, 1), (6, 1), (7, 1)], 4),
    (&[(0, 2), (1, 2), (2, 2), (3, 2), (4, 2), (5, 2), (6, 2), (7, 2)], 4),
    (&[(0, 3), (1, 3), (2, 3), (3, 3), (4, 3), (5, 3), (6, 3), (7, 3)], 4),
    (&[(0, 0), (1, 1), (2, 2), (3, 3), (4, 4), (5, 5), (6, 6), (7, 7)], 2),
    (&[(1, 0), (2, 1), (3, 2), (4, 3), (5, 4), (6, 5), (7, 6)], 4),
    (&[(2, 0), (3, 1), (4, 2), (5, 3), (6, 4), (7, 5)], 4),
    (&[(3, 0), (4, 1), (5, 2), (6, 3), (7, 4)], 4),
    (&[(4, 0), (5, 1), (6, 2), (7, 3)], 4),
];

pub(super) const GROUPS: usize = 46;
/// The groups, rounded up to whole vectors.
const LANES: usize = 48;

struct Layout {
    /// What a disc on each square adds to each group's number.
    places: [[u16; LANES]; 64],
    /// Where each group's table starts among the weights.
    starts: [usize; GROUPS],
    size: usize,
}

/// The first four copies are quarter turns, and the next four their mirror images.
const fn copy_of((mut column, mut row): (u8, u8), copy: usize) -> usize {
    if copy >= 4 {
        (column, row) = (row, column);
    }
    let mut turns = copy % 4;
    while turns > 0 {
        (column, row) = (7 - row, column);
        turns -= 1;
    }
    (row * 8 + column) as usize
}

const LAYOUT: Layout = {
    let mut layout = Layout { places: [[0; LANES]; 64], starts: [0; GROUPS], size: 0 };
    let mut shape = 0;
    let mut group = 0;
    while shape < SHAPES.len() {
        let (squares, copies) = SHAPES[shape];
        let mut entry = 0;
        while entry < copies * squares.len() {
            let copy = entry / squares.len();
            let digit = entry % squares.len();
            layout.places[copy_of(squares[digit], copy)][group + copy] = 3_u16.pow(digit as u32);
            layout.starts[group + copy] = layout.size;
            entry += 1;
        }
        layout.size += 3_usize.pow(squares.len() as u32);
        shape += 1;
        group += copies;
    }
    assert!(group == GROUPS);
    layout
};

static PLACES: [[u16; LANES]; 64] = LAYOUT.places;
pub(super) const STARTS: [usize; GROUPS] = LAYOUT.starts;
/// How many weights the groups need in all.
pub(super) const PATTERN_WEIGHTS: usize = LAYOUT.size;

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

    /// Each group's number, which is the place of its weight after its table's start.
    #[inline(always)]
    pub(super) fn numbers(&self) -> [u16; LANES] {
        let mut numbers = self.mover;
        for (lane, number) in numbers.iter_mut().enumerate() {
            *number += 2 * self.opponent[lane];
        }
        numbers
    }
}
