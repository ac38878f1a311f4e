//! Proofs: whether a goal can be met, with which moves, and how a wrong move is answered.

mod aim;
mod exact;
mod flipping;
mod goal;
mod limits;
mod lines;
mod memo;
mod proof;
mod reach;
mod retro;
mod solution;
#[cfg(test)]
mod tests;

pub(crate) use aim::{Aim, Standing};
pub(crate) use flipping::line_that_flips;
pub use goal::{Goal, ParseGoalError};
pub use limits::{Cancel, Limits, Stopped};
pub(crate) use retro::{Reachability, find_proof_game, plainly_impossible};
pub use solution::{Keys, Solution};

use exact::Table;
use limits::Meter;
use memo::Memo;

/// Proves goals. It keeps what it has learnt between calls, which changes no answer.
///
/// ```
/// use outflank::{Game, Keys, Solver};
///
/// let mut game = Game::default();
/// for square in "e6 f4 c3 c6 c4 d6 f6 b4 b3 g6 a5 a2".split(' ') {
///     game.play(square.parse()?)?;
/// }
/// let solution = Solver::default().solve(game.position(), "corner in 2".parse()?, Keys::All)?;
/// assert_eq!(solution.keys[0].to_string(), "a3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Solver {
    meter: Meter,
    memo: Memo,
    table: Table,
}

impl Solver {
    /// A solver that gives up at the limits.
    pub fn new(limits: Limits) -> Solver {
        Solver { meter: Meter::new(limits), ..Solver::default() }
    }

    /// Replaces the limits for the calls to come.
    pub fn set_limits(&mut self, limits: Limits) {
        self.meter.limits = limits;
    }

    /// How many positions it has visited so far.
    pub fn nodes(&self) -> u64 {
        self.meter.nodes
    }
}
