//! Games between two levels, to measure them against each other.

use rayon::prelude::*;

use super::Level;
use crate::{
    board::{Game, Move, Side},
    solver::{Solver, Stopped},
};

/// How many games `level` wins, half of them with each colour.
pub(crate) fn wins(level: Level, opponent: Level, games: u64) -> Result<u64, Stopped> {
    let wins_one = |solver: &mut Solver, seed: u64| {
        let side = Side::BOTH[seed as usize % 2];
        let mut game = Game::default();
        while !game.position().is_over() {
            let mover = if game.position().to_move() == side { level } else { opponent };
            let chosen = mover.choose(game.position(), seed, solver)?;
            game.push(chosen.map_or(Move::Pass, Move::Place));
        }
        Ok(u64::from(game.position().score(side).discs() > 0))
    };
    (0..games).into_par_iter().map_init(Solver::default, wins_one).sum()
}
