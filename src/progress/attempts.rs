//! Attempts, and the ratings and review dates that follow from them.

use std::collections::{BTreeMap, HashMap};

use rusqlite::{Connection, OptionalExtension, TransactionBehavior, params};
use serde::{Deserialize, Serialize};

use super::{
    skill::{self, Skill},
    store::{Store, StoreError},
};

/// The name under which the rating over all themes is kept.
const OVERALL: &str = "";

/// One finished attempt. Everything else about a player's strength can be worked out from these.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub puzzle: Option<String>,
    pub identity: String,
    pub solved: bool,
    pub misses: u32,
    pub hints: u32,
    /// The puzzle's rating and themes at the time.
    pub rating: Option<u32>,
    pub themes: Vec<String>,
    /// In seconds since 1970.
    pub finished_at: i64,
}

impl Entry {
    pub fn is_clean(&self) -> bool {
        self.solved && self.misses == 0 && self.hints == 0
    }
}

/// The player's ratings.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Skills {
    pub overall: Skill,
    pub themes: BTreeMap<String, Skill>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Summary {
    pub attempts: u32,
    pub solved: u32,
    pub skills: Skills,
    /// The overall rating after each rated attempt, for the latest thousand.
    pub history: Vec<f64>,
    pub due: usize,
    pub best_streak: u32,
    pub is_rating_hidden: bool,
}

impl Store {
    /// The attempt, the ratings and the review date change together or not at all.
    pub(super) fn save_attempt(&mut self, entry: &Entry) -> Result<(), StoreError> {
        let transaction = self.0.transaction_with_behavior(TransactionBehavior::Immediate)?;
        record(&transaction, entry)?;
        Ok(transaction.commit()?)
    }

    pub(super) fn skills(&self) -> Result<Skills, StoreError> {
        skills(&self.0)
    }

    pub(super) fn has_tried(&self, identity: &str) -> Result<bool, StoreError> {
        Ok(self
            .0
            .prepare_cached("SELECT 1 FROM attempt WHERE identity = ?1")?
            .exists([identity])?)
    }

    pub(super) fn has_tried_id(&self, id: &str) -> Result<bool, StoreError> {
        Ok(self.0.prepare_cached("SELECT 1 FROM attempt WHERE puzzle = ?1")?.exists([id])?)
    }

    pub(super) fn results(&self) -> Result<HashMap<String, bool>, StoreError> {
        let mut query = self.0.prepare_cached(
            "SELECT puzzle, max(solved) FROM attempt WHERE puzzle NOT NULL GROUP BY puzzle",
        )?;
        Ok(query.query_map([], |row| Ok((row.get(0)?, row.get(1)?)))?.collect::<Result<_, _>>()?)
    }

    /// The ids of the puzzles to see again, the longest overdue first.
    pub(super) fn due(&self, now: i64, most: u32) -> Result<Vec<String>, StoreError> {
        let mut query = self.0.prepare_cached(
            "SELECT puzzle FROM review WHERE due_at <= ?1 ORDER BY due_at LIMIT ?2",
        )?;
        Ok(query.query_map(params![now, most], |row| row.get(0))?.collect::<Result<_, _>>()?)
    }

    pub(super) fn save_streak(&self, length: u32) -> Result<(), StoreError> {
        self.0.execute("UPDATE streak SET best = max(best, ?1)", [length])?;
        Ok(())
    }

    pub(super) fn summary(&self, now: i64) -> Result<Summary, StoreError> {
        let count = |query| self.0.query_row(query, [], |row| row.get::<_, u32>(0));
        let mut query = self.0.prepare_cached("SELECT rating_after FROM attempt WHERE rating_after NOT NULL ORDER BY id DESC LIMIT 1000")?;
        let mut history =
            query.query_map([], |row| row.get(0))?.collect::<Result<Vec<f64>, _>>()?;
        history.reverse();
        Ok(Summary {
            attempts: count("SELECT count(*) FROM attempt")?,
            solved: count("SELECT count(*) FROM attempt WHERE solved")?,
            skills: self.skills()?,
            history,
            is_rating_hidden: false,
            due: self.due(now, u32::MAX)?.len(),
            best_streak: count("SELECT best FROM streak")?,
        })
    }
}

fn skills(connection: &Connection) -> Result<Skills, StoreError> {
    let mut query = connection.prepare_cached(
        "SELECT theme, rating, deviation, volatility, attempts, solved FROM skill",
    )?;
    let rows = query.query_map([], |row| {
        let skill = Skill {
            rating: row.get(1)?,
            deviation: row.get(2)?,
            volatility: row.get(3)?,
            attempts: row.get(4)?,
            solved: row.get(5)?,
        };
        Ok((row.get(0)?, skill))
    })?;
    let mut themes: BTreeMap<String, Skill> = rows.collect::<Result<_, _>>()?;
    Ok(Skills { overall: themes.remove(OVERALL).unwrap_or_default(), themes })
}

/// Adds an attempt inside a transaction. Only the first at a rated puzzle moves the ratings.
pub(super) fn record(connection: &Connection, entry: &Entry) -> Result<(), StoreError> {
    let mut query = connection.prepare_cached("SELECT finished_at, solved AND misses = 0 AND hints = 0 FROM attempt WHERE identity = ?1 ORDER BY id")?;
    let mut history = query
        .query_map([&entry.identity], |row| Ok((row.get(0)?, row.get(1)?)))?
        .collect::<Result<Vec<(i64, bool)>, _>>()?;
    let rating_after = entry
        .rating
        .filter(|_| history.is_empty())
        .map(|rating| rate(connection, entry, rating))
        .transpose()?;
    let Entry { puzzle, identity, solved, misses, hints, rating, themes, finished_at } = entry;
    connection
        .prepare_cached("INSERT INTO attempt VALUES (NULL, ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)")?
        .execute(params![
            puzzle,
            identity,
            solved,
            misses,
            hints,
            finished_at,
            rating,
            themes.join("\n"),
            rating_after
        ])?;
    history.push((*finished_at, entry.is_clean()));
    if let Some((id, due_at)) = puzzle.as_ref().zip(skill::next_review(&history)) {
        connection
            .prepare_cached("INSERT OR REPLACE INTO review VALUES (?1, ?2)")?
            .execute(params![id, due_at])?;
    }
    Ok(())
}

/// Returns the new overall rating.
fn rate(connection: &Connection, entry: &Entry, puzzle_rating: u32) -> Result<f64, StoreError> {
    let known = skills(connection)?;
    // A theme that is new to the player starts from what is known of them.
    let of_theme = |theme: &str| {
        known.themes.get(theme).copied().unwrap_or(Skill::starting_at(known.overall.rating))
    };
    let themes = entry
        .themes
        .iter()
        .filter(|theme| *theme != OVERALL)
        .map(|theme| (theme.as_str(), of_theme(theme)));
    for (theme, skill) in themes.chain([(OVERALL, known.overall)]) {
        let Skill { rating, deviation, volatility, attempts, solved } =
            skill.after(puzzle_rating, entry.is_clean());
        let mut update = connection
            .prepare_cached("INSERT OR REPLACE INTO skill VALUES (?1, ?2, ?3, ?4, ?5, ?6)")?;
        update.execute(params![theme, rating, deviation, volatility, attempts, solved])?;
    }
    let overall = connection
        .query_row("SELECT rating FROM skill WHERE theme = ?1", [OVERALL], |row| row.get(0))
        .optional()?;
    overall.ok_or(StoreError::Damaged)
}
