//! Where a game leaves the book.

use super::BOOK;
use crate::board::{Game, Played, Squares};

/// The first move of a game that is not a book move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Departure {
    /// Counted from 1.
    pub ply: usize,
    pub played: Played,
    /// There are none if the book had ended.
    pub book_moves: Squares,
}

impl Departure {
    /// Nothing, if the game never was in the book or never leaves it.
    pub fn of(game: &Game) -> Option<Departure> {
        let departure = |(played, ply): (Played, usize)| {
            let book_moves = BOOK.playable(played.before);
            (!book_moves.contains(played.square)).then_some(Departure { ply, played, book_moves })
        };
        game.placed().zip(1..).find_map(departure).filter(|_| BOOK.has(game.start()))
    }
}
