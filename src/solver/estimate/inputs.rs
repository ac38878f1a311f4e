//! Which rows of the network's first layer a position picks.

use super::patterns::{PATTERN_ROWS, Patterns, SHAPE_COUNT, VIEWS};
use crate::board::{Discs, Squares, kernel::Kernel};

/// As many as a 16-bit number can name, so that no look-up needs a bounds check.
pub(in crate::solver) const ROWS: usize = 1 << 16;

// After the patterns' rows come those for what is counted.
const EMPTIES: usize = PATTERN_ROWS;
const QUADRANT: usize = EMPTIES + 65;
const _: () = assert!(QUADRANT + 17 * 8 * 8 <= ROWS);

/// The rows that a position picks.
pub(in crate::solver) struct Inputs {
    /// The row for the number of empties, which every view has.
    pub empties: u16,
    /// For each view, the row for the empties and both sides' moves in the quadrant on its left.
    pub quadrants: [u16; VIEWS],
    patterns: [u16; VIEWS * SHAPE_COUNT],
}

impl Inputs {
    #[inline(always)]
    pub fn of(kernel: impl Kernel, discs: Discs, patterns: &Patterns) -> Inputs {
        let own = kernel.moves(discs);
        let other = kernel.moves(discs.pass());
        let mut quadrants = [0; VIEWS];
        for (view, row) in quadrants.iter_mut().enumerate() {
            let here = |squares: Squares| (squares & Squares::QUADRANTS[view]).len();
            let moves = here(own).min(7) * 8 + here(other).min(7);
            *row = (QUADRANT + here(discs.empty()) * 64 + moves) as u16;
        }
        let empties = (EMPTIES + discs.empty().len()) as u16;
        Inputs { empties, quadrants, patterns: patterns.rows() }
    }

    #[inline(always)]
    pub fn patterns(&self, view: usize) -> &[u16; SHAPE_COUNT] {
        &self.patterns.as_chunks().0[view]
    }
}
