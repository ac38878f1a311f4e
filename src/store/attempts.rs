//! The tables of attempts, and of the ratings and review dates that follow from them.

use std::collections::{HashMap, HashSet};

use rusqlite::{Connection, OptionalExtension, Row, params};

use super::{
    database::{StoreError, count_in},
    milestones,
};
use crate::{
    practice::{Days, Entry, Now, Skill, Skills, Summary, Try, next_review},
    puzzle::Puzzle,
};

/// The `theme` of the row that holds the rating over all themes. The schema fixes it.
const OVERALL_ROW: &str = "";

/// The columns that `entry_in` reads.
const ENTRY: &str =
    "puzzle, attempt.identity, solved, misses, hints, rating, themes, finished_at, serial";

fn entry_in(row: &Row) -> rusqlite::Result<Entry> {
    let themes: String = row.get(6)?;
    let rating: Option<i64> = row.get(5)?;
    let serial: Option<i64> = row.get(8)?;
    Ok(Entry {
        puzzle: row.get(0)?,
        identity: row.get(1)?,
        solved: row.get(2)?,
        misses: count_in(row, 3)?,
        hints: count_in(row, 4)?,
        rating: rating.and_then(|rating| rating.try_into().ok()),
        themes: themes.lines().map(|name| name.to_owned().into()).collect(),
        finished_at: row.get(7)?,
        serial: serial.and_then(|serial| serial.try_into().ok()),
    })
}

/// In the order in which they were made, whatever the clock said.
pub(super) fn all(connection: &Connection) -> Result<Vec<Entry>, StoreError> {
    let mut query = connection.prepare(&format!("SELECT {ENTRY} FROM attempt ORDER BY id"))?;
    Ok(query.query_map([], entry_in)?.collect::<Result<_, _>>()?)
}

pub(super) fn has_tried(connection: &Connection, identity: &str) -> Result<bool, StoreError> {
    let mut query = connection.prepare_cached("SELECT 1 FROM attempt WHERE identity = ?1")?;
    Ok(query.exists([identity])?)
}

pub(super) fn has_tried_id(connection: &Connection, id: &str) -> Result<bool, StoreError> {
    Ok(connection.prepare_cached("SELECT 1 FROM attempt WHERE puzzle = ?1")?.exists([id])?)
}

pub(super) fn results(connection: &Connection) -> Result<HashMap<String, bool>, StoreError> {
    let mut query = connection.prepare_cached(
        "SELECT puzzle, max(solved) FROM attempt WHERE puzzle NOT NULL GROUP BY puzzle",
    )?;
    Ok(query.query_map([], |row| Ok((row.get(0)?, row.get(1)?)))?.collect::<Result<_, _>>()?)
}

pub(super) fn first_due(
    connection: &Connection,
    now: Now,
    is_wanted: &dyn Fn(&Entry) -> bool,
) -> Result<Option<Entry>, StoreError> {
    let mut query = connection.prepare_cached(&format!(
        "SELECT {ENTRY} FROM review JOIN attempt
         ON id = (SELECT max(id) FROM attempt WHERE identity = review.identity)
         WHERE due_at <= ?1 ORDER BY due_at"
    ))?;
    let mut due = query.query_map([now.seconds], entry_in)?;
    Ok(due.find(|entry| entry.as_ref().map_or(true, is_wanted)).transpose()?)
}

pub(super) fn save_streak(connection: &Connection, length: u32) -> Result<(), StoreError> {
    connection.execute("UPDATE streak SET best = max(best, ?1)", [length])?;
    Ok(())
}

pub(super) fn best_streak(connection: &Connection) -> Result<u32, StoreError> {
    Ok(connection.query_row("SELECT best FROM streak", [], |row| count_in(row, 0))?)
}

pub(super) fn summary(connection: &Connection, now: Now) -> Result<Summary, StoreError> {
    let count = |query| connection.query_row(query, [], |row| count_in(row, 0));
    let mut query = connection.prepare_cached(
        "SELECT rating_after FROM attempt WHERE rating_after NOT NULL ORDER BY id DESC LIMIT 1000",
    )?;
    let mut ratings = query.query_map([], |row| row.get(0))?.collect::<Result<Vec<f64>, _>>()?;
    ratings.reverse();
    let mut summary = Summary {
        attempts: count("SELECT count(*) FROM attempt")?,
        solved: count("SELECT count(*) FROM attempt WHERE solved")?,
        puzzles_solved: count("SELECT count(DISTINCT identity) FROM attempt WHERE solved")?,
        days: Days::of(&milestones::days(connection)?, now.day),
        skills: skills(connection)?.aged_to(now),
        ratings,
        due: due(connection, now)?,
        best_streak: best_streak(connection)?,
        ..Summary::default()
    };
    tally_first_tries(connection, &mut summary)?;
    Ok(summary)
}

fn tally_first_tries(connection: &Connection, summary: &mut Summary) -> Result<(), StoreError> {
    let mut query = connection.prepare_cached(&format!(
        "SELECT {ENTRY} FROM attempt WHERE id IN (SELECT min(id) FROM attempt GROUP BY identity)"
    ))?;
    for entry in query.query_map([], entry_in)? {
        let entry = entry?;
        let is_clean = entry.is_clean();
        summary.puzzles = summary.puzzles.and(is_clean);
        for theme in entry.themes {
            let tally = summary.themes.entry(theme).or_default();
            *tally = tally.and(is_clean);
        }
    }
    Ok(())
}

