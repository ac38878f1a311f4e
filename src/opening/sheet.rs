//! All that is known of the moves of one position: their values, their names and their games.

use super::{Archive, BOOK, Results};
use crate::{
    board::{Game, Played, Position, Square},
    opening::names,
};

#[derive(Clone, Debug)]
pub(crate) struct Candidate {
    pub square: Square,
    /// The book's estimate, in discs.
    pub value: Option<f64>,
    /// The opening that it makes.
    pub name: Option<&'static str>,
    /// The main opening that it is on the way to.
    pub leads_to: Option<&'static str>,
    /// `None` if there is no archive.
    pub results: Option<Results>,
}

impl Candidate {
    /// Its value to the nearest disc.
    pub fn discs(&self) -> Option<i32> {
        self.value.map(|value| value.round() as i32)
    }

    /// Whether the book or the archive has anything on it.
    pub fn is_known(&self) -> bool {
        self.value.is_some() || self.results.is_some_and(|results| results.games > 0)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Sheet {
    pub position: Position,
    /// The last named opening on the way here.
    pub name: Option<&'static str>,
    pub is_in_book: bool,
    pub results: Option<Results>,
    /// Every legal move: the best first, and of equals the most played.
    pub moves: Vec<Candidate>,
}

impl Sheet {
    pub fn at_the_end_of(line: &Game, archive: Option<&Archive>) -> Sheet {
        let position = line.position();
        let practice = archive.map(|archive| archive.practice(position));
        let valued = BOOK.moves(position);
        let unvalued =
            position.legal_moves().filter(|own| valued.iter().all(|each| each.square != own));
        let values = valued.iter().map(|each| (each.square, Some(each.discs)));
        let candidate = |(square, value)| Candidate {
            square,
            value,
            name: names::name_of(position.after(square)),
            leads_to: names::next_named(Played::of(position, square)),
            results: practice.as_ref().map(|practice| practice.of_move(square)),
        };
        let all = values.chain(unvalued.iter().map(|square| (square, None)));
        let mut moves = Vec::from_iter(all.map(candidate));
        for equals in moves.chunk_by_mut(|a, b| a.value == b.value) {
            equals.sort_by_key(|each| std::cmp::Reverse(each.results.map(|results| results.games)));
        }
        Sheet {
            position,
            name: names::last_named(line),
            is_in_book: BOOK.has(position),
            results: practice.map(|practice| practice.in_all),
            moves,
        }
    }
}
