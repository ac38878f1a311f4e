//! Ratings, repeats and what to do next, as plain functions of a player's history.

mod choice;
mod course;
mod days;
mod history;
mod mode;
mod path;
mod repertoire;
mod round;
mod schedule;
mod skill;
mod trainer;

pub(crate) use course::{Milestone, Milestones, Place, Places};
pub(crate) use days::Days;
pub(crate) use history::{DAY, Entry, History, Now, Summary, Tally, Try};
pub(crate) use mode::{Mode, ROUND_LENGTH};
pub(crate) use path::{GameTally, NextStep, Standing, chapters_known_at};
pub(crate) use repertoire::{Chosen, Line, Repertoire, starting_with_f5};
pub(crate) use round::Round;
pub(crate) use schedule::next_review;
pub(crate) use skill::{SETTLING_ATTEMPTS, Skill, Skills};
pub(crate) use trainer::{Trainer, ideas_met};