pub(super) fn due(connection: &Connection, now: Now) -> Result<usize, StoreError> {
    let query = "SELECT count(*) FROM review WHERE due_at <= ?1";
    Ok(connection.query_row(query, [now.seconds], |row| count_in(row, 0))? as usize)
}

pub(super) fn due_at(connection: &Connection, identity: &str) -> Result<Option<i64>, StoreError> {
    let query = "SELECT due_at FROM review WHERE identity = ?1";
    Ok(connection.query_row(query, [identity], |row| row.get(0)).optional()?)
}

pub(super) fn skills(connection: &Connection) -> Result<Skills, StoreError> {
    let mut query = connection.prepare_cached(
        "SELECT theme, rating, deviation, volatility, attempts, solved, rated_at FROM skill",
    )?;
    let mut rows = query.query([])?;
    let mut skills = Skills::default();
    while let Some(row) = rows.next()? {
        let theme: String = row.get(0)?;
        let skill = Skill {
            rating: row.get(1)?,
            deviation: row.get(2)?,
            volatility: row.get(3)?,
            attempts: count_in(row, 4)?,
            solved: count_in(row, 5)?,
            rated_at: row.get(6)?,
        };
        if theme == OVERALL_ROW {
            skills.overall = skill;
        } else {
            skills.themes.insert(theme.into(), skill);
        }
    }
    Ok(skills)
}

/// Adds an attempt and what follows from it, or brings one that is under way up to date.
pub(super) fn save(connection: &Connection, entry: &Entry) -> Result<(), StoreError> {
    let Entry { identity, solved, misses, hints, finished_at, serial, .. } = entry;
    let mut update = connection.prepare_cached(
        "UPDATE attempt SET solved = ?4, misses = ?5, hints = ?6
         WHERE identity = ?1 AND finished_at = ?2 AND serial = ?3",
    )?;
    let updated = update.execute(params![identity, finished_at, serial, solved, misses, hints])?;
    // It was first saved at a miss or a hint, so the ratings and the date already count it lost.
    if updated > 0 {
        return Ok(());
    }
    let mut tries = tries_at(connection, identity)?;
    let mut skills = skills(connection)?;
    let mut is_rated = false;
    if tries.is_empty() {
        is_rated = skills.rate(entry);
    }
    if is_rated {
        // Only the themes of this puzzle have changed.
        skills.themes.retain(|theme, _| entry.themes.contains(theme));
        save_skills(connection, &skills)?;
    }
    insert(connection, entry, is_rated.then_some(skills.overall.rating))?;
    tries.push(entry.as_try());
    schedule(connection, identity, &tries)
}

/// Puts these in place of all the attempts, and works out the ratings and the dates again.
pub(super) fn replace_all(connection: &Connection, entries: &[Entry]) -> Result<(), StoreError> {
    connection.execute_batch("DELETE FROM attempt; DELETE FROM skill")?;
    let mut skills = Skills::default();
    let mut tried = HashSet::new();
    for entry in entries {
        let is_first = tried.insert(&entry.identity);
        let mut is_rated = false;
        if is_first {
            is_rated = skills.rate(entry);
        }
        insert(connection, entry, is_rated.then_some(skills.overall.rating))?;
    }
    save_skills(connection, &skills)?;
    schedule_all(connection, entries)
}

pub(super) fn schedule_all(connection: &Connection, entries: &[Entry]) -> Result<(), StoreError> {
    let mut tries: HashMap<&str, Vec<Try>> = HashMap::new();
    for entry in entries {
        tries.entry(&entry.identity).or_default().push(entry.as_try());
    }
    connection.execute_batch("DELETE FROM review")?;
    tries.iter().try_for_each(|(identity, tries)| schedule(connection, identity, tries))
}

fn schedule(connection: &Connection, identity: &str, tries: &[Try]) -> Result<(), StoreError> {
    // What cannot be set as a puzzle again would stay due for ever.
    if let Some(due_at) = next_review(tries)
        && Puzzle::of_identity(identity).is_some()
    {
        let insert = "INSERT OR REPLACE INTO review VALUES (?1, ?2)";
        connection.prepare_cached(insert)?.execute(params![identity, due_at])?;
    }
    Ok(())
}

fn insert(
    connection: &Connection,
    entry: &Entry,
    rating_after: Option<f64>,
) -> Result<(), StoreError> {
    let Entry { puzzle, identity, solved, misses, hints, rating, themes, finished_at, serial } =
        entry;
    let themes = Vec::from_iter(themes.iter().map(|theme| theme.as_str())).join("\n");
    let mut insert = connection.prepare_cached(
        "INSERT INTO attempt VALUES (NULL, ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10)",
    )?;
    insert.execute(params![
        puzzle,
        identity,
        solved,
        misses,
        hints,
        finished_at,
        rating,
        themes,
        rating_after,
        serial
    ])?;
    milestones::add_day_at(connection, *finished_at)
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

fn save_skills(connection: &Connection, skills: &Skills) -> Result<(), StoreError> {
    let mut update = connection
        .prepare_cached("INSERT OR REPLACE INTO skill VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)")?;
    let themes = skills.themes.iter().map(|(theme, skill)| (theme.as_str(), skill));
    // The overall rating goes last, so that a theme with no name cannot take its row.
    for (theme, skill) in themes.chain([(OVERALL_ROW, &skills.overall)]) {
        let Skill { rating, deviation, volatility, attempts, solved, rated_at } = skill;
        update
            .execute(params![theme, rating, deviation, volatility, attempts, solved, rated_at])?;
    }
    Ok(())
}
