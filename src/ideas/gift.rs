//! A corner that one move loses and the other keeps. Several ideas are ways to lose it.

use super::{Clue, Study, WhatIf, forcing::runs_to, prelude::require};
use crate::{
    board::{Game, Played, Run, Square, Squares},
    solver::Rule,
};

/// A corner that falls later than this has too many causes to blame on one move.
const LATEST_TURN: usize = 7;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Gift {
    /// The opponent's run from the corner, as it stands when the corner is taken.
    pub run: Run,
    /// Whether the very next move takes it.
    pub is_at_once: bool,
    /// The opponent's move that gains the far end of the run, if that is still to come.
    pub attack: Option<Square>,
    line: Game,
}

impl Gift {
    pub(super) fn all(study: &mut Study, this: Played, other: Played) -> Vec<Gift> {
        if !study.minds_corners() {
            return Vec::new();
        }
        let corners = study.in_order(Squares::CORNERS & this.after.empty());
        let mut gifts: Vec<Gift> =
            corners.into_iter().filter_map(|corner| Gift::of(study, this, other, corner)).collect();
        gifts.sort_by_key(|gift| gift.line.moves().len());
        gifts
    }

    fn of(study: &mut Study, this: Played, other: Played, corner: Square) -> Option<Gift> {
        let them = this.opponent();
        let line = study.answered(this, corner).unwrap_or_else(|| study.line(this)).through(corner);
        let taken =
            line.taken_by(them, corner).filter(|_| line.moves().len() <= LATEST_TURN + 1)?;
        if study.is_about_score() {
            require(study.line(other).taken_by(them, corner).is_none())?;
            require(study.answered(other, corner).is_none())?;
        }
        let blame = |run: &Run| {
            (
                this.changed().contains(run.discs[0]),
                this.changed().meets(run.trapped()),
                run.discs.len(),
            )
        };
        let run = runs_to(taken.before, corner.into()).max_by_key(blame)?;
        let gains_anchor =
            |turn: &Played| turn.side() == them && turn.changed().contains(run.anchor);
        let attack = line.placed().filter(gains_anchor).last().map(|turn| turn.square);
        let attack = attack.filter(|_| !this.replies().contains(corner));
        Some(Gift { is_at_once: taken.before == this.after, attack, run, line })
    }

    pub(super) fn clue<P>(self, study: &Study, point: fn(Gift) -> P) -> Clue<P> {
        let corner = self.run.from;
        let what_if = match study.is_about_score() {
            true => {
                WhatIf::Twisted(Rule::Bar(corner).applied_to(self.line.start().to_move().other()))
            }
            false => WhatIf::Needless,
        };
        let squares = self.attack.map_or(self.run.squares(), |attack| self.run.squares() | attack);
        let (line, is_at_once) = (self.line.clone(), self.is_at_once);
        Clue::new(point(self), squares, line, what_if).forced(is_at_once).about(corner)
    }
}
