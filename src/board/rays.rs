//! The eight directions, and the squares that lie in each from every square.

use super::Square;

/// Steps in (columns, rows). The first four raise the bit number; the rest are their opposites.
pub(super) const DIRECTIONS: [(i8, i8); 8] =
    [(1, 0), (0, 1), (1, 1), (-1, 1), (-1, 0), (0, -1), (-1, -1), (1, -1)];

/// For each square, the squares beyond it in each of [`DIRECTIONS`].
pub(super) static RAYS: [[u64; 8]; 64] = {
    let mut rays = [[0; 8]; 64];
    let mut entry = 0;
    while entry < 64 * 8 {
        let from = entry / 8;
        let direction = entry % 8;
        let (columns, rows) = DIRECTIONS[direction];
        let mut at = Square::from_index(from as u32);
        while let Some(next) = at.offset(columns, rows) {
            rays[from][direction] |= next.bit();
            at = next;
        }
        entry += 1;
    }
    rays
};
