//! What the occupied squares alone rule out. Each test holds for every position of every game.

use crate::board::{INNER_COLUMNS, Position, Side, Squares};

/// The four squares that are occupied from the start.
pub(super) const CENTRE: Squares = Squares(0x0000_0018_1800_0000);

/// For each axis, its step in bits and the squares that can be inside a line along it.
pub(super) const AXES: [(u32, u64); 4] =
    [(1, INNER_COLUMNS), (7, INNER_COLUMNS), (8, u64::MAX), (9, INNER_COLUMNS)];

/// The squares that have two of `discs` next to them in a line, as every move needs.
#[inline]
pub(super) fn beside_a_pair(discs: Squares) -> Squares {
    Squares(AXES.iter().fold(0, |found, &(step, inside)| {
        let middle = discs.0 & inside;
        found | (middle & discs.0 << step) << step | (middle & discs.0 >> step) >> step
    }))
}

/// The discs that cannot be placed in any order, working outwards from the centre.
pub(super) fn cut_off(occupied: Squares) -> Squares {
    let mut placed = CENTRE;
    loop {
        let grown = placed | beside_a_pair(placed) & occupied;
        if grown == placed {
            return occupied - placed;
        }
        placed = grown;
    }
}

/// Whether a starting disc has changed colour although it lies between no two discs.
pub(super) fn has_unexplained_flip(position: Position) -> bool {
    let occupied = !position.empty().0;
    let enclosed =
        AXES.iter().fold(0, |found, (step, _)| found | occupied << step & occupied >> step);
    let changed = position.discs(Side::Black) ^ Position::START.discs(Side::Black);
    changed.meets(CENTRE - Squares(enclosed))
}
