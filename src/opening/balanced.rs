//! Starts of eight moves that favour neither side, for games that no memory of openings helps.

use fastrand::Rng;

use crate::{board::Game, notation::transcript};

pub(crate) const BALANCED_MOVES: usize = 8;

/// One on each line, from `cargo xtask balanced-starts`.
pub(super) const STARTS: &str = include_str!("balanced.txt");

pub(crate) fn balanced_start(random: &mut Rng) -> Game {
    let line = random.choice(Vec::from_iter(STARTS.lines()));
    line.and_then(|line| transcript::read_game(line).ok()).unwrap_or_default()
}
