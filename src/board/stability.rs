//! Discs that can never flip.

use super::Squares;

const SIDE_COLUMNS: u64 = 0x8181_8181_8181_8181;
const END_ROWS: u64 = 0xff00_0000_0000_00ff;

/// The discs of `own` that have, on each axis, a full line, the rim or a stable neighbour.
#[inline(always)]
pub(crate) fn stable_discs(own: u64, occupied: u64) -> u64 {
    let rim = Squares::RIM.0;
    let rows = full_lines::<1>(occupied, 0x8080_8080_8080_8080);
    let columns = full_lines::<8>(occupied, 0xff00_0000_0000_0000);
    let falling = full_lines::<9>(occupied, 0xff80_8080_8080_8080);
    let rising = full_lines::<7>(occupied, 0xff01_0101_0101_0101);
    let mut stable = 0;
    loop {
        // A shift that wraps round the board lands on the rim, which is safe on that axis anyway.
        let grown = own
            & (rows | SIDE_COLUMNS | stable << 1 | stable >> 1)
            & (columns | END_ROWS | stable << 8 | stable >> 8)
            & (falling | rim | stable << 9 | stable >> 9)
            & (rising | rim | stable << 7 | stable >> 7);
        if grown == stable {
            return stable;
        }
        stable = grown;
    }
}

/// The squares whose whole line along one axis is occupied. `last` holds each line's highest bit.
#[inline(always)]
fn full_lines<const STEP: u32>(occupied: u64, last: u64) -> u64 {
    // Spread the empty squares along their lines, by one step, then two, then four.
    let mut up = !occupied;
    let mut down = !occupied;
    let mut has_room = !last;
    for step in [STEP, 2 * STEP, 4 * STEP] {
        up |= (up & has_room) << step;
        down |= down >> step & has_room;
        has_room &= has_room >> step;
    }
    !(up | down)
}
