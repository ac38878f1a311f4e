//! How many discs the last move of a game flips, by table.
//!
//! With one square left, every square that is not the mover's is the opponent's. So each of the
//! four lines through the square is one byte, and the byte gives the count.

use crate::board::Square;

/// By the place of the move in a line, and the mover's discs in that line.
static IN_LINE: [[u8; 256]; 8] = {
    let mut counts = [[0; 256]; 8];
    let mut entry = 0;
    while entry < 8 * 256 {
        let place = entry / 256;
        let line = (entry % 256) as u32;
        let above = line >> (place + 1);
        let below = line & ((1 << place) - 1);
        let up = if above == 0 { 0 } else { above.trailing_zeros() };
        let down = if below == 0 { 0 } else { place as u32 - 1 - below.ilog2() };
        counts[place][line as usize] = (up + down) as u8;
        entry += 1;
    }
    counts
};

/// The two diagonals through each square.
static DIAGONALS: [[u64; 2]; 64] = {
    let mut diagonals = [[0; 2]; 64];
    let mut pair = 0;
    while pair < 64 * 64 {
        let from = pair / 64;
        let to = pair % 64;
        diagonals[from][0] |= ((from % 8 + to / 8 == to % 8 + from / 8) as u64) << to;
        diagonals[from][1] |= ((from % 8 + from / 8 == to % 8 + to / 8) as u64) << to;
        pair += 1;
    }
    diagonals
};

const COLUMN_A: u64 = 0x0101_0101_0101_0101;

#[inline(always)]
pub(super) fn count(mover: u64, square: Square) -> i32 {
    let column = square.index() % 8;
    let row = square.index() / 8;
    // Multiplying gathers a diagonal, or a column, into the top byte.
    let diagonals = &DIAGONALS[square.index()];
    let falling = (mover & diagonals[0]).wrapping_mul(COLUMN_A) >> 56;
    let rising = (mover & diagonals[1]).wrapping_mul(COLUMN_A) >> 56;
    let down = (mover >> column & COLUMN_A).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    let across = mover >> (8 * row) & 0xff;
    let by_column = &IN_LINE[column];
    i32::from(
        by_column[falling as usize]
            + by_column[rising as usize]
            + by_column[across as usize]
            + IN_LINE[row][down as usize],
    )
}
