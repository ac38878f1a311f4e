//! What an idea sees in one move, and how to take it away again.

use super::lines::share_of;
use crate::{
    board::{Game, Move, Position, Side, Square, Squares},
    solver::Twist,
};

/// How much of a reason a clue is, if it holds up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Weight {
    Main,
    /// It is true of many moves, so a more particular reason comes first.
    Minor,
    /// It comes close to saying the score again.
    Last,
    /// It is a cause, but follows no pattern, so it is said only in place of silence.
    Faint,
    /// It answers a doubt about the move, and is said only after a reason.
    Aside,
}

/// The game without the idea. If the move is as good or bad as before, the idea was a bystander.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WhatIf {
    /// The clue is the proof of the goal, or the count that the goal asks for.
    Needless,
    /// These discs are turned over again after the move.
    Undone(Squares),
    /// The same for one disc, which best play then has to use: by flipping up to it from `end`.
    Reopened { anchor: Square, end: Square },
    /// The move and its reply lead to this position instead.
    Instead(Position),
    /// The opponent has to find another reply than this.
    OtherReply(Square),
    /// Both moves are played out under a changed rule.
    Twisted(Twist),
}

/// What a clue says that its player gets. If that comes after the other move too, it is no reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Payoff {
    /// So many of a region's moves.
    Share(Squares, usize),
    LastMove(Squares),
    /// The opponent passes within so many turns.
    Pass(usize),
}

impl Payoff {
    pub fn comes_in(self, line: &Game, side: Side) -> bool {
        match self {
            Payoff::Share(region, share) => share_of(line, side, region) >= share,
            Payoff::LastMove(region) => {
                line.last_in(region).is_some_and(|last| last.side() == side)
            }
            Payoff::Pass(turns) => {
                line.plies().take(turns).any(|ply| ply.played == Move::Pass && ply.side() != side)
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Clue<P> {
    pub point: P,
    /// The squares to light.
    pub squares: Squares,
    /// The play that shows it, starting with the move.
    pub line: Game,
    pub what_if: WhatIf,
    pub weight: Weight,
    /// Whether it holds against any defence, which is a proof at any stage of the game.
    pub is_forced: bool,
    /// Where two moves have the same idea, it still tells them apart if this differs.
    pub subject: Option<Square>,
    pub payoff: Option<Payoff>,
}

impl<P> Clue<P> {
    pub(super) fn new(point: P, squares: Squares, line: Game, what_if: WhatIf) -> Clue<P> {
        let weight = Weight::Main;
        Clue {
            point,
            squares,
            line,
            what_if,
            weight,
            is_forced: false,
            subject: None,
            payoff: None,
        }
    }

    pub(super) fn weighing(self, weight: Weight) -> Clue<P> {
        Clue { weight, ..self }
    }

    pub(super) fn minor(self) -> Clue<P> {
        self.weighing(Weight::Minor)
    }

    pub(super) fn forced(self, is_forced: bool) -> Clue<P> {
        Clue { is_forced, ..self }
    }

    pub(super) fn about(self, subject: Square) -> Clue<P> {
        Clue { subject: Some(subject), ..self }
    }

    pub(super) fn paying(self, payoff: Payoff) -> Clue<P> {
        Clue { payoff: Some(payoff), ..self }
    }

    pub(super) fn map<Q>(self, convert: impl FnOnce(P) -> Q) -> Clue<Q> {
        let Clue { point, squares, line, what_if, weight, is_forced, subject, payoff } = self;
        Clue { point: convert(point), squares, line, what_if, weight, is_forced, subject, payoff }
    }

    pub(super) fn all_as<Q>(clues: Vec<Clue<P>>, convert: fn(P) -> Q) -> Vec<Clue<Q>> {
        clues.into_iter().map(|clue| clue.map(convert)).collect()
    }
}
