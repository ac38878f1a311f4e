//! A goal as the search sees it: what is still to do, and what one move does to that.
//!
//! A new goal needs a spelling in `goal.rs` and, unless an aim already covers it, an arm here.

use super::{Goal, Solver, Stopped};
use crate::board::{Discs, Position, Score, Square, Squares};

/// What the player still has to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Aim {
    Reach {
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

    fn met_if(met: bool) -> Self {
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
            Aim::Reach { moves, .. } | Aim::Pass { moves } | Aim::Wipeout { moves } => Some(moves),
            _ => None,
        }
    }

    /// The same aim with another number of moves, if it counts them.
    pub fn within(self, moves: u8) -> Aim {
        match self {
            Aim::Reach { targets, .. } => Aim::Reach { targets, moves },
            Aim::Pass { .. } => Aim::Pass { moves },
            Aim::Wipeout { .. } => Aim::Wipeout { moves },
            other => other,
        }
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
    fn one_move_later(self, met: bool) -> Standing<Aim> {
        match self.moves_left() {
            Some(moves @ 2..) if !met => Standing::Open(self.within(moves - 1)),
            _ => Standing::met_if(met),
        }
    }
}

impl Solver {
    /// The aim of a goal at its start. Only `best` needs a search for it.
    pub(super) fn aim(&mut self, position: Position, goal: Goal) -> Result<Aim, Stopped> {
        Ok(match goal {
            Goal::Corner(moves) => Aim::corner(moves),
            Goal::Square(square, moves) => Aim::Reach { targets: square.into(), moves },
            Goal::Pass(moves) => Aim::Pass { moves },
            Goal::Wipeout(moves) => Aim::Wipeout { moves },
            Goal::Leave(most) => Aim::Leave { most },
            Goal::Defend(moves) => Aim::Defend { moves },
            Goal::Win => Aim::AtLeast(Score::WIN),
            Goal::Draw => Aim::AtLeast(Score::DRAW),
            Goal::Best => Aim::Best(self.score(position)?),
            Goal::Control => Aim::Control,
        })
    }

    /// Where the aim stands once the player's move on `square` has led to `after`.
    #[inline]
    pub(super) fn standing(
        &mut self,
        aim: Aim,
        square: Square,
        after: Discs,
    ) -> Result<Standing<Aim>, Stopped> {
        Ok(match aim {
            _ if aim.moves_left() == Some(0) => Standing::Missed,
            Aim::Reach { targets, .. } => aim.one_move_later(targets.contains(square)),
            Aim::Pass { .. } => aim.one_move_later(after.moves().is_empty()),
            Aim::Wipeout { .. } => aim.one_move_later(after.mover == 0),
            Aim::Leave { most } => Standing::met_if(after.moves().len() <= most.into()),
            Aim::Defend { moves } => Standing::met_if(!self.aim_holds(after, Aim::corner(moves))?),
            Aim::Control if after.moves().len() > 1 => Standing::Missed,
            _ if after.is_over() => Standing::met_if(aim.met_at_end(after.pass())),
            Aim::AtLeast(_) | Aim::Best(_) | Aim::Control => Standing::Open(aim),
        })
    }
}
