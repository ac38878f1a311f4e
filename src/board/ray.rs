//! The straight lines of the board, seen from one of their squares.

use std::iter;

use super::{Square, Squares};

/// Steps in (columns, rows). The first four raise the bit number; the rest are their opposites.
const DIRECTIONS: [(i8, i8); 8] =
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

impl Square {
    /// The other squares of this one's row, column and diagonals.
    #[inline]
    pub(crate) fn lines(self) -> Squares {
        Squares(RAYS[self.index()].iter().fold(0, |all, ray| all | ray))
    }
}

/// A square and a direction. From a corner it is an edge or a long diagonal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Ray {
    pub from: Square,
    /// In columns and rows.
    step: (i8, i8),
}

impl Ray {
    /// The ray from a square through another that is in line with it.
    pub fn towards(from: Square, through: Square) -> Ray {
        let step = |from: u8, to: u8| (to.cast_signed() - from.cast_signed()).signum();
        let columns = step(from.column(), through.column());
        Ray { from, step: (columns, step(from.row(), through.row())) }
    }

    /// The rays from a square that do not leave the board at once.
    pub fn all_from(from: Square) -> impl Iterator<Item = Ray> {
        let rays = DIRECTIONS.into_iter().map(move |step| Ray { from, step });
        rays.filter(|ray| ray.at(1).is_some())
    }

    /// The rays that run along an edge from a square: two, or none if it is not on the rim.
    pub fn edges_from(from: Square) -> impl Iterator<Item = Ray> {
        Ray::all_from(from).filter(|ray| ray.is_edge())
    }

    /// The square this many steps on.
    pub fn at(self, steps: i8) -> Option<Square> {
        self.from.offset(self.step.0 * steps, self.step.1 * steps)
    }

    /// The squares after the first, nearest first.
    pub fn beyond(self) -> impl Iterator<Item = Square> {
        let (columns, rows) = self.step;
        iter::successors(self.at(1), move |square| square.offset(columns, rows))
    }

    /// The unbroken run of these discs that starts next to the first square.
    pub fn run_of(self, discs: Squares) -> Vec<Square> {
        self.beyond().take_while(|&square| discs.contains(square)).collect()
    }

    /// The last square before the ray leaves the board.
    pub fn end(self) -> Square {
        self.beyond().last().unwrap_or(self.from)
    }

    /// The whole row, column or diagonal.
    pub fn squares(self) -> Squares {
        let back = Ray { step: (-self.step.0, -self.step.1), ..self };
        self.beyond().chain(back.beyond()).chain([self.from]).collect()
    }

    pub fn is_row(self) -> bool {
        self.step.1 == 0
    }

    pub fn is_diagonal(self) -> bool {
        self.step.0 != 0 && self.step.1 != 0
    }

    pub fn is_edge(self) -> bool {
        let across = if self.is_row() { self.from.row() } else { self.from.column() };
        !self.is_diagonal() && matches!(across, 0 | 7)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::testing::*;

    #[test]
    fn a_ray_knows_its_line() {
        let ray = Ray::towards(square("b3"), square("d5"));
        assert_eq!((ray.end(), ray.squares()), (square("g8"), squares("a2 b3 c4 d5 e6 f7 g8")));
        assert_eq!(ray.run_of(squares("c4 d5 f7")), [square("c4"), square("d5")]);
        let ends = |name| Squares::from_iter(Ray::edges_from(square(name)).map(Ray::end));
        assert_eq!(["h1", "a4", "b2"].map(ends), ["a1 h8", "a1 a8", ""].map(squares));
    }
}
