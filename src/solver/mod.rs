//! Proofs: whether a goal can be met, with which moves, and how a wrong move is answered.
//!
//! [`Solver`] is a facade over all but the last two of these folders. Each uses only those above.
//!
//! | Folder | Type | Answers |
//! |---|---|---|
//! | `ending` | `EndingSearch` | the score with perfect play, in the last eleven squares |
//! | `estimate` | `Outlook` | what a move is probably worth, a few plies ahead |
//! | `selective` | `Inquiry`, `Forecast`, `Leaders` | the same after a deep search |
//! | `exact` | `Exact` | the score with perfect play |
//! | `proof` | `Prover`, `Lines` | whether a goal can be forced, and which moves show it |
//! | `retro` | `Reachability` | whether a legal game produces a position |
//! | `fitting` | | the weights and margins of `estimate`, and the weights of `retro`, for `cargo xtask` |

mod crew;
mod ending;
mod estimate;
mod exact;
mod facade;
#[cfg(any(test, feature = "tools"))]
pub(crate) mod fitting;
mod flipping;
mod goal;
mod limits;
mod pages;
mod proof;
mod retro;
mod selective;
#[cfg(test)]
mod tests;

pub(crate) use estimate::{Effort, Estimate, LEAST_ESTIMATED_GAP, Outlook, Value};
pub use facade::Solver;
pub(crate) use facade::cores;
pub(crate) use flipping::line_that_flips;
pub use goal::{Goal, ParseGoalError};
pub(crate) use limits::{Budget, Spending};
pub use limits::{Cancel, Limits, Stopped};
pub(crate) use proof::Standing;
pub use proof::{Keys, Solution};
#[cfg(feature = "program")]
pub(crate) use retro::{Impossible, find_proof_game};
pub(crate) use retro::{Reachability, glance_for_proof_game, plainly_impossible};
#[cfg(feature = "program")]
pub(crate) use selective::Forecast;
pub(crate) use selective::{Inquiry, Leaders};
