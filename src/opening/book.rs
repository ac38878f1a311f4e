//! The opening book: an estimate for every move of the positions that people are likely to reach.
//!
//! A position is kept in its standard orientation and without colours, so that it is found however
//! it is turned and whichever moves led to it.

use std::{cmp::Reverse, collections::HashMap, sync::LazyLock};

use fastrand::Rng;

use crate::{
    board::{Discs, Game, Played, Position, Side, Square, Squares, Symmetry},
    bulk::Bulk,
    notation::transcript,
    opening::names,
};

/// A move that is estimated to lose no more discs than this is as playable as the best.
const PLAYABLE_LOSS: f64 = 3.0;

/// Up to this, so is a move of a named opening. Some openings are named only as a warning.
const NAMED_LOSS: f64 = 12.0;

pub(crate) static BOOK: LazyLock<Book> =
    LazyLock::new(|| Book::from_bytes(Bulk::Book.bytes()).unwrap_or_default());

/// In the file, this stands for the value of a move that leads to another page.
pub(super) const GOES_ON: i8 = i8::MIN;

/// An estimated final score for the side that moves. The two extremes are wipe-outs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct HalfDiscs(pub i8);

impl HalfDiscs {
    pub fn discs(self) -> f64 {
        let discs = f64::from(self.0) / 2.0;
        if self.0.abs() == i8::MAX { 64_f64.copysign(discs) } else { discs }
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

/// The position of a key. Its colours mean nothing.
pub(super) fn position_of(key: Discs) -> Position {
    Position::from_pair(key, Side::Black)
}

pub(super) fn key_after(key: Discs, square: Square) -> Discs {
    key_of(position_of(key).after(square))
}

fn value_of_entering(page: &[HalfDiscs]) -> Option<HalfDiscs> {
    page.iter().max().map(|best| HalfDiscs(-best.0))
}

impl Book {
    /// The file is the start's page, and a page is a byte for each legal move. The first move that
    /// leads to another page is followed by that page. `None` if the last page is cut short.
    pub fn from_bytes(bytes: &[u8]) -> Option<Book> {
        let mut book = Book { pages: HashMap::with_capacity(bytes.len() / 10) };
        let mut values = bytes.iter().map(|byte| byte.cast_signed());
        book.read_page(key_of(Position::START), &mut values)?;
        values.next().is_none().then_some(book)
    }

    /// Gives what it is worth to move into the page.
    fn read_page(&mut self, key: Discs, file: &mut impl Iterator<Item = i8>) -> Option<HalfDiscs> {
        if let Some(values) = self.pages.get(&key) {
            return value_of_entering(values);
        }
        let mut values = Vec::with_capacity(key.moves().len());
        for square in key.moves() {
            values.push(match file.next()? {
                GOES_ON => self.read_page(key_after(key, square), file)?,
                value => HalfDiscs(value),
            });
        }
        value_of_entering(self.pages.entry(key).or_insert(values))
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
                let page_after = |square| self.pages.get(&key_of(standard.after(square)));
                let valued = |square| Some((square, value_of_entering(page_after(square)?)?));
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
