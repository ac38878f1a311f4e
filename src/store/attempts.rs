//! The tables of attempts, and of the ratings and review dates that follow from them.

use std::collections::HashMap;

use rusqlite::{Connection, TransactionBehavior, params};

use super::database::{Database, StoreError};
use crate::practice::{Entry, Now, Skill, Skills, Summary, Try, next_review};

/// The `theme` of the row that holds the rating over all themes. The schema fixes it.
const OVERALL_ROW: &str = "";

impl Database {
    /// The attempt, the ratings and the review date change together or not at all.
    pub fn save_attempt(&mut self, entry: &Entry) -> Result<(), StoreError> {
        let transaction = self.0.transaction_with_behavior(TransactionBehavior::Immediate)?;
        record(&transaction, entry)?;
        Ok(transaction.commit()?)
    }

    pub fn has_tried(&self, identity: &str) -> Result<bool, StoreError> {
        let mut query = self.0.prepare_cached("SELECT 1 FROM attempt WHERE identity = ?1")?;
        Ok(query.exists([identity])?)
    }

    pub fn has_tried_id(&self, id: &str) -> Result<bool, StoreError> {
        Ok(self.0.prepare_cached("SELECT 1 FROM attempt WHERE puzzle = ?1")?.exists([id])?)
    }

    pub fn results(&self) -> Result<HashMap<String, bool>, StoreError> {
        let mut query = self.0.prepare_cached(
            "SELECT puzzle, max(solved) FROM attempt WHERE puzzle NOT NULL GROUP BY puzzle",
        )?;
        Ok(query.query_map([], |row| Ok((row.get(0)?, row.get(1)?)))?.collect::<Result<_, _>>()?)
    }

    /// The ids of the puzzles to see again, the longest overdue first.
    pub fn due(&self, now: Now, most: u32) -> Result<Vec<String>, StoreError> {
        let mut query = self.0.prepare_cached(
            "SELECT puzzle FROM review WHERE due_at <= ?1 ORDER BY due_at LIMIT ?2",
        )?;
        let ids = query.query_map(params![now.seconds, most], |row| row.get(0))?;
        Ok(ids.collect::<Result<_, _>>()?)
    }

    pub fn save_streak(&self, length: u32) -> Result<(), StoreError> {
        self.0.execute("UPDATE streak SET best = max(best, ?1)", [length])?;
        Ok(())
    }

    pub fn summary(&self, now: Now) -> Result<Summary, StoreError> {
        let count = |query| self.0.query_row(query, [], |row| row.get::<_, u32>(0));
        let mut query = self.0.prepare_cached(
            "SELECT rating_after FROM attempt WHERE rating_after NOT NULL ORDER BY id DESC LIMIT 1000",
        )?;
        let mut ratings =
            query.query_map([], |row| row.get(0))?.collect::<Result<Vec<f64>, _>>()?;
        ratings.reverse();
        Ok(Summary {
            attempts: count("SELECT count(*) FROM attempt")?,
            solved: count("SELECT count(*) FROM attempt WHERE solved")?,
            skills: skills(&self.0)?,
            ratings,
            due: self.due(now, u32::MAX)?.len(),
            best_streak: count("SELECT best FROM streak")?,
        })
    }
}

pub(super) fn skills(connection: &Connection) -> Result<Skills, StoreError> {
    let mut query = connection.prepare_cached(
        "SELECT theme, rating, deviation, volatility, attempts, solved FROM skill",
    )?;
    let mut rows = query.query([])?;
    let mut skills = Skills::default();
    while let Some(row) = rows.next()? {
        let theme: String = row.get(0)?;
        let skill = Skill {
            rating: row.get(1)?,
            deviation: row.get(2)?,
            volatility: row.get(3)?,
            attempts: row.get(4)?,
            solved: row.get(5)?,
        };
        if theme == OVERALL_ROW {
            skills.overall = skill;
        } else {
            skills.themes.insert(theme.into(), skill);
        }
    }
    Ok(skills)
}

/// Adds an attempt, and what follows from it, inside a transaction.
pub(super) fn record(connection: &Connection, entry: &Entry) -> Result<(), StoreError> {
    let Entry { puzzle, identity, solved, misses, hints, rating, themes, finished_at } = entry;
    let mut tries = tries_at(connection, identity)?;
    let new_skills = skills(connection)?.after(entry, &tries);
    if let Some(skills) = &new_skills {
        for (theme, skill) in skills.themes.iter().filter(|(theme, _)| themes.contains(theme)) {
            save_skill(connection, theme.as_str(), skill)?;
        }
        // It goes last, so that a theme with no name cannot take its row.
        save_skill(connection, OVERALL_ROW, &skills.overall)?;
    }
    let rating_after = new_skills.map(|skills| skills.overall.rating);
    let themes = Vec::from_iter(themes.iter().map(|theme| theme.as_str())).join("\n");
    let row =
        params![puzzle, identity, solved, misses, hints, finished_at, rating, themes, rating_after];
    let insert = "INSERT INTO attempt VALUES (NULL, ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)";
    connection.prepare_cached(insert)?.execute(row)?;
    tries.push(entry.as_try());
    if let Some((id, due_at)) = puzzle.as_ref().zip(next_review(&tries)) {
        let insert = "INSERT OR REPLACE INTO review VALUES (?1, ?2)";
        connection.prepare_cached(insert)?.execute(params![id, due_at])?;
    }
    Ok(())
}

fn tries_at(connection: &Connection, identity: &str) -> Result<Vec<Try>, StoreError> {
    let mut query = connection.prepare_cached(
        "SELECT finished_at, solved AND misses = 0 AND hints = 0 FROM attempt
         WHERE identity = ?1 ORDER BY id",
    )?;
    let tries =
        query.query_map([identity], |row| Ok(Try { time: row.get(0)?, is_clean: row.get(1)? }))?;
    Ok(tries.collect::<Result<_, _>>()?)
}

fn save_skill(connection: &Connection, theme: &str, skill: &Skill) -> Result<(), StoreError> {
    let Skill { rating, deviation, volatility, attempts, solved } = skill;
    let mut update = connection
        .prepare_cached("INSERT OR REPLACE INTO skill VALUES (?1, ?2, ?3, ?4, ?5, ?6)")?;
    update.execute(params![theme, rating, deviation, volatility, attempts, solved])?;
    Ok(())
}
