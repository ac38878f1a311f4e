//! A goal as the search sees it: what is still to do, and whether it is done.
//!
//! A new goal needs a spelling in `goal.rs` and an aim in `Solver::aim`. A new aim also needs an
//! arm in `Prover::standing`.

use crate::{
    board::{Discs, Score, Squares},
    solver::Goal,
};

/// What the player still has to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::solver) enum Aim {
    Reach {
        targets: Squares,
        moves: u8,
    },
    /// The same, and the game has to be won after the target is taken.
    ReachAndWin {
        targets: Squares,
        moves: u8,
    },
    Pass {
        moves: u8,
    },
    Wipeout {
        moves: u8,
    },
    Leave {
        most: u8,
    },
    Defend {
        moves: u8,
    },
    /// Finish with this score or more.
    AtLeast(Score),
    /// Finish with this score, which is known to be the best there is.
    Best(Score),
    Control,
    /// Play one of these, which an estimate has chosen.
    Strong(Squares),
}

/// Where a goal stands after one of the player's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing<Task = Goal> {
    Met,
    Missed,
    /// The opponent answers, and then this is left to do.
    Open(Task),
}

impl<Task> Standing<Task> {
    /// What is left to do, unless the goal is settled.
    pub fn rest(self) -> Option<Task> {
        if let Standing::Open(rest) = self { Some(rest) } else { None }
    }

    pub(in crate::solver) fn map<Other>(
        self,
        convert: impl FnOnce(Task) -> Other,
    ) -> Standing<Other> {
        match self {
            Standing::Met => Standing::Met,
            Standing::Missed => Standing::Missed,
            Standing::Open(rest) => Standing::Open(convert(rest)),
        }
    }

    pub(super) fn met_if(met: bool) -> Self {
        if met { Standing::Met } else { Standing::Missed }
    }
}

impl Aim {
    pub fn corner(moves: u8) -> Aim {
        Aim::Reach { targets: Squares::CORNERS, moves }
    }

    /// How many moves the player has left, if the aim counts them.
    pub fn moves_left(self) -> Option<u8> {
        match self {
            Aim::Reach { moves, .. }
            | Aim::ReachAndWin { moves, .. }
            | Aim::Pass { moves }
            | Aim::Wipeout { moves } => Some(moves),
            _ => None,
        }
    }

    /// The same aim with another number of moves, if it counts them.
    pub fn within(self, moves: u8) -> Aim {
        match self {
            Aim::Reach { targets, .. } => Aim::Reach { targets, moves },
            Aim::ReachAndWin { targets, .. } => Aim::ReachAndWin { targets, moves },
            Aim::Pass { .. } => Aim::Pass { moves },
            Aim::Wipeout { .. } => Aim::Wipeout { moves },
            other => other,
        }
    }

    /// The goal that is left of `start`, where the search has counted its moves down to this aim.
    pub fn as_rest_of(self, start: Goal) -> Goal {
        self.moves_left().map_or(start, |moves| start.within(moves))
    }

    /// The least final score that meets the aim, if the score alone decides it.
    pub fn least_score(self) -> Option<Score> {
        match self {
            Aim::AtLeast(score) | Aim::Best(score) => Some(score),
            _ => None,
        }
    }

    /// Whether the aim is met if the game ends with the player's discs as `discs.mover`.
    pub fn met_at_end(self, discs: Discs) -> bool {
        let least = if self == Aim::Control { Some(Score::WIN) } else { self.least_score() };
        least.is_some_and(|least| discs.final_score() >= least)
    }

    #[inline]
    pub(super) fn one_move_later(self, met: bool) -> Standing<Aim> {
        match self.moves_left() {
            Some(moves @ 2..) if !met => Standing::Open(self.within(moves - 1)),
            _ => Standing::met_if(met),
        }
    }
}
