//! Proofs of goals. A [`Prover`] decides them, and [`Lines`] chooses the moves that show them.

mod aim;
mod lines;
mod reach;
mod search;

pub(super) use aim::Aim;
pub(crate) use aim::Standing;
pub(super) use lines::Lines;
pub use lines::{Keys, Solution};
#[cfg(test)]
pub(super) use search::most_forcing_first;
pub(super) use search::{Memo, Prover};
