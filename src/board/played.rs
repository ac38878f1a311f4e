//! What one move does to the board and to the opponent's choices.

use super::{Position, Ray, Side, Square, Squares, Symmetry};

/// A legal move, and the counts that a player would take of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Played {
    pub before: Position,
    pub square: Square,
    pub after: Position,
}

impl Played {
    pub fn of(before: Position, square: Square) -> Played {
        Played { before, square, after: before.after(square) }
    }

    pub fn turned(self, symmetry: Symmetry) -> Played {
        Played::of(symmetry.position(self.before), symmetry.square(self.square))
    }

    pub fn side(self) -> Side {
        self.before.to_move()
    }

    pub fn opponent(self) -> Side {
        self.side().other()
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
        self.before.moves(self.opponent())
    }

    pub fn replies(self) -> Squares {
        self.after.legal_moves()
    }

    pub fn new_replies(self) -> Squares {
        self.replies() - self.old_replies()
    }

    pub fn safe_replies(self) -> Squares {
        self.after.safe_moves(self.opponent())
    }

    /// The squares that the mover could play next, if the opponent did nothing.
    pub fn threats(self) -> Squares {
        self.after.moves(self.side())
    }

    pub fn frontier(self) -> Squares {
        self.after.frontier(self.side())
    }

    pub fn new_stable(self) -> Squares {
        self.after.stable(self.side()) - self.before.stable(self.side())
    }

    /// The two enemy discs next to a move on an edge, if it stands between them once it is played.
    pub fn jaws(self) -> Option<Squares> {
        let beside: Squares = Ray::edges_from(self.square).filter_map(|edge| edge.at(1)).collect();
        let jaws = beside & self.after.discs(self.opponent());
        (jaws.len() == 2 && !self.square.is_corner()).then_some(jaws)
    }

    /// Whether it takes the last enemy discs off a line.
    pub fn clears(self, ray: Ray) -> bool {
        let theirs = |position: Position| position.discs(self.opponent()).meets(ray.squares());
        theirs(self.before) && !theirs(self.after)
    }

    /// The mover's other legal moves.
    pub fn rivals(self) -> impl Iterator<Item = Played> {
        (self.before.legal_moves() - self.square)
            .iter()
            .map(move |square| Played::of(self.before, square))
    }
}
