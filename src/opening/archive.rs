//! A player's own collection of games, and what was played in each position.
//!
//! There is no index. A game can pass through a position only if its moves have filled the same
//! squares, which is so quick to tell that the few games left can be played through.

#[cfg(feature = "program")]
use crate::{board::Game, notation::Tags};
use crate::{
    board::{Position, Side, Square, Squares, Symmetry},
    notation::Points,
};

/// How some games ended for one side. Those that have no result are only in `games`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
pub(crate) struct Results {
    pub games: usize,
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
}

impl Results {
    pub fn add(&mut self, result: Option<Points>, side: Side) {
        self.games += 1;
        match result.map(|points| points.lead_of(side)) {
            None => {}
            Some(1..) => self.wins += 1,
            Some(0) => self.draws += 1,
            Some(_) => self.losses += 1,
        }
    }

    pub fn finished(self) -> usize {
        self.wins + self.draws + self.losses
    }

    /// The points won in a hundred games, with a draw as half. `None` if none was finished.
    pub fn percentage(self) -> Option<usize> {
        (100 * self.wins + 50 * self.draws + self.finished() / 2).checked_div(self.finished())
    }
}

struct ArchivedGame {
    start: Position,
    squares: Box<[Square]>,
    result: Option<Points>,
}

impl ArchivedGame {
    /// The position in which a move is made, counted from 0.
    fn before(&self, at: usize) -> Position {
        let on_turn =
            |position: Position| if position.must_pass() { position.pass() } else { position };
        let played = self.squares[..at].iter();
        on_turn(played.fold(self.start, |position, &square| on_turn(position).after(square)))
    }
}

#[derive(Default)]
pub(crate) struct Archive(Vec<ArchivedGame>);

/// What an archive has on one position, for the side to move.
pub(crate) struct Practice {
    pub in_all: Results,
    /// Moves that are mirror images of each other have the same games.
    by_square: [Results; 64],
}

impl Practice {
    pub fn of_move(&self, square: Square) -> Results {
        self.by_square[square.index()]
    }
}

#[cfg(feature = "program")]
impl Archive {
    pub fn add(&mut self, game: &Game, tags: &Tags) {
        let squares = game.squares().collect();
        self.0.push(ArchivedGame {
            start: game.start(),
            squares,
            result: tags.result_at(game.position()),
        });
    }

    /// Gives a game the result that another record of it has.
    pub fn complete(&mut self, at: usize, tags: &Tags) {
        self.0[at].result = self.0[at].result.or(tags.result);
    }
}

impl Archive {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// It counts the games that reached the position in any orientation, by any order of moves.
    pub fn practice(&self, position: Position) -> Practice {
        let images = Symmetry::ALL.map(|symmetry| (symmetry, symmetry.position(position)));
        let mut by_square = [Results::default(); 64];
        let mut in_all = Results::default();
        for game in &self.0 {
            let Some(at) = game.start.empty().len().checked_sub(position.empty().len()) else {
                continue;
            };
            let Some(&next) = game.squares.get(at) else { continue };
            let empty = game.start.empty() - Squares::from_iter(game.squares[..at].iter().copied());
            if images.iter().all(|(_, image)| image.empty() != empty) {
                continue;
            }
            let reached = game.before(at);
            let fitting = images.iter().filter(|(_, image)| *image == reached);
            let moves = Squares::from_iter(fitting.map(|(turn, _)| turn.inverse().square(next)));
            if !moves.is_empty() {
                in_all.add(game.result, position.to_move());
            }
            for square in moves {
                by_square[square.index()].add(game.result, position.to_move());
            }
        }
        Practice { in_all, by_square }
    }
}
