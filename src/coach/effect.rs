//! What one move does to the board and to the opponent's choices.

use crate::board::{Position, Side, Square, Squares};

/// A legal move, and the counts that a player would take of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Effect {
    pub before: Position,
    pub square: Square,
    pub after: Position,
}

impl Effect {
    pub fn of(before: Position, square: Square) -> Effect {
        Effect { before, square, after: before.after(square) }
    }

    pub fn side(self) -> Side {
        self.before.to_move()
    }

    pub fn flips(self) -> Squares {
        self.before.flips(self.square)
    }

    /// The new disc and the ones that it flipped.
    pub fn changed(self) -> Squares {
        self.flips() | self.square
    }

    /// The opponent's moves before this one, had it been their turn.
    pub fn old_replies(self) -> Squares {
        self.before.moves(self.side().other())
    }

    pub fn replies(self) -> Squares {
        self.after.legal_moves()
    }

    pub fn new_replies(self) -> Squares {
        self.replies() - self.old_replies()
    }

    pub fn safe_replies(self) -> Squares {
        self.after.safe_moves(self.side().other())
    }

    pub fn frontier(self) -> Squares {
        self.after.frontier(self.side())
    }

    pub fn new_stable(self) -> Squares {
        self.after.stable(self.side()) - self.before.stable(self.side())
    }

    /// The mover's other legal moves.
    pub fn rivals(self) -> impl Iterator<Item = Effect> {
        (self.before.legal_moves() - self.square)
            .iter()
            .map(move |square| Effect::of(self.before, square))
    }

    /// Whether every other move would allow more replies.
    pub fn is_tightest(self) -> bool {
        self.rival_replies().is_some_and(|(fewest, _)| self.replies().len() < fewest)
    }

    /// The fewest and the most replies that the other moves would allow.
    pub fn rival_replies(self) -> Option<(usize, usize)> {
        let counts = || self.rivals().map(|rival| rival.replies().len());
        counts().min().zip(counts().max())
    }
}
