//! The tables of what has been done on the path, and of the days with any practice.

use std::collections::BTreeSet;

use rusqlite::Connection;

use super::database::StoreError;
use crate::practice::{Milestone, Milestones};

pub(super) fn all(connection: &Connection) -> Result<Milestones, StoreError> {
    let mut query = connection.prepare_cached("SELECT name FROM milestone")?;
    let names = query.query_map([], |row| row.get(0).map(Milestone))?;
    Ok(Milestones(names.collect::<Result<_, _>>()?))
}

pub(super) fn reach(connection: &Connection, milestone: &Milestone) -> Result<(), StoreError> {
    connection
        .prepare_cached("INSERT OR IGNORE INTO milestone VALUES (?1)")?
        .execute([&milestone.0])?;
    Ok(())
}

/// In days since 1970.
pub(super) fn days(connection: &Connection) -> Result<BTreeSet<i32>, StoreError> {
    let mut query = connection.prepare_cached("SELECT date FROM day WHERE abs(date) < 1e9")?;
    Ok(query.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?)
}

pub(super) fn add_day(connection: &Connection, date: i32) -> Result<(), StoreError> {
    connection.prepare_cached("INSERT OR IGNORE INTO day VALUES (?1)")?.execute([date])?;
    Ok(())
}

/// Adds the player's own date at a time, which is in seconds since 1970.
pub(super) fn add_day_at(connection: &Connection, time: i64) -> Result<(), StoreError> {
    let insert =
        "INSERT OR IGNORE INTO day VALUES (unixepoch(?1, 'unixepoch', 'localtime') / 86400)";
    connection.prepare_cached(insert)?.execute([time])?;
    Ok(())
}
