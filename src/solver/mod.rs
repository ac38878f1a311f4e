//! Proofs: whether a goal can be met, with which moves, and how a wrong move is answered.

mod aim;
mod estimate;
mod eval;
mod exact;
mod flipping;
mod goal;
mod limits;
mod lines;
mod lookahead;
mod memo;
mod move_list;
#[cfg(test)]
pub(crate) mod naive;
mod proof;
mod questions;
mod reach;
mod retro;
mod solution;
#[cfg(test)]
mod tests;
mod value;
mod what_if;

pub(crate) use aim::Standing;
pub(crate) use estimate::{Estimate, Outlook};
pub(crate) use flipping::line_that_flips;
pub use goal::{Goal, ParseGoalError};
pub use limits::{Cancel, Limits, Stopped};
pub(crate) use retro::{Reachability, find_proof_game, plainly_impossible};
pub use solution::{Keys, Solution};
pub(crate) use value::Value;
pub(crate) use what_if::{Rule, Twist};

use aim::Aim;
use exact::Exact;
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
    exact: Exact,
}

impl Solver {
    /// The most memory that the table of exact scores takes, unless another size is set.
    pub const DEFAULT_TABLE_MB: usize = 128;

    /// A solver that gives up at the limits.
    pub fn new(limits: Limits) -> Solver {
        Solver { meter: Meter::new(limits), ..Solver::default() }
    }

    /// Lets an exact search use up to so many threads. The default is one.
    #[must_use]
    pub fn with_threads(mut self, threads: usize) -> Solver {
        self.exact.threads = threads.clamp(1, 256);
        self
    }

    pub(crate) fn on_all_cores(self) -> Solver {
        self.with_threads(cores())
    }

    /// Sets the most memory for the table of exact scores, which grows only as problems need it.
    #[must_use]
    pub fn with_table_mb(mut self, megabytes: usize) -> Solver {
        self.exact.table_bytes = megabytes.saturating_mul(1 << 20);
        self
    }

    /// Replaces the limits for the calls to come.
    pub fn set_limits(&mut self, limits: Limits) {
        self.meter.limits = limits;
        self.exact.start_new_problem();
    }

    pub(crate) fn check_limits(&self) -> Result<(), Stopped> {
        self.meter.limits.check()
    }

    /// How many positions it has visited so far.
    pub fn nodes(&self) -> u64 {
        self.meter.nodes
    }
}

pub(crate) fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, Into::into)
}
