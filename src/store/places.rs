//! The table of places in lessons.

use std::collections::BTreeSet;

use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};

use super::{
    database::{StoreError, count_in},
    milestones,
};
use crate::{
    lesson::LessonName,
    practice::{Place, Places},
};

/// As it is stored and exported.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct PlaceRow {
    lesson: String,
    step: u32,
    done: bool,
    updated_at: i64,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    skipped: BTreeSet<usize>,
}

fn as_text(steps: &BTreeSet<usize>) -> String {
    Vec::from_iter(steps.iter().map(usize::to_string)).join(" ")
}

pub(super) fn rows(connection: &Connection) -> Result<Vec<PlaceRow>, StoreError> {
    let mut query = connection.prepare_cached(
        "SELECT lesson, step, done, updated_at, skipped FROM lesson_place ORDER BY lesson",
    )?;
    let rows = query.query_map([], |row| {
        Ok(PlaceRow {
            lesson: row.get(0)?,
            step: count_in(row, 1)?,
            done: row.get(2)?,
            updated_at: row.get(3)?,
            skipped: row
                .get::<_, String>(4)?
                .split(' ')
                .filter_map(|step| step.parse().ok())
                .collect(),
        })
    })?;
    Ok(rows.collect::<Result<_, _>>()?)
}

pub(super) fn all(connection: &Connection) -> Result<Places, StoreError> {
    let place = |row: PlaceRow| {
        (
            row.lesson.into(),
            Place { step: row.step as usize, skipped: row.skipped, is_done: row.done },
        )
    };
    Ok(Places(rows(connection)?.into_iter().map(place).collect()))
}

/// Its time never goes back with the clock, or an older export would pass for the later word.
pub(super) fn save(
    connection: &Connection,
    lesson: &LessonName,
    place: &Place,
) -> Result<(), StoreError> {
    connection.execute(
        "INSERT INTO lesson_place VALUES (?1, ?2, ?3, unixepoch(), ?4) ON CONFLICT (lesson) DO UPDATE
         SET step = ?2, skipped = ?4, done = done OR ?3, updated_at = max(updated_at, unixepoch())",
        params![lesson.as_str(), place.step as u32, place.is_done, as_text(&place.skipped)])?;
    let time = connection.query_row("SELECT unixepoch()", [], |row| row.get(0))?;
    milestones::add_day_at(connection, time)
}

/// The later step stands, and a lesson that is done in either stays so.
pub(super) fn merge(connection: &Connection, row: &PlaceRow) -> Result<(), StoreError> {
    let mut merge = connection.prepare_cached(
        "INSERT INTO lesson_place VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT (lesson) DO UPDATE
         SET step = iif(?4 > updated_at, ?2, step), done = done OR ?3,
             skipped = iif(?4 > updated_at, ?5, skipped), updated_at = max(updated_at, ?4)",
    )?;
    merge.execute(params![
        row.lesson,
        row.step,
        row.done,
        row.updated_at,
        as_text(&row.skipped)
    ])?;
    milestones::add_day_at(connection, row.updated_at)
}
