//! What people play: for any position, the share of tournament players who would choose each move.
//!
//! A small network scores each move from what a player sees of it, and from a short search. It is
//! fitted to the WTHOR database of the Fédération Française d'Othello.

#[cfg(feature = "tools")]
pub(crate) mod fitting;
mod network;
mod sights;
#[cfg(test)]
mod tests;

use fastrand::Rng;
use network::{Network, SHIPPED, shares_from};
use sights::Looks;

use crate::board::{Position, Square, Squares, Symmetry};

/// Each legal move with its share, the most popular first. It turns with the board.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Popularity(pub Vec<(Square, f64)>);

impl Popularity {
    pub fn of(position: Position) -> Popularity {
        let turn = Symmetry::standardising(position);
        let Popularity(shares) = Popularity::by(&SHIPPED, &Looks::at(turn.position(position)));
        let turned_back = |(square, share)| (turn.inverse().square(square), share);
        Popularity(shares.into_iter().map(turned_back).collect())
    }

    fn by(network: &Network, looks: &Looks) -> Popularity {
        let position = looks.position;
        // On a symmetrical board, a move is as likely as its mirror images.
        let first_image = |square| {
            Symmetry::keeping(position).map(|turn| turn.square(square)).min().unwrap_or(square)
        };
        let moves = position.legal_moves();
        let appeal = |square| network.appeal(&looks.sights_of(first_image(square)));
        let appeals = Vec::from_iter(moves.iter().map(appeal));
        let mut shares = Vec::from_iter(moves.iter().zip(shares_from(&appeals)));
        shares.sort_by(|(_, one), (_, other)| other.total_cmp(one));
        Popularity(shares)
    }

    /// The share who would choose any of these moves.
    pub fn share(&self, moves: impl Into<Squares>) -> f64 {
        let moves = moves.into();
        self.0.iter().filter(|(square, _)| moves.contains(*square)).map(|(_, share)| share).sum()
    }

    /// One of some moves, as a player would choose it. With a sharpness of 1 each has its share, and
    /// with more the popular ones gain.
    pub fn draw(&self, among: Squares, sharpness: f64, random: &mut Rng) -> Option<Square> {
        let open = self.0.iter().filter(|(square, _)| among.contains(*square));
        // Each move waits a random time, which is shorter the likelier it is, and the first wins.
        let waits =
            open.map(|&(square, share)| (-random.f64().ln() / share.powf(sharpness), square));
        waits.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, square)| square)
    }

    /// The most popular first.
    pub fn moves(&self) -> impl Iterator<Item = Square> {
        self.0.iter().map(|&(square, _)| square)
    }
}
