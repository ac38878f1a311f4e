//! All of a player's progress as JSON, out and in.

use rusqlite::{TransactionBehavior, params};
use serde::{Deserialize, Serialize};

use super::{
    attempts::record,
    database::{Database, StoreError},
};
use crate::{notation::one_line_of, practice::Entry};

const FORMAT: u32 = 1;

#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Export {
    format: u32,
    attempts: Vec<Entry>,
    lessons: Vec<LessonRow>,
    games: Vec<GameRow>,
    best_streak: u32,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct LessonRow {
    lesson: String,
    step: u32,
    done: bool,
    updated_at: i64,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct GameRow {
    start: String,
    moves: String,
    player: String,
    level: u8,
    coached: bool,
    seed: u32,
    finished: bool,
    updated_at: f64,
}

impl Export {
    pub(super) fn empty() -> Export {
        Export { format: FORMAT, ..Export::default() }
    }

    #[cfg(feature = "tools")]
    pub fn of_attempts(attempts: Vec<Entry>) -> Export {
        Export { attempts, ..Export::empty() }
    }

    pub fn parse(text: &str) -> Result<Export, String> {
        let value: serde_json::Value =
            serde_json::from_str(text).map_err(|error| format!("this is not JSON: {error}"))?;
        if value["format"].as_u64().is_some_and(|format| format > FORMAT.into()) {
            return Err("this is from a newer outflank, so upgrade to import it".into());
        }
        serde_json::from_str(text)
            .map_err(|error| format!("this is not an export of progress: {error}"))
    }
}

fn attempts(connection: &rusqlite::Connection) -> Result<Vec<Entry>, StoreError> {
    let mut query = connection.prepare("SELECT puzzle, identity, solved, misses, hints, rating, themes, finished_at FROM attempt ORDER BY id")?;
    let rows = query.query_map([], |row| {
        let themes = row.get::<_, String>(6)?.lines().map(|name| name.to_owned().into()).collect();

        Ok(Entry {
            puzzle: row.get(0)?,
            identity: row.get(1)?,
            solved: row.get(2)?,
            misses: row.get(3)?,
            hints: row.get(4)?,
            rating: row.get(5)?,
            themes,
            finished_at: row.get(7)?,
        })
    })?;
    Ok(rows.collect::<Result<_, _>>()?)
}

impl Database {
    pub(super) fn export(&mut self) -> Result<Export, StoreError> {
        let snapshot = self.0.transaction()?;
        let mut query = snapshot
            .prepare("SELECT lesson, step, done, updated_at FROM lesson_place ORDER BY lesson")?;
        let lessons = query.query_map([], |row| {
            Ok(LessonRow {
                lesson: row.get(0)?,
                step: row.get(1)?,
                done: row.get(2)?,
                updated_at: row.get(3)?,
            })
        })?;
        let mut query = snapshot.prepare("SELECT start, moves, player, level, coached, seed, finished, updated_at FROM game ORDER BY id")?;
        let games = query.query_map([], |row| {
            Ok(GameRow {
                start: row.get(0)?,
                moves: row.get(1)?,
                player: row.get(2)?,
                level: row.get(3)?,
                coached: row.get(4)?,
                seed: row.get(5)?,
                finished: row.get(6)?,
                updated_at: row.get(7)?,
            })
        })?;
        let best_streak = snapshot.query_row("SELECT best FROM streak", [], |row| row.get(0))?;
        let lessons = lessons.collect::<Result<_, _>>()?;
        let games = games.collect::<Result<_, _>>()?;
        Ok(Export { format: FORMAT, attempts: attempts(&snapshot)?, lessons, games, best_streak })
    }

    /// Merges in one transaction, and works the ratings out again from all the attempts in order.
    /// What is already there is not added twice. Returns the number of new attempts.
    pub(super) fn import(&mut self, export: Export) -> Result<usize, StoreError> {
        let transaction = self.0.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let mut all = attempts(&transaction)?;
        let known_count = all.len();
        let mut known = std::collections::HashMap::<_, usize>::new();
        let key = |entry: &Entry| {
            (entry.identity.clone(), entry.finished_at, entry.solved, entry.misses, entry.hints)
        };
        for entry in &all {
            *known.entry(key(entry)).or_default() += 1;
        }
        for mut entry in export.attempts {
            entry.puzzle = entry.puzzle.map(|id| one_line_of(&id));

            match known.get_mut(&key(&entry)) {
                Some(left @ 1..) => *left -= 1,
                _ => all.push(entry),
            }
        }
        all.sort_by_key(|entry| entry.finished_at);
        transaction.execute_batch("DELETE FROM attempt; DELETE FROM skill; DELETE FROM review")?;
        for entry in &all {
            record(&transaction, entry)?;
        }
        for LessonRow { lesson, step, done, updated_at } in export.lessons {
            transaction.execute(
                "INSERT INTO lesson_place VALUES (?1, ?2, ?3, ?4) ON CONFLICT (lesson) DO UPDATE
                 SET step = iif(?4 > updated_at, ?2, step), done = done OR ?3, updated_at = max(updated_at, ?4)",
                params![lesson, step, done, updated_at],
            )?;
        }
        for GameRow { start, moves, player, level, coached, seed, finished, updated_at } in
            export.games
        {
            transaction.execute(
                "INSERT INTO game SELECT NULL, ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8
                 WHERE NOT EXISTS (SELECT 1 FROM game WHERE start = ?1 AND moves = ?2 AND seed = ?6)",
                params![start, moves, player, level, coached, seed, finished, updated_at],
            )?;
        }
        transaction.execute("UPDATE streak SET best = max(best, ?1)", [export.best_streak])?;
        if [true, false]
            .into_iter()
            .any(|finished| super::games::games(&transaction, finished).is_err())
        {
            return Err(StoreError::BadImport);
        }
        transaction.commit()?;
        Ok(all.len() - known_count)
    }
}
