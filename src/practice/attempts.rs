//! Every attempt at a puzzle, and the ratings and the dates of repeats that follow from them.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use fastrand::Rng;
use serde::{Deserialize, Deserializer, Serialize};
use serde_bytes::ByteBuf;

use super::{
    schedule::{Try, next_review},
    skill::Skills,
    time::{Now, Stamp},
};
use crate::puzzle::{Puzzle, ThemeName};

/// The chart of the rating shows no more than the latest so many.
const RATINGS_SHOWN: usize = 1000;

/// One attempt at a puzzle, as far as it has got. A later stage of it compares greater.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Serialize, Deserialize)]
pub(crate) struct SavedAttempt {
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
    /// A random number, which tells two attempts at one puzzle in one second apart.
    #[serde(default)]
    pub serial: Option<u32>,
    #[serde(default)]
    pub stamp: Stamp,
    /// Whether it stands for a mistake in a game. That puts the puzzle on the schedule, and counts
    /// for nothing else.
    #[serde(default)]
    pub in_game: bool,
}

impl SavedAttempt {
    /// For a puzzle that was solved with no miss or hint.
    pub fn clean(puzzle: &Puzzle, now: Now, stamp: Stamp, random: &mut Rng) -> SavedAttempt {
        SavedAttempt {
            puzzle: puzzle.id.clone(),
            identity: puzzle.identity(),
            solved: true,
            misses: 0,
            hints: 0,
            rating: puzzle.rating.filter(|_| !puzzle.is_from_the_rulebook()),
            themes: puzzle.themes.clone(),
            finished_at: now.seconds,
            serial: Some(random.u32(..)),
            stamp,
            in_game: false,
        }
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
    pub skills: Skills,
    /// The overall rating after each of the latest rated attempts.
    pub ratings: Vec<f64>,
    pub due: usize,
}

/// What a puzzle was called and how it was rated, which many attempts share.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Labels {
    id: Option<String>,
    rating: Option<u32>,
    themes: Vec<ThemeName>,
}

/// An attempt without what it shares with others. There can be hundreds of thousands.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct BareAttempt {
    time: i64,
    serial: Option<u32>,
    solved: bool,
    misses: u32,
    hints: u32,
    stamp: Stamp,
    in_game: bool,
    /// Their place in the puzzle's history.
    labels: u32,
}

impl BareAttempt {
    /// It stays the same at every stage of an attempt.
    fn key(&self) -> (i64, Option<u32>) {
        (self.time, self.serial)
    }

    fn as_try(&self) -> Try {
        Try { time: self.time, is_clean: self.solved && self.misses == 0 && self.hints == 0 }
    }
}

/// The attempts at one puzzle.
#[derive(Default, Serialize, Deserialize)]
struct PuzzleHistory {
    /// In order of their keys.
    attempts: Vec<BareAttempt>,
    labels: Vec<Labels>,
}

/// A history as bytes, beside the little that is asked of every puzzle when the program starts.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct PackedHistory {
    bytes: ByteBuf,
    /// Each id that it was tried under, and whether it was solved.
    results: Vec<(String, bool)>,
    /// When it comes back, in seconds since 1970.
    due_at: Option<i64>,
}

/// The attempt at a puzzle that counts for the ratings.
#[derive(Clone, PartialEq)]
struct FirstTry {
    stamp: Stamp,
    result: Try,
    labels: Labels,
}

impl PuzzleHistory {
    /// Of two stages of one attempt, the greater is kept. Only those that are news stay in the list.
    fn add(&mut self, identity: &str, attempts: &mut Vec<SavedAttempt>) {
        let mut by_key = BTreeMap::from_iter(self.attempts.iter().map(|own| (own.key(), *own)));
        attempts.retain(|new| {
            let key = (new.finished_at, new.serial);
            let is_news = by_key.get(&key).is_none_or(|known| *new > self.whole(identity, known));
            if is_news {
                by_key.insert(key, self.bare(new));
            }
            is_news
        });
        self.attempts = by_key.into_values().collect();
    }

