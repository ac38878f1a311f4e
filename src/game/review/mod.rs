//! A game gone through move by move: what was best, what was lost, and how sure that is.

mod analysis;
mod assessment;
mod critique;
mod digest;
mod schedule;
#[cfg(test)]
mod tests;

pub(crate) use analysis::Analysis;
pub(crate) use assessment::Assessment;
pub(crate) use critique::{Critique, Learner};
pub(super) use digest::weight_of_loss;
pub(crate) use digest::{
    Digest, Habit, KeyMoment, Mistake, TotalLoss, mistakes_by_weight, proved_mistakes,
};
pub(crate) use schedule::assess;
