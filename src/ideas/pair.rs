//! Two moves from one position, each with the best play after it, and what makes the difference.

use super::{Cause, Change, Sentence, Study, cause};
use crate::board::{Game, Played, Side, Square, Squares};

#[derive(Clone, Debug)]
pub(crate) struct Choice {
    pub played: Played,
    /// The move and the best play after it.
    pub line: Game,
}

impl Choice {
    pub fn of(study: &mut Study, played: Played) -> Choice {
        Choice { played, line: study.line(played) }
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

#[derive(Debug)]
pub(crate) struct Pair {
    pub better: Choice,
    pub worse: Choice,
    /// In discs. Under a goal that is not about the score there is none.
    pub gap: Option<i32>,
    pub causes: Vec<Cause>,
}

impl Pair {
    pub fn of(study: &mut Study, better: Choice, worse: Choice, gap: Option<i32>) -> Pair {
        let measured = gap.map(|gap| cause::causes_of(study, &better, &worse, gap));
        Pair { better, worse, gap, causes: measured.unwrap_or(vec![Cause::PROOF]) }
    }

    /// Puts a finer measure of a change in the place of the rough one.
    pub fn revise(&mut self, change: Change, cause: Option<Cause>) {
        self.causes.retain(|cause| cause.change != change);
        let at =
            self.causes.partition_point(|larger| larger.discs > cause.and_then(|own| own.discs));
        self.causes.splice(at..at, cause);
    }

    /// The player's side.
    pub(super) fn me(&self) -> Side {
        self.better.played.side()
    }

    pub(super) fn them(&self) -> Side {
        self.me().other()
    }

    /// The line of no moves, for claims about the position itself.
    pub(super) fn start(&self) -> Game {
        Game::new(self.better.played.before)
    }

    pub(super) fn empties(&self) -> usize {
        self.better.played.before.empty().len()
    }

    /// The largest cause that lies within one of these changes. A proof lies within any.
    pub(super) fn cause(&self, changes: impl IntoIterator<Item = Change>) -> Option<Cause> {
        let changes = Vec::from_iter(changes);
        let is_meant = |cause: &&Cause| {
            cause.change == Change::Proof || changes.iter().any(|own| own.covers(cause.change))
        };
        self.causes.iter().find(is_meant).copied()
    }

    /// The change that rules out the best reply to the worse move.
    pub(super) fn no_reply(&self) -> Change {
        Change::Reply(self.worse.reply().map(|reply| reply.square).into_iter().collect())
    }
}
