//! One move with the best play after it, and who gets which squares in that play.

use super::{Sentence, Study};
use crate::board::{Game, Played, Side, Square, Squares};

#[derive(Clone, Debug)]
pub(crate) struct Continuation {
    pub played: Played,
    /// The move and the best play after it.
    pub line: Game,
}

impl Continuation {
    pub fn of(study: &mut Study, played: Played) -> Continuation {
        Continuation { played, line: study.line(played) }
    }

    /// The line that is the move alone.
    pub(super) fn first(&self) -> Game {
        self.line.prefix(1)
    }

    /// The line as far as the reply.
    pub(super) fn answered(&self) -> Game {
        self.line.prefix(2)
    }

    pub fn reply(&self) -> Option<Played> {
        self.line.turn(1)
    }

    /// The player's next move.
    pub(super) fn follow_up(&self) -> Option<Played> {
        self.line.turn(2)
    }

    /// The turn, counted from 0, in which the line has a move on a square.
    pub(super) fn turn_of(&self, square: Square) -> Option<usize> {
        self.line.moves().iter().position(|played| played.square() == Some(square))
    }

    pub(super) fn taker(&self, square: Square) -> Option<Side> {
        Some(self.line.turn(self.turn_of(square)?)?.side())
    }

    /// The squares of a region that a side plays.
    pub(super) fn share(&self, side: Side, region: Squares) -> Squares {
        region.filter(|square| self.taker(square) == Some(side))
    }

    /// Whether a side takes a square in the line, or can at the last turn that it has there.
    pub fn wins(&self, side: Side, square: Square) -> bool {
        let last_turn = self.line.plies().skip(1).filter(|ply| ply.side() == side).last();
        self.taker(square).map_or_else(
            || last_turn.is_some_and(|ply| ply.before.legal_moves().contains(square)),
            |taker| taker == side,
        )
    }

    /// Says what the reply is.
    pub(super) fn tell_reply(&self) -> Option<Sentence> {
        self.reply().map(|_| Sentence::playing(&self.answered()))
    }
}
