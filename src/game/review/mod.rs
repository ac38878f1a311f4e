//! A game gone through move by move: what was best, what was lost, and how sure that is.

mod analysis;
mod assessment;
mod digest;
mod mistake;
#[cfg(test)]
mod tests;

pub(crate) use analysis::{Analysis, assess};
pub(crate) use assessment::{Assessment, Critique, Learner, Naturalness};
pub(super) use digest::weight_of_loss;
pub(crate) use digest::{Digest, Habit, KeyMoment, TotalLoss, mistakes_by_weight};
pub(crate) use mistake::{Mistake, mistakes_as_puzzles};
