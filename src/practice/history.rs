//! What is known of a player's attempts.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Days, Milestones, Places, Skills};
use crate::puzzle::{Library, Puzzle, ThemeName};

/// In seconds.
pub(crate) const DAY: i64 = 86_400;

/// A reading of the clock.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Now {
    /// Since 1970.
    pub seconds: i64,
    /// The date where the player is, in days since 1970.
    pub day: i32,
}

impl Now {
    /// To the nearest day, and 0 for a time that has come.
    pub fn days_until(self, time: i64) -> usize {
        (time.saturating_sub(self.seconds).saturating_add(DAY / 2) / DAY).max(0) as usize
    }
}

/// What matters about an earlier attempt at the same puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Try {
    /// In seconds since 1970.
    pub time: i64,
    pub is_clean: bool,
}

/// One attempt. Everything else about a player's strength can be worked out from these.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub puzzle: Option<String>,
    pub identity: String,
    pub solved: bool,
    pub misses: u32,
    pub hints: u32,
    /// The puzzle's rating and themes at the time. One that was there to teach has no rating.
    pub rating: Option<u32>,
    pub themes: Vec<ThemeName>,
    /// When it was decided, by its first miss or hint or by solving it, in seconds since 1970.
    pub finished_at: i64,
    /// With the puzzle and the time, it tells the later stages of this attempt from another one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub serial: Option<u32>,
}

impl Entry {
    /// For a puzzle that was solved with no miss or hint.
    pub fn clean(puzzle: &Puzzle, now: Now) -> Entry {
        Entry {
            puzzle: puzzle.id.clone(),
            identity: puzzle.identity(),
            solved: true,
            misses: 0,
            hints: 0,
            rating: puzzle.rating.filter(|_| !puzzle.is_from_the_rulebook()),
            themes: puzzle.themes.clone(),
            finished_at: now.seconds,
            serial: None,
        }
    }

    pub fn as_try(&self) -> Try {
        Try { time: self.finished_at, is_clean: self.is_clean() }
    }

    /// Whether the puzzle was left untouched.
    pub fn is_skipped(&self) -> bool {
        !self.solved && self.misses == 0 && self.hints == 0
    }

    pub fn is_clean(&self) -> bool {
        self.solved && self.misses == 0 && self.hints == 0
    }
}

/// How many puzzles were tried, and how many of them were solved at the first try.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub tried: u32,
    pub clean: u32,
}

impl Tally {
    pub fn and(self, is_clean: bool) -> Tally {
        Tally { tried: self.tried + 1, clean: self.clean + u32::from(is_clean) }
    }

    pub fn missed(self) -> u32 {
        self.tried - self.clean
    }

    /// The share to expect next time, by the rule of succession, so that a few tries count for little.
    pub fn likely_share(self) -> f64 {
        f64::from(self.clean + 1) / f64::from(self.tried + 2)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Summary {
    pub attempts: u32,
    pub solved: u32,
    pub puzzles: Tally,
    /// How many of those were ever solved, with any help.
    pub puzzles_solved: u32,
    pub themes: BTreeMap<ThemeName, Tally>,
    pub days: Days,
    pub skills: Skills,
    /// The overall rating after each rated attempt, for the latest thousand.
    pub ratings: Vec<f64>,
    pub due: usize,
    pub best_streak: u32,
}

/// What choosing a puzzle needs to know. A history that cannot be read answers as an empty one.
pub(crate) trait History {
    fn skills(&self) -> Skills;

    fn places(&self) -> Places;

    fn milestones(&self) -> Milestones;

    fn days(&self, now: Now) -> Days;

    /// How many missed puzzles are due.
    fn due(&self, now: Now) -> usize;

    /// When the puzzle with this identity comes back, in seconds since 1970.
    fn due_at(&self, identity: &str) -> Option<i64>;

    /// Whether there is an attempt at the puzzle with this id.
    fn has_tried_id(&self, id: &str) -> bool;

    /// The last attempt at the longest overdue of the missed puzzles that are wanted.
    fn first_due(&self, now: Now, is_wanted: &dyn Fn(&Entry) -> bool) -> Option<Entry>;

    /// The rulebook's puzzles and the player's own.
    fn library(&self) -> Library;
}
