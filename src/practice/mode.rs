//! The kinds of round.

use std::sync::Arc;

use super::Round;
use crate::{
    lesson::{Chapter, Lesson},
    puzzle::Selection,
};

pub(crate) const ROUND_LENGTH: usize = 10;
const DRILL_LENGTH: usize = 5;
const PLACEMENT_LENGTH: usize = 6;
/// A drill is done with so many solved, with any help.
const DRILL_MARK: usize = 3;
/// A test is passed with so many solved at the first try.
const TEST_MARK: usize = 6;

#[derive(Clone, Debug)]
pub(crate) enum Mode {
    /// Puzzles at the player's level. With nothing selected, they are on ideas that the player has met.
    Training {
        selection: Selection,
        /// If the player asked for just so many.
        count: Option<usize>,
    },
    /// Only the missed puzzles, of which so many are due.
    Repeats(usize),
    /// Easy, unrated puzzles on a lesson's ideas.
    Drill(Arc<Lesson>),
    Test(Chapter),
    Placement,
    Daily,
    Streak,
}

impl Mode {
    pub fn training(selection: Selection) -> Mode {
        Mode::Training { selection, count: None }
    }

    pub fn any_training() -> Mode {
        Mode::training(Selection::default())
    }

    /// Nothing, for those that have no counter and no summary.
    pub(super) fn length(&self) -> Option<usize> {
        match *self {
            Mode::Training { count, .. } => Some(count.unwrap_or(ROUND_LENGTH)),
            Mode::Repeats(due) => Some(due.min(ROUND_LENGTH)),
            Mode::Drill(_) => Some(DRILL_LENGTH),
            Mode::Test(_) => Some(ROUND_LENGTH),
            Mode::Placement => Some(PLACEMENT_LENGTH),
            Mode::Daily | Mode::Streak => None,
        }
    }

    /// How many puzzles it takes to pass, if it can be failed.
    pub fn pass_mark(&self) -> Option<usize> {
        match self {
            Mode::Drill(_) => Some(DRILL_MARK),
            Mode::Test(_) => Some(TEST_MARK),
            _ => None,
        }
    }

    pub fn is_passed_in(&self, round: &Round) -> bool {
        let score = if let Mode::Drill(_) = self { round.solved() } else { round.clean() };
        self.pass_mark().is_none_or(|mark| score >= mark)
    }
}
