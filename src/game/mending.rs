//! A scoresheet with a slip: the legal games that one or two corrections make of it.

use std::collections::{HashMap, HashSet};

use crate::{
    board::{Game, Played, Position, Square},
    notation::IllegalGame,
    popularity::Popularity,
};

const MOST_CORRECTIONS: usize = 2;
/// Almost any change makes a shorter game legal.
const FEWEST_MOVES: usize = 6;
/// Two moves are swapped only if they are at most so far apart.
const FARTHEST_SWAP: usize = 3;

/// How often a move is left out. The chances of the other slips are multiples of this.
const CHANCE_OF_A_SLIP: f64 = 0.01;
const CHANCE_OF_STOPPING_EARLY: f64 = 0.02;
/// No legal move is so odd that nobody would play it.
const LEAST_SHARE: f64 = 0.005;
/// So many positions are weighed by what people play, which takes about half a second.
const MOST_POSITIONS: usize = 1500;

const MOST_OFFERED: usize = 5;

/// Each has the number of its move in the mended game, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Correction {
    Missing(usize, Square),
    /// It was written before the move of that number.
    Extra(usize, Square),
    Miswritten {
        number: usize,
        written: Square,
        meant: Square,
    },
    Swapped {
        number: usize,
        first: Square,
        second: Square,
    },
}

#[derive(Clone, Debug)]
pub(crate) struct Mending {
    pub game: Game,
    pub corrections: Vec<Correction>,
    /// The logarithm of the chance that this game was played, and so written down.
    likelihood: f64,
}

struct Search<'a> {
    sheet: &'a IllegalGame,
    played: Vec<Square>,
    corrections: Vec<Correction>,
    found: Vec<Mending>,
}

impl Search<'_> {
    fn go_on(&mut self, position: Position, written: &[Square]) {
        let Some((&next, rest)) = written.split_first() else { return self.keep() };
        let position = position.past_a_pass();
        let legal = position.legal_moves();
        if legal.contains(next) {
            self.play(position, next, rest);
        }
        if self.corrections.len() == MOST_CORRECTIONS {
            return;
        }
        let number = self.played.len() + 1;
        self.correcting(Correction::Extra(number, next), |search| search.go_on(position, rest));
        for meant in legal - next {
            let mut attempt = |correction, rest: &[Square]| {
                self.correcting(correction, |search| search.play(position, meant, rest));
            };
            attempt(Correction::Missing(number, meant), written);
            attempt(Correction::Miswritten { number, written: next, meant }, rest);
            if let Some(later) = rest.iter().take(FARTHEST_SWAP).position(|&own| own == meant) {
                let mut swapped = rest.to_vec();
                swapped[later] = next;
                attempt(Correction::Swapped { number, first: meant, second: next }, &swapped);
            }
        }
    }

    fn correcting(&mut self, correction: Correction, then: impl FnOnce(&mut Self)) {
        self.corrections.push(correction);
        then(self);
        self.corrections.pop();
    }

    fn play(&mut self, position: Position, square: Square, rest: &[Square]) {
        self.played.push(square);
        self.go_on(position.after(square), rest);
        self.played.pop();
    }

    fn keep(&mut self) {
        let start = Game::new(self.sheet.start);
        let game = self.played.iter().fold(start, |game, &square| game.past_a_pass().then(square));
        let ending = if game.position().is_over() { 1.0 } else { CHANCE_OF_STOPPING_EARLY };
        let likelihood = (ending * self.chance_of_the_slips()).ln();
        self.found.push(Mending { game, corrections: self.corrections.clone(), likelihood });
    }

    fn chance_of_the_slips(&self) -> f64 {
        let chance = |correction: &Correction| match *correction {
            Correction::Missing(..) => 1.0,
            Correction::Swapped { .. } => 0.5,
            Correction::Extra(_, square) if self.played.contains(&square) => 0.1,
            Correction::Miswritten { written, meant, .. } if are_alike(written, meant) => 0.06,
            Correction::Extra(..) | Correction::Miswritten { .. } => 0.005,
        };
        match self.corrections[..] {
            // A whole row of the sheet is easily skipped.
            [Correction::Missing(one, _), Correction::Missing(next, _)] if next == one + 1 => {
                0.3 * CHANCE_OF_A_SLIP
            }
            _ => self.corrections.iter().map(|own| CHANCE_OF_A_SLIP * chance(own)).product(),
        }
    }
}

