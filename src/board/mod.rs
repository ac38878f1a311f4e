//! The game itself: squares, positions, moves, games, symmetry and measures.

mod discs;
mod game;
pub(crate) mod kernel;
mod measures;
#[cfg(test)]
mod naive;
mod position;
mod ray;
mod score;
mod square;
mod squares;
mod symmetry;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;

pub(crate) use discs::{Discs, INNER_COLUMNS};
pub use game::{Game, Move, Ply};
pub(crate) use measures::{Measure, Played, stable_discs};
pub(crate) use position::Run;
pub use position::{IllegalMove, ParsePositionError, Position};
pub(crate) use ray::Ray;
pub use score::{Score, Side};
pub use square::{ParseSquareError, Square};
pub use squares::{Squares, SquaresIter};
pub use symmetry::Symmetry;
