//! Two moves from one position, each with the best play after it, and what makes the difference.

use super::{Cause, Change, Choice, Study, cause, study::Grain};
use crate::board::{Game, Side};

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

    /// Measures a change by a fine search. `None` if it is no cause after all.
    pub fn confirm(&self, study: &mut Study, change: Change) -> Option<Cause> {
        let closed = change.closes(study, &self.better, &self.worse, Grain::Fine);
        Cause::of(change, closed, self.gap?)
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

    /// The largest cause that lies within one of these changes. A proof matches every change.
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
