//! Every attempt at a puzzle, and the ratings and the dates of repeats that follow from them.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::{
    schedule::{Try, next_review},
    skill::Skills,
    time::{Now, Stamp},
};
use crate::puzzle::{Puzzle, ThemeName};

/// The chart of the rating shows no more than the latest so many.
const RATINGS_SHOWN: usize = 1000;

/// One attempt at a puzzle, as far as it has got.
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
#[derive(Clone, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
struct Labels {
    id: Option<String>,
    rating: Option<u32>,
    themes: Vec<ThemeName>,
}

/// How far an attempt has got. A later stage of one attempt is greater.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Serialize, Deserialize)]
struct AttemptStage {
    solved: bool,
    misses: u32,
    hints: u32,
    stamp: Stamp,
}

impl AttemptStage {
    fn is_clean(self) -> bool {
        self.solved && self.misses == 0 && self.hints == 0
    }
}

/// The time and the serial number, which stay the same at every stage of an attempt.
type AttemptKey = (i64, Option<u32>);

/// The attempts at one puzzle.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct PuzzleHistory {
    /// Each with the place of its labels.
    attempts: BTreeMap<AttemptKey, (AttemptStage, usize)>,
    labels: Vec<Labels>,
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
    /// Returns whether the attempt was news.
    fn add(&mut self, attempt: &SavedAttempt) -> bool {
        let &SavedAttempt { solved, misses, hints, stamp, rating, .. } = attempt;
        let key = (attempt.finished_at, attempt.serial);
        let stage = AttemptStage { solved, misses, hints, stamp };
        let labels = Labels { id: attempt.puzzle.clone(), rating, themes: attempt.themes.clone() };
        if let Some(&(known, at)) = self.attempts.get(&key)
            && (known, &self.labels[at]) >= (stage, &labels)
        {
            return false;
        }
        if self.labels.last() != Some(&labels) {
            self.labels.push(labels);
        }
        self.attempts.insert(key, (stage, self.labels.len() - 1));
        true
    }

    fn first_try(&self) -> Option<FirstTry> {
        let (&(time, _), &(stage, at)) = self.attempts.iter().min_by_key(|(_, own)| own.0.stamp)?;
        let result = Try { time, is_clean: stage.is_clean() };
        Some(FirstTry { stamp: stage.stamp, result, labels: self.labels[at].clone() })
    }

    fn all<'a>(&'a self, identity: &'a str) -> impl Iterator<Item = SavedAttempt> + 'a {
        self.attempts.iter().map(move |(&(finished_at, serial), &(stage, at))| {
            let AttemptStage { solved, misses, hints, stamp } = stage;
            let Labels { id, rating, themes } = self.labels[at].clone();
            let identity = identity.into();
            SavedAttempt {
                puzzle: id,
                identity,
                solved,
                misses,
                hints,
                rating,
                themes,
                finished_at,
                serial,
                stamp,
            }
        })
    }

    fn schedule(&mut self, identity: &str) {
        let mut attempts = Vec::from_iter(&self.attempts);
        attempts.sort_by_key(|(_, (stage, _))| stage.stamp);
        let tries = attempts
            .into_iter()
            .map(|(&(time, _), (stage, _))| Try { time, is_clean: stage.is_clean() });
        // What cannot be set as a puzzle again would stay due for ever.
        self.due_at =
            next_review(&Vec::from_iter(tries)).filter(|_| Puzzle::of_identity(identity).is_some());
    }

    fn is_due(&self, now: Now) -> bool {
        self.due_at.is_some_and(|time| time <= now.seconds)
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Attempts {
    /// By the puzzle's identity.
    puzzles: BTreeMap<String, PuzzleHistory>,
    skills: Skills,
    /// The overall rating after each rated attempt.
    ratings: Vec<f64>,
    /// The latest first try that the ratings have taken in.
    rated_until: Stamp,
}

impl Attempts {
    /// Takes in many at once, so that the ratings are worked out once. Returns those that were news.
    pub(super) fn add(&mut self, mut attempts: Vec<SavedAttempt>) -> Vec<SavedAttempt> {
        let mut first_tries_before = BTreeMap::new();
        attempts.retain(|attempt| {
            let history = self.puzzles.entry(attempt.identity.clone()).or_default();
            first_tries_before
                .entry(attempt.identity.clone())
                .or_insert_with(|| history.first_try());
            history.add(attempt)
        });
        let mut unrated = Vec::new();
        let mut is_past_changed = false;
        for identity in BTreeSet::from_iter(attempts.iter().map(|attempt| &attempt.identity)) {
            let Some(history) = self.puzzles.get_mut(identity) else { continue };
            history.schedule(identity);
            match (&first_tries_before[identity], history.first_try()) {
                (None, Some(first)) if first.stamp > self.rated_until => unrated.push(first),
                (before, after) => is_past_changed |= *before != after,
            }
        }
        if is_past_changed {
            self.skills = Skills::default();
            self.ratings.clear();
            unrated = self.puzzles.values().filter_map(PuzzleHistory::first_try).collect();
        }
        self.rate(unrated);
        attempts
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

    /// In the order in which they were made.
    pub fn all(&self) -> Vec<SavedAttempt> {
        let by_puzzle = self.puzzles.iter().flat_map(|(identity, history)| history.all(identity));
        let mut all = Vec::from_iter(by_puzzle);
        all.sort_by_key(|attempt| attempt.stamp);
        all
    }

    pub fn count(&self) -> usize {
        self.puzzles.values().map(|history| history.attempts.len()).sum()
    }

    /// As they stood after the last attempt.
    pub fn skills(&self) -> &Skills {
        &self.skills
    }

    /// Whether it has been solved, in any orientation. Nothing, if it has not been tried.
    pub fn result_at(&self, puzzle: &Puzzle) -> Option<bool> {
        let history = self.puzzles.get(&puzzle.identity())?;
        Some(history.attempts.values().any(|(stage, _)| stage.solved))
    }

    /// By id, whether each puzzle that was tried has been solved.
    pub fn results(&self) -> HashMap<&str, bool> {
        let mut results = HashMap::new();
        for history in self.puzzles.values() {
            for &(stage, at) in history.attempts.values() {
                if let Some(id) = &history.labels[at].id {
                    *results.entry(id.as_str()).or_default() |= stage.solved;
                }
            }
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
        due.into_iter()
            .filter_map(|(identity, history)| history.all(identity).max_by_key(|own| own.stamp))
    }

    pub fn summary(&self, now: Now) -> Summary {
        let mut summary = Summary {
            attempts: self.count() as u32,
            skills: self.skills.aged_to(now),
            ratings: self.ratings[self.ratings.len().saturating_sub(RATINGS_SHOWN)..].to_vec(),
            due: self.due(now),
            ..Summary::default()
        };
        for history in self.puzzles.values() {
            let solved = history.attempts.values().filter(|(stage, _)| stage.solved).count();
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
