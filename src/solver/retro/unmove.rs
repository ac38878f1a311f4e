//! The rules in reverse: every position from which one move leads to a given one, and what the
//! occupied squares alone rule out.

use crate::board::{Discs, INNER_COLUMNS, Position, Side, Square, Squares};

/// A move taken back.
#[derive(Clone, Copy)]
pub(in crate::solver) struct Unmove {
    pub square: Square,
    pub flips: Squares,
    /// The position in which it was played.
    pub before: Position,
}

/// The position as the last disc may have left it: as it is, or before a pass.
pub(super) fn after_last_move(position: Position) -> impl Iterator<Item = Position> {
    let passed = position.pass();
    std::iter::once(position).chain(passed.legal_moves().is_empty().then_some(passed))
}

/// Whether any move, with or without a pass after it, leaves this position.
pub(super) fn has_last_move(position: Position) -> bool {
    after_last_move(position).any(|after| last_squares(after).next().is_some())
}

/// Where the side that is not to move may just have played.
fn last_squares(after: Position) -> impl Iterator<Item = Square> {
    let player = after.pair().pass();
    let ends_of_runs = (beside_a_pair(Squares(player.mover)) & Squares(player.mover)) - CENTRE;
    // A move flips all that it outflanks, so it leaves nothing outflanked.
    ends_of_runs.iter().filter(move |&square| player.flips(square).is_empty())
}

/// Visits each move that leads straight to `after`, from a position with no disc cut off.
#[inline]
pub(super) fn for_each_unmove(after: Position, mut visit: impl FnMut(Unmove)) {
    let Discs { mover: waiting, opponent: played } = after.pair();
    let mut choices = Vec::with_capacity(256);
    for square in last_squares(after) {
        if !cut_off(!after.empty() - square).is_empty() {
            continue;
        }
        list_flips(square, played, &mut choices);
        for &flips in &choices[1..] {
            let discs = Discs { mover: played ^ flips ^ square.bit(), opponent: waiting | flips };
            let before = Position::from_pair(discs, after.to_move().other());
            visit(Unmove { square, flips: Squares(flips), before });
        }
    }
}

/// Lists the sets of `own` discs that a move on the square may have flipped, the empty set first.
fn list_flips(square: Square, own: u64, choices: &mut Vec<u64>) {
    choices.clear();
    choices.push(0);
    for (step, inside) in AXES {
        for rising in [true, false] {
            let next = |bit: u64| if rising { bit << step } else { bit >> step };
            let other_directions = choices.len();
            let mut run = 0;
            let mut disc = next(square.bit());
            // A run may stop at any disc that has another beyond it to be the anchor.
            while disc & own & inside != 0 && next(disc) & own != 0 {
                run |= disc;
                for index in 0..other_directions {
                    choices.push(choices[index] | run);
                }
                disc = next(disc);
            }
        }
    }
}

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
