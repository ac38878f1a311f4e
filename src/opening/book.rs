//! The opening book: an estimate for every move of some thousands of positions.
//!
//! A position is kept in its standard orientation and without colours, so that it is found however
//! it is turned and whichever moves led to it.

use crate::bulk::Bulk;
use std::{cmp::Reverse, collections::HashMap, sync::LazyLock};

use fastrand::Rng;

use crate::{
    board::{Discs, Game, Played, Position, Square, Squares, Symmetry},
    notation::transcript,
    opening::names,
};

/// A move that is estimated to lose no more discs than this is as playable as the best.
const PLAYABLE_LOSS: f64 = 3.0;

/// Up to this, so is a move of a named opening. Some openings are named only as a warning.
const NAMED_LOSS: f64 = 12.0;

pub(crate) static BOOK: LazyLock<Book> =
    LazyLock::new(|| Book::from_bytes(Bulk::Book.bytes()).unwrap_or_default());

/// An estimated final score for the side that moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct HalfDiscs(pub i8);

impl HalfDiscs {
    pub fn discs(self) -> f64 {
        f64::from(self.0) / 2.0
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Book {
    /// For each position, the value of each legal move from a1 to h8.
    pub(super) pages: HashMap<Discs, Vec<HalfDiscs>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct BookMove {
    pub square: Square,
    /// The estimated final score for the side that plays it.
    pub discs: f64,
}

pub(super) fn key_of(position: Position) -> Discs {
    Symmetry::standard_image(position).pair()
}

impl Book {
    /// The file is a run of pages: the mover's and the opponent's discs as two little-endian words,
    /// and a byte for each legal move. `None` if the last page is cut short.
    pub fn from_bytes(mut bytes: &[u8]) -> Option<Book> {
        let mut pages = HashMap::with_capacity(bytes.len() / 24);
        while !bytes.is_empty() {
            let (mover, rest) = bytes.split_first_chunk()?;
            let (opponent, rest) = rest.split_first_chunk()?;
            let key = Discs {
                mover: u64::from_le_bytes(*mover),
                opponent: u64::from_le_bytes(*opponent),
            };
            let (values, rest) = rest.split_at_checked(key.moves().len())?;
            pages.insert(key, values.iter().map(|byte| HalfDiscs(byte.cast_signed())).collect());
            bytes = rest;
        }
        Some(Book { pages })
    }

    pub fn has(&self, position: Position) -> bool {
        self.pages.contains_key(&key_of(position))
    }

    /// The moves that have a value, best first. From outside the book, those that lead into it do.
    pub fn moves(&self, position: Position) -> Vec<BookMove> {
        let turn = Symmetry::standardising(position);
        let standard = turn.position(position);
        let squares = standard.legal_moves().iter();
        let mut moves = match self.pages.get(&standard.pair()) {
            Some(values) => Vec::from_iter(squares.zip(values.iter().copied())),
            None => {
                let valued =
                    |square| Some((square, self.value_of_entering(standard.after(square))?));
                squares.filter_map(valued).collect()
            }
        };
        moves.sort_by_key(|&(_, value)| Reverse(value));
        let turned_back = |(square, value): (Square, HalfDiscs)| BookMove {
            square: turn.inverse().square(square),
            discs: value.discs(),
        };
        moves.into_iter().map(turned_back).collect()
    }

    /// What it is worth to move into a position.
    pub(super) fn value_of_entering(&self, position: Position) -> Option<HalfDiscs> {
        let best = self.pages.get(&key_of(position))?.iter().max()?;
        Some(HalfDiscs(best.0.saturating_neg()))
    }

    /// The book moves: those that are about as good as the best, and those of the sound named openings.
    pub fn playable(&self, position: Position) -> Squares {
        if !self.has(position) {
            return Squares::NONE;
        }
        let moves = self.moves(position);
        let best = moves.first().map_or(0.0, |best| best.discs);
        let is_playable = |each: &&BookMove| {
            best - each.discs <= PLAYABLE_LOSS
                || best - each.discs <= NAMED_LOSS
                    && names::is_on_a_line(Played::of(position, each.square))
        };
        moves.iter().filter(is_playable).map(|each| each.square).collect()
    }
}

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
    /// `None` if the game never was in the book or never leaves it.
    pub fn of(game: &Game) -> Option<Departure> {
        let departure = |(played, ply): (Played, usize)| {
            let book_moves = BOOK.playable(played.before);
            (!book_moves.contains(played.square)).then_some(Departure { ply, played, book_moves })
        };
        game.placed().zip(1..).find_map(departure).filter(|_| BOOK.has(game.start()))
    }
}

pub(crate) const BALANCED_MOVES: usize = 8;

/// One on each line, from `cargo xtask balanced-starts`.
pub(super) const STARTS: &str = include_str!("balanced.txt");

pub(crate) fn balanced_start(random: &mut Rng) -> Game {
    let line = random.choice(Vec::from_iter(STARTS.lines()));
    line.and_then(|line| transcript::read_game(line).ok()).unwrap_or_default()
}
