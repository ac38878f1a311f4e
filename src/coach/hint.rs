//! Hints go in steps: the idea, the area, the move.

use crate::board::{Square, Squares};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HintStep {
    Idea,
    Area,
    Move,
}

impl HintStep {
    pub const ALL: [HintStep; 3] = [HintStep::Idea, HintStep::Area, HintStep::Move];
}

/// The area that a hint points to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Quarter {
    TopLeft,
    TopRight,
    BottomLeft,
    BottomRight,
}

impl Quarter {
    pub fn of(square: Square) -> Quarter {
        match (square.row(), square.column()) {
            (..4, ..4) => Quarter::TopLeft,
            (..4, _) => Quarter::TopRight,
            (_, ..4) => Quarter::BottomLeft,
            _ => Quarter::BottomRight,
        }
    }

    pub fn squares(self) -> Squares {
        Squares::ALL.filter(|square| Quarter::of(square) == self)
    }
}