    fn bare(&mut self, attempt: &SavedAttempt) -> BareAttempt {
        let &SavedAttempt { solved, misses, hints, serial, stamp, in_game, .. } = attempt;
        let themes = attempt.themes.clone();
        let labels = Labels { id: attempt.puzzle.clone(), rating: attempt.rating, themes };
        if self.labels.last() != Some(&labels) {
            self.labels.push(labels);
        }
        let labels = self.labels.len() as u32 - 1;
        let time = attempt.finished_at;
        BareAttempt { time, serial, solved, misses, hints, stamp, in_game, labels }
    }

    fn whole(&self, identity: &str, attempt: &BareAttempt) -> SavedAttempt {
        let Labels { id, rating, themes } = self.labels_of(attempt).clone();
        SavedAttempt {
            puzzle: id,
            identity: identity.into(),
            solved: attempt.solved,
            misses: attempt.misses,
            hints: attempt.hints,
            rating,
            themes,
            finished_at: attempt.time,
            serial: attempt.serial,
            stamp: attempt.stamp,
            in_game: attempt.in_game,
        }
    }

    fn labels_of(&self, attempt: &BareAttempt) -> &Labels {
        &self.labels[attempt.labels as usize]
    }

    /// Those at which it was set as a puzzle.
    fn sittings(&self) -> impl Iterator<Item = &BareAttempt> {
        self.attempts.iter().filter(|attempt| !attempt.in_game)
    }

    fn first_try(&self) -> Option<FirstTry> {
        let first = self.sittings().min_by_key(|attempt| attempt.stamp)?;
        let labels = self.labels_of(first).clone();
        Some(FirstTry { stamp: first.stamp, result: first.as_try(), labels })
    }

    fn packed(self, identity: &str) -> PackedHistory {
        let mut attempts = self.attempts.clone();
        attempts.sort_by_key(|attempt| attempt.stamp);
        let tries = Vec::from_iter(attempts.iter().map(BareAttempt::as_try));
        let result = |own: &BareAttempt| Some((self.labels_of(own).id.clone()?, own.solved));
        PackedHistory {
            bytes: postcard::to_allocvec(&self).unwrap_or_default().into(),
            results: BTreeSet::from_iter(attempts.iter().filter_map(result)).into_iter().collect(),
            // What cannot be set as a puzzle again would stay due for ever.
            due_at: next_review(&tries).filter(|_| Puzzle::of_identity(identity).is_some()),
        }
    }
}

impl PackedHistory {
    fn unpacked(&self) -> PuzzleHistory {
        postcard::from_bytes(&self.bytes).unwrap_or_default()
    }

