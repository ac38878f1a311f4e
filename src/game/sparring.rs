//! An opponent who opens as a real player has done.

use fastrand::Rng;

use crate::{
    board::{Played, Position, Square},
    opening::Archive,
};

/// With fewer empty squares, a move is no longer a choice of opening.
const FEWEST_EMPTIES: usize = 31;

/// The move of one of their games that went on from here, each game being as likely as another.
pub(super) fn choice(archive: &Archive, position: Position, seed: u32) -> Option<Square> {
    let mut random = Rng::with_seed(u64::from(seed) ^ position.pair().hash());
    let visits = archive.visits(position).filter(|_| position.empty().len() >= FEWEST_EMPTIES);
    random.choice(Vec::from_iter(visits))?.next.first()
}

/// In how many of the games that came to its position a move was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Precedent {
    pub games: usize,
    pub of: usize,
}

impl Precedent {
    /// Nothing, if their games do not decide the move.
    pub fn of(played: Played, archive: &Archive) -> Option<Precedent> {
        let practice = archive.practice(played.before);
        let games = practice.of_move(played.square).games;
        let is_an_opening = played.before.empty().len() >= FEWEST_EMPTIES;
        (is_an_opening && games > 0).then_some(Precedent { games, of: practice.in_all.games })
    }
}
