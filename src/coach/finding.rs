//! An idea that has passed the rules of evidence.

use crate::{
    board::{Game, Played, Square, Squares},
    ideas::{Idea, Point, WhatIf},
};

/// How a finding bears on the move that is being explained. The earlier is told first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Role {
    /// The move has the idea.
    Achieves,
    /// The move has the fault, or lets the opponent use the idea.
    Suffers,
    /// A worse move has the fault, and this one does not.
    Avoids,
    /// A better move has the idea, and this one does not.
    Misses,
}

impl Role {
    pub fn is_for_the_move(self) -> bool {
        matches!(self, Role::Achieves | Role::Avoids)
    }

    /// Whether the finding is about the move itself, and not about the one that it is compared
    /// with.
    pub fn is_about_the_move(self) -> bool {
        matches!(self, Role::Achieves | Role::Suffers)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Finding {
    pub idea: &'static Idea,
    pub point: Point,
    pub role: Role,
    /// The move in which the idea was seen: one of the two, or the opponent's reply to it.
    pub seen_in: Played,
    /// The move that the explained one is compared with.
    pub versus: Option<Square>,
    pub squares: Squares,
    /// The play that shows it, from the position before the move.
    pub line: Game,
    /// How the idea was taken away, where an exact search showed it to be the cause.
    pub what_if: WhatIf,
    /// Whether it rests on a forced line or an exact search, and not on the evaluation.
    pub is_proved: bool,
}