    fn is_due(&self, now: Now) -> bool {
        self.due_at.is_some_and(|time| time <= now.seconds)
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Attempts {
    /// By the puzzle's identity.
    #[serde(deserialize_with = "all_at_once")]
    puzzles: BTreeMap<String, PackedHistory>,
    skills: Skills,
    /// The overall rating after each rated attempt.
    ratings: Vec<f64>,
    /// The latest first try that the ratings have taken in.
    rated_until: Stamp,
}

/// A map is built far more quickly from its sorted entries than by one insertion after another.
fn all_at_once<'de, D: Deserializer<'de>>(
    stored: D,
) -> Result<BTreeMap<String, PackedHistory>, D::Error> {
    Vec::deserialize(stored).map(BTreeMap::from_iter)
}

impl Attempts {
    /// Takes in many at once, so that the ratings are worked out once. Returns those that were news.
    pub(super) fn add(&mut self, attempts: Vec<SavedAttempt>) -> Vec<SavedAttempt> {
        let mut by_puzzle = BTreeMap::<String, Vec<SavedAttempt>>::new();
        for attempt in attempts {
            by_puzzle.entry(attempt.identity.clone()).or_default().push(attempt);
        }
        let mut unrated = Vec::new();
        let mut is_past_changed = false;
        for (identity, attempts) in &mut by_puzzle {
            let history = self.puzzles.get(identity).map(PackedHistory::unpacked);
            let mut history = history.unwrap_or_default();
            let before = history.first_try();
            history.add(identity, attempts);
            match (before, history.first_try()) {
                (None, Some(first)) if first.stamp > self.rated_until => unrated.push(first),
                (before, after) => is_past_changed |= before != after,
            }
            if !attempts.is_empty() {
                self.puzzles.insert(identity.clone(), history.packed(identity));
            }
        }
        if is_past_changed {
            self.skills = Skills::default();
            self.ratings.clear();
            unrated = self.histories().filter_map(|history| history.first_try()).collect();
        }
        self.rate(unrated);
        by_puzzle.into_values().flatten().collect()
    }

    fn rate(&mut self, mut first_tries: Vec<FirstTry>) {
        first_tries.sort_by_key(|first| first.stamp);
        for FirstTry { stamp, result, labels } in first_tries {
            self.rated_until = stamp;
            if let Some(rating) = labels.rating {
                self.skills.rate(rating, &labels.themes, result);
                self.ratings.push(self.skills.overall.rating);
            }
        }
    }

    fn histories(&self) -> impl Iterator<Item = PuzzleHistory> {
        self.puzzles.values().map(PackedHistory::unpacked)
    }

    /// In the order in which they were made.
    pub fn all(&self) -> Vec<SavedAttempt> {
        let mut all = Vec::new();
        for (identity, history) in self.puzzles.keys().zip(self.histories()) {
            all.extend(history.attempts.iter().map(|attempt| history.whole(identity, attempt)));
        }
        all.sort_by_key(|attempt| attempt.stamp);
        all
    }

    pub fn count(&self) -> usize {
        self.histories().map(|history| history.sittings().count()).sum()
    }

    /// As they stood after the last attempt.
    pub fn skills(&self) -> &Skills {
        &self.skills
    }

    /// Whether it has been solved, in any orientation. Nothing, if it has not been tried.
    pub fn result_at(&self, puzzle: &Puzzle) -> Option<bool> {
        let history = self.puzzles.get(&puzzle.identity())?.unpacked();
        history.sittings().map(|attempt| attempt.solved).max()
    }

    pub fn is_from_a_game(&self, identity: &str) -> bool {
        let history = self.puzzles.get(identity).map(PackedHistory::unpacked).unwrap_or_default();
        history.attempts.iter().any(|attempt| attempt.in_game)
    }

    /// By id, whether each puzzle that was tried has been solved.
    pub fn results(&self) -> HashMap<&str, bool> {
        let mut results = HashMap::new();
        for (id, is_solved) in self.puzzles.values().flat_map(|history| &history.results) {
            *results.entry(id.as_str()).or_default() |= is_solved;
        }
        results
    }

    /// How many missed puzzles are due.
    pub fn due(&self, now: Now) -> usize {
        self.puzzles.values().filter(|history| history.is_due(now)).count()
    }

    /// When the puzzle with this identity comes back, in seconds since 1970.
    pub fn due_at(&self, identity: &str) -> Option<i64> {
        self.puzzles.get(identity)?.due_at
    }

    /// The last attempt at each puzzle that is due, the longest overdue first.
    pub fn overdue(&self, now: Now) -> impl Iterator<Item = SavedAttempt> {
        let mut due = Vec::from_iter(self.puzzles.iter().filter(|(_, own)| own.is_due(now)));
        due.sort_by_key(|(_, history)| history.due_at);
        due.into_iter().filter_map(|(identity, packed)| {
            let history = packed.unpacked();
            let last = history.attempts.iter().max_by_key(|attempt| attempt.stamp)?;
            Some(history.whole(identity, last))
        })
    }

    pub fn summary(&self, now: Now) -> Summary {
        let mut summary = Summary {
            skills: self.skills.aged_to(now),
            ratings: self.ratings[self.ratings.len().saturating_sub(RATINGS_SHOWN)..].to_vec(),
            due: self.due(now),
            ..Summary::default()
        };
        for history in self.histories() {
            summary.attempts += history.sittings().count() as u32;
            let solved = history.attempts.iter().filter(|attempt| attempt.solved).count();
            summary.solved += solved as u32;
            summary.puzzles_solved += u32::from(solved > 0);
            let Some(FirstTry { result, labels, .. }) = history.first_try() else { continue };
            summary.puzzles = summary.puzzles.and(result.is_clean);
            for theme in labels.themes {
                let tally = summary.themes.entry(theme).or_default();
                *tally = tally.and(result.is_clean);
            }
        }
        summary
    }
}
