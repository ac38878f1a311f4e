//! A game gone through move by move: what was best, what was lost, and how sure that is.

mod analysis;
mod assessment;
mod digest;
#[cfg(test)]
mod tests;

pub(crate) use analysis::{Analysis, assess};
pub(crate) use assessment::{Assessment, Critique, Learner};
pub(super) use digest::weight_of_loss;
pub(crate) use digest::{
    Digest, Habit, KeyMoment, Mistake, TotalLoss, mistakes_by_weight, proved_mistakes,
};
