//! The kinds of round of puzzles, and how one has gone.

use std::{cmp::Reverse, sync::Arc};

use super::{
    attempts::{SavedAttempt, Tally},
    path::Milestone,
};
use crate::{
    coach::Theme,
    game::Clock,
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
        selection: Box<Selection>,
        /// If the player asked for just so many.
        count: Option<usize>,
        /// The seconds for the whole round, if it is against the clock.
        clock: Option<u32>,
    },
    /// Puzzles of several turns that are won by taking moves away.
    Squeeze,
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
        Mode::Training { selection: selection.into(), count: None, clock: None }
    }

    pub fn any_training() -> Mode {
        Mode::training(Selection::default())
    }

    pub fn clock(&self) -> Option<Clock> {
        if let Mode::Training { clock, .. } = self { clock.map(Clock::of) } else { None }
    }

    /// Nothing, for those that have no counter and no summary.
    pub(super) fn length(&self) -> Option<usize> {
        match *self {
            Mode::Training { count, .. } => Some(count.unwrap_or(ROUND_LENGTH)),
            Mode::Repeats(due) => Some(due.min(ROUND_LENGTH)),
            Mode::Drill(_) | Mode::Squeeze => Some(DRILL_LENGTH),
            Mode::Test(_) => Some(ROUND_LENGTH),
            Mode::Placement => Some(PLACEMENT_LENGTH),
            Mode::Daily | Mode::Streak => None,
        }
    }

    /// What a round of this kind is stored under, so the spellings can never change.
    pub(super) fn key(&self) -> String {
        match self {
            Mode::Training { selection, count, .. } => {
                let Selection { goal, theme, ratings, empties } = &**selection;
                let parts = [
                    goal.map(|goal| goal.to_string()),
                    theme.as_ref().map(|theme| theme.as_str().into()),
                    ratings.as_ref().map(|own| format!("{}-{}", own.start(), own.end())),
                    count.map(|count| count.to_string()),
                ];
                let empties = empties.iter().map(|own| format!("/{}-{}", own.start(), own.end()));
                let parts = parts.map(Option::unwrap_or_default).join("/");
                format!("training {parts}{}", String::from_iter(empties))
            }
            Mode::Squeeze => "squeeze".into(),
            Mode::Repeats(_) => "repeats".into(),
            Mode::Drill(lesson) => Milestone::drill(&lesson.id).0,
            Mode::Test(chapter) => Milestone::test(chapter).0,
            Mode::Placement => Milestone::placement().0,
            Mode::Daily => "daily".into(),
            Mode::Streak => "streak".into(),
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

/// No more ideas than this are named as having gone well.
const STRENGTHS: usize = 3;

#[derive(Clone, Debug, Default)]
pub(crate) struct Round {
    /// Nothing, if it goes on until something else ends it.
    pub length: Option<usize>,
    /// The first attempt at each of its puzzles.
    pub results: Vec<SavedAttempt>,
}

impl Round {
    pub fn is_over(&self) -> bool {
        self.length.is_some_and(|length| self.results.len() >= length)
    }

    /// A puzzle that is begun again keeps its first result.
    pub(super) fn record(&mut self, attempt: &SavedAttempt) {
        if self.results.last().is_none_or(|last| last.identity != attempt.identity) {
            self.results.push(attempt.clone());
        }
    }

    /// At the first try.
    pub fn clean(&self) -> usize {
        self.results.iter().filter(|attempt| attempt.is_clean()).count()
    }

    /// With any help.
    pub fn solved(&self) -> usize {
        self.results.iter().filter(|attempt| attempt.solved).count()
    }

    /// The ideas that were never missed, the most often met first.
    pub fn strengths(&self) -> Vec<(Theme, Tally)> {
        let mut ideas = self.ideas();
        ideas.retain(|(_, tally)| tally.missed() == 0);
        ideas.sort_by_key(|(_, tally)| Reverse(tally.tried));
        ideas.truncate(STRENGTHS);
        ideas
    }

    /// The idea that was missed most.
    pub fn weakness(&self) -> Option<(Theme, Tally)> {
        let missed = self.ideas().into_iter().filter(|(_, tally)| tally.missed() > 0);
        missed.min_by_key(|(_, tally)| (Reverse(tally.missed()), tally.clean))
    }

    fn ideas(&self) -> Vec<(Theme, Tally)> {
        let mut ideas: Vec<(Theme, Tally)> = Vec::new();
        for attempt in self.results.iter().filter(|attempt| !attempt.is_skipped()) {
            let Some(idea) = attempt.themes.first().and_then(|name| name.idea()) else { continue };
            match ideas.iter_mut().find(|(own, _)| *own == idea) {
                Some((_, tally)) => *tally = tally.and(attempt.is_clean()),
                None => ideas.push((idea, Tally::default().and(attempt.is_clean()))),
            }
        }
        ideas
    }
}
