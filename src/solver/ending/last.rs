//! The last four squares. They are passed down in an array, and each is simply tried: that is
//! quicker than generating the moves.

use std::hint::select_unpredictable;

use super::{
    search::{EndingNode, EndingSearch},
    wide,
};
use crate::board::{Discs, Square, kernel::Kernel};

/// Below any score, for "no move was legal".
const NO_MOVE: i32 = -66;
/// What a search of four squares takes on average.
const USUAL_NODES: u64 = 8;

#[inline(always)]
fn quadrant(square: Square) -> usize {
    square.index() & 0b100_100
}

/// The exact score with one square left, where only the number of flips matters.
#[inline(always)]
fn last_one(mover: u64, square: Square) -> i32 {
    let lead = 2 * mover.count_ones() as i32 - 63;
    let flips = last_flips(mover, square);
    let unplayed = select_unpredictable(lead > 0, lead + 1, lead - 1);
    let after_pass =
        select_unpredictable(flips.opponent > 0, lead - 1 - 2 * flips.opponent, unplayed);
    select_unpredictable(flips.mover > 0, lead + 1 + 2 * flips.mover, after_pass)
}

impl<K: Kernel> EndingSearch<'_, K> {
    /// `squares` has those of odd quadrants first.
    ///
    /// Kernels differ in what they search here. So it gives the loosest bound and counts the usual
    /// number of nodes, and all that is above goes the same way on every processor.
    #[inline(always)]
    pub(super) fn last_four(&mut self, discs: Discs, target: i32, squares: [Square; 4]) -> i32 {
        self.nodes += USUAL_NODES;
        let reaches = if K::IS_WIDE {
            wide::four_reach(discs, target, squares)
        } else {
            self.four_reach(discs, target, squares)
        };
        match reaches {
            Some(reaches) => select_unpredictable(reaches, target, target - 2),
            None => match self.score_if_over(discs) {
                Some(score) => score,
                None => -self.shallow(EndingNode::of(self.kernel, discs.pass()), 2 - target),
            },
        }
    }

    /// `None` if there is no move.
    #[inline(always)]
    fn four_reach(&mut self, discs: Discs, target: i32, [a, b, c, d]: [Square; 4]) -> Option<bool> {
        let choices = [(a, [b, c, d]), (b, [a, c, d]), (c, [a, b, d]), (d, [a, b, c])];
        let best = self.best_of(
            discs,
            target,
            choices,
            #[inline(always)]
            |search, discs, target, rest| search.last_three(discs, target, rest),
        );
        if best == NO_MOVE { None } else { Some(best >= target) }
    }

    #[inline(always)]
    fn last_three(&mut self, discs: Discs, target: i32, squares: [Square; 3]) -> i32 {
        self.kernel.compiled_with(
            self,
            discs,
            target,
            squares,
            #[inline(always)]
            |search, discs, target, [a, b, c]| {
                // The square that is alone in its quadrant goes first.
                let (a, c) = select_unpredictable(quadrant(a) == quadrant(b), (c, a), (a, c));
                let (a, b) = select_unpredictable(quadrant(a) == quadrant(c), (b, a), (a, b));
                match search.best_of(
                    discs,
                    target,
                    [(a, [b, c]), (b, [a, c]), (c, [a, b])],
                    #[inline(always)]
                    |search, discs, target, rest| search.last_two(discs, target, rest),
                ) {
                    NO_MOVE => match search.score_if_over(discs) {
                        Some(score) => score,
                        None => -search.last_three(discs.pass(), 2 - target, [a, b, c]),
                    },
                    bound => bound,
                }
            },
        )
    }

    #[inline(always)]
    fn last_two(&mut self, discs: Discs, target: i32, [a, b]: [Square; 2]) -> i32 {
        let first = self.score_after(discs, a, b);
        if first >= target {
            return first;
        }
        match first.max(self.score_after(discs, b, a)) {
            NO_MOVE => self.kernel.compiled(
                #[inline(always)]
                || {
                    let passed = discs.pass();
                    match self.score_after(passed, a, b).max(self.score_after(passed, b, a)) {
                        NO_MOVE => discs.final_score().discs(),
                        score => -score,
                    }
                },
            ),
            best => best,
        }
    }

    /// It has no branch for an illegal move: a wrong guess by the processor would cost more.
    #[inline(always)]
    fn score_after(&self, discs: Discs, first: Square, last: Square) -> i32 {
        let flips = self.kernel.flips(discs, first);
        select_unpredictable(flips.is_empty(), NO_MOVE, -last_one(discs.opponent ^ flips.0, last))
    }

    /// Tries each square in turn, and hands the others to the layer below.
    #[inline(always)]
    fn best_of<const N: usize, Rest: Copy>(
        &mut self,
        discs: Discs,
        target: i32,
        choices: [(Square, Rest); N],
        below: impl Fn(&mut Self, Discs, i32, Rest) -> i32,
    ) -> i32 {
        let mut best = NO_MOVE;
        for &(square, rest) in &choices {
            let flips = self.kernel.flips(discs, square);
            if !flips.is_empty() {
                best = best.max(-below(self, discs.with_flips(square, flips), 2 - target, rest));
                if best >= target {
                    break;
                }
            }
        }
        best
    }
}

/// The discs that a last move would flip, for the mover and for the opponent.
struct FlipCounts {
    mover: i32,
    opponent: i32,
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

/// With one square left, every square that is not the mover's is the opponent's. So each of the
/// four lines through the square is one byte, and a table of bytes gives the count for both sides.
#[inline(always)]
fn last_flips(mover: u64, square: Square) -> FlipCounts {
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
    FlipCounts { mover: i32::from(both & 0xff), opponent: i32::from(both >> 8) }
}
