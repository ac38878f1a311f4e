//! How many discs the last move of a game flips, by table.
//!
//! With one square left, every square that is not the mover's is the opponent's. So each of the
//! four lines through the square is one byte, and the byte gives the count for both sides.

use crate::board::Square;

/// The discs that a last move would flip, for the mover and for the opponent.
pub(super) struct Counts {
    pub mover: i32,
    pub opponent: i32,
}

/// Where the counts start for a line of some length, with the move at some place in it.
const fn start_of(length: usize, place: usize) -> usize {
    // The sum of `n * 2^n` over the shorter lengths.
    ((length << length) + 2 - (2 << length)) + (place << length)
}

const fn flipped(place: usize, line: u32) -> u16 {
    let above = line >> (place + 1);
    let below = line & ((1 << place) - 1);
    let up = if above == 0 { 0 } else { above.trailing_zeros() };
    let down = if below == 0 { 0 } else { place as u32 - 1 - below.ilog2() };
    (up + down) as u16
}

/// By a line's start and the mover's discs in it: the mover's count, and the opponent's in the
/// upper byte. It is longer than it needs to be, so that no look-up has a bounds check.
static IN_LINE: [u16; 4096] = {
    let mut counts = [0; 4096];
    let mut length = 1;
    while length <= 8 {
        let mut entry = 0;
        while entry < length << length {
            let place = entry >> length;
            let all = (1 << length) - 1;
            let line = entry as u32 & all;
            counts[start_of(length, 0) + entry] =
                flipped(place, line) | flipped(place, all ^ line) << 8;
            entry += 1;
        }
        length += 1;
    }
    counts
};

const COLUMN_A: u64 = 0x0101_0101_0101_0101;

/// One diagonal through a square.
#[derive(Clone, Copy)]
struct Diagonal {
    squares: u64,
    /// Gathered into the top byte, the diagonal starts at this bit.
    shift: u8,
    start: u16,
}

/// `is_falling` is for the direction from a1 to h8.
const fn diagonal(square: usize, is_falling: bool) -> Diagonal {
    let mut squares = 0_u64;
    let mut columns = 0_u8;
    let mut other = 0;
    while other < 64 {
        let same = if is_falling {
            square % 8 + other / 8 == other % 8 + square / 8
        } else {
            square % 8 + square / 8 == other % 8 + other / 8
        };
        squares |= (same as u64) << other;
        columns |= (same as u8) << (other % 8);
        other += 1;
    }
    let first = columns.trailing_zeros() as usize;
    let length = columns.count_ones() as usize;
    Diagonal {
        squares,
        shift: 56 + first as u8,
        start: start_of(length, square % 8 - first) as u16,
    }
}

static DIAGONALS: [[Diagonal; 2]; 64] = {
    let mut diagonals = [[diagonal(0, true); 2]; 64];
    let mut square = 0;
    while square < 64 {
        diagonals[square] = [diagonal(square, true), diagonal(square, false)];
        square += 1;
    }
    diagonals
};

#[inline(always)]
pub(super) fn counts(mover: u64, square: Square) -> Counts {
    let column = square.index() % 8;
    let row = square.index() / 8;
    // Multiplying gathers a diagonal, or a column, into the top byte.
    let along = |diagonal: &Diagonal| {
        let line = (mover & diagonal.squares).wrapping_mul(COLUMN_A) >> diagonal.shift;
        IN_LINE[(usize::from(diagonal.start) + line as usize) % IN_LINE.len()]
    };
    let [falling, rising] = &DIAGONALS[square.index()];
    let down = (mover >> column & COLUMN_A).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    let across = mover >> (8 * row) & 0xff;
    let both = along(falling)
        + along(rising)
        + IN_LINE[start_of(8, column) + across as usize]
        + IN_LINE[start_of(8, row) + down as usize];
    Counts { mover: i32::from(both & 0xff), opponent: i32::from(both >> 8) }
}
