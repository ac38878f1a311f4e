//! What every reader gives.

use std::sync::Arc;

use super::{Origin, Tags, Variations};
use crate::board::{Game, Move, Position, Side};

pub(super) const ASSUMED_BLACK: &str =
    "no side to move is given, so it is Black; add \"X\" or \"White to move\" after the board";

/// A position or a game, whatever format it came in.
#[derive(Clone, Debug, Default)]
pub(crate) struct Record {
    pub game: Game,
    /// The game with its variations and comments, if it has any.
    pub variations: Option<Arc<Variations>>,
    /// Where it starts in its text.
    pub offset: usize,
    pub tags: Tags,
    pub problem: Problem,
    /// Whether it starts from a board that does not say whose turn it is.
    pub lacks_side: bool,
    /// What the reader had to assume, which the user is told.
    pub assumed: Option<&'static str>,
}

/// What is said of a record as a puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Problem {
    pub id: Option<String>,
    pub title: Option<String>,
    /// As a puzzle file would spell it, if it is a goal at all.
    pub goal: Option<String>,
    pub solution: Vec<Move>,
    pub variations: Vec<Vec<Move>>,
    pub solutions: Option<usize>,
    pub themes: Vec<String>,
    pub rating: Option<u32>,
    pub hint: Option<String>,
    pub notes: Option<String>,
    pub author: Option<String>,
    pub source: Option<String>,
}

/// A record, and the place that messages give it.
#[derive(Clone, Debug)]
pub(crate) struct Found {
    pub record: Record,
    pub origin: Origin,
    /// For the first record of a file whose charset is a guess.
    pub guessed_charset: Option<&'static str>,
}

impl Record {
    pub(super) fn of_board(board: Position, side: Option<Side>) -> Record {
        Record {
            game: Game::new(board.with_turn(side.unwrap_or(Side::Black))),
            lacks_side: side.is_none(),
            assumed: side.is_none().then_some(ASSUMED_BLACK),
            ..Record::default()
        }
    }
}
