//! Ratings, repeats and what to do next, as plain functions of a player's history.

mod course;
mod history;
mod schedule;
mod skill;
mod trainer;

pub(crate) use course::{Place, Places};
pub(crate) use history::{Entry, History, Now, Summary, Try};
pub(crate) use schedule::next_review;
pub(crate) use skill::{Skill, Skills};
pub(crate) use trainer::{Mode, Trainer};
