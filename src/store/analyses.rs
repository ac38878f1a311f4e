//! The table of saved analyses.

use rusqlite::{Connection, OptionalExtension, Row, params};
use serde::{Deserialize, Serialize};

use super::database::StoreError;
use crate::{
    board::Game,
    game::{SavedAnalysis, Variations},
    notation::{one_line_of, transcript},
};

const SELECT_ROWS: &str = "SELECT name, start, lines, shown FROM analysis";

/// As it is stored and exported.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct AnalysisRow {
    name: String,
    start: String,
    /// Each from the start to a leaf of the tree.
    lines: Vec<String>,
    shown: String,
}

impl AnalysisRow {
    pub fn of(SavedAnalysis { name, variations, shown }: &SavedAnalysis) -> AnalysisRow {
        let written = |line: &Game| transcript::write_line(line.moves());
        AnalysisRow {
            name: name.clone(),
            start: variations.start().to_string(),
            lines: variations.lines().iter().map(written).collect(),
            shown: written(shown),
        }
    }

    /// Nothing, if a line of it is not legal.
    pub fn analysis(&self) -> Option<SavedAnalysis> {
        let start = self.start.parse().ok()?;
        let read = |moves: &String| {
            let mut line = Game::new(start);
            transcript::play_text(&mut line, moves).ok().map(|()| line)
        };
        let shown = read(&self.shown)?;
        let mut variations = Variations::new(Game::new(start));
        for line in &self.lines {
            variations.add(read(line)?);
        }
        variations.add(shown.clone());
        Some(SavedAnalysis { name: one_line_of(&self.name), variations, shown })
    }
}

fn row_in(row: &Row) -> rusqlite::Result<AnalysisRow> {
    let lines = row.get::<_, String>(2)?.split('\n').map(String::from).collect();
    Ok(AnalysisRow { name: row.get(0)?, start: row.get(1)?, lines, shown: row.get(3)? })
}

/// The latest first. One that is not legal is passed over, and stays in the table.
pub(super) fn all(connection: &Connection) -> Result<Vec<SavedAnalysis>, StoreError> {
    let mut query = connection.prepare_cached(&format!("{SELECT_ROWS} ORDER BY id DESC"))?;
    let rows = query.query_map([], row_in)?.collect::<Result<Vec<_>, _>>()?;
    Ok(rows.iter().filter_map(AnalysisRow::analysis).collect())
}

fn named(connection: &Connection, name: &str) -> Result<Option<AnalysisRow>, StoreError> {
    Ok(connection
        .query_row(&format!("{SELECT_ROWS} WHERE name = ?1"), [name], row_in)
        .optional()?)
}

/// A name, and then the same with each number from 2 up.
fn numbered(name: &str) -> impl Iterator<Item = String> {
    [name.into()].into_iter().chain((2..).map(move |number| format!("{name} ({number})")))
}

fn put(connection: &Connection, row: &AnalysisRow) -> Result<(), StoreError> {
    connection.execute(
        "INSERT OR REPLACE INTO analysis (name, start, lines, shown) VALUES (?1, ?2, ?3, ?4)",
        params![row.name, row.start, row.lines.join("\n"), row.shown],
    )?;
    Ok(())
}

/// What another copy of the program has saved under the name moves to a free one.
pub(super) fn save(
    connection: &Connection,
    row: &AnalysisRow,
    earlier: Option<&AnalysisRow>,
) -> Result<(), StoreError> {
    let is_its_own = |found: &AnalysisRow| {
        let same_tree =
            |own: &AnalysisRow| (&own.start, &own.lines) == (&found.start, &found.lines);
        same_tree(row) || earlier.is_some_and(same_tree)
    };
    if let Some(other) = named(connection, &row.name)?.filter(|found| !is_its_own(found)) {
        for name in numbered(&row.name) {
            if named(connection, &name)?.is_none() {
                put(connection, &AnalysisRow { name, ..other })?;
                break;
            }
        }
    }
    put(connection, row)
}

pub(super) fn remove(connection: &Connection, name: &str) -> Result<(), StoreError> {
    connection.execute("DELETE FROM analysis WHERE name = ?1", [name])?;
    Ok(())
}

/// It takes the place of an earlier state of itself, and goes beside any other of its name. Returns
/// whether it was news.
pub(super) fn merge(connection: &Connection, new: &SavedAnalysis) -> Result<bool, StoreError> {
    for name in numbered(&new.name) {
        if let Some(row) = named(connection, &name)? {
            // A row that is not legal keeps its name.
            let Some(own) = row.analysis() else { continue };
            if own.variations.includes(&new.variations) {
                break;
            }
            if !new.variations.includes(&own.variations) {
                continue;
            }
        }
        put(connection, &AnalysisRow { name, ..AnalysisRow::of(new) })?;
        return Ok(true);
    }
    Ok(false)
}
