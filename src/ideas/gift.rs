//! A corner that one move loses and the other keeps. Several ideas are ways to lose it.

use super::{Clue, Measure, Study, WhatIf, forcing::runs_to, prelude::require};
use crate::{
    board::{Game, Played, Run, Side, SortFew, Square, Squares},
    solver::Rule,
};

/// A corner that falls later than this has too many causes to blame on one move.
const LATEST_TURN: usize = 7;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Gift {
    /// The opponent's run from the corner, as it stands when the corner is taken.
    pub run: Run,
    pub fall: Fall,
    line: Game,
}

/// When the opponent takes the corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fall {
    AtOnce,
    /// After this move has gained the far end of the run.
    After(Square),
    /// It is open already, and best play takes it a few turns on.
    Later,
    /// It stays open all through an estimated line, which is in no hurry to take it.
    AtLeisure,
}

impl Gift {
    pub(super) fn all(study: &mut Study, this: Played, other: Played) -> Vec<Gift> {
        if !study.minds_corners() {
            return Vec::new();
        }
        let corners = study.in_order(Squares::CORNERS & this.after.empty());
        let mut gifts: Vec<Gift> =
            corners.into_iter().filter_map(|corner| Gift::of(study, this, other, corner)).collect();
        gifts.sort_few_by_key(|gift| gift.line.moves().len());
        gifts
    }

    fn of(study: &mut Study, this: Played, other: Played, corner: Square) -> Option<Gift> {
        let them = this.opponent();
        let line = study.answered(this, corner).unwrap_or_else(|| study.line(this)).through(corner);
        let taken = line.taken_by(them, corner).filter(|_| line.moves().len() <= LATEST_TURN + 1);
        let can_wait = study.can_wait(this, them, corner);
        require(taken.is_some() || can_wait)?;
        require(is_kept_by_other(study, this, other, corner))?;
        let blame = |run: &Run| {
            (
                this.changed().contains(run.discs[0]),
                this.changed().meets(run.trapped()),
                run.discs.len(),
            )
        };
        let run = runs_to(taken.map_or(this.after, |taken| taken.before), corner.into())
            .max_by_key(blame)?;
        let gains_anchor =
            |turn: &Played| turn.side() == them && turn.changed().contains(run.anchor);
        let (fall, line) = match (taken, line.placed().filter(gains_anchor).last()) {
            (None, _) => (Fall::AtLeisure, line.prefix(2)),
            (Some(taken), _) if taken.before == this.after => (Fall::AtOnce, line),
            _ if this.replies().contains(corner) => (Fall::Later, line),
            (_, attack) => (Fall::After(attack?.square), line),
        };
        Some(Gift { run, fall, line })
    }

    /// The corners that a move opens, as against those that it only fails to close.
    pub(super) fn opened(study: &mut Study, this: Played, other: Played) -> Vec<Gift> {
        let mut gifts = Gift::all(study, this, other);
        gifts.retain(|gift| !this.old_replies().contains(gift.run.from));
        gifts
    }

    /// The corners that a move opens, and that are taken over its own disc.
    pub(super) fn over_new_disc(study: &mut Study, this: Played, other: Played) -> Vec<Gift> {
        let mut gifts = Gift::opened(study, this, other);
        gifts.retain(|gift| gift.run.discs[0] == this.square);
        gifts
    }

    pub(super) fn clue<P>(self, study: &Study, point: fn(Gift) -> P) -> Clue<P> {
        let corner = self.run.from;
        let them = self.line.start().to_move().other();
        let what_if = match self.fall {
            _ if !study.is_about_score() => WhatIf::Needless,
            Fall::AtLeisure => WhatIf::Undone(self.run.discs[0].into()),
            _ => WhatIf::Twisted(Rule::Bar(corner).applied_to(them)),
        };
        let squares = match self.fall {
            Fall::After(attack) => self.run.squares() | attack,
            _ => self.run.squares(),
        };
        let line = self.line.clone();
        let is_forced = self.fall == Fall::AtOnce;
        Clue::new(point(self), squares, line, what_if).forced(is_forced).about(corner)
    }
}

/// Whether the other move keeps a corner that this one loses, so that the loss tells them apart.
fn is_kept_by_other(study: &mut Study, this: Played, other: Played, corner: Square) -> bool {
    if !study.is_about_score() {
        // Where another corner was open already, this one is not why the move fails.
        let stood_open = this.old_replies() & this.replies() & Squares::CORNERS;
        let is_to_blame = stood_open.is_empty() || stood_open.contains(corner);
        return is_to_blame && !other.replies().contains(corner);
    }
    let them = this.opponent();
    let lost_there = corners_won(&study.line(other), them);
    if lost_there.contains(corner) || study.answered(other, corner).is_some() {
        return false;
    }
    // One corner given in place of another is no reason.
    let lost_here = corners_won(&study.line(this), them);
    lost_there.len() < lost_here.len() || study.is_exact()
}

/// The corners that a side takes in a line, or could take at each of its turns.
fn corners_won(line: &Game, side: Side) -> Squares {
    Squares::CORNERS
        .filter(|corner| line.taken_by(side, corner).is_some() || stays_open(line, side, corner))
}

impl Study<'_> {
    /// Whether a corner stays a side's for the taking, all through a move's estimated line.
    pub fn can_wait(&mut self, played: Played, side: Side, corner: Square) -> bool {
        self.measure == Measure::Estimate && stays_open(&self.line(played), side, corner)
    }
}

/// Whether a side could take a corner at each of its turns in a line, after the first move.
fn stays_open(line: &Game, side: Side, corner: Square) -> bool {
    let turns = line.through(corner);
    let mut own_turns = turns.plies().skip(1).filter(|ply| ply.side() == side).peekable();
    own_turns.peek().is_some() && own_turns.all(|ply| ply.before.legal_moves().contains(corner))
}
