//! Moves in order of promise, sorted only as far as they are asked for.

use crate::board::Square;

const CAPACITY: usize = 64;

/// Each entry is a cost with the square in its low six bits, so one comparison orders both.
pub(in crate::solver) struct MoveList {
    entries: [i32; CAPACITY],
    len: usize,
}

impl MoveList {
    #[inline(always)]
    pub fn new() -> Self {
        MoveList { entries: [0; CAPACITY], len: 0 }
    }

    #[inline(always)]
    pub fn push(&mut self, square: Square, cost: i32) {
        self.entries[self.len % CAPACITY] = cost << 6 | square.index() as i32;
        self.len += 1;
    }

    /// The cheapest move that is left.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<Square> {
        self.pop_with_cost().map(|(square, _)| square)
    }

    #[inline(always)]
    pub fn pop_with_cost(&mut self) -> Option<(Square, i32)> {
        self.len = self.len.checked_sub(1)?;
        let mut cheapest = self.entries[self.len % CAPACITY];
        for entry in &mut self.entries[..self.len % CAPACITY] {
            let dearer = cheapest.max(*entry);
            cheapest = cheapest.min(*entry);
            *entry = dearer;
        }
        Some((Square::from_index(cheapest.cast_unsigned()), cheapest >> 6))
    }
}