/// Whether only the letter or the digit differs, or the row and the column have changed places.
fn are_alike(one: Square, other: Square) -> bool {
    one.column() == other.column()
        || one.row() == other.row()
        || (one.column(), one.row()) == (other.row(), other.column())
}

/// The likeliest first, by the slips that people make and the moves that they play.
pub(crate) fn mendings(sheet: &IllegalGame) -> Vec<Mending> {
    let longest = sheet.start.empty().len() + MOST_CORRECTIONS;
    if !(FEWEST_MOVES..=longest).contains(&sheet.squares.len()) {
        return Vec::new();
    }
    let mut search =
        Search { sheet, played: Vec::new(), corrections: Vec::new(), found: Vec::new() };
    search.go_on(sheet.start, &sheet.squares);
    let mut mendings = weighed(search.found);
    let needed = mendings.first().map_or(0, |likeliest| likeliest.corrections.len());
    mendings.retain(|own| own.corrections.len() <= needed);
    mendings.truncate(MOST_OFFERED);
    mendings
}

/// Each game once, with the chance of its moves counted in, for as many as there is time for.
fn weighed(mut found: Vec<Mending>) -> Vec<Mending> {
    let likeliest_first =
        |one: &Mending, other: &Mending| other.likelihood.total_cmp(&one.likelihood);
    found.sort_by(likeliest_first);
    let mut seen = HashSet::new();
    let mut popular = HashMap::new();
    let mut weighed = Vec::new();
    for mut mending in found.into_iter().filter(|own| seen.insert(own.game.moves().to_vec())) {
        if popular.len() > MOST_POSITIONS {
            break;
        }
        for Played { before, square, .. } in mending.game.placed() {
            let popularity = popular.entry(before).or_insert_with(|| Popularity::of(before));
            mending.likelihood += (popularity.share(square) + LEAST_SHARE).ln();
        }
        weighed.push(mending);
    }
    weighed.sort_by(likeliest_first);
    weighed
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::testing::*;

    const GAME: &str =
        "f5d6c5f4e3c6d3f3e6f6g4g3e2h3d7f2e7d1f1c4b3c7b4b5g5c3d2f8e8a4g6d8h4h6f7h5g1c1a3a5";

    fn mended(slip: impl FnOnce(&mut Vec<Square>)) -> Vec<Mending> {
        let mut squares = Vec::from_iter(game(GAME).squares());
        slip(&mut squares);
        let mut played = Game::default();
        assert!(squares.iter().any(|&square| played.play(square).is_err()));
        mendings(&IllegalGame { start: Position::START, squares })
    }

    #[test]
    fn each_kind_of_slip_is_named_and_undone() {
        use Correction::*;
        let [c4, b3, c7, a8, g7] = ["c4", "b3", "c7", "a8", "g7"].map(square);
        for (all, corrections) in [
            (mended(|moves| drop(moves.drain(19..21))), vec![Missing(20, c4), Missing(21, b3)]),
            (
                mended(|moves| moves.swap(19, 20)),
                vec![Swapped { number: 20, first: c4, second: b3 }],
            ),
            (
                mended(|moves| moves[21] = g7),
                vec![Miswritten { number: 22, written: g7, meant: c7 }],
            ),
            (mended(|moves| moves.insert(9, a8)), vec![Extra(10, a8)]),
        ] {
            assert_eq!((&all[0].game, &all[0].corrections), (&game(GAME), &corrections));
        }
    }

    #[test]
    fn three_slips_are_too_many() {
        let corners = ["a1", "h1", "a8"].map(square);
        assert!(mended(|moves| moves[3..6].copy_from_slice(&corners)).is_empty());
    }
}
