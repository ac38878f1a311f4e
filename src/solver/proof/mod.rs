//! Proofs of goals. A [`Prover`] decides them, and [`Lines`] chooses the moves that show them.

mod aim;
mod lines;
mod memo;
mod reach;
mod search;

pub(super) use aim::Aim;
pub(crate) use aim::Standing;
pub(super) use lines::Lines;
pub(super) use memo::Memo;
pub(super) use search::Prover;
#[cfg(test)]
pub(super) use search::most_forcing_first;
