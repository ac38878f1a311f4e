//! What players look at: safe moves, frontier, stable discs and regions.

use super::{Position, Side, Square, Squares, stable_discs};

impl Position {
    /// The side's moves that open no corner that the opponent could not already play.
    pub fn safe_moves(self, side: Side) -> Squares {
        let position = self.with_turn(side);
        let closed = (position.empty() & Squares::CORNERS) - position.pass().open_corners();
        position.legal_moves().filter(|square| !position.after(square).legal_moves().meets(closed))
    }

    /// The corners that a legal move newly offers to the opponent.
    pub(crate) fn corners_opened_by(self, square: Square) -> Squares {
        self.after(square).open_corners() - self.pass().open_corners()
    }

    /// The corners that the side to move can play.
    pub(crate) fn open_corners(self) -> Squares {
        self.legal_moves() & Squares::CORNERS
    }

    /// The squares diagonally next to an empty corner.
    pub(crate) fn x_squares(self) -> Squares {
        (self.empty() & Squares::CORNERS).neighbours() - Squares::RIM
    }

    /// The edge squares next to an empty corner.
    pub(crate) fn c_squares(self) -> Squares {
        (self.empty() & Squares::CORNERS).neighbours() & Squares::RIM
    }

    /// The side's discs that touch an empty square.
    pub fn frontier(self, side: Side) -> Squares {
        self.discs(side) & self.empty().neighbours()
    }

    /// Discs of the side that can never flip. Others may be stable too, for deeper reasons.
    pub fn stable(self, side: Side) -> Squares {
        Squares(stable_discs(self.discs(side).0, !self.empty().0))
    }

    /// The groups of empty squares that touch, diagonals included.
    pub fn regions(self) -> Vec<Squares> {
        let mut regions = Vec::new();
        let mut left = self.empty();
        while let Some(square) = left.first() {
            let region = self.region_of(square);
            regions.push(region);
            left = left - region;
        }
        regions
    }

    pub(crate) fn region_of(self, square: Square) -> Squares {
        self.empty().connected_to(square.into())
    }
}
